use super::method::{Method, Stats};
use crate::{Control, Stopped};

/// Steps between two looks at the control: a few milliseconds, even if each misses the cache.
const STEPS_PER_CHECK: u64 = 1 << 15;

/// Counts a heuristic's steps, and turns to the [`Control`] every so often.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    control: Control,
    steps: u64,
    next_check: u64,
    /// The work done, and the work in all.
    progress: (usize, usize),
    /// What the user is told, in each method's own steps. `steps` only paces the checks.
    pub(super) stats: Stats,
}

impl Meter {
    pub(crate) fn new(control: Control) -> Self {
        Self {
            control,
            steps: 0,
            next_check: 0,
            progress: (0, 0),
            stats: Stats::default(),
        }
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    /// Notes which method is at work, and its steps so far.
    #[inline]
    pub(super) fn record(&mut self, method: Method, steps: u64) {
        self.stats = Stats { method, steps };
    }

    /// Notes that a method begins which counts its own steps, and lends it the count.
    pub(super) fn begin(&mut self, method: Method) -> &mut u64 {
        self.record(method, 0);
        &mut self.stats.steps
    }

    /// Sets what the next reports will say.
    pub(super) fn set_progress(&mut self, done: usize, total: usize) {
        self.progress = (done, total);
    }

    #[inline]
    pub(super) fn tick(&mut self, steps: usize) -> Result<(), Stopped> {
        self.steps += steps as u64;
        if self.steps < self.next_check {
            return Ok(());
        }
        self.check()
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        self.next_check = self.steps + STEPS_PER_CHECK;
        let (done, total) = self.progress;
        if total > 0 {
            self.control.report(done as u128, Some(total as u128));
        }
        self.control.check()
    }
}
