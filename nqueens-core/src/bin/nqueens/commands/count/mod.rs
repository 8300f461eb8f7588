mod estimate;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use nqueens_core::{Control, CountError, Counter, Exact, Puzzle, Shard, Simd, Tally};
use serde_json::{Value, json};

use crate::checkpoint::Checkpoint;
use crate::failure::{Failure, Result};
use crate::input::BoardArgs;
use crate::record::{self, Kind};
use crate::{progress, signals, stderr, stdout, values};

const EXAMPLES: &str = "\
Examples:
  nqueens count 16
  nqueens count 16 --unique
  nqueens count puzzle.txt
  nqueens count 23 --estimate
  nqueens count 21 --checkpoint 21.checkpoint      The same command resumes
  nqueens count 23 --shard 0/64 --json > 0.json    Then: nqueens merge *.json";

const LONG_COUNTS: &str = "Long counts (these need a size)";

/// Smaller empty boards are counted long before a progress bar would appear.
const SLOW_FROM_SIZE: usize = 14;

/// Count the solutions of an empty board (size up to 32) or of a puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// Count up to rotation and reflection (needs a size)
    #[arg(long, conflicts_with = "shard")]
    unique: bool,

    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "T", value_parser = values::positive)]
    threads: Option<usize>,

    /// The vector instructions to use
    #[arg(long, value_name = "LEVEL", default_value = "auto")]
    simd: Level,

    /// Print a JSON object with the count (a string), the settings and the time taken
    #[arg(long)]
    json: bool,

    /// Count only part I of K, with I from 0; `merge` adds the parts up
    #[arg(long, value_name = "I/K", value_parser = values::shard, help_heading = LONG_COUNTS)]
    shard: Option<Shard>,

    /// Save progress in this file, and go on from it if it exists
    #[arg(long, value_name = "FILE", help_heading = LONG_COUNTS)]
    checkpoint: Option<PathBuf>,

    /// Stay under this much memory: bytes, or with a unit as in 256MiB [default: 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes, help_heading = LONG_COUNTS)]
    max_memory: Option<u64>,

    /// Print the expected time and count, from a sample
    #[arg(long, conflicts_with_all = ["unique", "shard", "checkpoint"], help_heading = LONG_COUNTS)]
    estimate: bool,

    /// How long --estimate samples: longer is more precise [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    #[arg(requires = "estimate", help_heading = LONG_COUNTS)]
    sample_time: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Level {
    Auto,
    Avx512,
    Avx2,
    Neon,
    Portable,
}

impl Level {
    fn simd(self) -> Simd {
        match self {
            Self::Auto => Simd::best(),
            Self::Avx512 => Simd::Avx512,
            Self::Avx2 => Simd::Avx2,
            Self::Neon => Simd::Neon,
            Self::Portable => Simd::Portable,
        }
    }
}

/// What a run really used.
struct Run {
    threads: usize,
    simd: Simd,
    start: Instant,
}

impl Run {
    /// The members that every JSON report has.
    fn report(&self, size: usize) -> Value {
        json!({
            "size": size,
            "threads": self.threads,
            "simd": self.simd.to_string(),
            "seconds": self.start.elapsed().as_micros() as f64 / 1e6,
        })
    }
}

impl Args {
    pub fn run(self) -> Result {
        if let (true, Some(flag)) = (self.board.is_file(), self.flag_for_sizes()) {
            let cause = format!("{flag} needs a size, not a board file");
            return Err(Failure::Refused(cause));
        }
        let simd = self.simd.simd();
        if !simd.is_available() {
            return Err(Failure::refused(CountError::SimdUnavailable(simd)));
        }
        let puzzle = self.board.load()?;
        if !puzzle.is_blank() {
            return self.count_completions(&puzzle);
        }

        let mut counter = Counter::new().simd(simd);
        if let Some(threads) = self.threads {
            counter = counter.threads(threads);
        }
        if let Some(bytes) = self.max_memory {
            counter = counter.max_memory(bytes);
        }
        let size = puzzle.size();
        let run = Run {
            threads: counter.check(size).map_err(explained)?,
            simd,
            start: Instant::now(),
        };
        if self.estimate {
            estimate::print(counter, size, &run, self.sample_time, self.json)
        } else {
            self.count_empty_board(counter, size, &run)
        }
    }

    fn flag_for_sizes(&self) -> Option<&'static str> {
        let flags = [
            (self.unique, "--unique"),
            (self.shard.is_some(), "--shard"),
            (self.checkpoint.is_some(), "--checkpoint"),
            (self.max_memory.is_some(), "--max-memory"),
            (self.estimate, "--estimate"),
        ];
        flags
            .into_iter()
            .find_map(|(is_given, flag)| is_given.then_some(flag))
    }

    fn count_empty_board(&self, counter: Counter, size: usize, run: &Run) -> Result {
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let mut tally = Tally::new(size, shard).map_err(Failure::refused)?;
        let checkpoint = match &self.checkpoint {
            Some(path) => Checkpoint::open(path, &mut tally)?,
            None => None,
        };
        let last_save = finish(counter.clone(), &mut tally, checkpoint)?;

        let mut count = tally.subtotal();
        if self.unique {
            count = unique(counter, size, count)?;
        }
        if !self.json {
            stdout::print_line(count)?;
        } else if self.unique {
            let mut report = run.report(size);
            report["unique"] = json!(true);
            report["count"] = json!(count.to_string());
            stdout::print_line(report)?;
        } else {
            stdout::print_line(record::write(Kind::ShardResult, &tally, run.report(size)))?;
        }
        last_save
    }

    fn count_completions(&self, puzzle: &Puzzle) -> Result {
        let exact = Exact::new(puzzle).map_err(Failure::refused)?;
        if self.threads > Some(1) || !matches!(self.simd, Level::Auto | Level::Portable) {
            stderr::say("note: a puzzle is counted on one thread, with portable instructions");
        }
        let run = Run {
            threads: 1,
            simd: Simd::Portable,
            start: Instant::now(),
        };
        let count = progress::watch(|control| exact.control(control).count())?;
        if !self.json {
            return stdout::print_line(count);
        }
        let mut report = run.report(puzzle.size());
        report["count"] = json!(count.to_string());
        stdout::print_line(report)
    }
}

/// The number of solutions up to rotation and reflection, from their total.
pub fn unique(counter: Counter, size: usize, total: u128) -> Result<u128> {
    if size < SLOW_FROM_SIZE {
        counter.unique(size, total).map_err(Failure::refused)
    } else {
        progress::watch(|control| counter.control(control).unique(size, total))
    }
}

/// Puts a refusal of the settings in the command line's terms.
fn explained(error: CountError) -> Failure {
    match error {
        CountError::Size(error) => Failure::Refused(format!("{error} for counting")),
        CountError::Memory { .. } => Failure::about("--max-memory", error),
        CountError::ThreadCount { .. } => Failure::about("--threads", error),
        _ => Failure::refused(error),
    }
}

/// Counts to the end of the tally. The inner result is the last save's: if only that fails, the
/// answer must still be printed.
fn finish(counter: Counter, tally: &mut Tally, checkpoint: Option<Checkpoint>) -> Result<Result> {
    let (is_quick, done_before) = (tally.size() < SLOW_FROM_SIZE, tally.pieces_done());
    let (counted, last_save) = signals::deferred(|| {
        let resume = |control: Control| match &checkpoint {
            Some(checkpoint) => checkpoint.resume(counter.control(control), tally),
            None => Ok(counter.control(control).resume(tally)),
        };
        let counted = if is_quick {
            resume(signals::control())
        } else {
            progress::show(signals::control(), done_before, resume).and_then(|counted| counted)
        };
        (counted, checkpoint.map(|checkpoint| checkpoint.save(tally)))
    });
    match counted? {
        Ok(_) if signals::received().is_none() => Ok(last_save.unwrap_or(Ok(()))),
        Ok(_) | Err(CountError::Stopped) => {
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
        Err(error) => Err(Failure::refused(error)),
    }
}
