//! Exact search: complete a puzzle or prove that it cannot be done.
//!
//! A puzzle shrinks to its `remainder`, whose open squares form a `grid`. A `search` plays on a
//! `position` of that grid, guided by `branching` and cut short by the `bound`. Counting and
//! listing hand the last rows to the `endgame`.

mod bound;
mod branching;
mod completions;
mod endgame;
mod error;
mod grid;
mod meter;
mod position;
mod remainder;
mod search;

use std::fmt;
use std::sync::Arc;

pub use completions::Completions;
pub(crate) use error::Unready;
pub use error::{ExactError, MAX_EXACT_FREE_ROWS, MAX_EXACT_OPEN_SQUARES};
pub(crate) use position::{Mark, Position};

use crate::{Control, Placement, Puzzle, Solution, Square, Stopped};
use completions::Walk;
use grid::Grid;
use remainder::Remainder;
use search::Search;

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
    remainder: Option<Arc<Remainder>>,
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
    /// Prepares a search, unless the puzzle is past [`MAX_EXACT_FREE_ROWS`] or
    /// [`MAX_EXACT_OPEN_SQUARES`].
    ///
    /// This takes time linear in the size, which is seconds for 10^8 given queens, and cannot be
    /// stopped. [`Solver`](crate::Solver) prepares the same search under its control.
    pub fn new(puzzle: &Puzzle) -> Result<Self, ExactError> {
        Self::under(puzzle, &Control::new()).map_err(|unready| match unready {
            Unready::TooLarge(error) => error,
            Unready::Stopped => unreachable!("nobody else holds this control"),
        })
    }

    /// Like [`new`](Self::new), with a `control` that can stop the preparation too.
    pub(crate) fn under(puzzle: &Puzzle, control: &Control) -> Result<Self, Unready> {
        Ok(Self {
            remainder: Remainder::new(puzzle, control)?.map(Arc::new),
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
    pub fn first(&self) -> Result<Option<Solution>, Stopped> {
        self.first_in(&mut 0)
    }

    /// [`first`](Self::first), which also tells how many `nodes` it took.
    pub(crate) fn first_in(&self, nodes: &mut u64) -> Result<Option<Solution>, Stopped> {
        let is_void = |remainder: &Arc<Remainder>| remainder.size() == 0;
        if self.remainder.as_ref().is_none_or(is_void) {
            return Ok(None);
        }
        let found = self.add_queens(self.free_rows(), nodes)?;
        Ok(found.map(|position| position.grid().solution(position.queens().iter().copied())))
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
    pub fn count(&self) -> Result<u128, Stopped> {
        if self.free_rows() == 0 {
            return Ok(self.first()?.is_some().into());
        }
        let mut count = 0;
        if let Some(mut walk) = Walk::new(self)? {
            while walk.advance()? {
                count += 1;
            }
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
    pub fn solutions(&self) -> Completions {
        Completions::new(self.clone())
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
    pub fn place(&self, queens: usize) -> Result<Option<Placement>, Stopped> {
        self.place_in(queens, &mut 0)
    }

    /// [`place`](Self::place), which also tells how many `nodes` it took.
    pub(crate) fn place_in(
        &self,
        queens: usize,
        nodes: &mut u64,
    ) -> Result<Option<Placement>, Stopped> {
        let Some(remainder) = &self.remainder else {
            return Ok(None);
        };
        if !(remainder.given_queens()..=remainder.size()).contains(&queens) {
            return Ok(None);
        }
        let more = queens - remainder.given_queens();
        let scattered = remainder.scatter(more, self.seed.unwrap_or(0), &self.control);
        if scattered.len() == more {
            return Ok(Some(remainder.placement(scattered.into_iter())));
        }
        let found = self.add_queens(more, nodes)?;
        Ok(found.map(|position| remainder.placement(position.queen_squares())))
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
        self.place_most_beyond(Vec::new(), &mut 0)
    }

    /// [`place_most`](Self::place_most), given safe queens that are `known` to fit.
    pub(crate) fn place_most_beyond(&self, known: Vec<Square>, nodes: &mut u64) -> Option<Most> {
        let remainder = self.remainder.as_ref()?;
        let mut best = remainder.scatter(self.free_rows(), self.seed.unwrap_or(0), &self.control);
        if known.len() > best.len() {
            best = known;
        }
        let proven = best.len() == self.free_rows() || self.improve(&mut best, nodes).is_ok();
        let best = remainder.placement(best.into_iter());
        Some(Most { best, proven })
    }

    /// Replaces `best` with ever more queens, until it is proven that no more fit.
    fn improve(&self, best: &mut Vec<Square>, nodes: &mut u64) -> Result<(), Stopped> {
        if let Some(mut search) = self.search(best.len() + 1)?.map(Search::restarting) {
            while best.len() < self.free_rows() && descend(&mut search, nodes)? {
                *best = search.position.queen_squares().collect();
                search.raise_target();
            }
        }
        Ok(())
    }

    fn free_rows(&self) -> usize {
        (self.remainder.as_ref()).map_or(0, |remainder| remainder.rows.len())
    }

    /// The puzzle before any move. `None` if two given queens attack each other.
    pub(crate) fn position(&self) -> Result<Option<Position>, Stopped> {
        let Some(remainder) = &self.remainder else {
            return Ok(None);
        };
        Ok(Some(Position::new(Grid::new(remainder, &self.control)?)))
    }

    fn search(&self, more_queens: usize) -> Result<Option<Search>, Stopped> {
        let start = |position| Search::new(position, more_queens, self.seed, &self.control);
        Ok(self.position()?.map(start))
    }

    fn add_queens(&self, more_queens: usize, nodes: &mut u64) -> Result<Option<Position>, Stopped> {
        let Some(mut search) = self.search(more_queens)?.map(Search::restarting) else {
            return Ok(None);
        };
        Ok(descend(&mut search, nodes)?.then_some(search.position))
    }
}

/// Searches on for a board that lacks no queen, and sets `nodes` however that ends.
fn descend(search: &mut Search, nodes: &mut u64) -> Result<bool, Stopped> {
    let is_found = search.descend(0);
    *nodes = search.meter.nodes();
    is_found
}

impl fmt::Debug for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exact")
            .field("free_rows", &self.free_rows())
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
