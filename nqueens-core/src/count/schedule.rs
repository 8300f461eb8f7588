//! Shares pieces of work out between threads, and hands on their sums in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Control, Stopped};

/// A count, as numbered pieces that add up to it. Any stretch of them is an even sample.
pub(crate) trait Job: Sync {
    fn pieces(&self) -> u64;

    /// One for each thread, which owns that thread's memory.
    fn worker(&self) -> Worker<'_>;
}

/// Counts the piece at a position. It looks at the control if that takes long.
pub(crate) type Worker<'a> = Box<dyn FnMut(u64, &Control) -> Result<u128, Stopped> + 'a>;

/// The threads to work on: so many of the current rayon pool, or else of a new one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Threads {
    pub(super) count: usize,
    #[cfg_attr(not(feature = "parallel"), allow(dead_code))]
    in_current_pool: bool,
}

struct Ledger<F> {
    unassigned: Range<u64>,
    /// The first position that has not been handed on.
    next: u64,
    /// What the pieces that finished ahead of it are worth.
    early: BTreeMap<u64, u128>,
    advance: F,
}

/// Counts the pieces at `positions`. Each time the finished stretch at their start grows,
/// `advance` is told by how many pieces, and what those are worth.
pub(super) fn run(
    job: &dyn Job,
    positions: Range<u64>,
    threads: Threads,
    control: &Control,
    advance: &mut (dyn FnMut(u64, u128) + Send),
) -> Result<(), Stopped> {
    let ledger = Mutex::new(Ledger {
        next: positions.start,
        unassigned: positions.clone(),
        early: BTreeMap::new(),
        advance,
    });
    let work = || -> Result<(), Stopped> {
        let mut worker = job.worker();
        loop {
            let Some(position) = lock(&ledger).unassigned.next() else {
                return Ok(());
            };
            control.check()?;
            let worth = worker(position, control)?;
            lock(&ledger).enter(position, worth);
        }
    };
    let count = (positions.end - positions.start).min(threads.count as u64) as usize;
    // A worker that is stopped leaves a piece uncounted, which is all there is to know.
    Threads { count, ..threads }.run(&|| _ = work());
    let is_finished = lock(&ledger).next == positions.end;
    if is_finished { Ok(()) } else { Err(Stopped) }
}

impl<F: FnMut(u64, u128)> Ledger<F> {
    fn enter(&mut self, position: u64, mut worth: u128) {
        if position != self.next {
            self.early.insert(position, worth);
            return;
        }
        self.next += 1;
        while let Some(more) = self.early.remove(&self.next) {
            self.next += 1;
            worth += more;
        }
        (self.advance)(self.next - position, worth);
    }
}

/// Ignores poisoning. Only a user's listener can panic under the lock, and by then the data is
/// consistent. Its own thread passes the panic on.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Threads {
    pub(super) const ONE: Self = Self {
        count: 1,
        in_current_pool: true,
    };
}

#[cfg(feature = "parallel")]
impl Threads {
    /// As many as were asked for, or else those of the current rayon pool.
    pub(super) fn new(asked: Option<usize>) -> Self {
        Self {
            count: asked.unwrap_or_else(rayon::current_num_threads),
            in_current_pool: asked.is_none(),
        }
    }

    fn run(self, work: &(dyn Fn() + Sync)) {
        let spawn_all = || rayon::scope(|all| (0..self.count).for_each(|_| all.spawn(|_| work())));
        if self.count <= 1 {
            work();
        } else if self.in_current_pool {
            spawn_all();
        } else {
            match rayon::ThreadPoolBuilder::new()
                .num_threads(self.count)
                .build()
            {
                Ok(pool) => pool.install(spawn_all),
                Err(_) => work(),
            }
        }
    }
}

#[cfg(not(feature = "parallel"))]
impl Threads {
    pub(super) fn new(_: Option<usize>) -> Self {
        Self::ONE
    }

    fn run(self, work: &(dyn Fn() + Sync)) {
        work();
    }
}
