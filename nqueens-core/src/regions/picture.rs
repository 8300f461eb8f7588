//! A region puzzle as SVG, in which a square is one unit wide.

use std::fmt;

use super::puzzle::RegionPuzzle;
use crate::{Placement, Square};

const SQUARE_PIXELS: usize = 64;
const MAX_PIXELS: usize = 1024;
const INK: &str = "#23203a";
const WALL_WIDTH: f32 = 0.09;

/// The pieces, as paths from a square's top left corner.
const CROWN: &str = "m.27 .66-.08-.35 .19 .17 .12-.26 .12 .26 .19-.17-.08 .35zm0 .05h.46v.07h-.46z";
const STAR: &str = "m.5 .17 .09 .24 .25 .01-.2 .16 .07 .24-.21-.14-.21 .14 .07-.24-.2-.16 .25-.01z";

struct Picture<'a> {
    puzzle: &'a RegionPuzzle,
    queens: Vec<Square>,
}

impl RegionPuzzle {
    /// The puzzle as SVG, with these queens on it. Any that are off its board are left out.
    ///
    /// Walls show the regions without colour. Where a region is in several pieces, which walls
    /// cannot show, each square also has its region's letter.
    pub fn picture(&self, queens: &Placement) -> impl fmt::Display + use<'_> {
        let on_board = (queens.queens()).filter(|&queen| self.region(queen).is_some());
        self.picture_of(on_board.collect())
    }

    pub(crate) fn picture_of(&self, queens: Vec<Square>) -> impl fmt::Display {
        Picture {
            puzzle: self,
            queens,
        }
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, stars) = (self.puzzle.size(), self.puzzle.stars());
        let pixels = (size * SQUARE_PIXELS).min(MAX_PIXELS);
        let plural = if stars == 1 { "" } else { "s" };
        // The margin of a tenth leaves room for the outer wall.
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{pixels}\" height=\"{pixels}\" \
             viewBox=\"-.1 -.1 {size}.2 {size}.2\" role=\"img\">\n\
             <title>A region puzzle of size {size} with {stars} star{plural}</title>"
        )?;
        self.grounds(f)?;
        self.lines(f)?;
        if !self.puzzle.is_connected() {
            self.letters(f)?;
        }
        let piece = if stars == 1 { CROWN } else { STAR };
        for Square { row, col } in &self.queens {
            writeln!(f, "<path fill=\"{INK}\" d=\"M{col} {row}{piece}\"/>")?;
        }
        f.write_str("</svg>")
    }
}

impl Picture<'_> {
    fn grounds(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (region, [red, green, blue]) in self.puzzle.colours().into_iter().enumerate() {
            write!(
                f,
                "<path class=\"ground\" fill=\"#{red:02x}{green:02x}{blue:02x}\" d=\""
            )?;
            for Square { row, col } in self.puzzle.squares(crate::Unit::Region(region)) {
                write!(f, "M{col} {row}h1v1h-1z")?;
            }
            f.write_str("\"/>\n")?;
        }
        Ok(())
    }

    fn lines(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.puzzle.size();
        write!(
            f,
            "<g fill=\"none\" stroke=\"{INK}\" stroke-linecap=\"square\">\n\
             <path stroke-width=\".015\" stroke-opacity=\".6\" d=\""
        )?;
        for line in 1..size {
            write!(f, "M0 {line}H{size}M{line} 0V{size}")?;
        }
        write!(
            f,
            "\"/>\n<path stroke-width=\"{WALL_WIDTH}\" d=\"M0 {size}V0H{size}"
        )?;
        for square in self.puzzle.all_squares() {
            let Square { row, col } = square;
            if self.puzzle.has_wall(square, 0, 1) {
                write!(f, "M{} {row}v1", col + 1)?;
            }
            if self.puzzle.has_wall(square, 1, 0) {
                write!(f, "M{col} {}h1", row + 1)?;
            }
        }
        f.write_str("\"/>\n</g>\n")
    }

    fn letters(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "<g fill=\"{INK}\" font-family=\"sans-serif\" font-size=\".24\">"
        )?;
        let letters = self.puzzle.letters();
        for square in self.puzzle.all_squares() {
            let (Square { row, col }, letter) = (square, letters[self.puzzle.region_at(square)]);
            writeln!(f, "<text x=\"{col}.09\" y=\"{row}.28\">{letter}</text>")?;
        }
        f.write_str("</g>\n")
    }
}
