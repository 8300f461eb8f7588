use std::fmt;

use crate::{Placement, Solution};

/// How a search ended.
///
/// `Board` is a [`Solution`], or a [`Placement`] where the board need not be full.
///
/// ```
/// use nqueens_core::solving::GiveUpReason;
/// use nqueens_core::{Method, Outcome, Puzzle, Solver};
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
    pub(crate) fn gave_up(reason: GiveUpReason) -> Self {
        Self::GaveUp { best: None, reason }
    }

    pub(crate) fn map<Other>(self, convert: impl FnOnce(Board) -> Other) -> Outcome<Other> {
        match self {
            Self::Found(board) => Outcome::Found(convert(board)),
            Self::Impossible => Outcome::Impossible,
            Self::GaveUp { best, reason } => Outcome::GaveUp { best, reason },
        }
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
