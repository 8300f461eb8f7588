use super::evolve::Generation;
use crate::Square;

/// One step of a [`Trace`](crate::Trace).
///
/// With the feature `serde` it serialises under its name in snake case:
/// `{"event":"take_back","square":[0,0]}`.
///
/// ```
/// use nqueens_core::{Event, Puzzle, Trace};
///
/// let trace = Trace::backtracking(&Puzzle::new(8)?)?;
/// let to_first_solution = trace.take_while(|&event| event != Event::Solved);
/// let placed = to_first_solution.filter(|event| matches!(event, Event::Place { .. }));
/// assert_eq!(placed.count(), 113);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "event", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// A queen is put on the square. A heuristic may start her on one that is attacked, and local
    /// search even on one that is blocked; backtracking does neither.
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
    /// A heuristic ends without a solution, and proves nothing.
    GaveUp,
    /// Min-conflicts picks a random queen among those that are attacked.
    #[non_exhaustive]
    Pick {
        /// Where she stands.
        square: Square,
    },
    /// Min-conflicts puts the queen that it picked on a least attacked square of her row.
    #[non_exhaustive]
    Move {
        /// Where she stood.
        from: Square,
        /// Where she stands now, which may be the same square.
        to: Square,
        /// The board's [conflicts](crate::Trace::conflicts) after the move.
        conflicts: u64,
    },
    /// Annealing considers a random move of a queen along her row, and makes it or not.
    #[non_exhaustive]
    Propose {
        /// Where she stood.
        from: Square,
        /// Where she stands now, if the move is accepted.
        to: Square,
        /// The conflicts that the move adds. Above 0 it is *uphill*.
        change: i64,
        /// The temperature.
        temperature: f64,
        /// The chance that it had to be accepted: e^(−`change` / `temperature`), or 1.
        chance: f64,
        /// Whether the move is made.
        accepted: bool,
        /// The board's [conflicts](crate::Trace::conflicts) afterwards.
        conflicts: u64,
    },
    /// Min-conflicts or annealing is stuck, and takes off all but the given queens to start again.
    Restart,
    /// Evolution chooses the parents of a child, which starts as a copy of the first. From here
    /// on the board is that child.
    #[non_exhaustive]
    Select {
        /// The child's place in the next generation.
        child: usize,
        /// Their places in the [population](crate::Trace::population).
        parents: [usize; 2],
        /// For each parent, the random boards of which it is the fittest. One may come up twice.
        tournaments: [[usize; 3]; 2],
    },
    /// The child takes a run of rows from its second parent, or by chance does not. A column that
    /// the run displaces goes to the row that would otherwise repeat one.
    #[non_exhaustive]
    Cross {
        /// The first and the last row of the run.
        rows: Option<[usize; 2]>,
    },
    /// Two of the child's queens trade columns, or by chance do not.
    #[non_exhaustive]
    Mutate {
        /// Their rows.
        rows: Option<[usize; 2]>,
    },
    /// The child has been [repaired](crate::Evolution::repair).
    Repair,
    /// No child is as fit as the population's fittest board, which takes the first child's place.
    #[non_exhaustive]
    Survive {
        /// Its place in the [population](crate::Trace::population).
        parent: usize,
    },
}
