use std::path::PathBuf;

use clap::ValueHint;
use nqueens_core::{Advice, Marks};

use crate::failure::{Failure, Result};
use crate::input::{BoardArgs, Source};
use crate::progress::{self, SEARCHING};
use crate::stdout::Stdout;

const EXAMPLES: &str = "\
Examples:
  nqueens hint puzzle.txt
  nqueens hint puzzle.txt --position so-far.txt
  nqueens hint puzzle.txt --all > walkthrough.txt";

/// Explain the next step of a puzzle
///
/// Squares are (row, col), from 0 at the top left. From a wrong position, the step is a queen or
/// cross to take back. The exit code is 1 if the puzzle has no solution.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// A board with the player's queens (Q) and crosses (#), or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    position: Option<PathBuf>,

    /// Print every step to the end, with a blank line between them
    #[arg(long)]
    all: bool,
}

impl Args {
    pub fn run(self) -> Result {
        let position = self.position.map(Source::from);
        if matches!(position, Some(Source::Stdin)) && self.board.is_stdin() {
            let cause = "the puzzle and --position cannot both be standard input";
            return Err(Failure::refused(cause));
        }
        let puzzle = self.board.load()?;
        let mut marks = match &position {
            Some(source) => read_marks(source, &self.board)?,
            None => puzzle.start(),
        };
        let mut stdout = Stdout::new();
        loop {
            let advice = progress::watch_task(SEARCHING, |it| Ok(puzzle.next_step(&marks, &it)?))?;
            if advice == Advice::NoAnswer {
                return Err(Failure::No("no solution: proven impossible".into()));
            }
            stdout.write(format_args!("{advice}\n"))?;
            match advice {
                Advice::Step(step) if self.all => marks.apply(&step),
                _ => return stdout.flush(),
            }
            stdout.write("\n")?;
            stdout.flush()?;
        }
    }
}

fn read_marks(source: &Source, board: &BoardArgs) -> Result<Marks> {
    let mut marks = None;
    source.read_boards(board.reading.boards(), |boards| {
        for board in boards {
            if marks.is_some() {
                let cause = format!("a second board begins on line {}", board.line());
                return Err(Failure::about(source, cause));
            }
            marks = Some(Marks::from(&board.into_puzzle()));
        }
        Ok(())
    })?;
    marks.ok_or_else(|| Failure::about(source, "it holds no board"))
}
