//! Puzzles of either game with exactly one answer. The `generator` holds the settings and makes the
//! series; `classic` and `regions::growth` each make one puzzle.

mod classic;
mod clues;
mod generator;

pub use generator::{Generated, Generator, generate};
