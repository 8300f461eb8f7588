//! The unique count, from the total and the few solutions that a turn leaves unchanged.

use super::CountError;
use super::columns::{all_columns, columns_of};
use crate::{Control, Stopped};

/// With this many rows left, a subtree is a few milliseconds' work at most.
const ROWS_BETWEEN_CHECKS: u32 = 14;

/// Burnside's lemma. No solution is its own mirror image, except on the board of one square.
pub(super) fn unique(size: u32, total: u128, control: &Control) -> Result<u128, CountError> {
    let half_turn = unchanged_by_turns::<2>(size, control)?;
    let quarter_turn = unchanged_by_turns::<4>(size, control)?;
    let mirrored = u128::from(size == 1);
    match total.checked_add(half_turn + 2 * quarter_turn + 4 * mirrored) {
        Some(sum) if sum.is_multiple_of(8) && total >= half_turn => Ok(sum / 8),
        _ => Err(CountError::WrongTotal),
    }
}

/// The solutions that look the same after each of `TURNS` equal turns.
pub(super) fn unchanged_by_turns<const TURNS: u32>(
    size: u32,
    control: &Control,
) -> Result<u128, Stopped> {
    let all = all_columns(size);
    let empty = Board {
        size,
        rows: all,
        columns: all,
        rising: 0,
        falling: 0,
    };
    // The middle row maps to itself, so its queen must stand on the centre.
    let start = match size {
        0 => None,
        _ if size % 2 == 1 => empty.with_queen(size / 2, size / 2),
        _ => Some(empty),
    };
    start.map_or(Ok(0), |board| board.completions::<TURNS>(control))
}

/// The free rows and columns, and the taken diagonals.
#[derive(Clone, Copy)]
struct Board {
    size: u32,
    rows: u32,
    columns: u32,
    rising: u64,
    falling: u64,
}

impl Board {
    fn safe_columns(&self, row: u32) -> u32 {
        self.columns & !((self.rising >> row | self.falling >> (self.size - 1 - row)) as u32)
    }

    fn with_queen(self, row: u32, col: u32) -> Option<Self> {
        (self.rows >> row & self.safe_columns(row) >> col & 1 == 1).then_some(Self {
            size: self.size,
            rows: self.rows ^ 1 << row,
            columns: self.columns ^ 1 << col,
            rising: self.rising | 1 << (row + col),
            falling: self.falling | 1 << (self.size - 1 - row + col),
        })
    }

    /// With a queen on the square and on each of its images.
    fn with_orbit<const TURNS: u32>(self, row: u32, col: u32) -> Option<Self> {
        let last = self.size - 1;
        let board = self
            .with_queen(row, col)?
            .with_queen(last - row, last - col)?;
        if TURNS == 2 {
            return Some(board);
        }
        board
            .with_queen(col, last - row)?
            .with_queen(last - col, row)
    }

    fn completions<const TURNS: u32>(self, control: &Control) -> Result<u128, Stopped> {
        // Rows near the middle have the fewest safe squares, so they go first.
        let Some(row) = (self.rows & all_columns(self.size / 2)).checked_ilog2() else {
            return Ok(1);
        };
        if self.rows.count_ones() >= ROWS_BETWEEN_CHECKS {
            control.check()?;
        }
        let boards =
            columns_of(self.safe_columns(row)).filter_map(|col| self.with_orbit::<TURNS>(row, col));
        boards
            .map(|board| board.completions::<TURNS>(control))
            .sum()
    }
}
