mod pairs;

use std::cell::RefCell;
use std::path::PathBuf;

use clap::ValueHint;
use nqueens_core::{AnyPuzzle, BoardReader, Breach, Names, Placement, Puzzle};

use crate::failure::{Failure, Result};
use crate::input::{Board, ReadArgs, Source, classic};
use crate::names::NamesArg;
use crate::stdout::{FlushBeforeWaiting, Stdout};
use crate::values;

const EXAMPLES: &str = "\
Examples:
  echo 1 3 0 2 | nqueens check -
  nqueens check answer.txt --against puzzle.txt
  nqueens check partial.txt --queens 7
  nqueens list 10 | nqueens check -
  nqueens check answers.txt --against puzzles.jsonl --each";

/// The most faults of one board that are named.
const MAX_NAMED: usize = 28;

/// Tell whether each board in a file is a solution, and if not, why not
///
/// The exit code is 0 if all are solutions, and 1 if any is not.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or more boards, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// The puzzle, or the size, that the boards must solve
    #[arg(long, value_name = "BOARD")]
    #[arg(value_parser = Board::parser(), value_hint = ValueHint::FilePath)]
    against: Option<Board>,

    /// The number of queens that each board must have [default: its size]
    #[arg(long, value_name = "K", value_parser = values::amount)]
    queens: Option<usize>,

    /// Check each line against the puzzle in the same place, and print a line of JSON for it
    #[arg(long, requires = "against")]
    each: bool,

    #[command(flatten)]
    names: NamesArg,

    #[command(flatten)]
    reading: ReadArgs,
}

impl Args {
    pub fn run(self) -> Result {
        let source = Source::from(self.file.clone());
        if let (Source::Stdin, Some(Board::File(Source::Stdin))) = (&source, &self.against) {
            let cause = "the boards and --against cannot both be standard input";
            return Err(Failure::refused(cause));
        }
        if let (true, Some(against)) = (self.each, &self.against) {
            return self.check_pairs(&source, against);
        }
        let load = |board: &Board| board.load(&self.reading);
        let puzzle = self.against.as_ref().map(load).transpose()?;
        if let (Some(puzzle), Some(_)) = (&puzzle, self.queens) {
            classic(puzzle, "--queens")?;
        }

        let stdout = RefCell::new(Stdout::new());
        let input = FlushBeforeWaiting(source.text()?, &stdout);
        let (mut checked, mut wrong) = (0u64, 0u64);
        let written =
            BoardReader::new(input, self.reading.options().answers()).try_for_each(|board| {
                let board = board.map_err(|error| source.refuse(&error))?;
                checked += 1;
                let (line, board) = (board.line, classic(&board.puzzle, "check")?.given());
                let size = board.size();
                let fault = match &puzzle {
                    Some(puzzle) => faults(board, puzzle, self.queens, self.names),
                    None => faults(board, &Puzzle::new(size)?.into(), self.queens, self.names),
                };
                let verdict = match (fault, self.queens) {
                    (None, None) => format!("a solution of size {size}"),
                    (None, Some(queens)) => format!("a solution of size {size}, queens: {queens}"),
                    (Some(fault), _) => {
                        wrong += 1;
                        format!("not a solution: {fault}")
                    }
                };
                stdout
                    .borrow_mut()
                    .write(format_args!("board {checked} (line {line}): {verdict}\n"))
            });
        let flushed = stdout.borrow_mut().flush();
        match written.and(flushed) {
            // A script that reads only the first verdicts must still learn of a wrong board.
            Err(Failure::ClosedPipe) if wrong > 0 => return Err(Failure::No(String::new())),
            written => written?,
        }
        match (wrong, checked) {
            (0, _) => Ok(()),
            (_, 1) => Err(Failure::No(String::new())),
            _ => Err(Failure::No(format!(
                "not solutions: {wrong} of {checked} boards"
            ))),
        }
    }
}

/// What is wrong with the board, if anything. Among regions that is every broken rule. A classic
/// board can break very many, so only those of the first one's kind are named.
fn faults(
    board: &Placement,
    puzzle: &AnyPuzzle,
    queens: Option<usize>,
    names: NamesArg,
) -> Option<String> {
    let names = names.of(puzzle);
    let first = match (puzzle.as_classic(), queens) {
        (Some(puzzle), Some(queens)) => puzzle.check_placement(board, queens),
        _ => puzzle.check(board),
    };
    let first = first.err()?;
    let faults = || puzzle.faults(board).into_iter();
    let all = match first {
        _ if puzzle.as_classic().is_none() => several(
            faults().map(|fault| fault.describe(&names)),
            "rules are broken",
        ),
        Breach::Attack(..) => {
            let pairs = faults().filter_map(|fault| match fault {
                Breach::Attack(first, second) => Some(format!(
                    "{} and {}",
                    names.square(first),
                    names.square(second)
                )),
                _ => None,
            });
            several(pairs, "pairs of queens attack each other")
        }
        Breach::TooFew { .. } => {
            let rows = faults().filter_map(|fault| match fault {
                Breach::TooFew { unit, .. } => Some(format!("row {}", names.unit(unit))),
                _ => None,
            });
            several(rows, "rows have no queen")
        }
        _ => None,
    };
    all.or_else(|| Some(first.describe(&names)))
}

/// Counts and names the faults, if there is more than one.
fn several(faults: impl Iterator<Item = String>, what: &str) -> Option<String> {
    let faults: Vec<_> = faults.take(MAX_NAMED + 1).collect();
    match faults.len() {
        0 | 1 => None,
        count @ ..=MAX_NAMED => Some(format!("{count} {what}: {}", faults.join("; "))),
        _ => Some(format!(
            "more than {MAX_NAMED} {what}: {}; …",
            faults[..MAX_NAMED].join("; ")
        )),
    }
}
