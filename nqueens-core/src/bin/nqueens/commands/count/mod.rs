mod estimate;
mod long;
mod regions;
mod run;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, ValueEnum};
use nqueens_core::{
    AnyPuzzle, CountError, Counter, MAX_COUNT_SIZE, Puzzle, Scheme, Shard, Simd, Symmetry, Tally,
};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::input::BoardArgs;
use crate::record::{self, Kind};
use crate::{stderr, stdout, values};
use long::{Finished, LongArgs};
use run::Run;
pub use run::{ask, explained};

const EXAMPLES: &str = "\
Examples:
  nqueens count 16
  nqueens count 16 --unique
  nqueens count puzzle.txt
  nqueens count 10 --per-square
  nqueens count 10 --queens 7
  nqueens count 23 --estimate
  nqueens count 21 --checkpoint 21.checkpoint      The same command resumes
  nqueens count 23 --shard 0/64 --json > 0.json    Then: nqueens merge *.json";

/// Count the solutions of an empty board (size up to 32) or of a puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("question")
    .args(["per_square", "queens", "symmetric"])
    .conflicts_with_all(["unique", "shard", "checkpoint", "scheme", "estimate"]))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// Count up to rotation and reflection (needs a size)
    #[arg(long, conflicts_with = "shard")]
    unique: bool,

    /// Print, for each square, the number of solutions that have a queen there
    #[arg(long)]
    per_square: bool,

    /// Count the boards with this many queens, the given ones included (size up to 32)
    #[arg(long, value_name = "K", value_parser = values::amount)]
    queens: Option<usize>,

    /// Count the solutions that this turn leaves unchanged (needs a size)
    #[arg(long, value_name = "TURN")]
    symmetric: Option<Turn>,

    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "T", value_parser = values::positive)]
    threads: Option<usize>,

    /// The vector instructions to use
    #[arg(long, value_name = "LEVEL", default_value = "auto", value_parser = simd())]
    // The full path keeps clap from making `None` mean that the flag is absent.
    simd: std::option::Option<Simd>,

    /// Print a JSON object with the count (a string), the settings and the time taken
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    long: LongArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Turn {
    Half,
    Quarter,
}

/// Takes `auto`, which gives `None`, or a level that a native program can have.
fn simd() -> impl TypedValueParser<Value = Option<Simd>> {
    let native = Simd::ALL.iter().filter(|&&level| level != Simd::Simd128);
    let names = ["auto"].into_iter().chain(native.map(|level| level.name()));
    PossibleValuesParser::new(names).map(|name| name.parse().ok())
}

impl Args {
    pub fn run(self) -> Result {
        let for_sizes = [
            (self.unique, "--unique"),
            (self.symmetric.is_some(), "--symmetric"),
        ];
        if let Some((_, flag)) = for_sizes.iter().find(|(is_given, _)| *is_given)
            && self.board.is_file()
        {
            return Err(Failure::Refused(format!(
                "{flag} needs a size, not a board file"
            )));
        }
        let counter = self.counter()?;
        let puzzle = match self.board.load_any()? {
            AnyPuzzle::Classic(puzzle) => puzzle,
            AnyPuzzle::Regions(puzzle) => return regions::print(&self, &puzzle),
        };
        let size = puzzle.size();
        let needs_pieces = puzzle.is_blank() || self.long.need_pieces();
        let is_for_search = size > MAX_COUNT_SIZE && !needs_pieces;
        let mut run = Run {
            threads: 1,
            simd: Simd::Portable,
            start: Instant::now(),
        };
        if is_for_search {
            self.check_flags_for_search()?;
        } else {
            run.threads = counter.check(size).map_err(explained)?;
            run.simd = self.simd.unwrap_or_else(Simd::best);
        }

        if self.per_square {
            self.print_squares(&ask(&counter, size, |it| it.per_square(&puzzle))?, 1, &run)
        } else if let Some(queens) = self.queens {
            let count = ask(&counter, size, |it| it.count_placements(&puzzle, queens))?;
            self.print(count, size, &run, json!({ "queens": queens }))
        } else if let Some(turn) = self.symmetric {
            let (name, symmetry) = match turn {
                Turn::Half => ("half", Symmetry::Rotate180),
                Turn::Quarter => ("quarter", Symmetry::Rotate90),
            };
            let count = ask(&counter, size, |it| it.count_symmetric(size, symmetry))?;
            self.print(count, size, &run, json!({ "symmetric": name }))
        } else if self.long.estimate {
            estimate::print(&counter, &puzzle, &run, self.long.sample_time, self.json)
        } else if needs_pieces {
            self.count_pieces(&counter, &puzzle, run)
        } else {
            self.count_puzzle(counter, &puzzle, run)
        }
    }

    fn counter(&self) -> Result<Counter> {
        let simd = self.simd.unwrap_or_else(Simd::best);
        if !simd.is_available() {
            return Err(Failure::refused(CountError::SimdUnavailable(simd)));
        }
        let mut counter = Counter::new().simd(simd);
        if let Some(threads) = self.threads {
            counter = counter.threads(threads);
        }
        if let Some(bytes) = self.long.max_memory {
            counter = counter.max_memory(bytes);
        }
        if let Some(scheme) = self.long.scheme {
            counter = counter.scheme(scheme);
        }
        Ok(counter)
    }

    fn check_flags_for_search(&self) -> Result {
        if self.long.max_memory.is_some() {
            let cause = format!("the size is past its limit of {MAX_COUNT_SIZE}");
            return Err(Failure::about("--max-memory", cause));
        }
        if self.threads > Some(1) || !matches!(self.simd, None | Some(Simd::Portable)) {
            stderr::say(format_args!(
                "note: a puzzle past size {MAX_COUNT_SIZE} is counted on one thread, with \
                 portable instructions"
            ));
        }
        Ok(())
    }

    fn count_pieces(&self, counter: &Counter, puzzle: &Puzzle, run: Run) -> Result {
        let Finished {
            tally,
            threads,
            last_save,
        } = self.long.count(counter, puzzle)?;
        let (size, run) = (puzzle.size(), Run { threads, ..run });
        if self.unique {
            let count = ask(counter, size, |it| it.unique(size, tally.subtotal()))?;
            self.print(count, size, &run, json!({ "unique": true }))?;
        } else if self.json {
            stdout::print_line(record::write(Kind::ShardResult, &tally, run.report(size)))?;
        } else {
            stdout::print_line(tally.subtotal())?;
        }
        last_save
    }

    /// The whole count of a board with clues, by whichever way is the faster.
    fn count_puzzle(&self, counter: Counter, puzzle: &Puzzle, mut run: Run) -> Result {
        let had_pieces = Arc::new(AtomicBool::new(false));
        let counter = counter.on_tally({
            let had_pieces = had_pieces.clone();
            move |_| had_pieces.store(true, Ordering::Relaxed)
        });
        let size = puzzle.size();
        let count = ask(&counter, size, |it| it.count_puzzle(puzzle))?;
        if !had_pieces.load(Ordering::Relaxed) {
            (run.threads, run.simd) = (1, Simd::Portable);
        }
        if !self.json || size > MAX_COUNT_SIZE {
            return self.print(count, size, &run, json!({}));
        }
        // However it was found, the count is what all the pieces add up to.
        let begun = Tally::begin(puzzle, Scheme::default(), Shard::WHOLE).map_err(explained)?;
        let tally = begun.restore(Shard::WHOLE, begun.pieces(), count);
        let tally = tally.map_err(Failure::refused)?;
        stdout::print_line(record::write(Kind::ShardResult, &tally, run.report(size)))
    }

    fn print_squares(&self, rows: &[Vec<u128>], per_row: usize, run: &Run) -> Result {
        let digits = |row: &Vec<u128>| row.iter().map(u128::to_string).collect::<Vec<_>>();
        let first_row: u128 = rows.iter().take(1).flatten().sum();
        let (size, total) = (rows.len(), first_row / per_row as u128);
        let rows = rows.iter().map(digits);
        if self.json {
            self.print(
                total,
                size,
                run,
                json!({ "per_square": Value::from_iter(rows) }),
            )
        } else {
            stdout::print_line(Vec::from_iter(rows.map(|row| row.join(" "))).join("\n"))
        }
    }

    /// Prints a count that is no part of a job. With `--json`, `members` say what it counts.
    fn print(&self, count: u128, size: usize, run: &Run, members: Value) -> Result {
        if !self.json {
            return stdout::print_line(count);
        }
        let mut report = run.report(size);
        for (name, value) in members.as_object().into_iter().flatten() {
            report[name] = value.clone();
        }
        report["count"] = json!(count.to_string());
        stdout::print_line(report)
    }
}
