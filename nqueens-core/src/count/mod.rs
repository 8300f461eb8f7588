//! Counting: a board in, a number out. docs/counting.md explains the method.
//!
//! A `scheme` divides a count into pieces, which `colours` or `halves` counts. The `schedule`,
//! `tally` and `estimate` know nothing of how. The `counter` puts them together, and
//! leaves to exact search the boards on which that has the lower `cost`.

mod colours;
mod cost;
mod counter;
mod error;
mod estimate;
mod halves;
mod merge;
mod schedule;
mod scheme;
mod shard;
mod simd;
mod tally;

pub(crate) use cost::Cost;
pub use counter::Counter;
pub use error::CountError;
pub use estimate::Estimate;
pub use merge::MergeError;
pub(crate) use schedule::{Job, Worker};
pub use scheme::Scheme;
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
    let count = Counter::new().count(size);
    Ok(count.expect("the default settings suit every size, and nothing can stop them"))
}
