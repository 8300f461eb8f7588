use std::fmt;
use std::sync::Arc;

use super::exact::{Exact, Unready};
use super::frame::with_given;
use super::{
    Annealing, Assignment, Backtracking, Evolution, Frame, Generation, GiveUpReason, Halt,
    LocalSearch, Meter, Method, MinConflicts, Outcome, Patience, Population, Repair, SolveError,
    Stats, construct,
};
use crate::{Control, MAX_SIZE, Puzzle, SizeError, Solution, Stopped};

/// With no more free rows than this, a heuristic could only delay exact search.
const FEW_FREE_ROWS: usize = 64;
/// Past this size, local search goes first all the same: it takes less memory.
const HUGE_SIZE: usize = 10_000_000;

/// One solution of an empty board, always the same, or `None` for sizes 0, 2 and 3.
///
/// ```
/// assert_eq!(nqueens_core::solve(100_000)?.unwrap().size(), 100_000);
/// assert_eq!(nqueens_core::solve(3)?, None);
/// # Ok::<(), nqueens_core::SizeError>(())
/// ```
pub fn solve(size: usize) -> Result<Option<Solution>, SizeError> {
    SizeError::check(size, MAX_SIZE)?;
    if !construct::is_solvable(size) {
        return Ok(None);
    }
    Ok(construct::build(size, &mut Meter::new(Control::new())).ok())
}

/// Finds one solution of a [`Puzzle`], or a board with fewer queens.
///
/// ```
/// use nqueens_core::{Outcome, Puzzle, Solver};
///
/// let puzzle = Puzzle::new(1000)?.with_queens([(0, 500)])?.with_blocked([(1, 0)])?;
/// let Outcome::Found(solution) = Solver::new().seed(7).solve(&puzzle)? else { panic!() };
/// assert_eq!(solution.column(0), Some(500));
///
/// let dead_end = Puzzle::new(8)?.with_queens([(0, 0), (1, 2)])?;
/// assert_eq!(Solver::new().solve(&dead_end)?, Outcome::Impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Solver {
    pub(super) method: Method,
    pub(super) seed: Option<u64>,
    pub(super) control: Control,
    evolution: Evolution,
    on_generation: Option<Arc<dyn Fn(Generation) + Send + Sync>>,
    on_stats: Option<Arc<dyn Fn(Stats) + Send + Sync>>,
}

impl Solver {
    /// A solver that uses [`Method::Auto`], and gives the same result every time.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the method.
    pub fn method(mut self, method: Method) -> Self {
        self.method = method;
        self
    }

    /// Asks for a random solution. Within a release, a seed gives the same one on every platform.
    ///
    /// [`Method::Construct`] and [`Method::Backtrack`] ignore it. Without a seed, the other
    /// heuristics use 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Watches and stops the search, which then gives up with [`GiveUpReason::Stopped`].
    ///
    /// Progress is in queens, or in generations for evolution, or in nodes for exact search.
    /// Annealing reports none.
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// Sets up [`Method::Evolve`].
    pub fn evolution(mut self, evolution: Evolution) -> Self {
        self.evolution = evolution;
        self
    }

    /// Calls `listener` with the fitness of each generation of [`Method::Evolve`].
    pub fn on_generation(mut self, listener: impl Fn(Generation) + Send + Sync + 'static) -> Self {
        self.on_generation = Some(Arc::new(listener));
        self
    }

    /// Calls `listener` once at the end of each search, whatever its outcome, with the work done.
    ///
    /// ```
    /// use nqueens_core::{Method, Puzzle, Solver};
    /// use std::sync::mpsc;
    ///
    /// let (sender, stats) = mpsc::channel();
    /// let solver = Solver::new().method(Method::Backtrack);
    /// solver.on_stats(move |stats| sender.send(stats).unwrap()).solve(&Puzzle::new(8)?)?;
    /// assert_eq!(stats.recv()?.steps, 113);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on_stats(mut self, listener: impl Fn(Stats) + Send + Sync + 'static) -> Self {
        self.on_stats = Some(Arc::new(listener));
        self
    }

    /// Searches. An error means a puzzle past the method's limits, or bad settings of evolution:
    /// [`Method::Auto`] has none.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Outcome, SolveError> {
        self.metered(|meter| self.search(puzzle, meter))
    }

    /// Runs a search under the control, and reports its stats.
    pub(super) fn metered<T>(
        &self,
        search: impl FnOnce(&mut Meter) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let mut meter = Meter::new(self.control.clone());
        meter.record(self.method, 0);
        let outcome = search(&mut meter)?;
        if let Some(listener) = &self.on_stats {
            listener(meter.stats);
        }
        Ok(outcome)
    }

    fn search(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, SolveError> {
        let result = match self.method {
            Method::Auto => self.auto(puzzle, meter),
            Method::Exact => match self.exact(puzzle) {
                Ok(exact) => first(&exact, meter),
                Err(Unready::Stopped) => Err(Halt::Stopped),
                Err(Unready::TooLarge(error)) => return Err(error.into()),
            },
            Method::Construct => construct(puzzle, meter),
            Method::Local => self.local(puzzle, meter),
            Method::Evolve => {
                self.evolution.check(puzzle.size())?;
                self.evolve(puzzle, meter)
            }
            Method::Backtrack => backtrack(puzzle, meter),
            Method::MinConflicts => self.repair::<MinConflicts>(puzzle, meter)?,
            Method::Anneal => self.repair::<Annealing>(puzzle, meter)?,
        };
        Ok(result.unwrap_or_else(|halt| self.halted(halt)))
    }

    pub(super) fn halted<Board>(&self, halt: Halt) -> Outcome<Board> {
        match halt {
            Halt::Contradiction if matches!(self.method, Method::Auto | Method::Backtrack) => {
                Outcome::Impossible
            }
            _ => Outcome::gave_up(halt.into()),
        }
    }

    fn auto(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Halt> {
        if self.seed.is_none()
            && let Some(solution) = construct::fit(puzzle, meter)?
        {
            return Ok(Outcome::Found(solution));
        }
        if is_for_exact_search(puzzle)
            && let Some(exact) = self.exact_within_limits(puzzle)?
        {
            return first(&exact, meter);
        }

        let mut search = self.start_local(puzzle, meter)?;
        let mut result = search.run(Patience::Short, meter);
        if result == Err(Halt::Stalled) {
            if let Some(solution) = construct::fit(puzzle, meter)? {
                return Ok(Outcome::Found(solution));
            }
            if let Some(exact) = self.exact_within_limits(puzzle)? {
                return first(&exact, meter);
            }
            result = search.run(Patience::Full, meter);
        }
        result?;
        found(puzzle, search.into_columns(), meter)
    }

    pub(super) fn exact(&self, puzzle: &Puzzle) -> Result<Exact, Unready> {
        let exact = Exact::under(puzzle, &self.control)?;
        Ok(match self.seed {
            Some(seed) => exact.seed(seed),
            None => exact,
        })
    }

    fn exact_within_limits(&self, puzzle: &Puzzle) -> Result<Option<Exact>, Stopped> {
        match self.exact(puzzle) {
            Ok(exact) => Ok(Some(exact)),
            Err(Unready::TooLarge(_)) => Ok(None),
            Err(Unready::Stopped) => Err(Stopped),
        }
    }

    fn start_local(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<LocalSearch, Halt> {
        LocalSearch::new(Frame::new(puzzle, meter)?, self.seed.unwrap_or(0), meter)
    }

    fn local(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Halt> {
        let mut search = self.start_local(puzzle, meter)?;
        search.run(Patience::Full, meter)?;
        found(puzzle, search.into_columns(), meter)
    }

    fn repair<Search: Repair>(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter,
    ) -> Result<Result<Outcome, Halt>, SolveError> {
        SizeError::check(puzzle.size(), Search::MAX_SIZE)
            .map_err(|error| SolveError::Size(self.method, error))?;
        Ok(Frame::new(puzzle, meter).and_then(|frame| {
            let board = Assignment::new(frame, puzzle.given());
            let columns = Search::new(board, self.seed.unwrap_or(0)).run(meter)?;
            found(puzzle, columns, meter)
        }))
    }

    fn evolve(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Halt> {
        let (frame, given) = (Frame::new(puzzle, meter)?, puzzle.given());
        let seed = self.seed.unwrap_or(0);
        let mut population = Population::new(frame, given, self.evolution, seed, meter)?;
        let reason = loop {
            let generation = population.generation();
            meter.record(Method::Evolve, generation.number as u64);
            if let Some(listener) = &self.on_generation {
                listener(generation);
            }
            if generation.best_conflicts == 0 {
                return found(puzzle, population.best_genome().to_vec(), meter);
            }
            if population.is_out_of_budget() {
                break GiveUpReason::OutOfBudget;
            }
            if let Err(Stopped) = population.advance(meter) {
                break GiveUpReason::Stopped;
            }
        };
        let best = Some(population.best(given));
        Ok(Outcome::GaveUp { best, reason })
    }
}

/// Whether [`Method::Auto`] goes straight to exact search.
pub(super) fn is_for_exact_search(puzzle: &Puzzle) -> bool {
    let free_rows = puzzle.size().saturating_sub(puzzle.given().queens().len());
    free_rows <= FEW_FREE_ROWS && puzzle.size() <= HUGE_SIZE
}

fn first(exact: &Exact, meter: &mut Meter) -> Result<Outcome, Halt> {
    let first = exact.first_in(meter.begin(Method::Exact))?;
    Ok(first.map_or(Outcome::Impossible, Outcome::Found))
}

fn backtrack(puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Halt> {
    match Backtracking::new(Frame::new(puzzle, meter)?).run(meter)? {
        Some(columns) => found(puzzle, columns, meter),
        None => Ok(Outcome::Impossible),
    }
}

fn construct(puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Halt> {
    if !construct::is_solvable(puzzle.size()) {
        return Ok(Outcome::Impossible);
    }
    let misfit = Outcome::gave_up(GiveUpReason::ConstructionDoesNotFit);
    Ok(construct::fit(puzzle, meter)?.map_or(misfit, Outcome::Found))
}

fn found(puzzle: &Puzzle, columns: Vec<u32>, meter: &mut Meter) -> Result<Outcome, Halt> {
    Ok(Outcome::Found(with_given(puzzle, columns, meter)?))
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("method", &self.method)
            .field("seed", &self.seed)
            .field("control", &self.control)
            .field("evolution", &self.evolution)
            .finish_non_exhaustive()
    }
}
