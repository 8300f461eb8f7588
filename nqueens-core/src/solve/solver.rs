use std::fmt;
use std::sync::Arc;

use super::evolve::{Evolution, Generation, Population};
use super::exact::Exact;
use super::halt::Halt;
use super::local::{LocalSearch, Patience};
use super::meter::Meter;
use super::method::{Method, Stats};
use super::outcome::{GiveUpReason, Outcome};
use super::remainder::{Remainder, with_given};
use super::textbook::{Annealing, Assignment, Backtracking, MinConflicts, Repair};
use super::{construct, matching, memory};
use crate::limits::{MAX_SIZE, check_size};
use crate::{Control, Error, ErrorKind, Puzzle, Setting, Solution, Stopped};

/// With no more free rows than this, a heuristic could only delay exact search.
const FEW_FREE_ROWS: usize = 64;
/// Local search stalls if an average row has no more unblocked squares than this.
const FEW_SQUARES_A_ROW: u64 = 8;
/// Past this size local search always goes before exact search, since it takes less memory.
const HUGE_SIZE: usize = 10_000_000;
/// Up to this size a board has at most 724 solutions, so a seed can draw among them all.
const MAX_DRAWN_SIZE: usize = 10;

/// One solution of an empty board, always the same, or `None` for sizes 0, 2 and 3.
///
/// It takes 4 bytes a queen. Where those may not be available, [`Solver`] reports an error.
///
/// ```
/// assert_eq!(nqueens_core::solve(100_000)?.unwrap().size(), 100_000);
/// assert_eq!(nqueens_core::solve(3)?, None);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
pub fn solve(size: usize) -> Result<Option<Solution>, Error> {
    check_size(size, MAX_SIZE, "a board")?;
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
    pub(crate) method: Method,
    pub(crate) seed: Option<u64>,
    pub(crate) control: Control,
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

    /// Searches. An error means too little memory, a puzzle past the method's limits, or bad
    /// settings of evolution. [`Method::Auto`] has no limits.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Outcome, Error> {
        self.metered(|meter| match self.method {
            Method::Auto => self.auto(puzzle, meter),
            Method::Exact => self.first(&self.exact_by_name(puzzle, meter)?, puzzle, meter),
            Method::Construct => construct(puzzle, meter),
            Method::Local => self.local(puzzle, meter),
            Method::Evolve => self.evolve(puzzle, meter),
            Method::Backtrack => backtrack(puzzle, meter),
            Method::MinConflicts => self.repair::<MinConflicts>(puzzle, meter),
            Method::Anneal => self.repair::<Annealing>(puzzle, meter),
        })
    }

    /// Runs a search under the control, turns its halt into an outcome, and reports its stats.
    pub(super) fn metered<Board>(
        &self,
        search: impl FnOnce(&mut Meter) -> Result<Outcome<Board>, Exit>,
    ) -> Result<Outcome<Board>, Error> {
        let mut meter = Meter::new(self.control.clone());
        meter.record(self.method, 0);
        let may_prove = matches!(
            self.method,
            Method::Auto | Method::Exact | Method::Backtrack
        );
        let outcome = match search(&mut meter) {
            Ok(outcome) => outcome,
            Err(Exit::Refused(error)) => return Err(error),
            Err(Exit::Halted(Halt::Stopped)) => Outcome::gave_up(GiveUpReason::Stopped),
            Err(Exit::Halted(Halt::Contradiction)) if may_prove => Outcome::Impossible,
            Err(Exit::Halted(_)) => Outcome::gave_up(GiveUpReason::Stalled),
        };
        self.report(meter.stats.method, meter.stats.steps);
        Ok(outcome)
    }

    pub(crate) fn report(&self, method: Method, steps: u64) {
        if let Some(listener) = &self.on_stats {
            listener(Stats { method, steps });
        }
    }

    fn auto(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Exit> {
        if self.seed.is_none() && construct::fits(puzzle, meter)? {
            return constructed(puzzle, meter);
        }
        if is_for_exact_search(puzzle)
            && let Some(exact) = self.exact_within_limits(puzzle)?
        {
            return self.first(&exact, puzzle, meter);
        }

        let remainder = remainder_with(LocalSearch::bytes(puzzle), puzzle, meter)?;
        check_matching(&remainder, meter)?;
        let mut search = LocalSearch::new(remainder, self.seed.unwrap_or(0), meter)?;
        let mut result = search.run(Patience::Short, meter);
        if result == Err(Halt::Stalled) {
            if construct::fits(puzzle, meter)? {
                return constructed(puzzle, meter);
            }
            if let Some(exact) = self.exact_within_limits(puzzle)? {
                return self.first(&exact, puzzle, meter);
            }
            result = search.run(Patience::Full, meter);
        }
        result?;
        found(puzzle, search.into_columns(), meter)
    }

    pub(super) fn exact(&self, puzzle: &Puzzle) -> Result<Exact, Error> {
        let exact = Exact::under(puzzle, &self.control).map_err(with_a_method_as_cure)?;
        Ok(match self.seed {
            Some(seed) => exact.seed(seed),
            None => exact,
        })
    }

    pub(super) fn exact_within_limits(&self, puzzle: &Puzzle) -> Result<Option<Exact>, Error> {
        match self.exact(puzzle) {
            Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
            exact => exact.map(Some),
        }
    }

    /// A puzzle past the limits is refused, unless a matching shows that it has no solution.
    fn exact_by_name(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Exact, Exit> {
        let exact = self.exact(puzzle);
        if exact
            .as_ref()
            .is_err_and(|it| it.kind() == ErrorKind::Limit)
        {
            check_matching(&Remainder::new(puzzle, meter)?, meter)?;
        }
        Ok(exact?)
    }

    fn first(&self, exact: &Exact, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Exit> {
        meter.record(Method::Exact, 0);
        let first = match self.seed {
            Some(seed) if puzzle.size() <= MAX_DRAWN_SIZE => exact.draw(seed, meter)?,
            _ => exact.first_under(meter)?,
        };
        Ok(first.map_or(Outcome::Impossible, Outcome::Found))
    }

    fn local(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Exit> {
        let remainder = remainder_with(LocalSearch::bytes(puzzle), puzzle, meter)?;
        let mut search = LocalSearch::new(remainder, self.seed.unwrap_or(0), meter)?;
        search.run(Patience::Full, meter)?;
        found(puzzle, search.into_columns(), meter)
    }

    fn repair<Search: Repair>(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Exit> {
        let job = format!("the method {}", self.method);
        check_size(puzzle.size(), Search::MAX_SIZE, &job).map_err(with_a_method_as_cure)?;
        let bytes = Assignment::BYTES_PER_ROW * puzzle.size() as u64;
        let board = Assignment::new(remainder_with(bytes, puzzle, meter)?, puzzle.given());
        let columns = Search::new(board, self.seed.unwrap_or(0)).run(meter)?;
        found(puzzle, columns, meter)
    }

    fn evolve(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Exit> {
        self.evolution.check(puzzle.size())?;
        let bytes = Population::bytes(&self.evolution, puzzle.size());
        let (remainder, given) = (remainder_with(bytes, puzzle, meter)?, puzzle.given());
        let seed = self.seed.unwrap_or(0);
        let mut population = Population::new(remainder, given, self.evolution, seed, meter)?;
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

/// How a search ends early: it halts, which is an outcome, or it is refused, which is an error.
pub(super) enum Exit {
    Halted(Halt),
    Refused(Error),
}

impl From<Halt> for Exit {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

impl From<Stopped> for Exit {
    fn from(_: Stopped) -> Self {
        Self::Halted(Halt::Stopped)
    }
}

impl From<Error> for Exit {
    fn from(error: Error) -> Self {
        match error.is_stopped() {
            true => Stopped.into(),
            false => Self::Refused(error),
        }
    }
}

/// [`Method::Auto`] has no limits.
fn with_a_method_as_cure(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Limit => error.cured_by(Setting::Method),
        _ => error,
    }
}

/// Whether [`Method::Auto`] goes straight to exact search.
pub(super) fn is_for_exact_search(puzzle: &Puzzle) -> bool {
    let free_rows = puzzle.size().saturating_sub(puzzle.given().queens().len());
    let size = puzzle.size() as u64;
    let unblocked = size * size - puzzle.blocked().len() as u64;
    free_rows <= FEW_FREE_ROWS && puzzle.size() <= HUGE_SIZE
        || unblocked <= FEW_SQUARES_A_ROW * size
}

/// The puzzle's remainder, if there is memory for it and for the `bytes` that a search adds.
pub(super) fn remainder_with(
    bytes: u64,
    puzzle: &Puzzle,
    meter: &mut Meter,
) -> Result<Remainder, Exit> {
    memory::reserve(Remainder::bytes(puzzle) + bytes)?;
    Ok(Remainder::new(puzzle, meter)?)
}

/// Halts if the free rows cannot each have a column of their own.
fn check_matching(remainder: &Remainder, meter: &mut Meter) -> Result<(), Exit> {
    if matching::may_fall_short(remainder) {
        memory::reserve(matching::BYTES_PER_ROW * remainder.slots() as u64)?;
    }
    if matching::room(remainder, meter)? < remainder.slots() {
        return Err(Halt::Contradiction.into());
    }
    Ok(())
}

fn backtrack(puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Exit> {
    let bytes = Backtracking::BYTES_PER_ROW * puzzle.size() as u64;
    match Backtracking::new(remainder_with(bytes, puzzle, meter)?).run(meter)? {
        Some(columns) => found(puzzle, columns, meter),
        None => Ok(Outcome::Impossible),
    }
}

fn construct(puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Exit> {
    if !construct::is_solvable(puzzle.size()) {
        Ok(Outcome::Impossible)
    } else if construct::fits(puzzle, meter)? {
        constructed(puzzle, meter)
    } else {
        Ok(Outcome::gave_up(GiveUpReason::ConstructionDoesNotFit))
    }
}

/// For a puzzle that the constructed board fits.
fn constructed(puzzle: &Puzzle, meter: &mut Meter) -> Result<Outcome, Exit> {
    memory::reserve(construct::BYTES_PER_ROW * puzzle.size() as u64)?;
    Ok(Outcome::Found(construct::build(puzzle.size(), meter)?))
}

fn found(puzzle: &Puzzle, columns: Vec<u32>, meter: &mut Meter) -> Result<Outcome, Exit> {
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
