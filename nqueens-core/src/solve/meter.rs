use super::method::{Method, Stats};
use crate::{Control, Stopped};

/// Work between two looks at the control: a few milliseconds, even if each unit misses the cache.
const WORK_PER_CHECK: u64 = 1 << 15;

/// Stands in for a clock. It counts a search's *work*, which is roughly the squares looked at, and
/// turns to the [`Control`] every so often. Budgets are in work too, so that runs repeat exactly.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    control: Control,
    work: u64,
    next_check: u64,
    /// The search stops at the first look after this much work.
    pub(super) budget: u64,
    /// A heuristic's queens or generations so far, and in all.
    progress: (usize, usize),
    /// What the user is told, in each method's own steps.
    pub(super) stats: Stats,
}

impl Meter {
    pub(crate) fn new(control: Control) -> Self {
        Self {
            control,
            work: 0,
            next_check: 0,
            budget: u64::MAX,
            progress: (0, 0),
            stats: Stats::default(),
        }
    }

    pub(super) fn control(&self) -> &Control {
        &self.control
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// Notes which method is at work, and its steps so far.
    #[inline]
    pub(super) fn record(&mut self, method: Method, steps: u64) {
        self.stats = Stats { method, steps };
    }

    /// Sets what the next reports will say. Exact search reports its nodes instead.
    pub(super) fn set_progress(&mut self, done: usize, total: usize) {
        self.progress = (done, total);
    }

    /// Counts nodes of exact search, and their work.
    #[inline]
    pub(super) fn visit(&mut self, nodes: usize, work_each: usize) -> Result<(), Stopped> {
        self.stats.steps += nodes as u64;
        self.tick(nodes * work_each)
    }

    #[inline]
    pub(super) fn tick(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work as u64;
        if self.work < self.next_check {
            return Ok(());
        }
        self.check()
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        self.next_check = self.work + WORK_PER_CHECK;
        let (done, total) = self.progress;
        if self.stats.method == Method::Exact {
            self.control.report(self.stats.steps.into(), None);
        } else if total > 0 {
            self.control.report(done as u128, Some(total as u128));
        }
        self.control.check()?;
        (self.work <= self.budget).then_some(()).ok_or(Stopped)
    }
}
