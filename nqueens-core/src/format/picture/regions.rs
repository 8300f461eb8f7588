//! The regions, walls and queens of a region puzzle.

use std::fmt::{self, Write};

use super::{INK, Picture};
use crate::format::output::Output;
use crate::regions::RegionPuzzle;
use crate::{Square, Unit};

const WALL_WIDTH: &str = "0.09";
const HOLE_COLOUR: &str = "#5d5a6b";

/// The pieces, as paths from a square's top left corner.
const CROWN: &str = "m.27 .66-.08-.35 .19 .17 .12-.26 .12 .26 .19-.17-.08 .35zm0 .05h.46v.07h-.46z";
const STAR: &str = "m.5 .17 .09 .24 .25 .01-.2 .16 .07 .24-.21-.14-.21 .14 .07-.24-.2-.16 .25-.01z";

pub(super) fn draw(picture: &Picture, puzzle: &RegionPuzzle, out: &mut Output) -> fmt::Result {
    let (size, stars) = (puzzle.size(), puzzle.stars());
    let (plural, piece) = if stars == 1 { ("", CROWN) } else { ("s", STAR) };
    writeln!(
        out,
        "<title>A region puzzle of size {size} with {stars} star{plural}</title>"
    )?;
    for (region, [red, green, blue]) in puzzle.colours().into_iter().enumerate() {
        let style = format!("class=\"ground\" fill=\"#{red:02x}{green:02x}{blue:02x}\"");
        super::overlay::fill(out, &style, puzzle.squares(Unit::Region(region)))?;
    }
    let holes = puzzle.all_squares().filter(|&at| puzzle.is_blocked(at));
    super::overlay::fill(out, &format!("fill=\"{HOLE_COLOUR}\""), holes)?;
    lines(puzzle, out)?;
    if picture.letters.unwrap_or_else(|| !puzzle.is_connected()) {
        letters(puzzle, out)?;
    }
    for Square { row, col } in picture.all_queens() {
        writeln!(out, "<path fill=\"{INK}\" d=\"M{col} {row}{piece}\"/>")?;
    }
    Ok(())
}

fn lines(puzzle: &RegionPuzzle, out: &mut Output) -> fmt::Result {
    let size = puzzle.size();
    write!(
        out,
        "<g fill=\"none\" stroke=\"{INK}\" stroke-linecap=\"square\">\n\
         <path stroke-width=\".015\" stroke-opacity=\".6\" d=\""
    )?;
    for line in 1..size {
        write!(out, "M0 {line}H{size}M{line} 0V{size}")?;
    }
    write!(
        out,
        "\"/>\n<path stroke-width=\"{WALL_WIDTH}\" d=\"M0 {size}V0H{size}"
    )?;
    for square in puzzle.all_squares() {
        let Square { row, col } = square;
        if puzzle.has_wall(square, 0, 1) {
            write!(out, "M{} {row}v1", col + 1)?;
        }
        if puzzle.has_wall(square, 1, 0) {
            write!(out, "M{col} {}h1", row + 1)?;
        }
    }
    out.text("\"/>\n</g>\n")
}

fn letters(puzzle: &RegionPuzzle, out: &mut Output) -> fmt::Result {
    writeln!(
        out,
        "<g fill=\"{INK}\" font-family=\"sans-serif\" font-size=\".24\">"
    )?;
    for Square { row, col } in puzzle.all_squares() {
        // A label holds only letters, digits and pictures, so it needs no escaping.
        if let Some(label) = puzzle.region((row, col)).and_then(|it| puzzle.label(it)) {
            writeln!(out, "<text x=\"{col}.09\" y=\"{row}.28\">{label}</text>")?;
        }
    }
    out.text("</g>\n")
}
