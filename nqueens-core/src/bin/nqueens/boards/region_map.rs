use std::fmt;

use nqueens_core::Placement;
use nqueens_core::regions::RegionPuzzle;

use super::chessboard::RESET;

/// A region puzzle for a colour terminal: its letters, or else some queens. Copied from the
/// screen, it still reads back.
pub struct RegionMap<'a> {
    pub puzzle: &'a RegionPuzzle,
    pub queens: Option<&'a Placement>,
}

impl fmt::Display for RegionMap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, colours) = (self.puzzle.to_string(), self.puzzle.colours());
        let lines: Vec<&str> = grid.lines().collect();
        let (stars, rows) = lines.split_at(lines.len() - self.puzzle.size());
        if let ([stars], None) = (stars, self.queens) {
            writeln!(f, "{stars}")?;
        }
        for (row, letters) in rows.iter().enumerate() {
            if row > 0 {
                writeln!(f)?;
            }
            for (col, letter) in letters.chars().enumerate() {
                let symbol = match self.queens {
                    None => letter,
                    Some(queens) if queens.has_queen((row, col)) => '♛',
                    Some(_) => '·',
                };
                let region = self.puzzle.region((row, col)).ok_or(fmt::Error)?;
                let ground = nearest_of_256(colours[region]);
                write!(f, "\x1b[38;5;16;48;5;{ground}m {symbol} ")?;
            }
            f.write_str(RESET)?;
        }
        Ok(())
    }
}

/// The terminal's colours from 16 form a cube, whose levels are 0, and 95 to 255 in steps of 40.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb.map(|value| value.saturating_sub(35) / 40);
    16 + 36 * red + 6 * green + blue
}
