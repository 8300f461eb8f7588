use nqueens_core::Grade;
use nqueens_core::solving::Rating;
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::input::BoardArgs;
use crate::progress::{self, SEARCHING};
use crate::stdout;

const EXAMPLES: &str = "\
Examples:
  nqueens grade puzzle.txt
  nqueens grade regions.txt --stars 2 --json";

/// Tell whether a puzzle has exactly one answer, and how hard it is to find
///
/// Prints easy, medium or hard; or search, if the hints' reasoning does not reach the one answer.
/// Otherwise it prints several or none, and the exit code is 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// Print a JSON object with the grade and, for one answer, a score that rises with the work
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result {
        let puzzle = self.board.load()?;
        let (grade, line) = progress::watch_task(SEARCHING, |control| {
            if self.json {
                let rating = puzzle.rate(&control)?;
                return Ok((rating.grade.clone(), members(&rating).to_string()));
            }
            let grade = puzzle.grade(&control)?;
            Ok((grade.clone(), grade.to_string()))
        })?;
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
