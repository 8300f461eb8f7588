//! Region puzzles: LinkedIn's Queens, and Star Battle.
//!
//! An n×n board is divided into n regions. Every row, column and region holds the same number of
//! queens, called the puzzle's stars, and no two queens touch, even at a corner. Queens may share
//! a long diagonal, so an answer is a [`Placement`](crate::Placement) and not a
//! [`Solution`](crate::Solution).

mod check;
mod colours;
mod error;
mod picture;
mod puzzle;
mod write;

pub use check::Breach;
pub use error::{MAX_SIZE, MAX_STARS, RegionError};
pub use puzzle::RegionPuzzle;
pub use write::RegionFormat;
