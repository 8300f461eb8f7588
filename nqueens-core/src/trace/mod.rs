//! The steps of a search, for anything that wants to watch.

mod backtracking;
mod breeding;
mod swaps;

use std::iter::FusedIterator;
use std::sync::Arc;

use crate::board::attacking_pairs;
use crate::limits::{MAX_TRACE_SIZE, check_size};
use crate::solve::{
    Annealing, Assignment, Event, Halt, LocalSearch, Meter, MinConflicts, Population, Remainder,
    Repair,
};
use crate::{Control, Error, Evolution, Placement, Puzzle, Square};
use backtracking::Tries;
use breeding::Breeding;
use swaps::Swaps;

// Raise one of these whenever the same inputs come to give other events.
const BACKTRACKING_VERSION: u32 = 1;
const LOCAL_SEARCH_VERSION: u32 = 1;
const EVOLUTION_VERSION: u32 = 1;
const MIN_CONFLICTS_VERSION: u32 = 1;
const ANNEALING_VERSION: u32 = 1;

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
/// assert_eq!(Puzzle::new(4)?.check(&trace.board()), Ok(()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    puzzle: Arc<Puzzle>,
    board: Placement,
    version: u32,
    meter: Meter,
    search: Search,
    is_over: bool,
}

#[derive(Clone, Debug)]
enum Search {
    Backtracking(Tries),
    MinConflicts(Box<MinConflicts>),
    Annealing(Box<Annealing>),
    Local(Box<Swaps>),
    Evolution(Box<Breeding>),
    /// A heuristic that has nothing to work with, as when given queens attack each other.
    Hopeless,
}

impl Trace {
    /// Backtracking over the free rows, top down and left to right. It goes on past each
    /// solution, so it meets them all in lexicographic order.
    pub fn backtracking(puzzle: &Puzzle) -> Result<Self, Error> {
        Self::start(puzzle, BACKTRACKING_VERSION, |meter| {
            Ok(Search::Backtracking(Tries::new(puzzle, meter)))
        })
    }

    /// The run of [`Method::MinConflicts`](crate::Method::MinConflicts) with this seed: a queen
    /// placed in each free row, then a [`Pick`](Event::Pick) and a [`Move`](Event::Move) in turn.
    pub fn min_conflicts(puzzle: &Puzzle, seed: u64) -> Result<Self, Error> {
        Self::min_conflicts_from(puzzle, puzzle.given(), seed)
    }

    /// Min-conflicts from a board with at most one queen in each row. It first fills the other
    /// rows, and may move any queen that is not given.
    ///
    /// ```
    /// use nqueens_core::{Event, Placement, Puzzle, Trace};
    ///
    /// let one_column = Placement::with_queens(8, (0..8).map(|row| (row, 0)))?;
    /// let mut trace = Trace::min_conflicts_from(&Puzzle::new(8)?, &one_column, 1)?;
    /// assert_eq!(trace.conflicts(), 28);
    /// assert!(matches!(trace.next(), Some(Event::Pick { .. })));
    /// assert!(matches!(trace.next(), Some(Event::Move { conflicts: 21, .. })));
    /// assert_eq!(trace.last(), Some(Event::Solved));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn min_conflicts_from(
        puzzle: &Puzzle,
        start: &Placement,
        seed: u64,
    ) -> Result<Self, Error> {
        Self::repair(puzzle, start, MIN_CONFLICTS_VERSION, |board| {
            Search::MinConflicts(Box::new(MinConflicts::new(board, seed)))
        })
    }

    /// The run of [`Method::Anneal`](crate::Method::Anneal) with this seed: a queen placed in each
    /// free row, then each move that is [proposed](Event::Propose).
    pub fn annealing(puzzle: &Puzzle, seed: u64) -> Result<Self, Error> {
        Self::annealing_from(puzzle, puzzle.given(), seed)
    }

    /// Annealing from a board such as [`min_conflicts_from`](Self::min_conflicts_from) takes.
    pub fn annealing_from(puzzle: &Puzzle, start: &Placement, seed: u64) -> Result<Self, Error> {
        Self::repair(puzzle, start, ANNEALING_VERSION, |board| {
            Search::Annealing(Box::new(Annealing::new(board, seed)))
        })
    }

    fn repair(
        puzzle: &Puzzle,
        start: &Placement,
        version: u32,
        search: impl FnOnce(Assignment) -> Search,
    ) -> Result<Self, Error> {
        let fits = start.size() == puzzle.size() && puzzle.broken_clues(start).next().is_none();
        // Given queens that share a row make a hopeless puzzle, not a bad start.
        let shares_a_row =
            start != puzzle.given() && !start.queens().is_sorted_by(|a, b| a.row < b.row);
        if !fits || shares_a_row {
            return Err(Error::invalid(
                "the starting board must have the puzzle's size, its given queens, at most one \
                 queen in each row, and none on a blocked square",
            ));
        }
        let mut trace = Self::start(puzzle, version, |meter| {
            let remainder = Remainder::new(puzzle, meter)?;
            Ok(search(Assignment::new(remainder, start)))
        })?;
        trace.board = start.clone();
        Ok(trace)
    }

    /// The run of [`Method::Local`](crate::Method::Local) with this seed: a queen placed in each
    /// free row, then swaps.
    pub fn local_search(puzzle: &Puzzle, seed: u64) -> Result<Self, Error> {
        Self::start(puzzle, LOCAL_SEARCH_VERSION, |meter| {
            let search = LocalSearch::new(Remainder::new(puzzle, meter)?, seed, meter)?;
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
    pub fn local_search_from(puzzle: &Puzzle, start: &Placement, seed: u64) -> Result<Self, Error> {
        check_size(puzzle.size(), MAX_TRACE_SIZE, "a trace")?;
        let given = puzzle.given();
        if start.size() != puzzle.size()
            || !is_permutation(start)
            || !given.queens().all(|queen| start.has_queen(queen))
        {
            return Err(Error::invalid(
                "the starting board must have the puzzle's size, its given queens, and one queen \
                 in each row and column",
            ));
        }
        let mut trace = Self::start(puzzle, LOCAL_SEARCH_VERSION, |meter| {
            let free = start.queens().filter(|&queen| !given.has_queen(queen));
            let columns = free.map(|queen| queen.col as u32).collect();
            let search = LocalSearch::from_columns(Remainder::new(puzzle, meter)?, columns, seed);
            Ok(Search::Local(Box::new(Swaps::new(search, start))))
        })?;
        trace.board = start.clone();
        Ok(trace)
    }

    /// The run of [`Method::Evolve`](crate::Method::Evolve) with this seed and these settings,
    /// a generation at a time.
    pub fn evolution(puzzle: &Puzzle, seed: u64, settings: Evolution) -> Result<Self, Error> {
        Self::evolve(puzzle, seed, settings, false)
    }

    /// The same run as [`evolution`](Self::evolution), with the making of each child between the
    /// generations: [`Select`](Event::Select), [`Cross`](Event::Cross), [`Mutate`](Event::Mutate)
    /// and, if that is on, [`Repair`](Event::Repair).
    ///
    /// ```
    /// use nqueens_core::{Event, Evolution, Puzzle, Trace};
    ///
    /// let mut trace = Trace::breeding(&Puzzle::new(20)?, 1, Evolution::new().population(10))?;
    /// assert!(matches!(trace.next(), Some(Event::Generation(_))));
    /// let Some(Event::Select { parents, .. }) = trace.next() else { panic!() };
    /// let (first_parent, _conflicts) = &trace.population()[parents[0]];
    /// assert_eq!(&trace.board(), first_parent);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn breeding(puzzle: &Puzzle, seed: u64, settings: Evolution) -> Result<Self, Error> {
        Self::evolve(puzzle, seed, settings, true)
    }

    fn evolve(
        puzzle: &Puzzle,
        seed: u64,
        settings: Evolution,
        shows_children: bool,
    ) -> Result<Self, Error> {
        settings.check(puzzle.size())?;
        Self::start(puzzle, EVOLUTION_VERSION, |meter| {
            let remainder = Remainder::new(puzzle, meter)?;
            let population = Population::new(remainder, puzzle.given(), settings, seed, meter)?;
            Ok(Search::Evolution(Box::new(Breeding::new(
                population,
                shows_children,
            ))))
        })
    }

    fn start(
        puzzle: &Puzzle,
        version: u32,
        search: impl FnOnce(&mut Meter) -> Result<Search, Halt>,
    ) -> Result<Self, Error> {
        check_size(puzzle.size(), MAX_TRACE_SIZE, "a trace")?;
        let mut meter = Meter::new(Control::new());
        Ok(Self {
            search: search(&mut meter).unwrap_or(Search::Hopeless),
            puzzle: Arc::new(puzzle.clone()),
            board: puzzle.given().clone(),
            version,
            meter,
            is_over: false,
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
        (attacking_pairs(&self.board).count() + blocked.count()) as u64
    }

    /// The boards of evolution's present generation, each with its conflicts. It is empty for any
    /// other search.
    pub fn population(&self) -> Vec<(Placement, u64)> {
        match &self.search {
            Search::Evolution(run) => run.population.members(self.puzzle.given()),
            _ => Vec::new(),
        }
    }

    /// The version of this trace's algorithm. Releases with the same version give the same events
    /// for the same inputs, so store it beside a seed.
    pub fn version(&self) -> u32 {
        self.version
    }

    fn show(&mut self, event: Event) {
        let given = self.puzzle.given();
        if let Search::Evolution(run) = &self.search {
            self.board = match event {
                Event::Select { .. }
                | Event::Cross { .. }
                | Event::Mutate { .. }
                | Event::Repair => run.population.child(given),
                _ => run.population.best(given),
            };
            return;
        }
        let (lifted, placed): (&[Square], &[Square]) = match event {
            Event::Place { square } => (&[], &[square]),
            Event::TakeBack { square } => (&[square], &[]),
            Event::Swap {
                ref from, ref to, ..
            } => (from, to),
            Event::Move { from, to, .. }
            | Event::Propose {
                from,
                to,
                accepted: true,
                ..
            } => (&[from], &[to]),
            Event::Restart => return self.board.clone_from(given),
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
        if self.is_over {
            return None;
        }
        let meter = &mut self.meter;
        let event = match &mut self.search {
            Search::Backtracking(search) => search.step(&self.board)?,
            Search::MinConflicts(search) => search.step(meter).unwrap_or(Event::GaveUp),
            Search::Annealing(search) => search.step(meter).unwrap_or(Event::GaveUp),
            Search::Local(search) => search.step(meter),
            Search::Evolution(search) => search.step(meter),
            Search::Hopeless => Event::GaveUp,
        };
        self.show(event);
        let goes_on = matches!(self.search, Search::Backtracking(_));
        self.is_over = matches!(event, Event::Solved | Event::GaveUp) && !goes_on;
        Some(event)
    }
}

impl FusedIterator for Trace {}
