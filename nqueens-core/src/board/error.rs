use super::Square;

/// A size is past the limit of the operation that was asked for.
///
/// ```
/// let error = nqueens_core::solutions(33).unwrap_err();
/// assert_eq!((error.size, error.limit), (33, 32));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("size {size} is past the limit of {limit}")]
pub struct SizeError {
    /// The size that was asked for.
    pub size: usize,
    /// The largest size that the operation takes.
    pub limit: usize,
}

impl SizeError {
    pub(crate) fn check(size: usize, limit: usize) -> Result<(), Self> {
        if size > limit {
            Err(Self { size, limit })
        } else {
            Ok(())
        }
    }
}

/// Why a [`Placement`](crate::Placement) or a [`Puzzle`](crate::Puzzle) cannot be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The board is too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A square lies outside the board.
    #[error("square {square} is off the {size}×{size} board")]
    OffBoard {
        /// The square.
        square: Square,
        /// The board's size.
        size: usize,
    },
    /// A square is both blocked and holds a given queen.
    #[error("square {0} is blocked and also holds a queen")]
    QueenOnBlockedSquare(Square),
    /// A square is blocked, which a [`Placement`](crate::Placement) cannot show.
    #[error("square {0} is blocked, which only a puzzle can show")]
    BlockedSquare(Square),
}

impl Square {
    pub(crate) fn on_board(self, size: usize) -> Result<Self, BoardError> {
        if self.row < size && self.col < size {
            Ok(self)
        } else {
            Err(BoardError::OffBoard { square: self, size })
        }
    }
}

/// Why some queens are not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolutionError {
    /// The board has size 0, and such a board has no solutions.
    #[error("a board of size 0 has no solutions")]
    Empty,
    /// The board is too large, or a queen is off it or on a blocked square.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// Two queens attack each other.
    #[error("the queens on {0} and {1} attack each other")]
    Attack(Square, Square),
    /// This row has no queen.
    #[error("row {0} has no queen")]
    EmptyRow(usize),
    /// A queen that the puzzle gives is not there.
    #[error("the given queen on {0} is missing")]
    MissingGiven(Square),
    /// The board is not of the puzzle's size.
    #[error("the board has size {found}, but the puzzle has size {expected}")]
    WrongSize {
        /// The puzzle's size.
        expected: usize,
        /// The board's size.
        found: usize,
    },
    /// There are too few or too many queens.
    #[error("the number of queens is {found}, not {expected}")]
    WrongQueenCount {
        /// The number asked for.
        expected: usize,
        /// The number on the board.
        found: usize,
    },
}
