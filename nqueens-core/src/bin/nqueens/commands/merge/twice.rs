//! `merge --twice`: a shard's result stands only if two separate runs gave it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use nqueens_core::Tally;
use nqueens_core::counting::MergeError;

use super::Part;
use crate::failure::{Failure, Result};
use crate::stderr;

/// The most shards, or ranges of them, that a message names.
const MAX_NAMED: usize = 20;

/// One tally for each shard of a job, all of whose parts are given. An unfinished one is no result.
pub fn confirmed(parts: &[Part]) -> Result<Vec<Tally>> {
    let mut by_shard = BTreeMap::<u64, Vec<&Part>>::new();
    for part in parts.iter().filter(|part| part.tally().is_finished()) {
        let index = part.tally().shard().index();
        by_shard.entry(index).or_default().push(part);
    }
    let (mut settled, mut disputed) = (Vec::new(), Vec::new());
    for results in by_shard.values() {
        match (agreed(results), disagreement(results)) {
            (Some(tally), None) => settled.push(tally.clone()),
            (Some(tally), Some(counts)) => {
                let agreed = tally.subtotal();
                stderr::say(format_args!(
                    "warning: {counts}; separate runs agree only on {agreed}, so that stands"
                ));
                settled.push(tally.clone());
            }
            (None, Some(counts)) => disputed.push((results[0].tally().clone(), counts)),
            (None, None) => {}
        }
    }

    let shards = parts[0].tally().shard().count();
    let (mut present, disputes): (Vec<_>, Vec<_>) = disputed.into_iter().unzip();
    present.extend_from_slice(&settled);
    let mut faults = Vec::new();
    if !disputes.is_empty() {
        let (count, named) = (disputes.len(), abridged(disputes.into_iter(), "\n  "));
        faults.push(format!("{count} of {shards} shards differ:\n  {named}"));
    }
    match Tally::merge(&present) {
        Err(MergeError::Empty) => faults.push(lacking(&[0..=shards - 1], shards)),
        Err(MergeError::Missing { missing, .. }) => faults.push(lacking(&missing, shards)),
        _ => {}
    }
    match faults.is_empty() {
        true => Ok(settled),
        false => Err(Failure::Refused(faults.join("\n"))),
    }
}

/// The result that separate runs gave, if there is just one such.
fn agreed<'a>(results: &[&'a Part]) -> Option<&'a Tally> {
    let mut runs_by_count = BTreeMap::new();
    for part in results {
        let entry = runs_by_count.entry(part.tally().subtotal());
        let (_, runs) = entry.or_insert((part.tally(), BTreeSet::new()));
        runs.insert(part.record.run);
    }
    let mut repeated = runs_by_count.values().filter(|(_, runs)| runs.len() > 1);
    let (tally, _) = repeated.next()?;
    repeated.next().is_none().then_some(tally)
}

/// Each of a shard's counts and where it stands, unless they are all the same.
fn disagreement(results: &[&Part]) -> Option<String> {
    let first = results[0].tally();
    let counts = (results.iter()).map(|part| format!("{} ({part})", part.tally().subtotal()));
    (results.iter())
        .any(|part| part.tally().subtotal() != first.subtotal())
        .then(|| format!("shard {} has {}", first.shard(), abridged(counts, " and ")))
}

fn lacking(ranges: &[RangeInclusive<u64>], shards: u64) -> String {
    let count: u64 = ranges.iter().map(|it| it.end() - it.start() + 1).sum();
    let names = ranges
        .iter()
        .map(|range| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        });
    format!(
        "{count} of {shards} shards lack a second result from a separate run: {}",
        abridged(names, ", ")
    )
}

fn abridged(mut names: impl Iterator<Item = String>, separator: &str) -> String {
    let mut named = Vec::from_iter(names.by_ref().take(MAX_NAMED));
    named.extend(names.next().map(|_| "…".into()));
    named.join(separator)
}
