//! The reader: a pipeline that holds one board and a few lines at a time.
//!
//! 1. `decode` turns bytes into text, and `tokenizer` cuts that into numbers, words and
//!    punctuation.
//! 2. `records` and `split` take comments, brackets and quotes off the lines.
//! 3. `file` offers each record to the notations, which know nothing of each other.
//! 4. `rest` has the one rule for what none of them takes.

mod board;
mod builder;
mod caption;
mod context;
mod decode;
mod error;
mod file;
mod marks;
mod notation;
mod options;
mod reader;
mod records;
mod rest;
mod shapes;
mod split;
mod token;
mod tokenizer;

pub use board::ParsedBoard;
pub use error::Note;
pub use options::ReadOptions;
pub use reader::{BoardReader, PuzzleReader};
pub(super) use reader::{only_board, only_board_of_text};
