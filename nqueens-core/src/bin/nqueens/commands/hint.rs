use std::path::PathBuf;

use clap::ValueHint;
use nqueens_core::{Advice, BoardReader, Marks, Names, Step};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::input::{BoardArgs, Source, classic};
use crate::names::NamesArg;
use crate::progress::{self, SEARCHING};
use crate::stderr;
use crate::stdout::Stdout;

const EXAMPLES: &str = "\
Examples:
  nqueens hint puzzle.txt --names words
  nqueens hint screenshot.png
  nqueens hint puzzle.txt --position so-far.txt
  nqueens hint puzzle.txt --all > walkthrough.txt";

/// Explain the next step of a puzzle
///
/// From a wrong position, the step is a queen or cross to take back. The exit code is 1 if the
/// puzzle has no solution.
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

    /// Print a line of JSON for each step, with its action, squares, rule and text
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    names: NamesArg,
}

impl Args {
    pub fn run(self) -> Result {
        let position = self.position.map(Source::from);
        if matches!(position, Some(Source::Stdin)) && self.board.is_stdin() {
            let cause = "the puzzle and --position cannot both be standard input";
            return Err(Failure::refused(cause));
        }
        let (puzzle, shown) = self.board.load_game()?;
        let mut marks = match &position {
            Some(source) => read_marks(source, &self.board)?,
            None => shown.unwrap_or_else(|| Ok(puzzle.start()))?,
        };
        let (mut stdout, names) = (Stdout::new(), self.names.of(&puzzle));
        let mut is_first = true;
        while is_first || self.all {
            let advice = progress::watch_task(SEARCHING, |it| Ok(puzzle.next_step(&marks, &it)?))?;
            let gap = if is_first { "" } else { "\n" };
            match &advice {
                Advice::NoAnswer => {
                    return Err(Failure::No("no solution: proven impossible".into()));
                }
                Advice::Solved if self.json && is_first => stderr::say(&advice),
                Advice::Solved if self.json => {}
                Advice::Solved => stdout.write(format_args!("{gap}{advice}\n"))?,
                Advice::Step(step) if self.json => {
                    stdout.write(format_args!("{}\n", members(step, &names)))?
                }
                Advice::Step(step) => {
                    stdout.write(format_args!("{gap}{}\n", step.describe(&names)))?
                }
            }
            stdout.flush()?;
            let Advice::Step(step) = advice else { break };
            marks.apply(&step);
            is_first = false;
        }
        Ok(())
    }
}

fn members(step: &Step, names: &impl Names) -> Value {
    json!({
        "action": step.action,
        "squares": step.squares,
        "rule": step.rule.name(),
        "grade": step.difficulty(),
        "text": step.describe(names),
    })
}

fn read_marks(source: &Source, board: &BoardArgs) -> Result<Marks> {
    let reader = BoardReader::new(source.text()?, board.reading.options().answers());
    let position = reader.only().map_err(|error| source.refuse(&error))?;
    Ok(Marks::from(classic(&position.puzzle, "--position")?))
}
