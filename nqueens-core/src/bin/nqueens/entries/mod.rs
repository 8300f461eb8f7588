//! The puzzles of a file that may hold any number, good and bad.

mod records;

use std::io::{self, BufReader, Read};
use std::iter;

use encoding_rs_io::DecodeReaderBytesBuilder;
use nqueens_core::{AnyPuzzle, BoardReader, ParseError, ParsedBoard, ReadOptions};
use serde_json::Value;

use crate::failure::{Failure, Result};
use crate::input::{ReadArgs, Source, explain};
use crate::screenshot::Contents;
use crate::stderr;
use records::{Layout, MAX_RECORD_BYTES, Record};

/// A place in the file.
pub struct Entry {
    pub puzzle: Result<AnyPuzzle>,
    /// Where a good puzzle begins, in a text.
    pub line: Option<usize>,
    /// A string or a number.
    pub id: Option<Value>,
}

impl Entry {
    pub fn bare(puzzle: Result<AnyPuzzle>) -> Self {
        let (line, id) = (None, None);
        Self { puzzle, line, id }
    }

    fn parsed(board: std::result::Result<ParsedBoard, ParseError>) -> Self {
        match board {
            Ok(board) => Self {
                puzzle: Ok(board.puzzle),
                line: Some(board.line),
                id: board.id.map(Value::from),
            },
            Err(error) => Self::bare(Err(Failure::Refused(explain(&error)))),
        }
    }

    fn unreadable(error: io::Error) -> Self {
        Self::bare(Err(Failure::about("cannot read the file", error)))
    }
}

/// An open file, which any thread can go on to read. It gives at least one entry.
pub struct Entries {
    file: Box<dyn Read + Send>,
    is_live: bool,
    options: ReadOptions,
    stars: Option<usize>,
}

type List = Box<dyn Iterator<Item = Entry>>;

impl Entries {
    pub fn open(source: &Source, reading: &ReadArgs) -> Result<Self> {
        Ok(Self {
            file: source.open()?,
            is_live: false,
            options: reading.options(),
            stars: reading.stars,
        })
    }

    /// For a program that may wait for each answer before it sends the next line of JSON.
    pub fn open_live(source: &Source, reading: &ReadArgs) -> Result<Self> {
        let is_live = !matches!(source, Source::Path(path) if path.is_file());
        Ok(Self {
            is_live,
            ..Self::open(source, reading)?
        })
    }

    fn read(self) -> io::Result<List> {
        let (file, options) = match Contents::of(self.file)? {
            Contents::Text(file) => (file, self.options),
            Contents::Picture(file) => {
                let shot = file.read(self.stars).map_err(Failure::refused);
                let puzzle = shot.map(|shot| shot.puzzle().clone().into());
                return Ok(Box::new(iter::once(Entry::bare(puzzle))));
            }
        };
        let text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(file));
        let (layout, text) = records::sample(text, options, self.is_live)?;
        let Some(Layout { unit, has_heading }) = layout else {
            return Ok(Box::new(BoardReader::new(text, options).map(Entry::parsed)));
        };
        if has_heading {
            stderr::say("note: line 1 is taken for a heading");
        }
        let records = records::records(text, unit).skip(has_heading.into());
        Ok(Box::new(records.flat_map(move |record| match record {
            Ok(record) => entries_of(&record, options),
            Err(error) => vec![Entry::unreadable(error)],
        })))
    }
}

impl IntoIterator for Entries {
    type Item = Entry;
    type IntoIter = List;

    fn into_iter(self) -> List {
        let only_the_error = |error| Box::new(iter::once(Entry::unreadable(error))) as List;
        self.read().unwrap_or_else(only_the_error)
    }
}

/// A record with a fault is one entry: its fragments must not pass for puzzles.
fn entries_of(record: &Record, options: ReadOptions) -> Vec<Entry> {
    let Some(reader) = record.reader(options) else {
        let cause = format!("it passes the limit of {} MiB", MAX_RECORD_BYTES >> 20);
        let line = format!("line {}", record.lines_before + 1);
        return vec![Entry::bare(Err(Failure::about(line, cause)))];
    };
    let mut entries = Vec::from_iter(reader.map(Entry::parsed));
    if let Some(bad) = entries.iter().position(|it| it.puzzle.is_err()) {
        entries = vec![entries.swap_remove(bad)];
    }
    // JSON's own `id` is there even if the puzzle is bad, and a number stays a number.
    if let ([entry], Some(text)) = (&mut entries[..], &record.text)
        && let Ok(Identified {
            id: id @ (Value::String(_) | Value::Number(_)),
        }) = serde_json::from_slice(text)
    {
        entry.id = Some(id);
    }
    entries
}

#[derive(serde::Deserialize)]
struct Identified {
    id: Value,
}
