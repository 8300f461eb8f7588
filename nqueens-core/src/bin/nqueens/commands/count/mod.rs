mod estimate;
mod long;
mod run;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, ValueEnum};
use nqueens_core::counting::{Scheme, Simd};
use nqueens_core::limits::MAX_COUNT_SIZE;
use nqueens_core::{AnyPuzzle, Counter, Puzzle, Shard, Symmetry, Tally};
use serde_json::json;

use crate::each::{EachArgs, needs_each};
use crate::failure::{Failure, Result};
use crate::input::{BoardArgs, classic};
use crate::record::Record;
use crate::{stderr, values};
use long::{Finished, LongArgs};
use run::Run;
pub use run::ask;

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

const NOT_FOR_EACH: [&str; 7] = [
    "question",
    "unique",
    "shard",
    "checkpoint",
    "scheme",
    "estimate",
    "max_memory",
];

/// Count the solutions of an empty board (size up to 32) or of a puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("timeout", needs_each))]
#[command(mut_arg("each", |it| it.conflicts_with_all(NOT_FOR_EACH)))]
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

    /// Count the boards with this many queens, the given ones included (size up to 128)
    #[arg(long, value_name = "K", value_parser = values::amount)]
    queens: Option<usize>,

    /// Count the solutions that this turn leaves unchanged (needs a size, up to 64)
    #[arg(long, value_name = "TURN")]
    symmetric: Option<Turn>,

    #[command(flatten)]
    batch: EachArgs,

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
        if self.batch.each {
            // The threads share out the puzzles, not the pieces of one.
            let (batch, counter) = (self.batch, self.counter()?.threads(1));
            return batch.run(&self.board, move |puzzle, control| {
                let counted = puzzle.count_with(&counter.clone().control(control));
                let count = counted.map_err(|error| batch.failure(error))?.count;
                Ok(json!({ "count": count.to_string() }))
            });
        }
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
        let (counter, puzzle) = (self.counter()?, self.board.load()?);
        let (size, for_pieces) = (
            puzzle.size(),
            "each of --shard, --checkpoint, --scheme and --estimate",
        );
        let mut run = Run::start(size, self.json);
        let is_blank = puzzle.as_classic().is_some_and(Puzzle::is_blank);
        let in_pieces = is_blank || self.long.need_pieces();
        let may_use_colours =
            puzzle.as_classic().is_some() && (in_pieces || size <= MAX_COUNT_SIZE);
        if self.queens.is_some_and(|queens| queens != size) || self.symmetric.is_some() {
            // These searches have limits of their own, and threads as the largest count would.
            run.threads = counter.check(size.min(MAX_COUNT_SIZE))?;
        } else if may_use_colours {
            run.threads = counter.check(size)?;
            run.simd = self.simd.unwrap_or_else(Simd::best);
        } else {
            self.check_for_search(&puzzle)?;
        }

        if self.per_square {
            run.print_squares(
                &ask(&counter, size, |it| puzzle.per_square(it))?,
                puzzle.stars(),
            )
        } else if let Some(queens) = self.queens {
            let puzzle = classic(&puzzle, "--queens")?;
            let count = ask(&counter, size, |it| it.count_placements(puzzle, queens))?;
            run.print(count, json!({ "queens": queens }))
        } else if let Some(turn) = self.symmetric {
            let (name, symmetry) = match turn {
                Turn::Half => ("half", Symmetry::Rotate180),
                Turn::Quarter => ("quarter", Symmetry::Rotate90),
            };
            let count = ask(&counter, size, |it| it.count_symmetric(size, symmetry))?;
            run.print(count, json!({ "symmetric": name }))
        } else if self.long.estimate {
            estimate::print(
                &counter,
                classic(&puzzle, for_pieces)?,
                &run,
                self.long.sample_time,
            )
        } else if in_pieces {
            self.count_pieces(&counter, classic(&puzzle, for_pieces)?, run)
        } else {
            count_puzzle(&counter, &puzzle, run)
        }
    }

    fn counter(&self) -> Result<Counter> {
        let mut counter = Counter::new().simd(self.simd.unwrap_or_else(Simd::best));
        // A level that the CPU lacks is refused even where a search would not use it.
        counter.check(1)?;
        if let Some(threads) = self.batch.threads {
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

    /// A region puzzle, or a classic one that is too large for the counter, is left to a search.
    fn check_for_search(&self, puzzle: &AnyPuzzle) -> Result {
        if self.long.max_memory.is_some() {
            classic(puzzle, "--max-memory")?;
            let cause = format!("the size is past its limit of {MAX_COUNT_SIZE}");
            return Err(Failure::about("--max-memory", cause));
        }
        if self.batch.threads > Some(1) || !matches!(self.simd, None | Some(Simd::Portable)) {
            stderr::say(format_args!(
                "note: a region puzzle, or a puzzle past size {MAX_COUNT_SIZE}, is counted on one \
                 thread, with portable instructions"
            ));
        }
        Ok(())
    }

    fn count_pieces(&self, counter: &Counter, puzzle: &Puzzle, run: Run) -> Result {
        let Finished {
            work,
            threads,
            last_save,
        } = self.long.count(counter, puzzle)?;
        let (size, run) = (puzzle.size(), Run { threads, ..run });
        if self.unique {
            let count = ask(counter, size, |it| it.unique(size, work.tally.subtotal()))?;
            run.print(count, json!({ "unique": true }))?;
        } else {
            run.print_record(&work)?;
        }
        last_save
    }
}

/// The whole count of a board with clues, by whichever way is the faster.
fn count_puzzle(counter: &Counter, puzzle: &AnyPuzzle, mut run: Run) -> Result {
    let counted = ask(counter, run.size, |it| puzzle.count_with(it))?;
    (run.threads, run.simd) = (counted.threads, counted.simd);
    match puzzle.as_classic() {
        None => run.print(counted.count, json!({ "stars": puzzle.stars() })),
        Some(puzzle) if run.as_json && run.size <= MAX_COUNT_SIZE => {
            // However it was found, the count is what all the pieces add up to.
            let begun = Tally::begin(puzzle, Scheme::default(), Shard::WHOLE)?;
            let tally = begun.restore(Shard::WHOLE, begun.pieces(), counted.count)?;
            run.print_record(&Record::of_new_run(tally))
        }
        Some(_) => run.print(counted.count, json!({})),
    }
}
