//! The questions that exact search answers.

use std::fmt;
use std::sync::Arc;

use super::completions::{Completions, Walk};
use super::grid::Grid;
use super::position::Position;
use super::race;
use super::setup::Setup;
use crate::control::until_stopped;
use crate::random::Random;
use crate::solve::meter::Meter;
use crate::solve::method::Method;
use crate::{Control, Error, Placement, Puzzle, Solution, Square, Stopped};

/// Exact search on a [`Puzzle`]: what it does not find does not exist.
///
/// It runs on one thread, and its cost depends on what the given queens leave open, not on the
/// size of the board. Progress is reported in nodes.
///
/// ```
/// use nqueens_core::{Exact, Puzzle};
///
/// let puzzle = Puzzle::new(8)?.with_queens([(0, 0), (1, 4)])?;
/// let solution = Exact::new(&puzzle)?.first()?.unwrap();
/// assert!(solution.columns().eq([0, 4, 7, 5, 2, 6, 1, 3]));
///
/// let dead_end = Puzzle::new(8)?.with_queens([(0, 0), (1, 2)])?;
/// assert_eq!(Exact::new(&dead_end)?.first()?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Exact {
    /// `None` if two given queens attack each other.
    setup: Option<Arc<Setup>>,
    control: Control,
    seed: Option<u64>,
}

/// The result of [`Exact::place_most`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Most {
    /// The fullest board that was found, the given queens included.
    pub best: Placement,
    /// Whether no board has more queens. False only if the search was stopped.
    pub proven: bool,
}

impl Exact {
    /// Prepares a search, unless the puzzle is past
    /// [`MAX_EXACT_FREE_ROWS`](crate::limits::MAX_EXACT_FREE_ROWS) or
    /// [`MAX_EXACT_OPEN_SQUARES`](crate::limits::MAX_EXACT_OPEN_SQUARES), or the memory cannot be had.
    ///
    /// This takes time linear in the size, which is seconds for 10^8 given queens, and cannot be
    /// stopped. [`Solver`](crate::Solver) prepares the same search under its control.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        Self::under(puzzle, &Control::new())
    }

    /// Like [`new`](Self::new), with a `control` that can stop the preparation too.
    pub(crate) fn under(puzzle: &Puzzle, control: &Control) -> Result<Self, Error> {
        Ok(Self {
            setup: Setup::new(puzzle, &mut Meter::new(control.clone()))?.map(Arc::new),
            control: control.clone(),
            seed: None,
        })
    }

    /// Lets `control` watch and stop the search.
    #[must_use]
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// Makes [`first`](Self::first), [`place`](Self::place) and [`place_most`](Self::place_most)
    /// pick a board at random, though not uniformly. Without a seed they always pick the same.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// A solution, or `None` if it is proven that there is none.
    pub fn first(&self) -> Result<Option<Solution>, Error> {
        Ok(self.first_under(&mut self.meter())?)
    }

    pub(crate) fn first_under(&self, meter: &mut Meter) -> Result<Option<Solution>, Stopped> {
        let Some(setup) = self.setup.as_ref().filter(|setup| setup.size() > 0) else {
            return Ok(None);
        };
        let (mut added, all) = (Vec::new(), setup.free_rows());
        race::improve(setup, &mut added, all..=all, self.seed, meter)?;
        Ok((added.len() == all).then(|| setup.solution(added)))
    }

    /// A solution drawn with equal chances, by a walk through them all.
    pub(crate) fn draw(&self, seed: u64, meter: &mut Meter) -> Result<Option<Solution>, Stopped> {
        let Some(setup) = self.with_free_rows() else {
            return self.first_under(meter);
        };
        let (mut walk, mut random) = (Walk::new(setup, None, meter)?, Random::new(seed));
        let (mut drawn, mut seen) = (None, 0);
        while walk.advance(meter)? {
            seen += 1;
            if random.below(seen) == 0 {
                drawn = Some(setup.solution(walk.queens()));
            }
        }
        Ok(drawn)
    }

    /// The number of solutions.
    ///
    /// ```
    /// use nqueens_core::{Exact, Puzzle};
    ///
    /// let puzzle = Puzzle::new(8)?.with_queens([(7, 7)])?;
    /// assert_eq!(Exact::new(&puzzle)?.count()?, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> Result<u128, Error> {
        Ok(self.count_under(&mut self.meter())?)
    }

    /// The number of solutions, or `None` if that takes more than a `budget` of [`Meter`]'s work.
    pub(crate) fn count_within(&self, budget: u64) -> Result<Option<u128>, Stopped> {
        let mut meter = self.meter();
        meter.budget = budget;
        match self.count_under(&mut meter) {
            Ok(count) => Ok(Some(count)),
            Err(Stopped) => self.control.check().map(|()| None),
        }
    }

    fn count_under(&self, meter: &mut Meter) -> Result<u128, Stopped> {
        let Some(setup) = self.with_free_rows() else {
            return Ok(self.first_under(meter)?.is_some().into());
        };
        let mut walk = Walk::new(setup, self.seed, meter)?;
        let mut count = 0;
        while walk.advance(meter)? {
            count += 1;
        }
        Ok(count)
    }

    /// Every solution once, lazily. The order is repeatable, but not lexicographic.
    ///
    /// ```
    /// use nqueens_core::{Exact, Puzzle};
    ///
    /// let puzzle = Puzzle::new(8)?.with_queens([(3, 1), (4, 3)])?;
    /// let solutions: Result<Vec<_>, _> = Exact::new(&puzzle)?.solutions().collect();
    /// assert_eq!(solutions?.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = Result<Solution, Error>> + Send + use<> {
        let mut completions = Completions::new(self.setup.clone(), self.seed, self.meter());
        until_stopped(move || completions.advance())
    }

    /// A board with exactly `queens` safe queens, the given ones among them, or `None` if it is
    /// proven that there is none.
    ///
    /// ```
    /// use nqueens_core::{Exact, Puzzle};
    ///
    /// let exact = Exact::new(&Puzzle::new(3)?)?;
    /// assert_eq!(exact.place(2)?.unwrap().queens().len(), 2);
    /// assert_eq!(exact.place(3)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(&self, queens: usize) -> Result<Option<Placement>, Error> {
        Ok(self.place_under(queens, &mut self.meter())?)
    }

    pub(crate) fn place_under(
        &self,
        queens: usize,
        meter: &mut Meter,
    ) -> Result<Option<Placement>, Stopped> {
        let Some(setup) = &self.setup else {
            return Ok(None);
        };
        let given = setup.size() - setup.free_rows();
        if !(given..=setup.size()).contains(&queens) {
            return Ok(None);
        }
        let more = queens - given;
        let mut added = setup.place_greedily(more, self.seed.unwrap_or(0), meter);
        race::improve(setup, &mut added, more..=more, self.seed, meter)?;
        added.truncate(more);
        Ok((added.len() == more).then(|| setup.placement(added)))
    }

    /// A board with as many safe queens as fit, or the best so far if the search is stopped.
    /// `None` if two given queens attack each other.
    ///
    /// ```
    /// use nqueens_core::{Exact, Puzzle};
    ///
    /// let puzzle = Puzzle::new(8)?.with_queens([(0, 0), (1, 2)])?;
    /// let most = Exact::new(&puzzle)?.place_most().unwrap();
    /// assert_eq!((most.best.queens().len(), most.proven), (7, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place_most(&self) -> Option<Most> {
        self.place_most_beyond(Vec::new(), &mut self.meter())
    }

    /// [`place_most`](Self::place_most), given safe queens that are `known` to fit.
    pub(crate) fn place_most_beyond(&self, known: Vec<Square>, meter: &mut Meter) -> Option<Most> {
        let setup = self.setup.as_ref()?;
        let all = setup.free_rows();
        let mut best = setup.place_greedily(all, self.seed.unwrap_or(0), meter);
        if known.len() > best.len() {
            best = known;
        }
        let proven = race::improve(setup, &mut best, 0..=all, self.seed, meter).is_ok();
        let best = setup.placement(best);
        Some(Most { best, proven })
    }

    /// The puzzle before any move. `None` if two given queens attack each other.
    pub(crate) fn position(&self) -> Result<Option<Position>, Stopped> {
        let Some(setup) = &self.setup else {
            return Ok(None);
        };
        let meter = &mut Meter::new(self.control.clone());
        Ok(Some(Position::new(Arc::new(Grid::new(setup, meter)?))))
    }

    fn with_free_rows(&self) -> Option<&Setup> {
        self.setup.as_deref().filter(|setup| setup.free_rows() > 0)
    }

    fn meter(&self) -> Meter {
        let mut meter = Meter::new(self.control.clone());
        meter.record(Method::Exact, 0);
        meter
    }
}

impl fmt::Debug for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exact")
            .field(
                "free_rows",
                &self.with_free_rows().map_or(0, Setup::free_rows),
            )
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
