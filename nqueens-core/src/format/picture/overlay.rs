//! What goes on top of either game's board: crosses, a lit step and coordinates.

use std::fmt::{self, Write};

use super::{INK, Picture};
use crate::board::BoardNames;
use crate::format::output::Output;
use crate::{Names, Notation, Square, Step, Unit};

const FRAME_STYLE: &str = "fill=\"none\" stroke=\"#c2185b\" stroke-width=\".08\"";

/// Shapes, as paths from a square's top left corner.
const WHOLE: &str = "h1v1h-1z";
const CROSS: &str = "m.38 .38 .24 .24m0-.24-.24 .24";
const FRAME: &str = "m.11 .11h.78v.78h-.78z";

pub(super) fn draw(picture: &Picture, out: &mut Output) -> fmt::Result {
    let crosses = picture.crosses.iter().copied();
    let style = format!("stroke=\"{INK}\" stroke-width=\".05\" stroke-linecap=\"round\"");
    path(
        out,
        &style,
        CROSS,
        crosses.filter(|at| at.is_on_board(picture.size)),
    )?;
    if let Some(step) = picture.step {
        light(picture, step, out)?;
    }
    (picture.coordinates).map_or(Ok(()), |notation| coordinates(picture.size, notation, out))
}

fn light(picture: &Picture, step: &Step, out: &mut Output) -> fmt::Result {
    let (size, units, evidence) = (picture.size, step.units(), step.evidence());
    let all = || (0..size * size).map(|index| Square::new(index / size, index % size));
    let is_in_a_unit = |at| {
        units
            .iter()
            .any(|&it| picture.ground.is_some_and(|game| game.is_in(it, at)))
    };
    let is_lit =
        |at: &Square| step.squares.contains(at) || evidence.contains(at) || is_in_a_unit(*at);
    fill(
        out,
        "fill=\"#fff\" fill-opacity=\".7\"",
        all().filter(|at| !is_lit(at)),
    )?;
    let dashed = format!("{FRAME_STYLE} stroke-dasharray=\".11 .085\"");
    path(
        out,
        &dashed,
        FRAME,
        all().filter(|at| evidence.contains(at)),
    )?;
    path(
        out,
        FRAME_STYLE,
        FRAME,
        all().filter(|at| step.squares.contains(at)),
    )
}

fn coordinates(size: usize, notation: Notation, out: &mut Output) -> fmt::Result {
    let names = BoardNames {
        notation,
        size,
        labels: &[],
    };
    // Chess counts its rows from the bottom, and has its letters there.
    let baseline = if notation == Notation::Chess {
        format!("{size}.45")
    } else {
        "-.2".into()
    };
    writeln!(
        out,
        "<g fill=\"{INK}\" font-family=\"sans-serif\" font-size=\".32\" text-anchor=\"middle\">"
    )?;
    for line in 0..size {
        let [row, col] = [Unit::Row(line), Unit::Column(line)].map(|unit| names.unit(unit));
        writeln!(
            out,
            "<text x=\"-.33\" y=\"{line}.61\">{row}</text><text x=\"{line}.5\" y=\"{baseline}\">{col}</text>"
        )?;
    }
    out.text("</g>\n")
}

pub(super) fn fill(
    out: &mut Output,
    style: &str,
    squares: impl Iterator<Item = Square>,
) -> fmt::Result {
    path(out, style, WHOLE, squares)
}

/// One path with the shape on each of the squares, unless there are none.
fn path(
    out: &mut Output,
    style: &str,
    shape: &str,
    squares: impl Iterator<Item = Square>,
) -> fmt::Result {
    let mut squares = squares.peekable();
    if squares.peek().is_none() {
        return Ok(());
    }
    write!(out, "<path {style} d=\"")?;
    for Square { row, col } in squares {
        write!(out, "M{col} {row}{shape}")?;
    }
    out.text("\"/>\n")
}
