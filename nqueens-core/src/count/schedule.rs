//! Shares a shard's pieces out between threads, and adds them to the tally in their order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Tally;
use super::kernel::{Kernel, Scratch};
use super::memory::MemoryPlan;
use super::pieces::Pieces;
use super::simd::Points;
use crate::{Control, Stopped};

/// A count of one size with settings that are known to work.
pub(super) struct Job<'a> {
    pub(super) pieces: Pieces,
    pub(super) plan: MemoryPlan,
    size: usize,
    kernel: Kernel,
    points: Points,
    control: &'a Control,
}

/// The tally, and the batches that are handed out or have finished ahead of it.
struct Ledger<'a> {
    tally: &'a mut Tally,
    unassigned: Range<u64>,
    /// From a batch's first position to its length and worth.
    early: BTreeMap<u64, (u64, u128)>,
}

/// The threads that a count has a use for: of those asked for, or else of the current rayon pool.
#[cfg(feature = "parallel")]
pub(super) fn useful_threads(size: usize, asked: Option<usize>) -> usize {
    // Below this size a count is over before threads would have started.
    if size < 13 {
        1
    } else {
        asked.unwrap_or_else(rayon::current_num_threads)
    }
}

#[cfg(not(feature = "parallel"))]
pub(super) fn useful_threads(_: usize, _: Option<usize>) -> usize {
    1
}

impl<'a> Job<'a> {
    pub(super) fn new(size: usize, plan: MemoryPlan, points: Points, control: &'a Control) -> Self {
        let kernel = Kernel::new(size as u32, plan.shares_tables);
        Self {
            pieces: Pieces::new(size),
            plan,
            size,
            kernel,
            points,
            control,
        }
    }

    /// What the pieces at these positions add to the total.
    pub(super) fn worth(
        &self,
        positions: Range<u64>,
        scratch: &mut Scratch,
    ) -> Result<u128, Stopped> {
        self.control.check()?;
        let pieces = positions.filter_map(|position| self.pieces.get(position));
        pieces
            .map(|piece| {
                Ok(piece.worth((self.points)(&self.kernel, &piece, scratch, self.control)?))
            })
            .sum()
    }

    /// Counts to the end of the shard, calling `on_tally` each time the tally advances.
    pub(super) fn run(
        &self,
        tally: &mut Tally,
        in_current_pool: bool,
        on_tally: &(dyn Fn(&Tally) + Sync),
    ) -> Result<(), Stopped> {
        // A millisecond's work or more, so that threads seldom meet at the ledger.
        let batch_len: u64 = if self.size <= 18 {
            64
        } else {
            self.pieces.run_len()
        };
        let unassigned = tally.remaining();
        let batches = (unassigned.end - unassigned.start).div_ceil(batch_len);
        let ledger = Mutex::new(Ledger {
            tally,
            unassigned,
            early: BTreeMap::new(),
        });
        let work = || -> Result<(), Stopped> {
            let mut scratch = Scratch::new(self.plan.capacity);
            loop {
                let Some(batch) = lock(&ledger).assign(batch_len) else {
                    return Ok(());
                };
                let worth = self.worth(batch.clone(), &mut scratch)?;
                let mut ledger = lock(&ledger);
                if ledger.enter(batch, worth) {
                    on_tally(ledger.tally);
                }
            }
        };
        // A worker that is stopped leaves the tally unfinished, which is all there is to know.
        on_threads(
            batches.min(self.plan.threads as u64) as usize,
            in_current_pool,
            &|| _ = work(),
        );
        let is_finished = lock(&ledger).tally.is_finished();
        if is_finished { Ok(()) } else { Err(Stopped) }
    }
}

impl Ledger<'_> {
    fn assign(&mut self, most: u64) -> Option<Range<u64>> {
        let batch = self.unassigned.start..self.unassigned.end.min(self.unassigned.start + most);
        self.unassigned.start = batch.end;
        (!batch.is_empty()).then_some(batch)
    }

    /// Records a finished batch, and tells whether the tally advanced.
    fn enter(&mut self, batch: Range<u64>, worth: u128) -> bool {
        let is_next = batch.start == self.tally.remaining().start;
        self.early
            .insert(batch.start, (batch.end - batch.start, worth));
        while let Some((pieces, worth)) = self.early.remove(&self.tally.remaining().start) {
            self.tally.advance(pieces, worth);
        }
        is_next
    }
}

/// A listener's panic is passed on by its own thread, and the ledger is whole when one is called.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` on that many threads: those of the current rayon pool, or else of a new one.
#[cfg(feature = "parallel")]
fn on_threads(threads: usize, in_current_pool: bool, work: &(dyn Fn() + Sync)) {
    let spawn_all = || rayon::scope(|scope| (0..threads).for_each(|_| scope.spawn(|_| work())));
    if threads <= 1 {
        work();
    } else if in_current_pool {
        spawn_all();
    } else {
        match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => pool.install(spawn_all),
            Err(_) => work(),
        }
    }
}

#[cfg(not(feature = "parallel"))]
fn on_threads(_: usize, _: bool, work: &(dyn Fn() + Sync)) {
    work();
}
