use std::path::PathBuf;

use clap::ValueHint;
use nqueens_core::{Advice, AnyPuzzle, BoardReader, Control, Error, Marks, Names, Step};
use serde_json::{Value, json};

use crate::each::{EachArgs, GRACE, needs_each};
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
#[command(after_help = EXAMPLES, mut_arg("threads", needs_each))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// A board with the player's queens (Q) and crosses (#), or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "each")]
    position: Option<PathBuf>,

    /// Print every step to the end, with a blank line between them
    #[arg(long)]
    all: bool,

    /// Print a line of JSON for each step, with its action, squares, rule and text
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    names: NamesArg,

    #[command(flatten)]
    batch: EachArgs,
}

impl Args {
    pub fn run(self) -> Result {
        let (batch, names) = (self.batch, self.names);
        if batch.each {
            return batch.run(&self.board, move |puzzle, control| {
                let steps = all_steps(puzzle, names, &control).map_err(|it| batch.failure(it))?;
                Ok(json!({ "steps": steps }))
            });
        }
        let control = batch.control(GRACE);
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
        let (mut stdout, names) = (Stdout::new(), names.of(&puzzle));
        let mut is_first = true;
        while is_first || self.all {
            let advice = progress::watch_under(SEARCHING, control.clone(), |it| {
                puzzle.next_step(&marks, &it)
            })?;
            let advice = advice.map_err(|error| batch.failure(error))?;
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

/// From the start to an answer, or `None` if there is none.
fn all_steps(
    puzzle: &AnyPuzzle,
    names: NamesArg,
    control: &Control,
) -> std::result::Result<Option<Vec<Value>>, Error> {
    let (mut marks, mut steps, names) = (puzzle.start(), Vec::new(), names.of(puzzle));
    loop {
        match puzzle.next_step(&marks, control)? {
            Advice::NoAnswer => return Ok(None),
            Advice::Solved => return Ok(Some(steps)),
            Advice::Step(step) => {
                steps.push(members(&step, &names));
                marks.apply(&step);
            }
        }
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
