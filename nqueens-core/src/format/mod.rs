//! Reading, writing and drawing boards. docs/formats.md describes the formats.

mod json;
mod output;
mod picture;
mod plain;
mod read;
#[cfg(feature = "serde")]
mod serde;
mod text;
mod write;

pub use picture::Picture;
pub use read::{BoardReader, ParsedBoard, ReadOptions};
pub use write::{Format, Formatted};
