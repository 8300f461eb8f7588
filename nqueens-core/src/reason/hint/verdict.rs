//! What a hint can say.

use std::fmt;

use super::reason::{Reason, write_squares};
use crate::Square;

/// The result of [`hint`](fn@crate::hint). It displays as a sentence, with squares as `(row, col)`.
///
/// ```
/// use nqueens_core::{Control, Hint, Placement, Puzzle, Square, hint};
///
/// // No solution of size 4 has a queen in a corner.
/// let cornered = Placement::with_queens(4, [(0, 0)])?;
/// let advice = hint(&Puzzle::new(4)?, &cornered, &Control::new())?;
/// assert!(matches!(advice, Hint::Remove { queen, .. } if queen == Square::new(0, 0)));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Every way to finish from here has a queen on this square.
    Forced {
        /// The square.
        square: Square,
        /// The simplest kind of argument that forces any square.
        reason: Reason,
    },
    /// The puzzle has a solution, but none that keeps all of the player's queens.
    Remove {
        /// A queen of the player's that cannot stay. It is never a given one.
        queen: Square,
        /// What is wrong with it.
        reason: Fault,
    },
    /// No square is forced, and this one leads to a solution.
    Try {
        /// The square.
        square: Square,
    },
    /// The board is a solution of the puzzle.
    Solved,
    /// The puzzle has no solution, wherever the player's queens go.
    NoSolution,
}

/// Why a player's queen cannot stay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It stands on a blocked square.
    Blocked,
    /// Another queen attacks it.
    Attacked {
        /// That queen: a given one, if any of those attacks it.
        by: Square,
    },
    /// No solution has it together with some of the player's other queens.
    DeadEnd {
        /// Those queens, all of which it takes. Empty if no solution has this queen at all.
        with: Vec<Square>,
    },
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forced { square, reason } => write!(f, "{square} must hold a queen: {reason}."),
            Self::Remove { queen, reason } => {
                write!(f, "The queen on {queen} cannot stay: {reason}.")
            }
            Self::Try { square } => {
                write!(
                    f,
                    "Nothing is forced, but a queen on {square} leads to a solution."
                )
            }
            Self::Solved => f.write_str("The puzzle is solved."),
            Self::NoSolution => f.write_str("The puzzle has no solution."),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blocked => f.write_str("its square is blocked"),
            Self::Attacked { by } => write!(f, "the queen on {by} attacks it"),
            Self::DeadEnd { with } if with.is_empty() => {
                f.write_str("no solution has a queen there")
            }
            Self::DeadEnd { with } => {
                f.write_str("no solution has it together with ")?;
                write_squares(f, with, " and ")
            }
        }
    }
}
