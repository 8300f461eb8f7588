use std::iter::{self, Fuse};
use std::sync::Mutex;
use std::time::Duration;

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Control, Counter, Exact, Placements, Puzzle, Solution};

use super::count::ask;
use crate::background::alongside;
use crate::boards::{FormatArg, Printer};
use crate::failure::{Failure, Result};
use crate::input::BoardArgs;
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

impl Args {
    pub fn run(self) -> Result {
        match self.board.load_any()? {
            AnyPuzzle::Classic(puzzle) => self.list_classic(&puzzle),
            AnyPuzzle::Regions(puzzle) => self.list_answers(&puzzle),
        }
    }

    fn list_answers(&self, puzzle: &RegionPuzzle) -> Result {
        let has_queens = self.queens.is_some();
        Failure::only_for_classic(&[(self.unique, "--unique"), (has_queens, "--queens")])?;
        let (printer, control) = (self.format.answer_printer(puzzle)?, signals::control());
        let answers = walk(puzzle.answers(&control).flatten(), self.skip)?;
        self.print(answers, printer, &control, |printer, answer| {
            printer.answer(&answer, puzzle)
        })
    }

    fn list_classic(&self, puzzle: &Puzzle) -> Result {
        let solution = |printer: &mut Printer, it: Solution| printer.solution(&it, puzzle);
        let (size, control) = (puzzle.size(), signals::control());
        let too_large = |what: &str, error| {
            Failure::Refused(format!(
                "{error} for listing; `solve` finds one {what} of a larger board"
            ))
        };
        if let Some(queens) = self.queens.filter(|&queens| queens != size) {
            let boards =
                Placements::of(puzzle, queens).map_err(|error| too_large("board", error))?;
            let (printer, boards) = (self.format.printer(size)?, boards.control(control.clone()));
            return self.print(
                walk(boards, self.skip)?,
                printer,
                &control,
                |printer, board| printer.placement(&board, puzzle),
            );
        }
        if !puzzle.is_blank() {
            if self.unique {
                return Err(Failure::refused(
                    "--unique needs a size or an empty board: a puzzle's clues break the symmetry",
                ));
            }
            let exact = Exact::new(puzzle).map_err(Failure::refused)?;
            let printer = self.format.printer(size)?;
            let solutions = exact.control(control.clone()).solutions();
            let solutions = solutions.map_while(|solution| solution.ok());
            return self.print(walk(solutions, self.skip)?, printer, &control, solution);
        }

        let list = if self.unique {
            nqueens_core::unique_solutions
        } else {
            nqueens_core::solutions
        };
        let solutions = list(size).map_err(|error| too_large("solution", error))?;
        let (printer, solutions) = (
            self.format.printer(size)?,
            solutions.control(control.clone()),
        );
        if self.unique || self.skip == 0 {
            return self.print(walk(solutions, self.skip)?, printer, &control, solution);
        }
        let start = ask(&Counter::new(), size, |it| {
            it.solution_at(puzzle, self.skip.into())
        })?;
        let rest = start.map(|start| solutions.starting_at(&start));
        self.print(rest.into_iter().flatten(), printer, &control, solution)
    }

    /// Stops `control` if the output is closed while the next board is hard to find.
    fn print<Board>(
        &self,
        boards: impl Iterator<Item = Board>,
        printer: Printer,
        control: &Control,
        print_one: impl Fn(&mut Printer, Board) -> Result,
    ) -> Result {
        let mut boards = boards.take(self.limit.unwrap_or(usize::MAX));
        let printer = Mutex::new(printer.for_several("--limit"));
        let printer = || printer.lock().expect("no holder panics");
        let mut flushed = Ok(());
        let flush = || {
            if let Err(failure) = printer().flush() {
                flushed = Err(failure);
                control.stop();
            }
        };
        let print = || boards.try_for_each(|board| print_one(&mut printer(), board));
        alongside(iter::repeat(FLUSH_PAUSE), flush, print)??;
        flushed?;
        printer().finish()
    }
}

/// The list without its first `skip` boards, which are found and dropped.
fn walk<List: Iterator>(boards: List, skip: u64) -> Result<Fuse<List>> {
    let mut boards = boards.fuse();
    if skip > 0 {
        progress::watch(|_| Ok((0..skip).zip(&mut boards).count()))?;
    }
    Ok(boards)
}
