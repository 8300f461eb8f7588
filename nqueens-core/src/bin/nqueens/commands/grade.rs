use nqueens_core::Grade;

use crate::failure::{Failure, Result};
use crate::input::BoardArgs;
use crate::progress::{self, SEARCHING};
use crate::stdout;

const EXAMPLES: &str = "\
Examples:
  nqueens grade puzzle.txt
  nqueens grade regions.txt --stars 2";

/// Tell whether a puzzle has exactly one answer, and how hard it is to find
///
/// Prints easy, medium or hard; or search, if the hints' reasoning does not reach the one answer.
/// Otherwise it prints several or none, and the exit code is 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self) -> Result {
        let puzzle = self.board.load()?;
        let grade = progress::watch_task(SEARCHING, |control| Ok(puzzle.grade(&control)?))?;
        let verdict = match &grade {
            Grade::Reasoned(_) | Grade::Search => Ok(()),
            Grade::NoAnswer => Err(Failure::No(String::new())),
            Grade::Several(one, other) => Err(Failure::No(format!(
                "two of its answers:\n{one}\n\n{other}"
            ))),
        };
        match stdout::print_line(grade) {
            Ok(()) | Err(Failure::ClosedPipe) => verdict,
            failed => failed,
        }
    }
}
