//! Where boards come from: a size, a file or standard input.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{OsStringValueParser, TypedValueParser};
use nqueens_core::{BoardReader, ParsedBoard, Puzzle};

use crate::failure::{Failure, Result};
use crate::{stderr, values};

const CHUNK: usize = 1 << 16;

/// The board that a command works on.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A size (8), a board file (./8), or - for standard input
    #[arg(value_parser = Board::parser(), value_hint = ValueHint::FilePath)]
    board: Board,
}

impl BoardArgs {
    pub fn is_file(&self) -> bool {
        matches!(self.board, Board::File(_))
    }

    pub fn load(&self) -> Result<Puzzle> {
        self.board.load()
    }
}

#[derive(Clone)]
pub enum Board {
    Size(usize),
    File(Source),
}

impl Board {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        OsStringValueParser::new().try_map(|word: OsString| match word.to_str() {
            Some("") => Err("it must be a size, a file or -".into()),
            Some(text) if values::looks_whole(text) => values::size(text).map(Self::Size),
            _ => Ok(Self::File(PathBuf::from(word).into())),
        })
    }

    pub fn load(&self) -> Result<Puzzle> {
        let source = match self {
            Self::Size(size) => return Puzzle::new(*size).map_err(Failure::refused),
            Self::File(source) => source,
        };
        if let Source::Path(path) = source
            && let Ok(false) = path.try_exists()
        {
            let cause = "no such file, and it is not a size (a whole number) either";
            return Err(Failure::about(source, cause));
        }
        let mut only = None;
        source.read_boards(BoardReader::single(), |boards| {
            only = only.take().or(boards.into_iter().next());
            Ok(())
        })?;
        let only = only.ok_or_else(|| Failure::about(source, "it holds no board"))?;
        Ok(only.into_puzzle())
    }
}

#[derive(Clone)]
pub enum Source {
    Stdin,
    Path(PathBuf),
}

impl From<PathBuf> for Source {
    fn from(path: PathBuf) -> Self {
        if path.as_os_str() == "-" {
            Self::Stdin
        } else {
            Self::Path(path)
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::Path(path) => f.write_str(&stderr::name(path)),
        }
    }
}

impl Source {
    pub fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::Path(path) => Box::new(File::open(path).map_err(|error| self.unreadable(error))?),
        })
    }

    pub fn unreadable(&self, error: io::Error) -> Failure {
        Failure::about(self, format_args!("cannot read it: {error}"))
    }

    /// Hands over the boards in batches, as they arrive. Those before a fault are handed over too.
    pub fn read_boards(
        &self,
        mut reader: BoardReader,
        mut take: impl FnMut(Vec<ParsedBoard>) -> Result,
    ) -> Result {
        let mut hand_over = |found: &mut dyn Iterator<Item = _>| {
            let mut boards = Vec::new();
            for board in found {
                match board {
                    Ok(board) => boards.push(board),
                    Err(error) => return take(boards).and(Err(Failure::about(self, error))),
                }
            }
            take(boards)
        };
        let mut file = self.open()?;
        let mut chunk = vec![0; CHUNK];
        loop {
            match file.read(&mut chunk) {
                Ok(0) => return hand_over(&mut reader.finish()),
                Ok(length) => hand_over(&mut reader.feed(&chunk[..length]))?,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(self.unreadable(error)),
            }
        }
    }
}
