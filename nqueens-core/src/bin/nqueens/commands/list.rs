use std::iter;
use std::sync::Mutex;
use std::time::Duration;

use nqueens_core::{
    AnyPuzzle, Control, Counter, Error, Exact, Format, Placement, Placements, Puzzle, Solution,
    Solutions,
};

use super::count::ask;
use crate::background::alongside;
use crate::boards::{FormatArg, MAX_IN_GALLERY, too_many_for_a_picture};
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

/// The most solutions that are sought only to learn that a list is too long for a picture.
const MAX_PROBED: u64 = 200_000;

/// Print every solution of an empty board (size up to 32) or of a puzzle
///
/// Solutions are printed as they are found; an empty board's, and those of --queens, come in
/// lexicographic order.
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
        if self.format.is(Format::Svg) && self.surely_overfills_a_picture(&puzzle)? {
            return Err(too_many_for_a_picture("--limit"));
        }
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
        let print = |is_flushed_for_us: bool| {
            boards.try_for_each(|board| {
                printer().answer(&puzzle, board?)?;
                match is_flushed_for_us {
                    true => Ok(()),
                    false => printer().flush(),
                }
            })
        };
        let printed = alongside(iter::repeat(FLUSH_PAUSE), flush, print);
        flushed.and(printed)?;
        printer().finish()
    }

    /// A list in order can take minutes to begin. Exact search keeps no order, and so shows at once
    /// that there are too many boards.
    fn surely_overfills_a_picture(&self, puzzle: &AnyPuzzle) -> Result<bool> {
        let is_ordered = |it: &&Puzzle| it.is_blank() || self.queens.is_some();
        let is_unlimited = self.limit.is_none_or(|limit| limit > MAX_IN_GALLERY);
        let Some(puzzle) = puzzle
            .as_classic()
            .filter(|it| is_ordered(it) && is_unlimited)
        else {
            return Ok(false);
        };
        // The most solutions that one board of the list stands for: its turns and reflections, or
        // the ways to fill its empty rows.
        let each = match self.queens.map(|it| puzzle.size().checked_sub(it)) {
            Some(Some(empty_rows)) => (1..=empty_rows as u64).fold(1, u64::saturating_mul),
            Some(None) => return Ok(false),
            None if self.unique => 8,
            None => 1,
        };
        let most = each.saturating_mul(self.skip.saturating_add(MAX_IN_GALLERY as u64));
        if most > MAX_PROBED
            || self
                .queens
                .is_some_and(|it| it < puzzle.given().queens().len())
        {
            return Ok(false);
        }
        Ok(Exact::new(puzzle)?.solutions().nth(most as usize).is_some())
    }

    /// The list, and how many of its boards are still to be found and dropped.
    fn boards(&self, puzzle: &AnyPuzzle, control: &Control) -> Result<(Boards, u64)> {
        let (size, control) = (puzzle.size(), control.clone());
        if let Some(queens) = self.queens {
            let puzzle = classic(puzzle, "--queens")?;
            if queens != size {
                let boards = Placements::of(puzzle, queens).map_err(|it| too_large("board", it))?;
                return Ok((Box::new(boards.control(control)), self.skip));
            } else if !puzzle.is_blank() {
                let list = Solutions::of(puzzle).map_err(|it| too_large("solution", it))?;
                return Ok((placements(list, control), self.skip));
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
        Ok((placements(list, control), skip))
    }
}

fn placements(list: Solutions, control: Control) -> Boards {
    Box::new(list.control(control).map(|it| it.map(Solution::into)))
}

fn too_large(what: &str, error: Error) -> Failure {
    Failure::Refused(format!(
        "{error}; `solve` finds one {what} of a larger board"
    ))
}
