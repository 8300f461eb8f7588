use std::error::Error;
use std::fmt;

use super::Square;

/// A size is past the limit of the operation that was asked for.
///
/// ```
/// let error = nqueens_core::solutions(33).unwrap_err();
/// assert_eq!((error.size, error.limit), (33, 32));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "size {} is past the limit of {}", self.size, self.limit)
    }
}

impl Error for SizeError {}

/// Why a [`Placement`](crate::Placement) or a [`Puzzle`](crate::Puzzle) cannot be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The board is too large.
    Size(SizeError),
    /// A square lies outside the board.
    OffBoard {
        /// The square.
        square: Square,
        /// The board's size.
        size: usize,
    },
    /// A square is both blocked and holds a given queen.
    QueenOnBlockedSquare(Square),
    /// A square is blocked, which a [`Placement`](crate::Placement) cannot show.
    BlockedSquare(Square),
}

impl From<SizeError> for BoardError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(error) => error.fmt(f),
            Self::OffBoard { square, size } => {
                write!(f, "square {square} is off the {size}×{size} board")
            }
            Self::QueenOnBlockedSquare(square) => {
                write!(f, "square {square} is blocked and also holds a queen")
            }
            Self::BlockedSquare(square) => {
                write!(
                    f,
                    "square {square} is blocked, which only a puzzle can show"
                )
            }
        }
    }
}

impl Error for BoardError {}

/// Why some queens are not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolutionError {
    /// The board has size 0, and such a board has no solutions.
    Empty,
    /// The board is too large, or a queen is off it or on a blocked square.
    Board(BoardError),
    /// Two queens attack each other.
    Attack(Square, Square),
    /// This row has no queen.
    EmptyRow(usize),
    /// A queen that the puzzle gives is not there.
    MissingGiven(Square),
    /// The board is not of the puzzle's size.
    WrongSize {
        /// The puzzle's size.
        expected: usize,
        /// The board's size.
        found: usize,
    },
    /// There are too few or too many queens.
    WrongQueenCount {
        /// The number asked for.
        expected: usize,
        /// The number on the board.
        found: usize,
    },
}

impl From<BoardError> for SolutionError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for SolutionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("a board of size 0 has no solutions"),
            Self::Board(error) => error.fmt(f),
            Self::Attack(first, second) => {
                write!(f, "the queens on {first} and {second} attack each other")
            }
            Self::EmptyRow(row) => write!(f, "row {row} has no queen"),
            Self::MissingGiven(square) => write!(f, "the given queen on {square} is missing"),
            Self::WrongSize { expected, found } => {
                write!(
                    f,
                    "the board has size {found}, but the puzzle has size {expected}"
                )
            }
            Self::WrongQueenCount { expected, found } => {
                write!(f, "the number of queens is {found}, not {expected}")
            }
        }
    }
}

impl Error for SolutionError {}
