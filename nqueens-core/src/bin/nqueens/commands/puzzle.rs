use std::hash::{BuildHasher, RandomState};

use clap::ValueEnum;
use nqueens_core::{Difficulty, generate};

use crate::boards::FormatArg;
use crate::failure::{Failure, Result};
use crate::{stderr, values};

const EXAMPLES: &str = "\
Examples:
  nqueens puzzle 8
  nqueens puzzle 12 --difficulty hard --seed 7 > puzzle.txt
  nqueens puzzle 10 --format svg > puzzle.svg";

/// A seed that is picked for the user is short enough to type again.
const PICKED_SEEDS: u64 = 1_000_000_000;

/// Make a puzzle that has exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board's size, from 4 to 16
    #[arg(value_name = "N", value_parser = values::size)]
    size: usize,

    /// The same seed gives the same puzzle [default: a new one, reported on standard error]
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,

    /// The hardest reasoning that the puzzle needs [default: medium, or the nearest that the size has]
    #[arg(long, value_name = "GRADE")]
    difficulty: Option<Grade>,

    #[command(flatten)]
    format: FormatArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum Grade {
    /// Some row or column always has only one free square left
    Easy,
    /// Needs elimination
    Medium,
    /// Needs look-ahead
    Hard,
}

impl Args {
    pub fn run(self) -> Result {
        let wanted = match self.difficulty.unwrap_or(Grade::Medium) {
            Grade::Easy => Difficulty::Easy,
            Grade::Medium => Difficulty::Medium,
            Grade::Hard => Difficulty::Hard,
        };
        let pick = || RandomState::new().hash_one(()) % PICKED_SEEDS;
        let (size, seed) = (self.size, self.seed.unwrap_or_else(pick));
        let generated = generate(size, wanted, seed).map_err(Failure::refused)?;
        if self.seed.is_none() {
            stderr::say(format_args!("seed: {seed}"));
        }
        if self.difficulty.is_some() && generated.difficulty != wanted {
            stderr::say(format_args!(
                "note: size {size} has no {wanted} puzzles; this one is {}, the nearest grade",
                generated.difficulty
            ));
        }
        let mut printer = self.format.printer(size)?;
        printer.puzzle(&generated.puzzle)?;
        printer.flush()
    }
}
