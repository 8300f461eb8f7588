use std::path::PathBuf;

use clap::ValueHint;
use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, ParsedBoard, Puzzle, SolutionError};

use crate::failure::{Failure, Result};
use crate::input::{Board, ReadArgs, Source};
use crate::stdout::Stdout;
use crate::values;

const EXAMPLES: &str = "\
Examples:
  echo 1 3 0 2 | nqueens check -
  nqueens check answer.txt --against puzzle.txt
  nqueens check partial.txt --queens 7
  nqueens list 10 | nqueens check -";

/// The most faults of one board that are named.
const MAX_NAMED: usize = 28;
/// Finding every attacking pair takes much more memory than finding the first.
const MAX_QUEENS_FOR_ALL_PAIRS: usize = 1_000_000;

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

    #[command(flatten)]
    reading: ReadArgs,
}

impl Args {
    pub fn run(self) -> Result {
        let source = Source::from(self.file);
        if let (Source::Stdin, Some(Board::File(Source::Stdin))) = (&source, &self.against) {
            let cause = "the boards and --against cannot both be standard input";
            return Err(Failure::refused(cause));
        }
        let load = |board: &Board| board.load_any(&self.reading);
        let puzzle = self.against.as_ref().map(load).transpose()?;
        if let Some(AnyPuzzle::Regions(_)) = puzzle {
            Failure::only_for_classic(&[(self.queens.is_some(), "--queens")])?;
        }

        let mut stdout = Stdout::new();
        let (mut checked, mut wrong) = (0u64, 0u64);
        let written = source.read_boards(self.reading.boards(), |boards| {
            for board in boards {
                checked += 1;
                let (line, size) = (board.line(), board.size());
                let fault = match &puzzle {
                    Some(AnyPuzzle::Regions(puzzle)) => breaches(board, puzzle),
                    Some(AnyPuzzle::Classic(puzzle)) => faults(board, Some(puzzle), self.queens),
                    None => faults(board, None, self.queens),
                };
                let verdict = match (fault, self.queens) {
                    (None, None) => format!("a solution of size {size}"),
                    (None, Some(queens)) => format!("a solution of size {size}, queens: {queens}"),
                    (Some(fault), _) => {
                        wrong += 1;
                        format!("not a solution: {fault}")
                    }
                };
                stdout.write(format_args!("board {checked} (line {line}): {verdict}\n"))?;
            }
            stdout.flush()
        });
        match written {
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

/// The rules of a region puzzle that the board breaks, if any.
fn breaches(board: ParsedBoard, puzzle: &RegionPuzzle) -> Option<String> {
    let breaches = puzzle.breaches(board.into_puzzle().given());
    let mut named = breaches.iter().map(ToString::to_string);
    several(named.clone(), "rules are broken").or_else(|| named.next())
}

/// The board's first fault, if any, together with the others of its kind.
fn faults(board: ParsedBoard, puzzle: Option<&Puzzle>, queens: Option<usize>) -> Option<String> {
    let fault = board.check(puzzle, queens).err()?;
    let all = match fault {
        SolutionError::Attack(..) if board.queens().nth(MAX_QUEENS_FOR_ALL_PAIRS).is_none() => {
            let board = board.into_puzzle();
            let pairs = board.given().conflicts();
            let pairs = pairs.map(|(first, second)| format!("{first} and {second}"));
            several(pairs, "pairs of queens attack each other")
        }
        SolutionError::EmptyRow(_) => {
            let mut taken = board.queens().map(|queen| queen.row).peekable();
            let rows = (0..board.size()).filter(|row| taken.next_if_eq(row).is_none());
            several(rows.map(|row| format!("row {row}")), "rows have no queen")
        }
        _ => None,
    };
    all.or_else(|| Some(fault.to_string()))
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
