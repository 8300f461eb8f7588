//! The rules of queens. `Placement` and `Puzzle` hold anything; a `Solution` cannot be invalid.

mod attack;
mod bits;
mod chess;
pub(crate) mod columns;
mod error;
mod lines;
mod open;
mod placement;
mod puzzle;
mod solution;
mod square;
mod symmetry;

pub use attack::AttackLine;
pub(crate) use bits::Bits;
pub use chess::ChessName;
pub use error::{BoardError, SizeError, SolutionError};
pub(crate) use lines::{Diagonals, Lines, SparseLines, check_queens};
pub(crate) use open::OpenSquares;
pub use placement::{MAX_SIZE, Placement};
pub use puzzle::Puzzle;
pub use solution::Solution;
pub use square::Square;
pub use symmetry::Symmetry;
