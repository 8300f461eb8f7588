use std::iter;
use std::sync::Mutex;
use std::time::Duration;

use nqueens_core::{AnyPuzzle, Control, Counter, Error, Placement, Placements, Solution};

use super::count::ask;
use crate::background::alongside;
use crate::boards::FormatArg;
use crate::failure::{Failure, Result};
use crate::input::{BoardArgs, classic};
use crate::{progress, signals, values};

const EXAMPLES: &str = "\
Examples:
  nqueens list 6
  nqueens list 16 --format columns | head
  nqueens list 18 --skip 333000000 --limit 1
  nqueens list 5 --queens 3
  nqueens list puzzle.txt --limit 2
  nqueens list 8 --unique --format svg > twelve.svg";

/// The longest that a solution waits in the buffer while the next one is hard to find.
const FLUSH_PAUSE: Duration = Duration::from_millis(50);

/// Print every solution of an empty board (size up to 32) or of a puzzle
///
/// Solutions are printed as they are found; those of an empty board come in lexicographic order.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// Of solutions that differ only by rotation or reflection, print the first (empty boards only)
    #[arg(long)]
    unique: bool,

    /// List the boards with this many queens, the given ones included (size up to 32)
    #[arg(long, value_name = "K", value_parser = values::amount, conflicts_with = "unique")]
    queens: Option<usize>,

    /// Leave out this many from the start of the list
    #[arg(long, value_name = "K", value_parser = values::whole, default_value = "0")]
    skip: u64,

    /// Stop after this many
    #[arg(long, value_name = "K", value_parser = values::amount)]
    limit: Option<usize>,

    #[command(flatten)]
    format: FormatArg,
}

type Boards = Box<dyn Iterator<Item = std::result::Result<Placement, Error>>>;

impl Args {
    pub fn run(self) -> Result {
        let (puzzle, control) = (self.board.load()?, signals::control());
        let (mut boards, skip) = self.boards(&puzzle, &control)?;
        let printer = self.format.answer_printer(&puzzle)?;
        if skip > 0 {
            progress::watch(|_| {
                (0..skip)
                    .zip(&mut boards)
                    .try_for_each(|(_, it)| Ok(it.map(drop)?))
            })?;
        }
        let mut boards = boards.take(self.limit.unwrap_or(usize::MAX));
        let printer = Mutex::new(printer.for_several("--limit"));
        let printer = || printer.lock().expect("no holder panics");
        let mut flushed = Ok(());
        // The output may be closed while the next board is hard to find.
        let flush = || {
            if let Err(failure) = printer().flush() {
                flushed = Err(failure);
                control.stop();
            }
        };
        let print = || boards.try_for_each(|board| printer().answer(&puzzle, board?));
        let printed = alongside(iter::repeat(FLUSH_PAUSE), flush, print)?;
        flushed.and(printed)?;
        printer().finish()
    }

    /// The list, and how many of its boards are still to be found and dropped.
    fn boards(&self, puzzle: &AnyPuzzle, control: &Control) -> Result<(Boards, u64)> {
        let (size, control) = (puzzle.size(), control.clone());
        if let Some(queens) = self.queens {
            let puzzle = classic(puzzle, "--queens")?;
            if queens != size {
                let boards = Placements::of(puzzle, queens).map_err(|it| too_large("board", it))?;
                return Ok((Box::new(boards.control(control)), self.skip));
            }
        }
        let Some(blank) = puzzle.as_classic().filter(|it| it.is_blank()) else {
            if self.unique {
                classic(puzzle, "--unique")?;
                return Err(Failure::refused(
                    "--unique needs a size or an empty board: a puzzle's clues break the symmetry",
                ));
            }
            return Ok((Box::new(puzzle.solutions(&control)), self.skip));
        };
        let list = if self.unique {
            nqueens_core::unique_solutions
        } else {
            nqueens_core::solutions
        };
        let (mut list, mut skip) = (
            list(size).map_err(|it| too_large("solution", it))?,
            self.skip,
        );
        if skip > 0 && !self.unique {
            let start = ask(&Counter::new(), size, |it| {
                it.solution_at(blank, skip.into())
            })?;
            let Some(start) = start else {
                return Ok((Box::new(iter::empty()), 0));
            };
            (list, skip) = (list.starting_at(&start), 0);
        }
        Ok((
            Box::new(list.control(control).map(|it| it.map(Solution::into))),
            skip,
        ))
    }
}

fn too_large(what: &str, error: Error) -> Failure {
    Failure::Refused(format!(
        "{error}; `solve` finds one {what} of a larger board"
    ))
}
