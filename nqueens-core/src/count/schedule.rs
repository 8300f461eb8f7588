//! Shares pieces of work out between threads, and hands on their sums in order.

use std::collections::BTreeMap;
use std::iter::repeat_with;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
#[cfg(feature = "parallel")]
use std::{error::Error, panic, sync::OnceLock, thread};

use crate::{Control, Stopped};

/// A count, as numbered pieces that add up to it. Any stretch of them is an even sample.
pub(crate) trait Job: Sync {
    fn pieces(&self) -> u64;

    /// One for each thread, which owns that thread's memory.
    fn worker(&self) -> Worker<'_>;

    /// All the pieces, in groups that an estimate should sample apart.
    fn strata(&self) -> Vec<Stratum> {
        vec![Stratum {
            len: self.pieces(),
            position: Box::new(|nth| nth),
        }]
    }
}

/// Pieces that are alike in cost and worth.
pub(crate) struct Stratum {
    pub len: u64,
    /// The position of each, in an order in which the first few are an even sample.
    pub position: Box<dyn Fn(u64) -> u64>,
}

/// Counts the piece at a position. It looks at the control if that takes long.
pub(crate) type Worker<'a> = Box<dyn FnMut(u64, &Control) -> Result<u128, Stopped> + 'a>;

/// The threads to work on: so many of the current rayon pool, or else of our own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Threads {
    pub(super) count: usize,
    #[cfg_attr(not(feature = "parallel"), allow(dead_code))]
    in_current_pool: bool,
}

impl Threads {
    /// As many as were `asked` for, or else those of the current pool, but no more than `most`.
    pub(super) fn new(asked: Option<usize>, most: usize) -> Self {
        let (count, in_current_pool) = match asked {
            #[cfg(feature = "parallel")]
            None if most > 1 && has_pool() => (rayon::current_num_threads().min(most), true),
            #[cfg(feature = "parallel")]
            None if most > 1 => (
                thread::available_parallelism()
                    .map_or(1, usize::from)
                    .min(most),
                false,
            ),
            #[cfg(feature = "parallel")]
            Some(asked) => (asked.min(most), false),
            _ => (most.min(1), true),
        };
        Self {
            count,
            in_current_pool,
        }
    }

    /// Counts the pieces at `positions`. Each time the finished stretch at their start grows,
    /// `advance` is told by how many pieces, and what those are worth.
    pub(super) fn run(
        mut self,
        job: &dyn Job,
        positions: Range<u64>,
        control: &Control,
        advance: &mut (dyn FnMut(u64, u128) + Send),
    ) -> Result<(), Stopped> {
        let unassigned = AtomicU64::new(positions.start);
        // The first position that has not been handed on, and the pieces finished ahead of it.
        let ledger = Mutex::new((positions.start, BTreeMap::new(), advance));
        // A listener's panic is passed on by its own thread, and leaves the ledger whole.
        let lock = || ledger.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || -> Result<(), Stopped> {
            let mut worker = job.worker();
            let claims = repeat_with(|| unassigned.fetch_add(1, Ordering::Relaxed));
            for position in claims.take_while(|position| positions.contains(position)) {
                control.check()?;
                let worth = worker(position, control)?;
                let (next, early, advance) = &mut *lock();
                early.insert(position, worth);
                let stretch = (*next..).map_while(|position| early.remove(&position));
                let (pieces, worth) = stretch.fold((0, 0), |(len, sum), it| (len + 1, sum + it));
                *next += pieces;
                if pieces > 0 {
                    advance(pieces, worth);
                }
            }
            Ok(())
        };
        self.count = positions.clone().take(self.count).count();
        // A worker that is stopped leaves a piece uncounted, which is all there is to know.
        self.each(&|| _ = work());
        (lock().0 == positions.end).then_some(()).ok_or(Stopped)
    }

    /// Runs `work` on each thread, or on as many as the system grants.
    fn each(self, work: &(dyn Fn() + Sync)) {
        #[cfg(feature = "parallel")]
        if self.count > 1 && self.in_current_pool {
            return rayon::scope(|all| (0..self.count).for_each(|_| all.spawn(|_| work())));
        } else if self.count > 1 {
            return thread::scope(|scope| {
                let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
                let others = Vec::from_iter((1..self.count).map_while(start));
                work();
                for other in others {
                    other
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause));
                }
            });
        }
        work();
    }
}

/// Whether there is a rayon pool to work in. Left to start its global pool itself, rayon would
/// panic if the system refused one of the threads.
#[cfg(feature = "parallel")]
fn has_pool() -> bool {
    static HAS_GLOBAL_POOL: OnceLock<bool> = OnceLock::new();
    let start = || {
        let mut started = Vec::new();
        let pool = rayon::ThreadPoolBuilder::new().spawn_handler(|worker| {
            started.push(thread::Builder::new().spawn(|| worker.run())?);
            Ok(())
        });
        // The one error without a source says that the pool is there already.
        let is_refused = pool.build_global().is_err_and(|it| it.source().is_some());
        if is_refused {
            // Until they have ended, they count against the limit.
            started.into_iter().for_each(|thread| _ = thread.join());
        }
        !is_refused
    };
    // On wasm, rayon has a fallback of its own.
    cfg!(target_family = "wasm")
        || rayon::current_thread_index().is_some()
        || *HAS_GLOBAL_POOL.get_or_init(start)
}
