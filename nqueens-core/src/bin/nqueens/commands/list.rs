use std::iter;
use std::sync::Mutex;
use std::time::Duration;

use nqueens_core::{Control, Exact, Format, Puzzle, Solution};

use crate::background::alongside;
use crate::boards::{FormatArg, sheet};
use crate::failure::{Failure, Result};
use crate::input::BoardArgs;
use crate::values;

const EXAMPLES: &str = "\
Examples:
  nqueens list 6
  nqueens list 16 --format columns | head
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

    /// Stop after this many
    #[arg(long, value_name = "K", value_parser = values::amount)]
    limit: Option<usize>,

    #[command(flatten)]
    format: FormatArg,
}

impl Args {
    pub fn run(self) -> Result {
        let puzzle = self.board.load()?;
        let control = Control::new();
        let solutions = self.solutions(&puzzle, control.clone())?;
        let mut solutions = solutions.take(self.limit.unwrap_or(usize::MAX));
        let printer = self.format.printer(puzzle.size())?;
        if printer.format() == Format::Svg {
            return sheet::print(solutions, &puzzle);
        }

        let printer = Mutex::new(printer);
        let printer = || printer.lock().expect("no holder panics");
        let mut flushed = Ok(());
        let flush = || {
            if let Err(failure) = printer().flush() {
                flushed = Err(failure);
                control.stop();
            }
        };
        let print = || solutions.try_for_each(|solution| printer().solution(&solution, &puzzle));
        alongside(iter::repeat(FLUSH_PAUSE), flush, print)??;
        flushed?;
        printer().flush()
    }

    fn solutions(
        &self,
        puzzle: &Puzzle,
        control: Control,
    ) -> Result<Box<dyn Iterator<Item = Solution>>> {
        let solutions = match (puzzle.is_blank(), self.unique) {
            (true, false) => nqueens_core::solutions(puzzle.size()),
            (true, true) => nqueens_core::unique_solutions(puzzle.size()),
            (false, false) => {
                let exact = Exact::new(puzzle).map_err(Failure::refused)?;
                let solutions = exact.control(control).solutions();
                return Ok(Box::new(solutions.map_while(|solution| solution.ok())));
            }
            (false, true) => {
                return Err(Failure::refused(
                    "--unique needs a size or an empty board: a puzzle's clues break the symmetry",
                ));
            }
        };
        let solutions = solutions.map_err(|error| {
            Failure::Refused(format!(
                "{error} for listing; `solve` finds one solution of a larger board"
            ))
        })?;
        Ok(Box::new(solutions.control(control)))
    }
}
