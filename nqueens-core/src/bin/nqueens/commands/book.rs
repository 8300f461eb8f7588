use std::path::PathBuf;

use clap::ValueHint;
use nqueens_core::{AnyPuzzle, Sheet};

use crate::entries::Entries;
use crate::failure::{Failure, Result};
use crate::input::{ReadArgs, Source};
use crate::stderr;
use crate::{parallel, progress, signals, stdout};

const EXAMPLES: &str = "\
Examples:
  nqueens book monday.txt tuesday.txt --title 'Club night' > book.html
  nqueens puzzle 9 --regions --count 20 | nqueens book - > book.html";

/// The page is held in memory, and a browser must open it.
const MAX_PUZZLES: usize = 10_000;
/// A square of a larger board would be under 3 mm wide.
const MAX_SIZE: usize = 60;

/// Make one HTML page to print from puzzles of your own
///
/// They come easiest first, numbered and graded, with page numbers and the answers at the end.
/// Each must have exactly one answer.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files of one or more puzzles each; `-` is standard input
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// The heading of every page of puzzles
    #[arg(long, value_name = "TEXT", default_value = "Puzzles")]
    title: String,

    #[command(flatten)]
    reading: ReadArgs,
}

/// A puzzle, after its name for messages.
type Named = (String, AnyPuzzle);

impl Args {
    pub fn run(self) -> Result {
        let (puzzles, mut refusals) = self.read()?;
        let (total, mut book) = (puzzles.len(), Sheet::new(self.title));
        let mut rated = parallel::map(puzzles, None, |(name, puzzle): Named| {
            (puzzle.rate(&signals::control()), name, puzzle)
        });
        let control = signals::control();
        let add_all = |steps: progress::Steps| {
            for (done, (rating, name, puzzle)) in (1..).zip(&mut rated) {
                if let Err(error) = rating.and_then(|it| book.add_rated(&puzzle, &it, &control)) {
                    refusals.push(Failure::about(name, error));
                }
                if control.is_stopped() {
                    break;
                }
                steps.set(done, Some(total as u128));
            }
        };
        signals::deferred(|| progress::with_bar("grading", 0, add_all));
        if signals::received().is_some() {
            return Err(signals::stopped("no book was made"));
        }
        let Some(last) = refusals.pop() else {
            return stdout::print_line(book);
        };
        // A setter wants to hear of all the faults at once.
        for refusal in refusals {
            stderr::say(format_args!("error: {}", refusal.into_cause()));
        }
        Err(last)
    }

    /// The puzzles, and what could not be read.
    fn read(&self) -> Result<(Vec<Named>, Vec<Failure>)> {
        let (mut puzzles, mut refusals) = (Vec::new(), Vec::new());
        for source in self.files.iter().cloned().map(Source::from) {
            for (index, entry) in (1..).zip(Entries::open(&source, &self.reading)?) {
                if puzzles.len() + refusals.len() == MAX_PUZZLES {
                    let cause = format!("a book holds at most {MAX_PUZZLES} puzzles");
                    return Err(Failure::Refused(cause));
                }
                let mut name = format!("{source}: puzzle {index}");
                name.extend(entry.line.map(|line| format!(", line {line}")));
                name.extend(entry.id.map(|id| format!(", id {id}")));
                match entry.puzzle {
                    Ok(puzzle) if puzzle.size() <= MAX_SIZE => puzzles.push((name, puzzle)),
                    Ok(_) => {
                        let cause = format!("its size is past a book's limit of {MAX_SIZE}");
                        refusals.push(Failure::about(name, cause));
                    }
                    Err(unreadable) => refusals.push(Failure::about(name, unreadable.into_cause())),
                }
            }
        }
        Ok((puzzles, refusals))
    }
}
