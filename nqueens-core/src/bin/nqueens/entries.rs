//! The puzzles of a file that may hold any number, good and bad.

use std::io::Read;
use std::iter;

use nqueens_core::{AnyPuzzle, BoardReader, ReadOptions};

use crate::failure::{Failure, Result};
use crate::input::{ReadArgs, Source, explain};
use crate::screenshot::Contents;

#[derive(Clone)]
pub struct Entry {
    pub puzzle: AnyPuzzle,
    /// Where it begins, in a text.
    pub line: Option<usize>,
    pub id: Option<String>,
}

impl From<AnyPuzzle> for Entry {
    fn from(puzzle: AnyPuzzle) -> Self {
        let (line, id) = (None, None);
        Self { puzzle, line, id }
    }
}

/// An open file, which any thread can go on to read. It gives at least one puzzle or failure.
pub struct Entries {
    file: Box<dyn Read + Send>,
    options: ReadOptions,
    stars: Option<usize>,
}

impl Entries {
    pub fn open(source: &Source, reading: &ReadArgs) -> Result<Self> {
        Ok(Self {
            file: source.open()?,
            options: reading.options(),
            stars: reading.stars,
        })
    }
}

impl IntoIterator for Entries {
    type Item = Result<Entry>;
    type IntoIter = Box<dyn Iterator<Item = Result<Entry>>>;

    fn into_iter(self) -> Self::IntoIter {
        let only = match Contents::of(self.file) {
            Ok(Contents::Text(file)) => {
                return Box::new(BoardReader::new(file, self.options).map(|board| {
                    let board = board.map_err(|error| Failure::Refused(explain(&error)))?;
                    let (puzzle, line, id) = (board.puzzle, Some(board.line), board.id);
                    Ok(Entry { puzzle, line, id })
                }));
            }
            Ok(Contents::Picture(file)) => (file.read(self.stars).map_err(Failure::refused))
                .map(|shot| AnyPuzzle::from(shot.puzzle().clone()).into()),
            Err(error) => Err(Failure::about("cannot read the file", error)),
        };
        Box::new(iter::once(only))
    }
}
