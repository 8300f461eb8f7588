//! The reader: a pipeline that holds one board and a few lines at a time.
//!
//! 1. `decode` turns bytes into text, `lines` cuts it into lines, and `token` cuts those into
//!    numbers, words and punctuation.
//! 2. `records` and `split` take comments, brackets and quotes off the lines.
//! 3. `file` offers each record to the `notation`s, which know nothing of each other.
//! 4. `rest` has the one rule for what none of them takes.
//!
//! Imports run one way, from `reader` down to `token`.

mod board;
mod caption;
mod context;
mod decode;
mod draft;
mod error;
mod file;
mod lines;
mod marks;
mod notation;
mod options;
mod reader;
mod records;
mod rest;
mod row;
mod shapes;
mod split;
mod text;
mod token;

pub use board::ParsedBoard;
#[cfg(feature = "serde")]
pub(super) use draft::{Draft, check_version};
pub use error::{Note, ParseError};
pub use options::ReadOptions;
pub use reader::{BoardReader, PuzzleReader};
pub(super) use reader::{only_board, only_board_of_text};
