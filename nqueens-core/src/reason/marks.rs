use std::collections::BTreeSet;

use super::step::{Action, Step};
use crate::{BoardError, Placement, Puzzle, Square};

/// What a player has put on a puzzle of either kind: queens, and crosses on squares ruled out.
///
/// A square that a queen attacks needs no cross. A classic puzzle's own clues may be among the
/// marks or not.
///
/// ```
/// use nqueens_core::{Advice, Control, Marks, Placement, Puzzle};
///
/// let puzzle = Puzzle::new(5)?.with_blocked([(0, 0)])?;
/// let mut marks = Marks::new(Placement::new(5)?).with_crosses([(0, 1)])?;
/// while let Advice::Step(step) = puzzle.next_step(&marks, &Control::new())? {
///     marks.apply(&step);
/// }
/// assert!(marks.queens().is_solution());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    queens: Placement,
    crosses: BTreeSet<Square>,
}

impl Marks {
    /// These queens, and no crosses.
    pub fn new(queens: Placement) -> Self {
        let crosses = BTreeSet::new();
        Self { queens, crosses }
    }

    /// Adds crosses. One on a square that holds a queen is left out.
    pub fn with_crosses(
        mut self,
        squares: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, BoardError> {
        for square in squares {
            self.cross(square.into().on_board(self.queens.size())?);
        }
        Ok(self)
    }

    /// The queens.
    pub fn queens(&self) -> &Placement {
        &self.queens
    }

    /// The crosses, in reading order.
    pub fn crosses(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.crosses.iter().copied()
    }

    /// Does what the step says, on those of its squares that are on this board.
    pub fn apply(&mut self, step: &Step) {
        let size = self.queens.size();
        for square in step.squares.iter().flat_map(|square| square.on_board(size)) {
            match step.action {
                Action::Place => {
                    self.crosses.remove(&square);
                    let _ = self.queens.place(square);
                }
                Action::Cross => self.cross(square),
                Action::RemoveQueen => drop(self.queens.remove(square)),
                Action::RemoveCross => drop(self.crosses.remove(&square)),
            }
        }
    }

    fn cross(&mut self, square: Square) {
        if !self.queens.has_queen(square) {
            self.crosses.insert(square);
        }
    }
}

/// A board as it is read from a file: its blocked squares are the crosses.
impl From<&Puzzle> for Marks {
    fn from(board: &Puzzle) -> Self {
        Self {
            queens: board.given().clone(),
            crosses: board.blocked().collect(),
        }
    }
}
