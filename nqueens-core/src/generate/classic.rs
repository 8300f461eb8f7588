//! One classic puzzle of a grade, by as many attempts as it takes.

use std::ops::RangeInclusive;

use super::clues;
use crate::random::Random;
use crate::{Control, Difficulty, Puzzle, Solution, Stopped};

pub(super) const SIZES: RangeInclusive<usize> = 4..=16;

/// Attempts with given queens alone, before blocked squares are tried.
const PLAIN_ATTEMPTS: u64 = 20;

/// Up to this size there are so few solutions that queens alone can miss a grade. Above it,
/// blocked squares only slow the attempts down.
const LARGEST_WITH_BLOCKS: usize = 8;

/// A puzzle of a grade that its size has. A series tells how many `repeats` it has just met, since
/// blocked squares come in as the puzzles without them run out.
pub(super) fn make(
    size: usize,
    wanted: Difficulty,
    repeats: u64,
    random: &mut Random,
    control: &Control,
) -> Result<(Puzzle, Solution), Stopped> {
    let mut attempts = 0;
    // The rarest grade, hard on 5×5, comes up about once in fifty attempts.
    loop {
        control.check()?;
        let is_due = attempts >= PLAIN_ATTEMPTS || (attempts == 0 && repeats >= PLAIN_ATTEMPTS);
        let may_block = size <= LARGEST_WITH_BLOCKS && is_due;
        if let Some(made) = clues::attempt(size, wanted, may_block, random) {
            return Ok(made);
        }
        attempts += 1;
    }
}

/// Two sizes lack some grades, as the tests show by going through all of their puzzles.
pub(super) fn grades(size: usize) -> &'static [Difficulty] {
    match size {
        4 => &[Difficulty::Easy, Difficulty::Medium],
        6 => &[Difficulty::Hard],
        _ => &Difficulty::ALL,
    }
}
