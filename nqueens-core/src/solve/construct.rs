//! A solution in closed form: two staircases of knight's moves.
//!
//! With rows `r` and columns from 0, and `h = n / 2`:
//!
//! | Size | Column for `r < h` | The other rows |
//! |---|---|---|
//! | Even, `n mod 6 ≠ 2` | `2r + 1` | `2(r − h)` |
//! | Even, `n mod 6 = 2` | `(2r + h − 1) mod n` | The top half, turned by 180° |
//! | Odd | As for `n − 1` | As for `n − 1`, and a queen in the last corner |

use super::meter::Meter;
use super::method::Method;
use crate::{Puzzle, Solution, Square, Stopped};

/// The memory that [`build`] takes for each row.
pub(super) const BYTES_PER_ROW: u64 = 4;

/// Whether an empty board of this size has a solution.
pub(super) fn is_solvable(size: usize) -> bool {
    !matches!(size, 0 | 2 | 3)
}

/// The column of the queen in `row`, for a [solvable](is_solvable) size.
pub(super) fn column(size: usize, row: usize) -> usize {
    let even = size - size % 2;
    let half = even / 2;
    if row == even {
        // Both patterns leave the main diagonal free, so an odd size adds a queen in its corner.
        row
    } else if even % 6 != 2 {
        if row < half {
            2 * row + 1
        } else {
            2 * (row - half)
        }
    } else {
        // Here the plain staircases would share diagonals. These start mid-row and wrap around.
        let wrapped = |row: usize| (2 * row + half - 1) % even;
        if row < half {
            wrapped(row)
        } else {
            even - 1 - wrapped(even - 1 - row)
        }
    }
}

/// The constructed board, for a [solvable](is_solvable) size.
pub(super) fn build(size: usize, meter: &mut Meter) -> Result<Solution, Stopped> {
    const ROWS_AT_ONCE: usize = 1 << 16;
    let mut columns = Vec::with_capacity(size);
    for first in (0..size).step_by(ROWS_AT_ONCE) {
        let rows = first..size.min(first + ROWS_AT_ONCE);
        meter.set_progress(first, size);
        meter.tick(rows.len())?;
        columns.extend(rows.map(|row| column(size, row) as u32));
        meter.record(Method::Construct, columns.len() as u64);
    }
    Ok(Solution::from_valid_columns(columns))
}

/// Whether there is a constructed board, and it solves the puzzle.
pub(super) fn fits(puzzle: &Puzzle, meter: &mut Meter) -> Result<bool, Stopped> {
    let size = puzzle.size();
    if !is_solvable(size) {
        return Ok(false);
    }
    let has_queen = |square: Square| column(size, square.row) == square.col;
    let missing = puzzle.given().queens().map(|queen| !has_queen(queen));
    // Whichever is the fewer is gone through: the blocked squares, or the constructed queens.
    let (squares, rows) = if puzzle.blocked().len() < size {
        (size, 0)
    } else {
        (0, size)
    };
    let taken = puzzle.blocked().take(squares).map(has_queen);
    let blocked = (0..rows).map(|row| puzzle.is_blocked((row, column(size, row))));
    for breaks_clue in missing.chain(taken).chain(blocked) {
        meter.tick(1)?;
        if breaks_clue {
            return Ok(false);
        }
    }
    Ok(true)
}
