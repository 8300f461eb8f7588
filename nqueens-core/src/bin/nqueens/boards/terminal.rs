//! A board in colour. Copied from the screen, it still reads back.

use std::fmt;

use nqueens_core::{AnyPuzzle, Placement};

/// Among the terminal's 256 colours.
const CHESSBOARD: [u8; 2] = [230, 180];
const HOLE: u8 = 245;

pub struct Coloured<'a> {
    pub puzzle: &'a AnyPuzzle,
    /// Without an answer, a region puzzle shows its letters.
    pub answer: Option<&'a Placement>,
}

impl fmt::Display for Coloured<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzle, answer } = *self;
        let colours = puzzle.as_regions().map(|it| it.colours());
        let grid = puzzle.to_string();
        let lines: Vec<&str> = grid.lines().collect();
        let (heading, rows) = lines.split_at(lines.len() - puzzle.size());
        if let ([stars], None) = (heading, answer) {
            writeln!(f, "{stars}")?;
        }
        for (row, cells) in rows.iter().enumerate() {
            if row > 0 {
                writeln!(f)?;
            }
            for (col, cell) in cells.chars().enumerate() {
                let (square, region) = ((row, col), puzzle.region((row, col)));
                let symbol = match answer {
                    Some(queens) if queens.has_queen(square) => '♛',
                    _ if puzzle.is_given(square) => '♛',
                    _ if puzzle.is_blocked(square) => '#',
                    None if region.is_some() => cell,
                    _ => '·',
                };
                let ground = match &colours {
                    Some(colours) => region.map_or(HOLE, |it| nearest_of_256(colours[it])),
                    None => CHESSBOARD[(row + col) % 2],
                };
                write!(f, "\x1b[38;5;16;48;5;{ground}m {symbol} ")?;
            }
            f.write_str("\x1b[0m")?;
        }
        Ok(())
    }
}

/// The terminal's colours from 16 form a cube, whose levels are 0, and 95 to 255 in steps of 40.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb.map(|value| value.saturating_sub(35) / 40);
    16 + 36 * red + 6 * green + blue
}
