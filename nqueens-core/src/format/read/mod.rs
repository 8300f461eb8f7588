//! The readers.
#![allow(dead_code)]

mod board;
mod draft;
mod error;

use std::collections::VecDeque;

pub use board::ParsedBoard;
pub(super) use draft::Draft;
pub use error::ParseError;
use error::{Parsed, refuse};

/// Reads boards from bytes that arrive in chunks of any length. It stops at the first error.
#[derive(Debug, Default)]
pub struct BoardReader {
    text: Vec<u8>,
    ready: VecDeque<Parsed<ParsedBoard>>,
}

impl BoardReader {
    /// A reader at the start of a file.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader for a file that must hold one board: a second one is an error.
    pub fn single() -> Self {
        Self::default()
    }

    /// Reads the next chunk, and yields the boards that are now complete.
    pub fn feed<'a>(
        &'a mut self,
        bytes: &[u8],
    ) -> impl Iterator<Item = Result<ParsedBoard, ParseError>> + use<'a> {
        self.text.extend_from_slice(bytes);
        std::iter::from_fn(|| self.ready.pop_front())
    }

    /// Ends the file, and yields the remaining boards. A file with no board is an error.
    pub fn finish(mut self) -> impl Iterator<Item = Result<ParsedBoard, ParseError>> {
        if let Err(error) = self.read() {
            self.ready.push_back(Err(error));
        }
        self.ready.into_iter()
    }

    fn read(&mut self) -> Parsed {
        let text = String::from_utf8_lossy(&self.text);
        let mut lines = (1..)
            .zip(text.lines())
            .filter(|line| !line.1.trim().is_empty());
        while let Some((line, first)) = lines.next() {
            let mut draft = Draft::new(line);
            if first.contains(['Q', '.', '#']) {
                let size = first.split_whitespace().map(str::len).sum();
                draft.set_size(size as u64, line)?;
                let mut next = Some((line, first));
                for row in 0..size as u64 {
                    let Some((line, text)) = next.take().or_else(|| lines.next()) else {
                        return refuse!(line, "the grid is not square");
                    };
                    let cells = text.split_whitespace().collect::<String>();
                    if cells.len() != size {
                        return refuse!(line, "the grid is not square");
                    }
                    for (col, cell) in (0..).zip(cells.chars()) {
                        match cell {
                            'Q' => draft.add_queen(row, col, line)?,
                            '#' => draft.add_blocked(row, col, line)?,
                            '.' => {}
                            _ => {
                                let error =
                                    ParseError::new(line, format!("`{cell}` is not a cell"));
                                return Err(error.at_column(col as usize + 1));
                            }
                        }
                    }
                }
            } else {
                draft.set_size(first.split_whitespace().count() as u64, line)?;
                for (row, entry) in (0..).zip(first.split_whitespace()) {
                    match entry.parse() {
                        Ok(col) => draft.add_queen(row, col, line)?,
                        Err(_) if entry == "-" => {}
                        Err(_) => return refuse!(line, "an entry is not a column"),
                    }
                }
            }
            self.ready.push_back(Ok(draft.finish()?));
        }
        if self.ready.is_empty() {
            return refuse!(1, "the input is empty");
        }
        Ok(())
    }
}

pub(super) fn check_version(version: u64, line: usize) -> Parsed {
    match version {
        super::JSON_VERSION => Ok(()),
        _ => refuse!(line, "version {version} is unknown"),
    }
}

pub(super) fn only_board(bytes: &[u8]) -> Parsed<ParsedBoard> {
    let mut reader = BoardReader::new();
    reader.text = bytes.to_vec();
    let mut boards = reader.finish().collect::<Parsed<Vec<_>>>()?;
    match boards.get(1) {
        Some(second) => refuse!(second.line(), "a second board begins here"),
        None => Ok(boards.remove(0)),
    }
}

pub(super) fn only_board_of_any_size(text: &str) -> Parsed<ParsedBoard> {
    only_board(text.as_bytes())
}
