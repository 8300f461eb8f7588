//! The steps of a search, for anything that wants to watch.

mod backtracking;
mod error;
mod event;
mod heuristics;

use std::iter::FusedIterator;
use std::sync::Arc;

pub use error::TraceError;
pub use event::Event;

use crate::solve::{Frame, Halt, LocalSearch, Meter, Population};
use crate::{Control, Evolution, Placement, Puzzle, SizeError};
use backtracking::Backtracking;
use heuristics::{Generations, Swaps};

/// The largest size of a [`Trace`].
pub const MAX_TRACE_SIZE: usize = 1000;

// Raise one of these whenever the same inputs come to give other events.
const BACKTRACKING_VERSION: u32 = 1;
const LOCAL_SEARCH_VERSION: u32 = 1;
const EVOLUTION_VERSION: u32 = 1;

/// A search that runs a step at a time, as an iterator of [`Event`]s.
///
/// The same inputs give the same events, and a clone goes on from the same place: to step back,
/// keep a clone now and then and replay from it.
///
/// ```
/// use nqueens_core::{Event, Puzzle, Square, Trace};
///
/// let mut trace = Trace::backtracking(&Puzzle::new(4)?)?;
/// let corner = Square::new(0, 0);
/// assert_eq!(trace.next(), Some(Event::Place { square: corner }));
/// assert_eq!(trace.next(), Some(Event::Reject { square: Square::new(1, 0), attacker: corner }));
///
/// trace.find(|&event| event == Event::Solved);
/// assert!(trace.board().is_solution());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    puzzle: Arc<Puzzle>,
    board: Placement,
    version: u32,
    meter: Meter,
    search: Search,
}

#[derive(Clone, Debug)]
enum Search {
    Backtracking(Backtracking),
    Local(Box<Swaps>),
    Evolution(Box<Generations>),
    /// A heuristic that has nothing to work with, as when given queens attack each other.
    Hopeless,
    Over,
}

impl Trace {
    /// Backtracking over the free rows, top down and left to right. It goes on past each
    /// solution, so it meets them all in lexicographic order.
    pub fn backtracking(puzzle: &Puzzle) -> Result<Self, TraceError> {
        Self::start(puzzle, BACKTRACKING_VERSION, |_| {
            Ok(Search::Backtracking(Backtracking::new(puzzle)))
        })
    }

    /// The run of [`Method::Local`](crate::Method::Local) with this seed: a queen placed in each
    /// free row, then swaps.
    pub fn local_search(puzzle: &Puzzle, seed: u64) -> Result<Self, TraceError> {
        Self::start(puzzle, LOCAL_SEARCH_VERSION, |meter| {
            let search = LocalSearch::new(Frame::new(puzzle, meter)?, seed, meter)?;
            Ok(Search::Local(Box::new(Swaps::new(search, puzzle.given()))))
        })
    }

    /// The swaps of local search, from a board with one queen in each row and column.
    ///
    /// ```
    /// use nqueens_core::{Event, Placement, Puzzle, Trace};
    ///
    /// // A local minimum: every swap adds conflicts.
    /// let start = Placement::with_queens(7, [0, 3, 5, 2, 1, 6, 4].into_iter().enumerate())?;
    /// let trace = Trace::local_search_from(&Puzzle::new(7)?, &start, 1)?;
    /// assert_eq!(trace.last(), Some(Event::Solved));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn local_search_from(
        puzzle: &Puzzle,
        start: &Placement,
        seed: u64,
    ) -> Result<Self, TraceError> {
        SizeError::check(puzzle.size(), MAX_TRACE_SIZE)?;
        let given = puzzle.given();
        if start.size() != puzzle.size()
            || !is_permutation(start)
            || !given.queens().all(|queen| start.has_queen(queen))
        {
            return Err(TraceError::Start);
        }
        let mut trace = Self::start(puzzle, LOCAL_SEARCH_VERSION, |meter| {
            let free = start.queens().filter(|&queen| !given.has_queen(queen));
            let columns = free.map(|queen| queen.col as u32).collect();
            let search = LocalSearch::from_columns(Frame::new(puzzle, meter)?, columns, seed);
            Ok(Search::Local(Box::new(Swaps::new(search, start))))
        })?;
        trace.board = start.clone();
        Ok(trace)
    }

    /// The run of [`Method::Evolve`](crate::Method::Evolve) with this seed and these settings,
    /// a generation at a time.
    pub fn evolution(puzzle: &Puzzle, seed: u64, settings: Evolution) -> Result<Self, TraceError> {
        settings.check(puzzle.size())?;
        Self::start(puzzle, EVOLUTION_VERSION, |meter| {
            let frame = Frame::new(puzzle, meter)?;
            let population = Population::new(frame, puzzle.given(), settings, seed, meter)?;
            Ok(Search::Evolution(Box::new(Generations::new(population))))
        })
    }

    fn start(
        puzzle: &Puzzle,
        version: u32,
        search: impl FnOnce(&mut Meter) -> Result<Search, Halt>,
    ) -> Result<Self, TraceError> {
        SizeError::check(puzzle.size(), MAX_TRACE_SIZE)?;
        let mut meter = Meter::new(Control::new());
        Ok(Self {
            search: search(&mut meter).unwrap_or(Search::Hopeless),
            puzzle: Arc::new(puzzle.clone()),
            board: puzzle.given().clone(),
            version,
            meter,
        })
    }

    /// The board after the events so far, with the given queens.
    pub fn board(&self) -> Placement {
        self.board.clone()
    }

    /// The board's conflicts: pairs of queens that attack each other, and queens on blocked
    /// squares.
    pub fn conflicts(&self) -> u64 {
        let blocked = self.board.queens().filter(|&q| self.puzzle.is_blocked(q));
        (self.board.conflicts().count() + blocked.count()) as u64
    }

    /// The version of this trace's algorithm. Releases with the same version give the same events
    /// for the same inputs, so store it beside a seed.
    pub fn version(&self) -> u32 {
        self.version
    }

    fn show(&mut self, event: Event) {
        let (lifted, placed) = match (&event, &self.search) {
            (Event::Place { square }, _) => (&[][..], std::slice::from_ref(square)),
            (Event::TakeBack { square }, _) => (std::slice::from_ref(square), &[][..]),
            (Event::Swap { from, to, .. }, _) => (&from[..], &to[..]),
            (Event::Generation(_), Search::Evolution(run)) => {
                self.board = run.population.best(self.puzzle.given());
                return;
            }
            _ => return,
        };
        for &queen in lifted {
            self.board.remove(queen);
        }
        for &queen in placed {
            let was_empty = self.board.place(queen);
            debug_assert_eq!(was_empty, Ok(true));
        }
    }
}

fn is_permutation(board: &Placement) -> bool {
    if !board.queens().map(|queen| queen.row).eq(0..board.size()) {
        return false;
    }
    let mut columns: Vec<usize> = board.queens().map(|queen| queen.col).collect();
    columns.sort_unstable();
    columns.into_iter().eq(0..board.size())
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = match &mut self.search {
            Search::Backtracking(search) => search.step(&self.puzzle, &self.board)?,
            Search::Local(search) => search.step(&mut self.meter),
            Search::Evolution(search) => search.step(&mut self.meter),
            Search::Hopeless => Event::GaveUp,
            Search::Over => return None,
        };
        self.show(event);
        let goes_on = matches!(self.search, Search::Backtracking(_));
        if matches!(event, Event::Solved | Event::GaveUp) && !goes_on {
            self.search = Search::Over;
        }
        Some(event)
    }
}

impl FusedIterator for Trace {}
