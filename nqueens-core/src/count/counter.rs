//! The public [`Counter`]: its options, and the counts that go by a scheme's pieces.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::colours::Table;
use super::cost::count_by_search;
use super::plan::{Plan, Resources};
use super::schedule::{Job, Threads};
use super::scheme::BySquare;
use super::{Estimate, Scheme, Shard, Simd, Tally, estimate};
use crate::limits::MAX_COUNT_SIZE;
use crate::{Control, Error, Exact, Progress, Puzzle};

/// A search cannot be saved, so where a tally is kept it may take no longer than a piece would.
const SECONDS_UNSAVED: f64 = 2.0;

type TallyListener = Arc<dyn Fn(&Tally) + Send + Sync>;

/// The number of solutions of an empty board, computed on all cores. [`Counter`] has the options.
///
/// A board of size 0 has no solutions here, although OEIS A000170 counts it as one.
///
/// ```
/// assert_eq!(nqueens_core::count(12)?, 14200);
/// assert_eq!(nqueens_core::count(0)?, 0);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
pub fn count(size: usize) -> Result<u128, Error> {
    Counter::new().count(size)
}

/// Counts solutions, and answers the questions that rest on counts. It has options, and none
/// of them changes an answer.
///
/// ```
/// use nqueens_core::{Control, Counter};
///
/// let control = Control::new().on_progress(|progress| {
///     eprintln!("{} of {:?} pieces", progress.done, progress.total);
/// });
/// let counter = Counter::new().threads(2).max_memory(64 << 20).control(control);
///
/// let total = counter.count(10)?;
/// assert_eq!((total, counter.unique(10, total)?), (724, 92));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Counter {
    resources: Resources,
    scheme: Option<Scheme>,
    pub(crate) control: Control,
    on_tally: Option<TallyListener>,
}

impl Counter {
    /// The current rayon pool, which by default has all cores; the best SIMD level; and 1 GiB.
    pub fn new() -> Self {
        Self {
            resources: Resources {
                threads: None,
                simd: Simd::best(),
                max_memory: 1 << 30,
            },
            scheme: None,
            control: Control::new(),
            on_tally: None,
        }
    }

    /// Starts at most this many threads of its own, from 1 to 4096. Small boards, and builds without the
    /// `parallel` feature, use one.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.resources.threads = Some(threads);
        self
    }

    /// Uses this SIMD level.
    #[must_use]
    pub fn simd(mut self, level: Simd) -> Self {
        self.resources.simd = level;
        self
    }

    /// Stays within this many bytes, of which 8 MiB are left for the rest of the program. A tight
    /// cap costs speed, and then threads: from size 24, a thread is fastest with about 1 GiB.
    #[must_use]
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.resources.max_memory = bytes;
        self
    }

    /// Divides every count by this scheme, even where exact search would be faster. A [`Tally`]
    /// that is [resumed](Self::resume) keeps its own.
    #[must_use]
    pub fn scheme(mut self, scheme: Scheme) -> Self {
        self.scheme = Some(scheme);
        self
    }

    /// Reports progress, in pieces, to `control`, and stops when it is stopped.
    #[must_use]
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// Calls `listener` each time the tally advances, in order: the thing to save as a checkpoint.
    /// That can be a thousand times a second, and other threads wait for it.
    #[must_use]
    pub fn on_tally(mut self, listener: impl Fn(&Tally) + Send + Sync + 'static) -> Self {
        self.on_tally = Some(Arc::new(listener));
        self
    }

    /// Checks the settings without counting, and returns the threads that a count would use.
    pub fn check(&self, size: usize) -> Result<usize, Error> {
        let plan = self.resources.plan(size, self.scheme.unwrap_or_default())?;
        Ok(plan.threads.count)
    }

    /// The number of solutions of an empty board.
    pub fn count(&self, size: usize) -> Result<u128, Error> {
        self.count_puzzle(&Puzzle::new(size)?)
    }

    /// The number of solutions of any board.
    ///
    /// A crowded board, where that is faster, and a puzzle past [`MAX_COUNT_SIZE`] are left to
    /// [`Exact`] search. That takes one thread, has no tally, and reports its nodes as progress.
    ///
    /// ```
    /// use nqueens_core::{Counter, Puzzle};
    ///
    /// let puzzle = Puzzle::new(12)?.with_blocked([(0, 0)])?;
    /// assert_eq!(Counter::new().count_puzzle(&puzzle)?, 13700);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_puzzle(&self, puzzle: &Puzzle) -> Result<u128, Error> {
        Ok(self.count_by_best_way(puzzle)?.0)
    }

    /// The count and, unless a search made it, the threads and the SIMD level that it ran on.
    pub(crate) fn count_by_best_way(
        &self,
        puzzle: &Puzzle,
    ) -> Result<(u128, Option<(usize, Simd)>), Error> {
        if let Some(count) = self.search(puzzle, f64::INFINITY)? {
            return Ok((count, None));
        }
        let count = self.count_pieces(&mut self.begin(puzzle)?)?;
        Ok((
            count,
            Some((self.check(puzzle.size())?, self.resources.simd)),
        ))
    }

    fn begin(&self, puzzle: &Puzzle) -> Result<Tally, Error> {
        Tally::begin(puzzle, self.scheme.unwrap_or_default(), Shard::WHOLE)
    }

    /// The count by exact search, unless that would pass `seconds` or pieces are the faster way.
    pub(crate) fn search(&self, puzzle: &Puzzle, seconds: f64) -> Result<Option<u128>, Error> {
        if self.scheme.is_some() || puzzle.is_blank() {
            return Ok(None);
        } else if puzzle.size() > MAX_COUNT_SIZE {
            return Ok(Some(Exact::under(puzzle, &self.control)?.count()?));
        }
        let speed = self.resources.speed(puzzle.size())?;
        count_by_search(puzzle, speed, seconds, &self.control)
    }

    /// Counts what is left of the tally's shard, and returns the shard's part of the total. After
    /// a stop, the tally holds the progress made.
    pub fn resume(&self, tally: &mut Tally) -> Result<u128, Error> {
        if tally.shard() == Shard::WHOLE
            && tally.pieces_done() == 0
            && let Some(count) = self.search(tally.puzzle(), SECONDS_UNSAVED)?
        {
            self.advance(tally, tally.remaining().end, count);
            return Ok(count);
        }
        self.count_pieces(tally)
    }

    fn count_pieces(&self, tally: &mut Tally) -> Result<u128, Error> {
        let ((threads, job), positions) = (self.job(tally)?, tally.remaining());
        (self.control).report(tally.pieces_done(), Some(tally.pieces()));
        let mut advance = |pieces, worth| self.advance(tally, pieces, worth);
        threads.run(&*job, positions, &self.control, &mut advance)?;
        Ok(tally.subtotal)
    }

    fn advance(&self, tally: &mut Tally, pieces: u64, worth: u128) {
        tally.pieces_done += pieces;
        tally.subtotal += worth;
        if let Some(listener) = &self.on_tally {
            listener(tally);
        }
        (self.control).report(tally.pieces_done(), Some(tally.pieces()));
    }

    /// Predicts an empty board's count and its time from a sample of the pieces, on one thread.
    ///
    /// It samples for `budget`, or about a minute longer if that gave too few pieces to judge from.
    /// From size 28, the least sample that covers each kind of piece can take a few minutes.
    /// `clock` gives the time since any fixed moment.
    pub fn estimate(
        &self,
        size: usize,
        budget: Duration,
        clock: impl Fn() -> Duration + Sync,
    ) -> Result<Estimate, Error> {
        self.estimate_puzzle(&Puzzle::new(size)?, budget, clock)
    }

    /// Like [`estimate`](Self::estimate), for any board up to [`MAX_COUNT_SIZE`]. The time is that
    /// of its pieces, which exact search may beat.
    pub fn estimate_puzzle(
        &self,
        puzzle: &Puzzle,
        budget: Duration,
        clock: impl Fn() -> Duration + Sync,
    ) -> Result<Estimate, Error> {
        let (_, job) = self.job(&self.begin(puzzle)?)?;
        Ok(estimate::sample(&*job, budget, &clock, &self.control)?)
    }

    /// For each square, the solutions with a queen there. On an empty board, a solution may stand
    /// for its images under the symmetries.
    pub(crate) fn count_squares(&self, puzzle: &Puzzle) -> Result<Table, Error> {
        let plan = self.resources.plan(puzzle.size(), Scheme::default())?;
        let job = BySquare::new(puzzle, plan.level, plan.bytes_each);
        self.run_whole(plan.threads, &job)?;
        Ok(job.into_table())
    }

    /// Adds up the pieces of a search that needs no memory to speak of.
    pub(crate) fn sum(&self, job: &dyn Job, is_long: bool) -> Result<u128, Error> {
        self.run_whole(self.resources.threads(is_long, [0; 2])?.0, job)
    }

    fn run_whole(&self, threads: Threads, job: &dyn Job) -> Result<u128, Error> {
        let (mut done, mut sum, all) = (0, 0, job.pieces());
        let mut advance = |pieces: u64, worth| {
            (done, sum) = (done + pieces, sum + worth);
            self.control.report(done.into(), Some(all.into()));
        };
        threads.run(job, 0..all, &self.control, &mut advance)?;
        Ok(sum)
    }

    /// A counter for one step of a longer job, which stops with this one but reports to `listener`.
    /// Its boards have clues of its own, so it picks the way to count each.
    pub(crate) fn step(&self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self {
            control: self.control.clone().on_progress(listener),
            scheme: None,
            on_tally: None,
            ..self.clone()
        }
    }

    /// The threads to count a tally's board on, and its pieces.
    fn job(&self, tally: &Tally) -> Result<(Threads, Box<dyn Job>), Error> {
        let Plan {
            threads,
            level,
            bytes_each,
        } = self.resources.plan(tally.size(), tally.scheme)?;
        Ok((threads, tally.scheme.job(tally.puzzle(), level, bytes_each)))
    }
}

impl Default for Counter {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("threads", &self.resources.threads)
            .field("simd", &self.resources.simd)
            .field("max_memory", &self.resources.max_memory)
            .field("scheme", &self.scheme)
            .finish_non_exhaustive()
    }
}
