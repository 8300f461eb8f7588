//! `--each`: one question for every puzzle of a file, and a line of JSON for each answer.

use std::io::{self, IsTerminal};
use std::time::Duration;

use nqueens_core::{AnyPuzzle, Control, Error};
use serde::Serialize;
use serde_json::{Value, json};

use crate::entries::Entries;
use crate::failure::{Failure, Result};
use crate::input::BoardArgs;
use crate::{deadline, parallel, progress, signals, stdout, values};

/// The time that a command gets to stop by itself after its time limit.
pub const GRACE: Duration = Duration::from_millis(200);

#[derive(clap::Args, Clone, Copy)]
pub struct EachArgs {
    /// Print a line of JSON for each puzzle in the file, in its order
    #[arg(long)]
    pub each: bool,

    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "T", value_parser = values::positive)]
    pub threads: Option<usize>,

    /// Give up after this long; with --each, on that puzzle only
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub timeout: Option<Duration>,
}

/// For a flag that means nothing with only one puzzle.
pub fn needs_each(flag: clap::Arg) -> clap::Arg {
    flag.requires("each")
}

impl EachArgs {
    /// The control of a run on one puzzle. The time limit covers reading and writing too.
    pub fn control(self, grace: Duration) -> Control {
        let enforce = |limit| deadline::enforce(limit, grace);
        self.timeout.map_or_else(signals::control, enforce)
    }

    /// The library's error as an ending. Unless a signal came, only the time limit stops any work.
    pub fn failure(self, error: Error) -> Failure {
        match self.timeout {
            Some(limit) if error.is_stopped() => Failure::GaveUp(deadline::ran_out(limit)),
            _ => error.into(),
        }
    }

    /// Asks the `question` of each puzzle. Its answer is an object: the members of that line.
    pub fn run(
        self,
        board: &BoardArgs,
        question: impl Fn(&AnyPuzzle, Control) -> Result<Value> + Send + Sync + 'static,
    ) -> Result {
        let source = board
            .source()
            .ok_or_else(|| Failure::refused("--each needs a file, not a size"))?;
        let puzzles = Entries::open_live(source, &board.reading)?;
        let answers = parallel::map(puzzles, self.threads, move |entry| {
            let control = self.timeout.map_or_else(Control::new, deadline::control);
            (entry.id, entry.puzzle.and_then(|it| question(&it, control)))
        });
        let mut lines = Lines::default();
        let print = || {
            answers
                .into_iter()
                .try_for_each(|(id, answer)| lines.print(id, answer))
        };
        // On a terminal, the lines themselves show the progress.
        let printed = match io::stdout().is_terminal() {
            true => print(),
            false => progress::with_bar("working through the file", 0, |_| print()),
        };
        lines.ending(printed)
    }
}

/// The output of a batch, and what went wrong in it.
#[derive(Default)]
pub struct Lines {
    pub printed: u64,
    refused: u64,
    given_up: u64,
}

#[derive(Serialize)]
struct Line {
    index: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    members: Value,
}

impl Lines {
    /// Prints the line at once, since a program may be waiting for it to send the next puzzle.
    pub fn print(&mut self, id: Option<Value>, answer: Result<Value>) -> Result {
        let members = answer.unwrap_or_else(|failure| json!({ "error": self.note(failure) }));
        self.printed += 1;
        let index = self.printed;
        stdout::print_line(stdout::json(&Line { index, id, members }))
    }

    /// Counts a failure towards the [ending](Self::ending), and gives its cause.
    pub fn note(&mut self, failure: Failure) -> String {
        match failure {
            Failure::GaveUp(_) => self.given_up += 1,
            _ => self.refused += 1,
        }
        failure.into_cause()
    }

    /// A script that reads only the first lines must still learn of an error.
    pub fn ending(&self, printed: Result) -> Result {
        let errors = self.refused + self.given_up;
        let summary = format!("the lines with an `error`: {errors} of {}", self.printed);
        match printed {
            Ok(()) | Err(Failure::ClosedPipe) if self.refused > 0 => Err(Failure::Refused(summary)),
            Ok(()) | Err(Failure::ClosedPipe) if errors > 0 => Err(Failure::GaveUp(summary)),
            printed => printed,
        }
    }
}
