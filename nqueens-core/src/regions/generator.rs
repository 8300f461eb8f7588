use std::ops::RangeInclusive;

use super::growth::Growth;
use super::partial::PartialPuzzle;
use super::puzzle::RegionPuzzle;
use crate::generate::series::{Series, least_image};
use crate::random::Random;
use crate::{Control, Difficulty, Placement, Stopped};

/// Makes region puzzles that have exactly one answer, which the hints can reach.
///
/// Each region is in one piece, and has at least two squares; from size 7, at least three unless
/// the puzzle is easy. Within a release, the same settings give the same puzzle on every platform.
///
/// ```
/// use nqueens_core::Difficulty;
/// use nqueens_core::regions::Generator;
///
/// let made = Generator::new(9).difficulty(Difficulty::Easy).seed(7).generate()?;
/// assert_eq!(made.puzzle.check(&made.answer), Ok(()));
/// # Ok::<(), nqueens_core::regions::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    size: usize,
    stars: usize,
    difficulty: Difficulty,
    seed: u64,
    control: Control,
}

/// What a [`Generator`] makes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: RegionPuzzle,
    /// Its only answer.
    pub answer: Placement,
    /// Its grade.
    pub difficulty: Difficulty,
}

/// Why a [`Generator`] made no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is not among the [`sizes`](Generator::sizes) for the stars, if they have any.
    #[error("region puzzles {}", size_limits(*size, *stars))]
    Size {
        /// The size asked for.
        size: usize,
        /// The stars asked for.
        stars: usize,
    },
    /// The work was stopped through its [`Control`].
    #[error("{}", Stopped)]
    Stopped,
}

impl Generator {
    /// A generator of medium puzzles of this size, with one star and the seed 0.
    pub fn new(size: usize) -> Self {
        Self {
            size,
            stars: 1,
            difficulty: Difficulty::Medium,
            seed: 0,
            control: Control::new(),
        }
    }

    /// The sizes that can be generated: 5 to 14 with one star, 9 to 12 with two, and else none.
    pub fn sizes(stars: usize) -> Option<RangeInclusive<usize>> {
        match stars {
            1 => Some(5..=14),
            2 => Some(9..=12),
            _ => None,
        }
    }

    /// Sets the number of queens in each row, column and region.
    pub fn stars(self, stars: usize) -> Self {
        Self { stars, ..self }
    }

    /// Sets the hardest reasoning that a puzzle needs.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Picks the puzzle.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets `control` watch and stop the work. Progress is reported in attempts, with no total.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// One puzzle.
    pub fn generate(&self) -> Result<Generated, GenerateError> {
        self.check_size()?;
        Ok(self.next_puzzle(&mut self.random(), &mut 0)?)
    }

    /// Puzzles, and first the one that [`generate`](Self::generate) gives, no two of them alike
    /// under the board's symmetries.
    ///
    /// The series ends when thousands of tries in a row bring nothing new. After a stop it gives
    /// one error, and ends.
    pub fn series(
        &self,
    ) -> Result<impl Iterator<Item = Result<Generated, Stopped>> + use<>, GenerateError> {
        self.check_size()?;
        let (settings, mut random, mut attempts) = (self.clone(), self.random(), 0);
        Ok(Series::new(&self.control, move |_| {
            let made = settings.next_puzzle(&mut random, &mut attempts)?;
            let region_at = |square| made.puzzle.region_at(square) as u8;
            Ok((least_image(settings.size, region_at, renumber), made))
        }))
    }

    /// Each grade has its own stream, or one seed's easy puzzle could give away its hard one.
    fn random(&self) -> Random {
        Random::new(self.seed ^ (self.difficulty as u64) << 62)
    }

    fn check_size(&self) -> Result<(), GenerateError> {
        let Self { size, stars, .. } = *self;
        let is_fit = Self::sizes(stars).is_some_and(|sizes| sizes.contains(&size));
        (is_fit.then_some(())).ok_or(GenerateError::Size { size, stars })
    }

    fn next_puzzle(&self, random: &mut Random, attempts: &mut u128) -> Result<Generated, Stopped> {
        // The searches inside would report their own nodes.
        let outer = self.control.clone();
        let quiet = Control::new().stop_when(move || outer.is_stopped());
        loop {
            self.control.report(*attempts, None);
            *attempts += 1;
            if let Some(partial) = PartialPuzzle::plant(self.size, self.stars, random, &quiet)?
                && let Some(partial) =
                    Growth::new(partial, self.difficulty, random, &quiet).run()?
                && let Some(puzzle) = partial.puzzle()
            {
                return Ok(Generated {
                    puzzle,
                    answer: partial.answer,
                    difficulty: self.difficulty,
                });
            }
        }
    }
}

/// Numbers regions as they first appear.
fn renumber(regions: &mut [u8]) {
    let mut seen = Vec::new();
    for region in regions {
        if !seen.contains(region) {
            seen.push(*region);
        }
        *region = seen.iter().take_while(|&one| one != region).count() as u8;
    }
}

impl From<Stopped> for GenerateError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

fn size_limits(size: usize, stars: usize) -> String {
    let Some((least, most)) = Generator::sizes(stars).map(RangeInclusive::into_inner) else {
        return format!("are generated with 1 or 2 stars, not {stars}");
    };
    let stars = if stars == 1 { "1 star" } else { "2 stars" };
    format!("with {stars} are generated at sizes from {least} to {most}, not {size}")
}
