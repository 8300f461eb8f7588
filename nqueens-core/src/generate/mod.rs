//! Classic puzzles with exactly one solution, and what every series of puzzles shares.

mod clues;
mod generator;
pub(crate) mod series;

pub use clues::Generated;
pub use generator::{GenerateError, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE, generate, generate_series};
