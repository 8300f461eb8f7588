//! Prints boards in the format that `--format` and the terminal call for.

mod chessboard;
mod format;
mod gallery;
mod printer;
mod region_map;

pub use format::{FOR_NEW_PUZZLES, FOR_PUZZLES, FormatArg};
pub use printer::Printer;
