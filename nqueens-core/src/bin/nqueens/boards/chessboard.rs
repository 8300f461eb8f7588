use std::fmt;

use nqueens_core::{Placement, Puzzle};

const BLACK_ON_LIGHT: &str = "\x1b[38;5;16;48;5;230m";
const BLACK_ON_DARK: &str = "\x1b[38;5;16;48;5;180m";
pub const RESET: &str = "\x1b[0m";

/// A grid for a colour terminal. Copied from the screen, it still reads back.
pub struct Chessboard<'a> {
    pub queens: &'a Placement,
    pub puzzle: &'a Puzzle,
}

impl fmt::Display for Chessboard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { queens, puzzle } = self;
        for row in 0..puzzle.size() {
            if row > 0 {
                writeln!(f)?;
            }
            for col in 0..puzzle.size() {
                let colours = [BLACK_ON_LIGHT, BLACK_ON_DARK][(row + col) % 2];
                let symbol = match (row, col) {
                    square if queens.has_queen(square) => '♛',
                    square if puzzle.is_blocked(square) => '#',
                    _ => '·',
                };
                write!(f, "{colours} {symbol} ")?;
            }
            f.write_str(RESET)?;
        }
        Ok(())
    }
}
