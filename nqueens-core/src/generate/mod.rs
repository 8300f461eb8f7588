//! Puzzles with exactly one solution, and hints for any position.
//!
//! Both rest on `deduce`, which reasons as a player does, so a puzzle's grade is the hardest kind
//! of hint that it needs.

mod advise;
mod clues;
mod deduce;
mod difficulty;
mod explain;
mod generator;
mod hint;
mod reason;

pub use advise::hint;
pub use difficulty::Difficulty;
pub use generator::{GenerateError, Generated, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE, generate};
pub use hint::{Fault, Hint, HintError};
pub use reason::{Exclusion, Line, Reason};

/// Goes through `items` from the last, and drops each one that the rest are `enough` without.
fn drop_needless<T, E>(
    items: &mut Vec<T>,
    mut enough: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<(), E> {
    for index in (0..items.len()).rev() {
        let item = items.remove(index);
        if !enough(items)? {
            items.insert(index, item);
        }
    }
    Ok(())
}
