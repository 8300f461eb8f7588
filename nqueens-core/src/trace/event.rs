use crate::{Generation, Square};

/// One step of a [`Trace`](crate::Trace).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A queen is put on the square. The greedy start of local search may have to choose one that
    /// is attacked or blocked; backtracking never does.
    Place {
        /// Where.
        square: Square,
    },
    /// Backtracking passes over a square because a queen attacks it.
    ///
    /// If two given queens attack each other, the trace is this one event, with one on each square.
    Reject {
        /// The square that was tried.
        square: Square,
        /// The topmost queen that attacks it.
        attacker: Square,
    },
    /// Backtracking passes over a square because it is blocked.
    Blocked {
        /// The square that was tried.
        square: Square,
    },
    /// Backtracking removes the queen that it placed last, having tried all that follows from her.
    TakeBack {
        /// Where she stood.
        square: Square,
    },
    /// Local search has two queens trade columns.
    Swap {
        /// Where they stood.
        from: [Square; 2],
        /// Where they stand now, each in the same row as before.
        to: [Square; 2],
        /// The board's [conflicts](crate::Trace::conflicts) after the swap.
        conflicts: u64,
    },
    /// Evolution has a new generation, and the board is its fittest.
    Generation(Generation),
    /// The board is a solution. Backtracking goes on to the next one; the other traces end.
    Solved,
    /// Local search or evolution ends without a solution, and proves nothing.
    GaveUp,
}
