//! A game in progress, and the types that can stand for one.

use std::borrow::Cow;

use super::{Breach, Placement, Puzzle, Solution, Square};
use crate::Error;

/// What a player has put on a puzzle of either game: queens, and crosses on squares ruled out.
///
/// A square holds one mark at most. One that a queen attacks needs no cross. A classic puzzle's
/// given queens count whether they are among the marks or not.
///
/// ```
/// use nqueens_core::{Advice, Control, Puzzle};
///
/// let puzzle = Puzzle::new(5)?.with_blocked([(0, 0)])?;
/// let mut marks = puzzle.start();
/// marks.cross((0, 1))?;
/// marks.place((0, 2))?;
/// while let Advice::Step(step) = puzzle.next_step(&marks, &Control::new())? {
///     marks.apply(&step);
/// }
/// assert_eq!(puzzle.check(&marks), Ok(()));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    queens: Placement,
    /// In reading order, without repeats.
    crosses: Vec<Square>,
}

impl Marks {
    /// These queens, and no crosses.
    pub fn new(queens: Placement) -> Self {
        let crosses = Vec::new();
        Self { queens, crosses }
    }

    /// Adds crosses. One on a square that holds a queen is left out.
    pub fn with_crosses(
        mut self,
        squares: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        for square in squares {
            let square = square.into().on_board(self.queens.size())?;
            (self.crosses).extend((!self.queens.has_queen(square)).then_some(square));
        }
        self.crosses.sort_unstable();
        self.crosses.dedup();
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

    /// Whether the square holds a queen.
    pub fn has_queen(&self, square: impl Into<Square>) -> bool {
        self.queens.has_queen(square)
    }

    /// Whether the square is crossed out.
    pub fn has_cross(&self, square: impl Into<Square>) -> bool {
        self.crosses.binary_search(&square.into()).is_ok()
    }

    /// Puts a queen on the square, in place of any cross. It fails only off the board: the puzzle's
    /// [`breaches`](crate::AnyPuzzle::breaches) tell whether the queen may stay.
    pub fn place(&mut self, square: impl Into<Square>) -> Result<(), Error> {
        let square = square.into();
        self.clear(square)?;
        self.queens.place(square).map(drop)
    }

    /// Crosses the square out, in place of any queen.
    pub fn cross(&mut self, square: impl Into<Square>) -> Result<(), Error> {
        let square = square.into();
        self.clear(square)?;
        let index = self.crosses.partition_point(|&cross| cross < square);
        self.crosses.insert(index, square);
        Ok(())
    }

    /// Takes any mark off the square.
    pub fn clear(&mut self, square: impl Into<Square>) -> Result<(), Error> {
        let square = square.into().on_board(self.queens.size())?;
        self.queens.remove(square);
        if let Ok(index) = self.crosses.binary_search(&square) {
            self.crosses.remove(index);
        }
        Ok(())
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

/// What a puzzle can check, hint from or draw: a player's [`Marks`], or just the queens of a
/// [`Placement`] or a [`Solution`].
pub trait AsMarks {
    #[doc(hidden)]
    fn placement(&self) -> &Placement;

    #[doc(hidden)]
    fn crossed(&self) -> &[Square] {
        &[]
    }

    /// The queens to judge as a whole answer to a puzzle that has these `given` ones.
    #[doc(hidden)]
    fn with_given(&self, given: &Placement) -> Result<Cow<'_, Placement>, Breach> {
        of_size(self.placement(), given.size()).map(Cow::Borrowed)
    }
}

impl AsMarks for Placement {
    fn placement(&self) -> &Placement {
        self
    }
}

impl AsMarks for Solution {
    fn placement(&self) -> &Placement {
        &self.0
    }
}

impl AsMarks for Marks {
    fn placement(&self) -> &Placement {
        &self.queens
    }

    fn crossed(&self) -> &[Square] {
        &self.crosses
    }

    fn with_given(&self, given: &Placement) -> Result<Cow<'_, Placement>, Breach> {
        self.queens.joined(given)
    }
}

impl Placement {
    /// These queens together with a puzzle's `given` ones.
    pub(crate) fn joined(&self, given: &Self) -> Result<Cow<'_, Self>, Breach> {
        of_size(self, given.size())?;
        if given.queens().all(|queen| self.has_queen(queen)) {
            return Ok(Cow::Borrowed(self));
        }
        let all = Self::with_queens(self.size(), self.queens().chain(given.queens()));
        Ok(Cow::Owned(all.expect("both are boards of this size")))
    }
}

fn of_size(queens: &Placement, expected: usize) -> Result<&Placement, Breach> {
    match queens.size() {
        found if found == expected => Ok(queens),
        found => Err(Breach::WrongSize { expected, found }),
    }
}
