//! Counts that go piece by piece, and so can be divided into shards, saved and resumed.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::TypedValueParser;
use nqueens_core::counting::Scheme;
use nqueens_core::{Control, Counter, Puzzle, Shard, Tally};

use super::run::SLOW_FROM_SIZE;
use crate::checkpoint::Checkpoint;
use crate::failure::Result;
use crate::record::Record;
use crate::{progress, signals, values};

#[derive(clap::Args)]
#[command(next_help_heading = "Long counts (of any board up to size 32)")]
pub struct LongArgs {
    /// Count only part I of K, with I from 0; `merge` adds the parts up
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,

    /// Save progress in this file, and go on from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// How to divide the work; the others are for the missing shards of an older job
    /// [default: the checkpoint's, or else colours-3]
    #[arg(long, value_name = "NAME", value_parser = scheme())]
    pub scheme: Option<Scheme>,

    /// Stay under this much memory: bytes, or with a unit as in 256MiB [default: 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub max_memory: Option<u64>,

    /// Print the expected time and count, from a sample
    #[arg(long, conflicts_with_all = ["unique", "shard", "checkpoint"])]
    pub estimate: bool,

    /// How long --estimate samples: longer is more precise [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, requires = "estimate")]
    pub sample_time: Option<Duration>,
}

fn scheme() -> impl TypedValueParser<Value = Scheme> {
    values::one_of(Scheme::ALL.iter().map(|scheme| scheme.name()))
}

/// A count that has come to its end.
pub struct Finished {
    pub work: Record,
    pub threads: usize,
    /// If only this fails, the answer must still be printed.
    pub last_save: Result,
}

impl LongArgs {
    /// Whether the count must go by a scheme's pieces, even where exact search would be faster.
    pub fn need_pieces(&self) -> bool {
        self.shard.is_some() || self.checkpoint.is_some() || self.scheme.is_some() || self.estimate
    }

    pub fn count(&self, counter: &Counter, puzzle: &Puzzle) -> Result<Finished> {
        let (scheme, shard) = (self.scheme.unwrap_or_default(), self.shard);
        let tally = Tally::begin(puzzle, scheme, shard.unwrap_or(Shard::WHOLE))?;
        let mut work = Record::of_new_run(tally);
        let checkpoint = match &self.checkpoint {
            Some(path) => Checkpoint::open(path, &mut work, self.scheme)?,
            None => None,
        };
        Ok(Finished {
            threads: counter
                .clone()
                .scheme(work.tally.scheme())
                .check(puzzle.size())?,
            last_save: finish(counter.clone(), &mut work, checkpoint)?,
            work,
        })
    }
}

/// Counts to the end of the tally. The inner result is the last save's.
fn finish(counter: Counter, work: &mut Record, checkpoint: Option<Checkpoint>) -> Result<Result> {
    let (is_quick, done_before) = (work.tally.size() < SLOW_FROM_SIZE, work.tally.pieces_done());
    let (counted, last_save) = signals::deferred(|| {
        let resume = |control: Control| match &checkpoint {
            Some(checkpoint) => checkpoint.resume(counter.control(control), work),
            None => counter.control(control).resume(&mut work.tally),
        };
        let counted = if is_quick {
            resume(signals::control())
        } else {
            progress::show(signals::control(), done_before, resume)
        };
        (counted, checkpoint.map(|checkpoint| checkpoint.save(work)))
    });
    let tally = &work.tally;
    match counted {
        Ok(_) if signals::received().is_none() => Ok(last_save.unwrap_or(Ok(()))),
        Err(error) if !error.is_stopped() => Err(error.into()),
        _ => {
            let done = format!("{} of {} pieces", tally.pieces_done(), tally.pieces());
            Err(signals::stopped(&match last_save {
                None => format!("{done} were counted; --checkpoint would have kept them"),
                Some(Ok(())) => format!("{done} are saved; the same command resumes"),
                Some(Err(failure)) => {
                    failure.report();
                    "the same command resumes from the last good save".into()
                }
            }))
        }
    }
}
