//! Squares, queens and the classic rules. `Placement` and `Puzzle` hold anything; a `Solution`
//! cannot be invalid.

mod attack;
mod bits;
mod blocked;
mod breach;
mod check;
mod chess;
pub(crate) mod columns;
mod lines;
mod marks;
mod names;
mod open;
mod placement;
mod puzzle;
mod solution;
mod square;
mod symmetry;
mod unit;

pub use attack::AttackLine;
pub(crate) use bits::Bits;
pub(crate) use blocked::{Blocked, Blocking};
pub use breach::Breach;
pub(crate) use check::attacking_pairs;
pub use chess::ChessName;
pub(crate) use lines::{Diagonals, Lines, SparseLines};
pub use marks::{AsMarks, Marks};
pub(crate) use names::BoardNames;
pub use names::{Names, Notation};
pub(crate) use open::OpenSquares;
pub use placement::Placement;
pub use puzzle::Puzzle;
pub use solution::Solution;
pub use square::Square;
pub use symmetry::Symmetry;
pub use unit::Unit;
