use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::classic;
use crate::control::until_stopped;
use crate::limits::MAX_STARS;
use crate::random::Random;
use crate::reason::{SHORT_CHAIN, follow_hints};
use crate::regions::{self, RegionPuzzle};
use crate::{AnyPuzzle, Control, Difficulty, Error, Placement, Puzzle, Stopped};

/// A series ends after this many repeats in a row.
const MOST_REPEATS: u64 = 4000;

/// Makes puzzles that have exactly one answer, which the hints reach without a guess, and with no
/// look-ahead of more than six links.
///
/// [`new`](Self::new) makes region puzzles, [`classic`](Self::classic) classic ones, and
/// [`any`](Self::any) either, as a program chooses while it runs. Within a release, the same settings
/// give the same puzzle on every platform.
///
/// ```
/// use nqueens_core::{Difficulty, Generator};
///
/// let made = Generator::new(9).difficulty(Difficulty::Easy).seed(7).generate()?;
/// assert_eq!(made.puzzle.check(&made.answer), Ok(()));
///
/// let six: Result<Vec<_>, _> = Generator::classic(8).series()?.take(6).collect();
/// assert_eq!(six?.len(), 6);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator<P = RegionPuzzle> {
    settings: Settings,
    /// Takes a puzzle of the game that the settings ask for.
    narrow: fn(AnyPuzzle) -> Option<P>,
}

#[derive(Clone, Debug)]
struct Settings {
    size: usize,
    /// `None` for the classic game.
    stars: Option<usize>,
    difficulty: Difficulty,
    seed: u64,
    control: Control,
}

/// What a [`Generator`] makes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Generated<P = Puzzle> {
    /// The puzzle.
    pub puzzle: P,
    /// Its only answer.
    pub answer: Placement,
    /// The grade that it really has: the one asked for or, if its size lacks that, the nearest.
    pub difficulty: Difficulty,
    /// Its [score](crate::solving::Rating::score).
    pub score: u32,
}

/// A [classic](Generator::classic) puzzle with exactly one solution.
///
/// ```
/// use nqueens_core::{Control, Difficulty, generate};
///
/// let made = generate(10, Difficulty::Medium, 7)?;
/// assert_eq!(made.puzzle.count(&Control::new())?, 1);
///
/// // No 4×4 puzzle needs look-ahead.
/// assert_eq!(generate(4, Difficulty::Hard, 7)?.difficulty, Difficulty::Medium);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
pub fn generate(size: usize, difficulty: Difficulty, seed: u64) -> Result<Generated, Error> {
    Generator::classic(size)
        .difficulty(difficulty)
        .seed(seed)
        .generate()
}

impl Generator<RegionPuzzle> {
    /// A generator of medium region puzzles of this size, with one star and the seed 0.
    ///
    /// Each region is in one piece, and has at least two squares; from size 7, at least three unless
    /// the puzzle is easy.
    pub fn new(size: usize) -> Self {
        Self::of(size, Some(1), |puzzle| puzzle.as_regions().cloned())
    }

    /// Sets the number of queens in each row, column and region.
    pub fn stars(mut self, stars: usize) -> Self {
        self.settings.stars = Some(stars);
        self
    }

    /// The sizes that can be generated with so many stars, or with `None` in the classic game.
    pub fn sizes(stars: impl Into<Option<usize>>) -> Option<RangeInclusive<usize>> {
        stars
            .into()
            .map_or(Some(classic::SIZES), regions::generated_sizes)
    }

    /// The grades that a size has with so many stars, or with `None` in the classic game. There are
    /// none unless it is one of the [`sizes`](Self::sizes).
    ///
    /// ```
    /// use nqueens_core::{Difficulty, Generator};
    ///
    /// assert_eq!(Generator::grades(14, 3), Difficulty::ALL);
    /// assert_eq!(Generator::grades(6, None), [Difficulty::Hard]);
    /// ```
    pub fn grades(size: usize, stars: impl Into<Option<usize>>) -> &'static [Difficulty] {
        let stars = stars.into();
        match Self::sizes(stars) {
            Some(sizes) if sizes.contains(&size) && stars.is_some() => &Difficulty::ALL,
            Some(sizes) if sizes.contains(&size) => classic::grades(size),
            _ => &[],
        }
    }
}

impl Generator<Puzzle> {
    /// A generator of medium classic puzzles of this size, with the seed 0.
    ///
    /// No clue is redundant: without any one of them there would be a second solution.
    pub fn classic(size: usize) -> Self {
        Self::of(size, None, |puzzle| puzzle.as_classic().cloned())
    }
}

impl Generator<AnyPuzzle> {
    /// Like [`new`](Self::new) with so many stars, or with `None` like [`classic`](Self::classic).
    pub fn any(size: usize, stars: Option<usize>) -> Self {
        Self::of(size, stars, Some)
    }
}

impl<P> Generator<P> {
    fn of(size: usize, stars: Option<usize>, narrow: fn(AnyPuzzle) -> Option<P>) -> Self {
        let settings = Settings {
            size,
            stars,
            difficulty: Difficulty::Medium,
            seed: 0,
            control: Control::new(),
        };
        Self { settings, narrow }
    }

    /// Sets the hardest reasoning that a puzzle needs.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.settings.difficulty = difficulty;
        self
    }

    /// Picks the puzzle.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// Lets `control` watch and stop the work. Progress is reported in attempts, with no total.
    pub fn control(mut self, control: Control) -> Self {
        self.settings.control = control;
        self
    }

    /// One puzzle.
    pub fn generate(&self) -> Result<Generated<P>, Error> {
        (self.series()?.next()).expect("the first puzzle repeats none")
    }

    /// Puzzles, and first the one that [`generate`](Self::generate) gives, no two of them alike
    /// under the board's symmetries.
    ///
    /// A small size has few, so the series ends when thousands of tries in a row bring nothing new.
    pub fn series(
        &self,
    ) -> Result<impl Iterator<Item = Result<Generated<P>, Error>> + use<P>, Error> {
        let settings = self.settings.clone();
        self.series_of((0..).map(move |index| Ok(settings.make(index, 0)?)))
    }

    /// The puzzle at this index of the [`series`](Self::series), unless it repeats an earlier one.
    /// No draft depends on another, so threads can make them for [`series_of`](Self::series_of).
    pub fn draft(&self, index: u64) -> Result<Generated<AnyPuzzle>, Error> {
        self.settings.check()?;
        Ok(self.settings.make(index, 0)?)
    }

    /// The [`series`](Self::series), from its [drafts](Self::draft) in order and as far as they go.
    /// It replaces those that are repeats.
    pub fn series_of<D: Iterator<Item = Result<Generated<AnyPuzzle>, Error>>>(
        &self,
        drafts: D,
    ) -> Result<impl Iterator<Item = Result<Generated<P>, Error>> + use<P, D>, Error> {
        let (settings, narrow) = (self.settings.clone(), self.narrow);
        settings.check()?;
        let (mut drafts, mut seen) = ((0..).zip(drafts), BTreeSet::new());
        Ok(until_stopped(move || {
            let Some((index, draft)) = drafts.next() else {
                return Ok(None);
            };
            // The settings are sound, so only a stop can have ended a draft.
            let mut made = draft.map_err(|_| Stopped)?;
            for repeats in 1..=MOST_REPEATS {
                if seen.insert(made.puzzle.game().id()) {
                    return Ok(narrow(made.puzzle).map(|puzzle| Generated {
                        puzzle,
                        answer: made.answer,
                        difficulty: made.difficulty,
                        score: made.score,
                    }));
                }
                made = settings.make(index, repeats)?;
            }
            Ok(None)
        }))
    }
}

impl Settings {
    fn check(&self) -> Result<(), Error> {
        let Self { size, stars, .. } = *self;
        let game = match stars {
            None => "classic puzzles".into(),
            Some(1) => "region puzzles with 1 star".into(),
            Some(stars) => format!("region puzzles with {stars} stars"),
        };
        match Generator::sizes(stars).map(RangeInclusive::into_inner) {
            Some((least, most)) if (least..=most).contains(&size) => Ok(()),
            Some((only, most)) if only == most => Err(Error::limit(format_args!(
                "{game} are generated at size {only}, not {size}"
            ))),
            Some((least, most)) => Err(Error::limit(format_args!(
                "{game} are generated at sizes from {least} to {most}, not {size}"
            ))),
            None => Err(Error::limit(format_args!(
                "region puzzles are generated with 1 to {MAX_STARS} stars, not {}",
                stars.unwrap_or(0)
            ))),
        }
    }

    /// Each try at each puzzle of a series has its own stream. Among regions so has each grade, or
    /// one seed's easy puzzle could give away its hard one.
    fn random(&self, index: u64, repeats: u64) -> Random {
        let stream = self.stars.map_or(0, |_| self.difficulty as u64);
        // A large odd factor keeps the tries of one seed far from the neighbouring seeds.
        let place = (index ^ repeats << 48).wrapping_mul(0xd1b5_4a32_d192_ed03);
        Random::new(self.seed ^ stream << 62 ^ place)
    }

    fn make(&self, index: u64, repeats: u64) -> Result<Generated<AnyPuzzle>, Stopped> {
        let random = &mut self.random(index, repeats);
        let (size, control) = (self.size, &self.control);
        let grades = Generator::grades(size, self.stars).iter().copied();
        let distance = |grade: &Difficulty| (*grade as u8).abs_diff(self.difficulty as u8);
        let difficulty = grades.min_by_key(distance).unwrap_or(self.difficulty);
        loop {
            let (puzzle, answer): (AnyPuzzle, Placement) = if let Some(stars) = self.stars {
                let (puzzle, answer) = regions::grow(size, stars, difficulty, random, control)?;
                (puzzle.into(), answer)
            } else {
                let (puzzle, answer) = classic::make(size, difficulty, repeats, random, control)?;
                (puzzle.into(), answer.into())
            };
            let hints = match &puzzle {
                AnyPuzzle::Classic(puzzle) => follow_hints(puzzle, &answer, control),
                AnyPuzzle::Regions(puzzle) => follow_hints(puzzle, &answer, control),
            };
            // A generated puzzle is within every limit, so only a stop can end its hints.
            let hints = hints.map_err(|_| Stopped)?;
            if hints.longest_chain <= SHORT_CHAIN {
                return Ok(Generated {
                    puzzle,
                    answer,
                    difficulty,
                    score: hints.score,
                });
            }
        }
    }
}
