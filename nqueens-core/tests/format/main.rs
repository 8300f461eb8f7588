//! The readers and the writers, through the public API.

mod additions;
mod grids;
mod limits;
mod lists;
mod notations;
mod options;
mod pasted;
mod properties;
mod regions;
#[cfg(feature = "serde")]
mod serde;
mod streams;
mod writing;

use std::io::{self, Read};

use nqueens_core::{AnyPuzzle, BoardReader, ParseError, Puzzle, ReadOptions};

type Squares<'a> = &'a [(usize, usize)];

fn puzzle(size: usize, queens: Squares, blocked: Squares) -> Puzzle {
    let given = Puzzle::new(size).unwrap().with_queens(queens.to_vec());
    given.unwrap().with_blocked(blocked.to_vec()).unwrap()
}

fn with_columns(columns: &[usize]) -> Puzzle {
    let queens: Vec<_> = columns.iter().copied().enumerate().collect();
    puzzle(columns.len(), &queens, &[])
}

/// Gives so many bytes at a time, as a pipe may.
struct Chunks<'a>(&'a [u8], usize);

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn read_with(options: ReadOptions, input: impl AsRef<[u8]>) -> Result<AnyPuzzle, ParseError> {
    Ok(BoardReader::new(input.as_ref(), options).only()?.puzzle)
}

fn read_one(input: impl AsRef<[u8]>) -> Result<AnyPuzzle, ParseError> {
    read_with(ReadOptions::new(), input)
}

fn read_in_chunks(bytes: &[u8], length: usize) -> Result<Vec<Puzzle>, ParseError> {
    let boards = BoardReader::new(Chunks(bytes, length), ReadOptions::new().answers());
    boards
        .map(|board| Ok(board?.puzzle.as_classic().unwrap().clone()))
        .collect()
}

/// Every board, after a check that cutting the input into chunks changes nothing.
#[track_caller]
fn read_all(input: impl AsRef<[u8]>) -> Result<Vec<Puzzle>, ParseError> {
    let [whole, cut, bytewise] =
        [usize::MAX, 7, 1].map(|length| read_in_chunks(input.as_ref(), length));
    assert_eq!((&whole, &whole), (&cut, &bytewise));
    whole
}

/// Asserts that each input holds this board and no other.
#[track_caller]
fn assert_all_read(expected: &Puzzle, inputs: &[impl AsRef<[u8]>]) {
    let misread = |input: &[u8]| {
        let (alone, all) = (read_one(input), read_all(input));
        let is_right = alone == Ok(expected.clone().into()) && all == Ok(vec![expected.clone()]);
        let found = alone.map_or_else(|error| error.to_string(), |board| board.to_string());
        let input = String::from_utf8_lossy(input);
        (!is_right).then(|| {
            format!(
                "{input:?} gave {found:?}, and as answers {:?}",
                all.map(|it| it.len())
            )
        })
    };
    let faults: Vec<_> = inputs
        .iter()
        .filter_map(|input| misread(input.as_ref()))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Asserts that each input is refused, even where several boards may stand, at this line and with
/// these words.
#[track_caller]
fn assert_all_refused(cases: &[(&str, usize, &str)]) {
    let fault = |&(input, line, words): &(&str, usize, &str)| match read_all(input) {
        Err(error) if error.line() == line && error.message().contains(words) => None,
        other => Some(format!("{input:?} gave {other:?}")),
    };
    let faults: Vec<_> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Distinct columns in a seeded order, which need not be a solution.
fn shuffled(size: usize, seed: usize) -> Vec<usize> {
    let mut columns: Vec<usize> = (0..size).collect();
    columns.sort_by_key(|col| ((col + 3) * (seed + 17)).pow(3) % 1009);
    columns
}

/// The lines of a grid.
fn rows(columns: &[usize], [queen, free, between]: [&str; 3]) -> Vec<String> {
    let row = |&own: &usize| {
        let cells = (0..columns.len()).map(|col| if col == own { queen } else { free });
        cells.collect::<Vec<_>>().join(between)
    };
    columns.iter().map(row).collect()
}

/// The text once for each queen, with `@r` for its row and `@c` for its column.
fn each_queen(columns: &[usize], base: usize, text: &str, between: &str) -> String {
    let queen = |(row, col): (usize, &usize)| {
        let text = text.replace("@r", &(row + base).to_string());
        text.replace("@c", &(col + base).to_string())
    };
    let queens: Vec<_> = columns.iter().enumerate().map(queen).collect();
    queens.join(between)
}
