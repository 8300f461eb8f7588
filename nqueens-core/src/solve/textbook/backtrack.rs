//! Backtracking: free rows from the top, squares from the left, with no look-ahead.

use crate::board::{Bits, Diagonals};
use crate::solve::meter::Meter;
use crate::solve::method::Method;
use crate::solve::remainder::Remainder;
use crate::{Square, Stopped};

/// What one step of backtracking did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tried {
    Blocked(Square),
    Attacked(Square),
    Placed(Square),
    TookBack(Square),
    Solved,
}

#[derive(Clone, Debug)]
pub(crate) struct Backtracking {
    remainder: Remainder,
    /// The columns of the queens placed so far, one for each of the first free rows.
    columns: Vec<u32>,
    taken_columns: Bits,
    taken_diagonals: Diagonals,
    /// The column to try next in the first empty row. At the size, a queen is taken back.
    next_col: usize,
}

impl Backtracking {
    /// The memory that it takes for each row.
    pub(crate) const BYTES_PER_ROW: u64 = 9;

    pub(crate) fn new(remainder: Remainder) -> Self {
        Self {
            columns: Vec::new(),
            taken_columns: remainder.given_columns().clone(),
            taken_diagonals: remainder.given_diagonals().clone(),
            next_col: 0,
            remainder,
        }
    }

    /// The free rows' columns in the first solution, or `None` if there is no solution.
    pub(crate) fn run(mut self, meter: &mut Meter) -> Result<Option<Vec<u32>>, Stopped> {
        let mut placed = 0;
        while let Some(tried) = self.step() {
            match tried {
                Tried::Solved => return Ok(Some(self.columns)),
                Tried::Placed(_) => {
                    placed += 1;
                    meter.record(Method::Backtrack, placed);
                    meter.set_progress(self.columns.len(), self.remainder.slots());
                }
                _ => {}
            }
            meter.tick(1)?;
        }
        Ok(None)
    }

    /// Goes on past each solution, until every square has been tried.
    #[inline]
    pub(crate) fn step(&mut self) -> Option<Tried> {
        if self.next_col == self.remainder.size() {
            return self.take_back().map(Tried::TookBack);
        }
        if self.columns.len() == self.remainder.slots() {
            self.next_col = self.remainder.size();
            return Some(Tried::Solved);
        }
        let square = self
            .remainder
            .square(self.columns.len(), self.next_col as u32);
        self.next_col += 1;
        if self.remainder.is_blocked(square) {
            return Some(Tried::Blocked(square));
        }
        if self.taken_columns.contains(square.col) || self.taken_diagonals.attacks_on(square) > 0 {
            return Some(Tried::Attacked(square));
        }
        self.columns.push(square.col as u32);
        self.taken_columns.insert(square.col);
        self.taken_diagonals.take(square);
        self.next_col = 0;
        Some(Tried::Placed(square))
    }

    fn take_back(&mut self) -> Option<Square> {
        let col = self.columns.pop()?;
        let square = self.remainder.square(self.columns.len(), col);
        self.taken_columns.remove(square.col);
        self.taken_diagonals.release(square);
        self.next_col = square.col + 1;
        Some(square)
    }
}
