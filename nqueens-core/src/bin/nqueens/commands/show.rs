use crate::boards::{FOR_PUZZLES, FormatArg};
use crate::failure::Result;
use crate::input::BoardArgs;

const EXAMPLES: &str = "\
Examples:
  nqueens show pasted.txt
  nqueens show puzzle.txt --format svg > puzzle.svg
  nqueens show regions.txt --format puzzlink";

/// Print a board as it was read: to see it, or to convert it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    format: FormatArg<FOR_PUZZLES>,
}

impl Args {
    pub fn run(self) -> Result {
        let puzzle = self.board.load()?;
        let mut printer = self.format.puzzle_printer(&puzzle)?;
        printer.puzzle(puzzle)?;
        printer.flush()
    }
}
