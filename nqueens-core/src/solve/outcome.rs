use std::fmt;

use super::evolve::EvolutionError;
use super::exact::ExactError;
use super::memory::MemoryError;
use super::method::Method;
use crate::{Placement, SizeError, Solution};

/// How a search ended.
///
/// `Board` is a [`Solution`], or a [`Placement`] where the board need not be full.
///
/// ```
/// use nqueens_core::{GiveUpReason, Method, Outcome, Puzzle, Solver};
///
/// let puzzle = Puzzle::new(3)?;
/// assert_eq!(Solver::new().solve(&puzzle)?, Outcome::Impossible);
///
/// // A heuristic proves nothing.
/// let outcome = Solver::new().method(Method::Local).solve(&puzzle)?;
/// assert!(matches!(outcome, Outcome::GaveUp { reason: GiveUpReason::Stalled, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Board = Solution> {
    /// A board that keeps the given queens and avoids the blocked squares.
    Found(Board),
    /// It is proven that there is no such board.
    Impossible,
    /// The search ended with nothing found and nothing proven.
    #[non_exhaustive]
    GaveUp {
        /// From evolution, its fittest board, which is not a solution. From
        /// [`Solver::place_most`](crate::Solver::place_most), its fullest.
        best: Option<Placement>,
        /// Why the search ended.
        reason: GiveUpReason,
    },
}

impl<Board> Outcome<Board> {
    pub(super) fn gave_up(reason: GiveUpReason) -> Self {
        Self::GaveUp { best: None, reason }
    }
}

impl Outcome {
    /// The solution, if one was found.
    pub fn into_solution(self) -> Option<Solution> {
        match self {
            Self::Found(solution) => Some(solution),
            Self::Impossible | Self::GaveUp { .. } => None,
        }
    }
}

/// Why a search [gave up](Outcome::GaveUp). It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GiveUpReason {
    /// The [`Control`](crate::Control) stopped it.
    Stopped,
    /// A heuristic could get no closer to a solution.
    Stalled,
    /// Evolution used all its generations.
    OutOfBudget,
    /// The constructed board misses a given queen or uses a blocked square.
    ConstructionDoesNotFit,
}

impl fmt::Display for GiveUpReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stopped => "the search was stopped",
            Self::Stalled => "the search could get no closer to a solution",
            Self::OutOfBudget => "the budget of generations ran out",
            Self::ConstructionDoesNotFit => {
                "the constructed board misses a given queen or uses a blocked square"
            }
        })
    }
}

/// Why a [`Solver`](crate::Solver) could not search.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The puzzle is past a limit of exact search.
    #[error(transparent)]
    Exact(ExactError),
    /// The settings of evolution are invalid, or too large for the puzzle.
    #[error(transparent)]
    Evolution(#[from] EvolutionError),
    /// The method cannot leave rows empty, as [`Solver::place`](crate::Solver::place) needs.
    #[error("only the methods auto and exact can leave rows without a queen")]
    FillsEveryRow,
    /// The board is past the limit of this method.
    #[error("{1} for the method {0}")]
    Size(Method, SizeError),
    /// The search needs more memory than the system grants.
    #[error(transparent)]
    Memory(#[from] MemoryError),
}

impl From<ExactError> for SolveError {
    fn from(error: ExactError) -> Self {
        match error {
            ExactError::Memory(error) => Self::Memory(error),
            _ => Self::Exact(error),
        }
    }
}
