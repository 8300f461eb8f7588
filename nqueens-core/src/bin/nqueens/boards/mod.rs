//! Prints boards in the format that `--format` and the terminal call for.

mod format;
mod printer;
mod terminal;

pub use format::{FOR_NEW_PUZZLES, FOR_PUZZLES, FormatArg};
pub use printer::{MAX_IN_GALLERY, Printer, too_many_for_a_picture};
