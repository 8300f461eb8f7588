//! Adding up the shards of a count.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Shard, Tally};

/// Runs of missing shards that a message names before it abbreviates.
const RUNS_NAMED: usize = 20;

impl Tally {
    /// The total of a count, from the finished tally of each of its shards, in any order.
    ///
    /// ```
    /// use nqueens_core::{Counter, Puzzle, Shard, Tally};
    ///
    /// let mut tallies = Vec::new();
    /// for index in 0..2 {
    ///     let mut tally = Tally::begin(&Puzzle::new(8)?, Default::default(), Shard::new(index, 2)?)?;
    ///     Counter::new().resume(&mut tally)?;
    ///     tallies.push(tally);
    /// }
    /// assert_eq!(Tally::merge(&tallies)?, 92);
    ///
    /// let error = Tally::merge(&tallies[..1]).unwrap_err();
    /// assert_eq!(error.to_string(), "1 of 2 shards missing: 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn merge(tallies: &[Self]) -> Result<u128, MergeError> {
        let first = tallies.first().ok_or(MergeError::Empty)?;
        let job = |tally: &Self| (tally.scheme, tally.shard().count());
        let differs = |tally: &Self| job(tally) != job(first) || tally.puzzle() != first.puzzle();
        if let Some(position) = tallies.iter().position(differs) {
            let [first, other] = [first, &tallies[position]].map(|tally| Box::new(tally.clone()));
            return Err(MergeError::Mismatched {
                position,
                first,
                other,
            });
        }
        let mut seen = BTreeSet::new();
        for (position, tally) in tallies.iter().enumerate() {
            let shard = tally.shard();
            if !tally.is_finished() {
                return Err(MergeError::Unfinished { position, shard });
            } else if !seen.insert(shard.index()) {
                return Err(MergeError::Repeated { position, shard });
            }
        }
        let shards = first.shard().count();
        let starts = [0].into_iter().chain(seen.iter().map(|index| index + 1));
        let gaps = starts.zip(seen.iter().chain([&shards]));
        let gaps = gaps.filter(|&(start, &end)| start < end);
        let missing = Vec::from_iter(gaps.map(|(start, end)| start..=end - 1));
        if !missing.is_empty() {
            return Err(MergeError::Missing { missing, shards });
        }
        let total = (tallies.iter().map(Self::subtotal)).try_fold(0, u128::checked_add);
        total.ok_or(MergeError::Overflow)
    }
}

/// Why tallies do not add up to a count. A `position` is an index into the tallies given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// There are no tallies.
    #[error("there are no shards to merge")]
    Empty,
    /// A tally differs from the first in board, number of shards or scheme.
    #[error("{}", mismatch(first, other))]
    #[non_exhaustive]
    Mismatched {
        /// Where it stands.
        position: usize,
        /// The first tally.
        first: Box<Tally>,
        /// The one that differs.
        other: Box<Tally>,
    },
    /// A shard has pieces left to count.
    #[error("shard {shard} is unfinished")]
    #[non_exhaustive]
    Unfinished {
        /// Where it stands.
        position: usize,
        /// The shard.
        shard: Shard,
    },
    /// A shard is there more than once.
    #[error("shard {shard} is repeated")]
    #[non_exhaustive]
    Repeated {
        /// Where it stands the second time.
        position: usize,
        /// The shard.
        shard: Shard,
    },
    /// Some shards are not there.
    #[error("{}", missing_shards(missing, *shards))]
    #[non_exhaustive]
    Missing {
        /// Their indices, as ascending runs.
        missing: Vec<RangeInclusive<u64>>,
        /// The number of shards in all.
        shards: u64,
    },
    /// The subtotals pass `u128`, so they were never counted.
    #[error("the subtotals are too large to be real")]
    Overflow,
}

impl From<MergeError> for crate::Error {
    fn from(error: MergeError) -> Self {
        Self::invalid(error)
    }
}

fn mismatch(first: &Tally, other: &Tally) -> String {
    let name = |tally: &Tally| format!("shard {} of size {}", tally.shard(), tally.size());
    let cause = if other.size() == first.size() && other.puzzle() != first.puzzle() {
        ": it is of another board"
    } else if other.scheme != first.scheme {
        &format!(": its scheme is {}, not {}", other.scheme, first.scheme)
    } else {
        ""
    };
    let (first, other) = (name(first), name(other));
    format!("{other} is not from the same count as {first}{cause}")
}

fn missing_shards(runs: &[RangeInclusive<u64>], shards: u64) -> String {
    let count: u64 = runs.iter().map(|run| run.end() - run.start() + 1).sum();
    let name = |run: &RangeInclusive<u64>| match run.end() - run.start() {
        0 => run.start().to_string(),
        1 => format!("{}, {}", run.start(), run.end()),
        _ => format!("{}-{}", run.start(), run.end()),
    };
    let named = Vec::from_iter(runs.iter().take(RUNS_NAMED).map(name)).join(", ");
    let more = runs.get(RUNS_NAMED).map_or("", |_| " and more");
    format!("{count} of {shards} shards missing: {named}{more}")
}
