//! Where boards come from: a size, a file or standard input.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{OsStringValueParser, TypedValueParser};
use nqueens_core::{AnyPuzzle, BoardReader, Marks, ParseError, Puzzle, ReadOptions, Setting};

use crate::failure::{Failure, Result};
use crate::screenshot::Contents;
use crate::{stderr, values};

/// The board that a command works on.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A size (8), a board file (./8), a screenshot, a puzz.link address, or - for standard input
    #[arg(value_parser = Board::parser(), value_hint = ValueHint::FilePath)]
    board: Board,

    #[command(flatten)]
    pub reading: ReadArgs,
}

impl BoardArgs {
    pub fn is_file(&self) -> bool {
        matches!(self.board, Board::File(_))
    }

    pub fn source(&self) -> Option<&Source> {
        match &self.board {
            Board::File(source) => Some(source),
            _ => None,
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self.board, Board::File(Source::Stdin))
    }

    pub fn load(&self) -> Result<AnyPuzzle> {
        self.board.load(&self.reading)
    }

    /// The puzzle, and the player's marks if it comes from a screenshot.
    pub fn load_game(&self) -> Result<(AnyPuzzle, Option<Result<Marks>>)> {
        self.board.load_game(&self.reading)
    }
}

/// The puzzle for a flag or a command that only the classic game has.
pub fn classic<'a>(puzzle: &'a AnyPuzzle, wanted_by: &str) -> Result<&'a Puzzle> {
    puzzle.as_classic().ok_or_else(|| {
        Failure::Refused(format!(
            "{wanted_by} needs a classic board, not a region puzzle"
        ))
    })
}

/// What a board file leaves unsaid.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// In a grid, this character is a queen
    #[arg(long, value_name = "C", value_parser = values::mark, help_heading = READING)]
    queen_mark: Option<char>,

    /// In a grid, this character is a blocked square
    #[arg(long, value_name = "C", value_parser = values::mark, help_heading = READING)]
    blocked_mark: Option<char>,

    /// The size, for chess squares and (row, col) pairs
    #[arg(long, value_name = "N", value_parser = values::size, help_heading = READING)]
    size: Option<usize>,

    /// Use only the first D of a CSPLib file's excluded diagonals
    #[arg(long, value_name = "D", value_parser = values::amount, help_heading = READING)]
    diagonals: Option<usize>,

    /// Queens in each row, column and region of a region puzzle [default: as the file says, or 1]
    #[arg(long, value_name = "K", value_parser = values::positive, help_heading = READING)]
    pub stars: Option<usize>,
}

const READING: &str = "Reading the board";

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::new();
        options = (self.queen_mark).map_or(options, |mark| options.queen_mark(mark));
        options = (self.blocked_mark).map_or(options, |mark| options.blocked_mark(mark));
        options = self.size.map_or(options, |size| options.size(size));
        options = (self.diagonals).map_or(options, |count| options.diagonals(count));
        self.stars.map_or(options, |stars| options.stars(stars))
    }

    /// Refuses the flags that say something else of a board than its size does.
    fn check_for_size(&self, size: usize) -> Result {
        let flags = [
            (self.size.is_some_and(|other| other != size), "--size"),
            (self.diagonals.is_some(), "--diagonals"),
            (self.stars.is_some(), "--stars"),
        ];
        match flags.iter().find(|(is_given, _)| *is_given) {
            Some((_, flag)) => Err(Failure::Refused(format!(
                "{flag} needs a board file, not the size {size}"
            ))),
            None => Ok(()),
        }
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
            Some(text) if is_address(text) => Ok(Self::File(Source::Address(text.into()))),
            _ => Ok(Self::File(PathBuf::from(word).into())),
        })
    }

    pub fn load(&self, reading: &ReadArgs) -> Result<AnyPuzzle> {
        Ok(self.load_game(reading)?.0)
    }

    fn load_game(&self, reading: &ReadArgs) -> Result<(AnyPuzzle, Option<Result<Marks>>)> {
        let source = match self {
            Self::Size(size) => {
                reading.check_for_size(*size)?;
                return Ok((Puzzle::new(*size)?.into(), None));
            }
            Self::File(source) => source,
        };
        if let Source::Path(path) = source
            && let Ok(false) = path.try_exists()
        {
            let cause = "no such file, and it is not a size (a whole number) either";
            return Err(Failure::about(source, cause));
        }
        let file = match source.contents()? {
            Contents::Text(file) => file,
            Contents::Picture(file) => {
                let shot = (file.read(reading.stars)).map_err(|it| Failure::about(source, it))?;
                let unclear = |it| Failure::about(source, format_args!("{it}, or give --position"));
                let marks = shot.marks().map_err(unclear);
                return Ok((shot.puzzle().clone().into(), Some(marks)));
            }
        };
        let board = BoardReader::new(file, reading.options()).only();
        Ok((board.map_err(|error| source.refuse(&error))?.puzzle, None))
    }
}

fn is_address(argument: &str) -> bool {
    let has = |part| argument.contains(part);
    (has("://") || has("?starbattle")) && !std::path::Path::new(argument).exists()
}

/// Why some text is no board, with the flag that would cure it.
pub fn explain(error: &ParseError) -> String {
    let cure = match error.setting() {
        Some(Setting::Mark('0')) => "; --blocked-mark 0 or --queen-mark 1 says which".into(),
        Some(Setting::Mark(_)) => "; --queen-mark or --blocked-mark says what a mark means".into(),
        Some(Setting::Size) => " (see --size)".into(),
        Some(Setting::Diagonals) => " (see --diagonals)".into(),
        Some(Setting::Stars(Some(stars))) => format!(", or use --stars {stars}"),
        Some(Setting::Stars(None)) => " (see --stars)".into(),
        _ => String::new(),
    };
    format!("{error}{cure}")
}

#[derive(Clone)]
pub enum Source {
    Stdin,
    Path(PathBuf),
    /// It is read as text, and never opened.
    Address(String),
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
            Self::Address(_) => f.write_str("the address"),
            Self::Path(path) => f.write_str(&stderr::name(path)),
        }
    }
}

impl Source {
    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::Address(text) => Box::new(io::Cursor::new(text.clone())),
            Self::Path(path) => Box::new(File::open(path).map_err(|error| self.unreadable(error))?),
        })
    }

    fn contents(&self) -> Result<Contents> {
        Contents::of(self.open()?).map_err(|error| self.unreadable(error))
    }

    pub fn unreadable(&self, error: io::Error) -> Failure {
        Failure::about(self, format_args!("cannot read it: {error}"))
    }

    /// For answers and positions, which a picture cannot stand for.
    pub fn text(&self) -> Result<Box<dyn Read>> {
        let Contents::Text(file) = self.contents()? else {
            let cause = "a picture can stand only for a puzzle, not for a position or an answer";
            return Err(Failure::about(self, cause));
        };
        Ok(file)
    }

    pub fn refuse(&self, error: &ParseError) -> Failure {
        Failure::about(self, explain(error))
    }
}
