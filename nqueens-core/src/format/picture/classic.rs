//! A chessboard with its blocked squares and queens, in a length that is linear in its size.

use std::fmt::{self, Write};

use super::{MAX_PIXELS, Picture};
use crate::Square;
use crate::any::Game;
use crate::format::output::Output;

/// The pieces, drawn on a square of 100 units.
const PIECES: &str = concat!(
    r##"<defs><g id="nq-queen" transform="scale(.01)" fill="#23203a">"##,
    r#"<path d="M29 68 16 33Q27 51 36 51L32 22Q39 46 44 48L50 17 56 48Q61 46 68 22L64 51"#,
    r#"Q73 51 84 33L71 68Q68 73 72 78Q78 80 78 87H22Q22 80 28 78Q32 73 29 68Z" "#,
    r##"stroke="#23203a" stroke-width="2" stroke-linejoin="round"/>"##,
    r##"<path d="M16 31h.1M32 20h.1M50 15h.1M68 20h.1M84 31h.1" stroke="#23203a" "##,
    r#"stroke-width="10" stroke-linecap="round"/>"#,
    r##"<path d="M32 68Q50 63 68 68M31 78Q50 74 69 78" fill="none" stroke="#e9bd55" "##,
    r#"stroke-width="2.5" stroke-linecap="round"/>"#,
    r##"<path d="m50 52 3 4.5-3 4.5-3-4.5z" fill="#e9bd55"/></g>"##,
    "\n",
    r##"<g id="nq-blocked" transform="scale(.01)"><path d="M0 0h100v100H0z" fill="#5d5a6b"/>"##,
    r##"<path d="m36 36 28 28m0-28L36 64" stroke="#c9c6d4" stroke-width="6" "##,
    "stroke-linecap=\"round\"/></g></defs>\n",
);

pub(super) fn draw(picture: &Picture, out: &mut Output) -> fmt::Result {
    let (size, queens) = (picture.size, picture.all_queens());
    let ground = match picture.ground {
        Some(Game::Classic(puzzle)) => Some(puzzle),
        _ => None,
    };
    let blocked = ground.into_iter().flat_map(|puzzle| puzzle.blocked());
    let count = queens.clone().count();
    let plural = if count == 1 { "" } else { "s" };
    writeln!(
        out,
        "<title>{count} queen{plural} on a board of size {size}</title>\n\
         <path d=\"M0 0H{size}V{size}H0z\" fill=\"#f3e9d2\"/>"
    )?;
    if picture.is_detailed() {
        let prefix = picture
            .number
            .map_or("nq-".into(), |number| format!("nq{number}-"));
        out.text(&PIECES.replace("nq-", &prefix))?;
        dark_squares(out, size)?;
        pieces(out, &format!("{prefix}blocked"), blocked)?;
        pieces(out, &format!("{prefix}queen"), queens)
    } else {
        dots(
            out,
            "stroke=\"#a9a5b5\" stroke-linecap=\"square\"",
            1,
            blocked,
        )?;
        let visible_width = size.div_ceil(MAX_PIXELS / 3);
        dots(
            out,
            "stroke=\"#23203a\" stroke-linecap=\"round\"",
            visible_width,
            queens,
        )
    }
}

/// Stripes along the odd rows and the odd columns, which cancel where they cross.
fn dark_squares(out: &mut Output, size: usize) -> fmt::Result {
    out.text("<path fill=\"#bfa077\" fill-rule=\"evenodd\" d=\"")?;
    for line in (1..size).step_by(2) {
        write!(out, "M0 {line}H{size}v1H0zM{line} 0V{size}h1V0z")?;
    }
    out.text("\"/>\n")
}

fn pieces(out: &mut Output, id: &str, squares: impl Iterator<Item = Square>) -> fmt::Result {
    for square in squares {
        let (x, y) = (square.col, square.row);
        writeln!(out, "<use href=\"#{id}\" x=\"{x}\" y=\"{y}\"/>")?;
    }
    Ok(())
}

fn dots(
    out: &mut Output,
    style: &str,
    width: usize,
    squares: impl Iterator<Item = Square>,
) -> fmt::Result {
    // XML parsers limit the length of an attribute.
    const DOTS_IN_A_PATH: usize = 1000;
    writeln!(
        out,
        "<g transform=\"translate(.5 .5)\" stroke-width=\"{width}\" {style}>"
    )?;
    let mut squares = squares.peekable();
    while squares.peek().is_some() {
        out.text("<path d=\"")?;
        for square in squares.by_ref().take(DOTS_IN_A_PATH) {
            out.text("M")?;
            out.number(square.col)?;
            out.text(" ")?;
            out.number(square.row)?;
            out.text("h0")?;
        }
        out.text("\"/>\n")?;
    }
    out.text("</g>\n")
}
