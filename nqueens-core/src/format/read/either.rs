//! Reads one puzzle of either game.

use std::fmt;
use std::str::FromStr;

use super::{BoardReader, ParseError, STEP};
use crate::AnyPuzzle;
use crate::regions::RegionPuzzle;

/// What a file leaves unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    stars: Option<usize>,
}

impl ReadOptions {
    /// No choices.
    pub fn new() -> Self {
        Self::default()
    }

    /// The queens in each row, column and region of a region puzzle whose file does not say.
    pub fn stars(mut self, stars: usize) -> Self {
        self.stars = Some(stars);
        self
    }

    /// Reads a file that holds one puzzle, of either game.
    pub fn read(self, bytes: impl AsRef<[u8]>) -> Result<(AnyPuzzle, Vec<Note>), ParseError> {
        let mut reader = PuzzleReader::new(self);
        reader.feed(bytes.as_ref())?;
        reader.finish()
    }
}

/// Something in a file that was read, but looks like a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(ParseError);

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads one puzzle, of either game, from bytes that arrive in chunks.
#[derive(Debug)]
pub struct PuzzleReader {
    options: ReadOptions,
    classic: BoardReader,
    start: Vec<u8>,
    error: Option<ParseError>,
}

impl PuzzleReader {
    /// A reader that has seen nothing yet.
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            classic: BoardReader::single(),
            start: Vec::new(),
            error: None,
        }
    }

    /// Reads the next chunk.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), ParseError> {
        self.start
            .extend(bytes.iter().take(STEP - self.start.len()));
        let error = self.classic.feed(bytes).find_map(Result::err);
        self.error = self.error.take().or(error);
        match &self.error {
            Some(error) if self.start.len() == STEP => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// Ends the file.
    pub fn finish(self) -> Result<(AnyPuzzle, Vec<Note>), ParseError> {
        let error = match self.error.map_or_else(|| self.classic.read_whole(&[]), Err) {
            Ok(board) => return Ok((board.into_puzzle().into(), Vec::new())),
            Err(error) => error,
        };
        let text = String::from_utf8_lossy(&self.start);
        let mut rows: Vec<_> = text.lines().map(|row| row.replace(' ', "")).collect();
        rows.retain(|row| !row.is_empty());
        let stated = (rows.first()).and_then(|row| row.strip_prefix("stars=")?.parse().ok());
        let rows = rows.iter().skip(usize::from(stated.is_some()));
        let puzzle = RegionPuzzle::new(rows.map(|row| row.chars()), 1).map_err(|_| error)?;
        let puzzle = puzzle.with_stars(stated.or(self.options.stars).unwrap_or(1));
        let puzzle = puzzle.map_err(|error| ParseError::new(1, error))?;
        Ok((puzzle.into(), Vec::new()))
    }
}

impl FromStr for AnyPuzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(ReadOptions::new().read(text)?.0)
    }
}

impl FromStr for RegionPuzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse()? {
            AnyPuzzle::Regions(puzzle) => Ok(puzzle),
            AnyPuzzle::Classic(_) => Err(ParseError::new(1, "this board has no regions")),
        }
    }
}
