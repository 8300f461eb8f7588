use std::error::Error;
use std::fmt;

use super::{Difficulty, clues};
use crate::random::Random;
use crate::{Puzzle, Solution};

/// The smallest size that [`generate`] takes.
pub const MIN_PUZZLE_SIZE: usize = 4;

/// The largest size that [`generate`] takes.
pub const MAX_PUZZLE_SIZE: usize = 16;

/// Attempts with given queens alone, before blocked squares are tried.
const PLAIN_ATTEMPTS: u64 = 20;

/// Up to this size there are so few solutions that queens alone can miss a grade. Above it,
/// blocked squares only slow the attempts down.
const LARGEST_WITH_BLOCKS: usize = 8;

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
    let wanted = nearest_grade(size, difficulty);
    let mut random = Random::new(seed);
    let mut attempts = 0;
    // The rarest grade, hard on 5×5, comes up about once in fifty attempts.
    loop {
        let may_block = size <= LARGEST_WITH_BLOCKS && attempts >= PLAIN_ATTEMPTS;
        match clues::attempt(size, wanted, may_block, &mut random) {
            Some(generated) if generated.difficulty == wanted => return Ok(generated),
            _ => attempts += 1,
        }
    }
}

/// Two sizes lack some grades, as the tests show by going through all of their puzzles.
fn nearest_grade(size: usize, wanted: Difficulty) -> Difficulty {
    match size {
        4 => wanted.min(Difficulty::Medium),
        6 => Difficulty::Hard,
        _ => wanted,
    }
}
