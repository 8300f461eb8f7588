//! Counting the solutions of an empty board. docs/counting.md explains the method.

mod columns;
mod counter;
mod error;
mod estimate;
mod kernel;
mod memory;
mod merge;
mod pieces;
mod ranks;
mod schedule;
mod shard;
mod simd;
mod squares;
mod symmetric;
mod tally;
#[cfg(test)]
mod tests;

pub use counter::Counter;
pub use error::CountError;
pub use estimate::Estimate;
pub use merge::MergeError;
pub use shard::{Shard, ShardError};
pub use simd::Simd;
pub use tally::{Tally, TallyError};

use crate::SizeError;

/// The largest size that can be counted. Past about 23 that takes a cluster.
pub const MAX_COUNT_SIZE: usize = 32;

/// The number of solutions of an empty board, computed on all cores. [`Counter`] has the options.
///
/// A board of size 0 has no solutions here, although OEIS A000170 counts it as one.
///
/// ```
/// assert_eq!(nqueens_core::count(12)?, 14200);
/// assert_eq!(nqueens_core::count(0)?, 0);
/// # Ok::<(), nqueens_core::SizeError>(())
/// ```
pub fn count(size: usize) -> Result<u128, SizeError> {
    SizeError::check(size, MAX_COUNT_SIZE)?;
    Ok(Counter::new().count(size).expect(DEFAULTS_WORK))
}

/// The number of solutions up to rotation and reflection.
///
/// ```
/// assert_eq!(nqueens_core::count_unique(8)?, 12);
/// # Ok::<(), nqueens_core::SizeError>(())
/// ```
pub fn count_unique(size: usize) -> Result<u128, SizeError> {
    SizeError::check(size, MAX_COUNT_SIZE)?;
    Ok(Counter::new().count_unique(size).expect(DEFAULTS_WORK))
}

const DEFAULTS_WORK: &str = "the default settings suit every size, and nothing can stop them";
