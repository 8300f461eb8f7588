use nqueens_core::Grade;
use nqueens_core::solving::Rating;
use serde_json::{Value, json};

use crate::each::{EachArgs, GRACE, needs_each};
use crate::failure::{Failure, Result};
use crate::input::BoardArgs;
use crate::progress::{self, SEARCHING};
use crate::stdout;

const EXAMPLES: &str = "\
Examples:
  nqueens grade puzzle.txt
  nqueens grade regions.txt --stars 2 --json
  nqueens grade many.jsonl --each --timeout 5";

/// Tell whether a puzzle has exactly one answer, and how hard it is to find
///
/// Prints easy, medium or hard; or search, if the hints' reasoning does not reach the one answer.
/// Otherwise it prints several or none, and the exit code is 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("threads", needs_each))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// Print a JSON object with the grade and, for one answer, a score that rises with the work
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    batch: EachArgs,
}

impl Args {
    pub fn run(self) -> Result {
        let batch = self.batch;
        if batch.each {
            return batch.run(&self.board, move |puzzle, control| {
                Ok(members(
                    &puzzle.rate(&control).map_err(|it| batch.failure(it))?,
                ))
            });
        }
        let (control, puzzle) = (batch.control(GRACE), self.board.load()?);
        let graded = progress::watch_under(SEARCHING, control, |control| match self.json {
            true => (puzzle.rate(&control)).map(|it| (members(&it).to_string(), it.grade)),
            false => (puzzle.grade(&control)).map(|grade| (grade.to_string(), grade)),
        })?;
        let (line, grade) = graded.map_err(|error| batch.failure(error))?;
        let verdict = match &grade {
            Grade::Reasoned(_) | Grade::Search => Ok(()),
            Grade::NoAnswer => Err(Failure::No(String::new())),
            Grade::Several(one, other) => Err(Failure::No(format!(
                "two of its answers:\n{one}\n\n{other}"
            ))),
        };
        match stdout::print_line(line) {
            Ok(()) | Err(Failure::ClosedPipe) => verdict,
            failed => failed,
        }
    }
}

fn members(rating: &Rating) -> Value {
    let mut members = json!({ "grade": rating.grade.to_string() });
    if let Some(score) = rating.score {
        members["score"] = json!(score);
    }
    members
}
