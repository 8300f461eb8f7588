//! What the questions that take a series of counts have in common.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::limits::MAX_COUNT_SIZE;
use crate::{Counter, Error, Exact, Puzzle, Square};

impl Counter {
    /// Refuses at once a board that [`count_puzzle`](Self::count_puzzle) would refuse.
    pub(super) fn check_board(&self, puzzle: &Puzzle) -> Result<(), Error> {
        if puzzle.is_blank() || puzzle.size() <= MAX_COUNT_SIZE {
            self.check(puzzle.size())?;
        } else {
            Exact::under(puzzle, &self.control)?;
        }
        Ok(())
    }

    /// A counter for a series of counts whose length is not known beforehand.
    pub(super) fn without_a_total(&self) -> Self {
        let (control, steps) = (self.control.clone(), AtomicU64::new(0));
        self.step(move |_| control.report(steps.fetch_add(1, Ordering::Relaxed).into(), None))
    }
}

/// The puzzle with further queens, on squares that are open.
pub(super) fn with_queens(puzzle: &Puzzle, open: impl IntoIterator<Item = Square>) -> Puzzle {
    puzzle.clone().with_queens(open).expect("they are open")
}
