use std::error::Error;
use std::fmt;

use super::{Difficulty, clues};
use crate::random::Random;
use crate::{Puzzle, Solution};

/// The smallest size that [`generate`] takes.
pub const MIN_PUZZLE_SIZE: usize = 4;

/// The largest size that [`generate`] takes.
pub const MAX_PUZZLE_SIZE: usize = 16;

/// Attempts with given queens alone, before blocked squares are tried too.
const PLAIN_ATTEMPTS: usize = 20;

/// Attempts before the nearest grade will do: far more than any grade needs that a size has.
const ATTEMPTS: usize = 600;

/// The result of [`generate`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The clues. Without any one of them there would be a second solution.
    pub puzzle: Puzzle,
    /// The only solution.
    pub solution: Solution,
    /// The grade that the puzzle really has: the one asked for or, if the size is too small for
    /// that, the nearest.
    pub difficulty: Difficulty,
}

/// Why no puzzle was generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// This size is not from [`MIN_PUZZLE_SIZE`] to [`MAX_PUZZLE_SIZE`].
    Size(usize),
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Size(size) = self;
        write!(
            f,
            "puzzles have sizes from {MIN_PUZZLE_SIZE} to {MAX_PUZZLE_SIZE}, not {size}"
        )
    }
}

impl Error for GenerateError {}

/// A puzzle with exactly one solution and no redundant clue, which takes no guessing.
///
/// Within a release, the same arguments give the same puzzle on every platform.
///
/// ```
/// use nqueens_core::{Difficulty, Exact, generate};
///
/// let generated = generate(10, Difficulty::Medium, 7)?;
/// assert_eq!(generated.difficulty, Difficulty::Medium);
/// assert_eq!(Exact::new(&generated.puzzle)?.count()?, 1);
///
/// // No 4×4 puzzle needs look-ahead.
/// assert_eq!(generate(4, Difficulty::Hard, 7)?.difficulty, Difficulty::Medium);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(
    size: usize,
    difficulty: Difficulty,
    seed: u64,
) -> Result<Generated, GenerateError> {
    if !(MIN_PUZZLE_SIZE..=MAX_PUZZLE_SIZE).contains(&size) {
        return Err(GenerateError::Size(size));
    }
    let distance = |found: &Generated| (found.difficulty as u8).abs_diff(difficulty as u8);
    let mut random = Random::new(seed);
    let mut nearest = None;
    let mut attempts = 0;
    loop {
        let may_block = attempts >= PLAIN_ATTEMPTS && attempts % 2 == 0;
        let found = clues::attempt(size, difficulty, may_block, &mut random);
        attempts += 1;
        match nearest.into_iter().chain(found).min_by_key(distance) {
            Some(best) if distance(&best) == 0 || attempts >= ATTEMPTS => return Ok(best),
            best => nearest = best,
        }
    }
}
