use super::clues::{self, Generated};
use super::series::{Series, least_image};
use crate::random::Random;
use crate::{Control, Difficulty, Puzzle, Square, Stopped};

/// The smallest size that [`generate`] takes.
pub const MIN_PUZZLE_SIZE: usize = 4;

/// The largest size that [`generate`] takes.
pub const MAX_PUZZLE_SIZE: usize = 16;

/// Attempts with given queens alone, before blocked squares are tried.
const PLAIN_ATTEMPTS: u64 = 20;

/// Up to this size there are so few solutions that queens alone can miss a grade. Above it,
/// blocked squares only slow the attempts down.
const LARGEST_WITH_BLOCKS: usize = 8;

/// Why no puzzle was generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// This size is not from [`MIN_PUZZLE_SIZE`] to [`MAX_PUZZLE_SIZE`].
    #[error("puzzles have sizes from {MIN_PUZZLE_SIZE} to {MAX_PUZZLE_SIZE}, not {0}")]
    Size(usize),
}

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
    check_size(size)?;
    Ok(next_puzzle(size, difficulty, &mut Random::new(seed)))
}

/// Puzzles like those of [`generate`], and first the one that it gives, no two of them alike under
/// the board's symmetries.
///
/// A small size has few, so the series ends when thousands of tries in a row bring nothing new.
/// After a stop it gives one error, and ends.
///
/// ```
/// use nqueens_core::{Control, Difficulty, generate_series};
///
/// let series = generate_series(8, Difficulty::Easy, 7, &Control::new())?;
/// let sheet: Result<Vec<_>, _> = series.take(6).collect();
/// assert_eq!(sheet?.len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_series(
    size: usize,
    difficulty: Difficulty,
    seed: u64,
    control: &Control,
) -> Result<impl Iterator<Item = Result<Generated, Stopped>> + use<>, GenerateError> {
    check_size(size)?;
    let mut random = Random::new(seed);
    Ok(Series::new(control, move |repeats| {
        // Blocked squares come in as the puzzles without them run out.
        let may_block = size <= LARGEST_WITH_BLOCKS && repeats >= PLAIN_ATTEMPTS;
        let blocked = may_block.then(|| attempt(size, difficulty, true, &mut random));
        let made =
            (blocked.flatten()).unwrap_or_else(|| next_puzzle(size, difficulty, &mut random));
        let key = least_image(size, |square| clue_at(&made.puzzle, square), |_| {});
        Ok((key, made))
    }))
}

fn clue_at(puzzle: &Puzzle, square: Square) -> u8 {
    u8::from(puzzle.given().has_queen(square)) + 2 * u8::from(puzzle.is_blocked(square))
}

fn check_size(size: usize) -> Result<(), GenerateError> {
    let is_fit = (MIN_PUZZLE_SIZE..=MAX_PUZZLE_SIZE).contains(&size);
    is_fit.then_some(()).ok_or(GenerateError::Size(size))
}

fn next_puzzle(size: usize, difficulty: Difficulty, random: &mut Random) -> Generated {
    let mut attempts = 0;
    // The rarest grade, hard on 5×5, comes up about once in fifty attempts.
    loop {
        let may_block = size <= LARGEST_WITH_BLOCKS && attempts >= PLAIN_ATTEMPTS;
        if let Some(generated) = attempt(size, difficulty, may_block, random) {
            return generated;
        }
        attempts += 1;
    }
}

fn attempt(
    size: usize,
    difficulty: Difficulty,
    may_block: bool,
    random: &mut Random,
) -> Option<Generated> {
    let wanted = nearest_grade(size, difficulty);
    clues::attempt(size, wanted, may_block, random).filter(|made| made.difficulty == wanted)
}

/// Two sizes lack some grades, as the tests show by going through all of their puzzles.
fn nearest_grade(size: usize, wanted: Difficulty) -> Difficulty {
    match size {
        4 => wanted.min(Difficulty::Medium),
        6 => Difficulty::Hard,
        _ => wanted,
    }
}
