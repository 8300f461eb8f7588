//! Fits a count into its memory cap. The cap changes the speed, and never the pieces.

use super::CountError;
use super::kernel::{Kernel, Scratch};

const MIB: u64 = 1 << 20;
/// Left for the rest of a small program, so that a cap can be held against a whole process.
const PROGRAM: u64 = 8 * MIB;
/// Each thread's stack and its share of the allocator's overhead.
const THREAD: u64 = MIB / 2;
/// Past this size, tables for the whole board would outgrow the caches, and a piece is long
/// enough to pay for tables of its own.
const MAX_SHARED_TABLES_SIZE: u32 = 22;
/// The room for a list of halves. A piece whose lists are longer is counted in parts.
const LEAST_CAPACITY: usize = 1 << 16;
const BEST_CAPACITY: u64 = 1 << 22;

#[derive(Clone, Copy, Debug)]
pub(super) struct MemoryPlan {
    pub(super) threads: usize,
    pub(super) shares_tables: bool,
    pub(super) capacity: usize,
}

impl MemoryPlan {
    /// Gives up, in this order: long lists, shared tables, threads.
    pub(super) fn new(size: u32, threads: usize, cap: u64) -> Result<Self, CountError> {
        let permutations: u64 = (1..=u64::from(size.div_ceil(2))).product();
        // On all but small boards, far fewer than an eighth of the permutations are safe.
        let best_capacity =
            permutations.min((permutations / 8).clamp(1 << 13, BEST_CAPACITY)) as usize;
        let least_capacity = best_capacity.min(LEAST_CAPACITY);
        let plan = |shares_tables: bool| {
            let (shared, own) = Kernel::table_bytes(size, shares_tables);
            let per_thread = |capacity: usize| THREAD + own + Scratch::bytes(capacity);
            let least = (PROGRAM + shared + per_thread(least_capacity)).next_multiple_of(MIB);
            if cap < least {
                return Err(CountError::Memory { least });
            }
            let room = cap - PROGRAM - shared;
            let threads = (threads as u64).min(room / per_thread(least_capacity));
            let mut capacity = best_capacity;
            while threads * per_thread(capacity) > room {
                capacity = (capacity / 4 * 3).max(least_capacity);
            }
            Ok(Self {
                threads: threads as usize,
                shares_tables,
                capacity,
            })
        };
        match plan(true) {
            Ok(shared) if size <= MAX_SHARED_TABLES_SIZE && shared.threads == threads => Ok(shared),
            _ => plan(false),
        }
    }
}
