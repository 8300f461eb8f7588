//! Reading and writing boards. docs/formats.md describes the formats.

mod any;
mod limits;
mod read;
#[cfg(feature = "serde")]
mod serde;
mod text;
mod write;

pub use any::AnyPuzzle;
use limits::{JSON_VERSION, flat_matrix_size};
pub use limits::{MAX_BLOCKED_IN_FILE, MAX_GRID_SIZE};
pub use read::{BoardReader, Note, ParseError, ParsedBoard, PuzzleReader, ReadOptions};
pub use write::{Format, FormatError, Formatted};
