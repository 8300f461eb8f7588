use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::memory::MemoryPlan;
use super::schedule::{Job, useful_threads};
use super::simd::Points;
use super::{CountError, Estimate, MAX_COUNT_SIZE, Shard, Simd, Tally, estimate, symmetric};
use crate::{Control, Exact, Progress, Puzzle, SizeError};

const MAX_THREADS: usize = 4096;

type TallyListener = Arc<dyn Fn(&Tally) + Send + Sync>;

/// Counts the solutions of empty boards, with options. None of them changes an answer.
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
/// # Ok::<(), nqueens_core::CountError>(())
/// ```
#[derive(Clone)]
pub struct Counter {
    threads: Option<usize>,
    simd: Simd,
    max_memory: u64,
    pub(super) control: Control,
    on_tally: Option<TallyListener>,
}

impl Counter {
    /// The current rayon pool, which by default has all cores; the best SIMD level; and 1 GiB.
    pub fn new() -> Self {
        Self {
            threads: None,
            simd: Simd::best(),
            max_memory: 1 << 30,
            control: Control::new(),
            on_tally: None,
        }
    }

    /// Starts at most this many threads of its own, from 1 to 4096. Small boards, and builds without the
    /// `parallel` feature, use one.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Uses this SIMD level.
    #[must_use]
    pub fn simd(mut self, level: Simd) -> Self {
        self.simd = level;
        self
    }

    /// Stays within this many bytes, of which 8 MiB are left for the rest of the program. A tight
    /// cap costs speed, and then threads.
    #[must_use]
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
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
    pub fn check(&self, size: usize) -> Result<usize, CountError> {
        self.plan(size).map(|(plan, _)| plan.threads)
    }

    /// The number of solutions.
    pub fn count(&self, size: usize) -> Result<u128, CountError> {
        self.resume(&mut Tally::new(size, Shard::WHOLE)?)
    }

    /// The number of solutions up to rotation and reflection.
    pub fn count_unique(&self, size: usize) -> Result<u128, CountError> {
        self.unique(size, self.count(size)?)
    }

    /// The number of solutions of any board.
    pub fn count_puzzle(&self, puzzle: &Puzzle) -> Result<u128, CountError> {
        if puzzle.is_blank() {
            return self.count(puzzle.size());
        }
        Ok(Exact::under(puzzle, &self.control)?.count()?)
    }

    /// Counts what is left of the tally's shard, and returns the shard's part of the total. After
    /// [`CountError::Stopped`] the tally holds the progress made.
    pub fn resume(&self, tally: &mut Tally) -> Result<u128, CountError> {
        let job = self.job(tally.size())?;
        let report = |tally: &Tally| {
            self.control
                .report(tally.pieces_done(), Some(tally.pieces()))
        };
        report(tally);
        job.run(tally, self.threads.is_none(), &|tally| {
            if let Some(listener) = &self.on_tally {
                listener(tally);
            }
            report(tally);
        })?;
        Ok(tally.subtotal())
    }

    /// The number of solutions up to rotation and reflection, given their `total`. It searches
    /// only the symmetric boards, which takes a small fraction of the count's time.
    pub fn unique(&self, size: usize, total: u128) -> Result<u128, CountError> {
        SizeError::check(size, MAX_COUNT_SIZE)?;
        symmetric::unique(size as u32, total, &self.control)
    }

    /// Predicts the count and its time from a sample of the pieces, on one thread.
    ///
    /// It samples for `budget`, or longer if that gave too few pieces to judge from.
    /// `clock` gives the time since any fixed moment.
    pub fn estimate(
        &self,
        size: usize,
        budget: Duration,
        clock: impl Fn() -> Duration + Sync,
    ) -> Result<Estimate, CountError> {
        Ok(estimate::sample(
            &self.job(size)?,
            budget,
            &clock,
            &self.control,
        )?)
    }

    /// Refuses at once a board that [`count_puzzle`](Self::count_puzzle) would refuse.
    pub(super) fn check_board(&self, puzzle: &Puzzle) -> Result<(), CountError> {
        if puzzle.is_blank() || puzzle.size() <= MAX_COUNT_SIZE {
            self.check(puzzle.size())?;
        } else {
            Exact::under(puzzle, &self.control)?;
        }
        Ok(())
    }

    /// A counter for one step of a longer job, which stops with this one but reports to `listener`.
    pub(super) fn step(&self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self {
            control: self.control.clone().on_progress(listener),
            on_tally: None,
            ..self.clone()
        }
    }

    fn plan(&self, size: usize) -> Result<(MemoryPlan, Points), CountError> {
        SizeError::check(size, MAX_COUNT_SIZE)?;
        let points = self
            .simd
            .points()
            .ok_or(CountError::SimdUnavailable(self.simd))?;
        if let Some(threads) = self
            .threads
            .filter(|threads| !(1..=MAX_THREADS).contains(threads))
        {
            return Err(CountError::ThreadCount {
                threads,
                limit: MAX_THREADS,
            });
        }
        let threads = useful_threads(size, self.threads);
        Ok((
            MemoryPlan::new(size as u32, threads, self.max_memory)?,
            points,
        ))
    }

    fn job(&self, size: usize) -> Result<Job<'_>, CountError> {
        let (plan, points) = self.plan(size)?;
        Ok(Job::new(size, plan, points, &self.control))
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
            .field("threads", &self.threads)
            .field("simd", &self.simd)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}
