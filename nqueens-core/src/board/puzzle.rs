use std::sync::Arc;

use super::{Blocked, Blocking, Placement, Solution, Square};
use crate::Error;

/// The classic game: a size, given queens that must stay, and blocked squares.
///
/// A blocked square cannot hold a queen, but attacks pass through it. Given queens that attack
/// each other make a well-formed puzzle with no solution. A puzzle takes at most 8 bytes for each
/// clue, and its blocked squares never more than a bit for each square of the board.
///
/// ```
/// use nqueens_core::{Control, Puzzle};
///
/// // . Q . .
/// // . . . .
/// // . . . #
/// // . . . .
/// let puzzle = Puzzle::new(4)?.with_queens([(0, 1)])?.with_blocked([(2, 3)])?;
/// let answer = puzzle.solve(&Control::new())?.unwrap();
/// assert_eq!(answer.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// assert_eq!(puzzle.check(&answer), Ok(()));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    given: Placement,
    /// Shared with its clones and its searches.
    pub(crate) blocked: Arc<Blocked>,
}

impl Puzzle {
    /// An empty board of a size up to [`MAX_SIZE`](crate::limits::MAX_SIZE).
    pub fn new(size: usize) -> Result<Self, Error> {
        Placement::new(size).map(Self::from)
    }

    /// For parts of one size.
    pub(crate) fn from_parts(given: Placement, blocked: Arc<Blocked>) -> Result<Self, Error> {
        let puzzle = Self { given, blocked };
        match puzzle.blocked_queens(&puzzle.given).next() {
            Some(square) => Err(Error::invalid(format_args!(
                "square {square} is blocked and also holds a queen"
            ))),
            None => Ok(()),
        }?;
        Ok(puzzle)
    }

    /// Adds given queens.
    pub fn with_queens(
        self,
        queens: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        let all = (self.given.queens()).chain(queens.into_iter().map(Into::into));
        Self::from_parts(
            Placement::with_queens(self.given.size(), all)?,
            self.blocked,
        )
    }

    /// Adds blocked squares.
    pub fn with_blocked(
        self,
        squares: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        let mut blocking = Blocking::from(Arc::unwrap_or_clone(self.blocked));
        for square in squares {
            blocking.add(square.into().on_board(self.given.size())?);
        }
        Self::from_parts(self.given, blocking.finish().into())
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.given.size()
    }

    /// The given queens.
    pub fn given(&self) -> &Placement {
        &self.given
    }

    /// The given queens, without the blocked squares.
    pub fn into_given(self) -> Placement {
        self.given
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.blocked.iter()
    }

    /// Whether the square is blocked.
    pub fn is_blocked(&self, square: impl Into<Square>) -> bool {
        let square = square.into();
        square.is_on_board(self.size()) && self.blocked.contains(square)
    }

    /// Whether there are no given queens and no blocked squares.
    pub fn is_blank(&self) -> bool {
        self.given.queens().len() == 0 && self.blocked.len() == 0
    }

    /// Those of the queens that stand on blocked squares.
    pub(crate) fn blocked_queens(&self, queens: &Placement) -> impl Iterator<Item = Square> {
        // Most huge boards have no blocked square, and need no look at their queens.
        let suspects = if self.blocked.len() == 0 {
            0
        } else {
            usize::MAX
        };
        (queens.queens().take(suspects)).filter(|&queen| self.is_blocked(queen))
    }
}

impl From<Placement> for Puzzle {
    fn from(given: Placement) -> Self {
        let blocked = Blocking::new(given.size()).finish().into();
        Self { given, blocked }
    }
}

/// The puzzle that gives every queen.
impl From<Solution> for Puzzle {
    fn from(solution: Solution) -> Self {
        Placement::from(solution).into()
    }
}

/// The given queens, unless blocked squares would be lost. [`Puzzle::given`] never fails.
impl TryFrom<Puzzle> for Placement {
    type Error = Error;

    fn try_from(puzzle: Puzzle) -> Result<Self, Error> {
        let first = puzzle.blocked().next();
        match first {
            Some(square) => Err(Error::invalid(format_args!(
                "square {square} is blocked, which only a puzzle can hold"
            ))),
            None => Ok(puzzle.given),
        }
    }
}
