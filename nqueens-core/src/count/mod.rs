//! Counting: a board in, a number out. docs/counting.md explains the method.
//!
//! A `scheme` divides a count into pieces, which `colours` or `halves` counts. The `schedule`,
//! `tally` and `estimate` know nothing of how. The `counter` puts them together by a `plan`,
//! and leaves to exact search the boards on which that has the lower `cost`.

mod colours;
mod cost;
mod counter;
mod estimate;
mod halves;
mod merge;
mod plan;
mod schedule;
mod scheme;
mod shard;
mod simd;
mod tally;

pub(crate) use cost::Cost;
pub use counter::{Counter, count};
pub use estimate::Estimate;
pub use merge::MergeError;
pub(crate) use schedule::{Job, Worker};
pub use scheme::Scheme;
pub use shard::Shard;
pub(crate) use shard::Shuffle;
pub use simd::Simd;
pub use tally::Tally;
