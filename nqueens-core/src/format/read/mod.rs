//! The reader: a pipeline that holds one line and one board at a time.
//!
//! 1. `decode` turns bytes into text.
//! 2. `lines` cuts it into lines. It hands `json`, `param` and huge lists to parsers of their own.
//! 3. `record` takes brackets and quotes off the other lines.
//! 4. `assemble` tells what each record is, and builds a `grid`, a `list` or a `chess` position.
//!    `prose` tells titles from damaged boards, and `lookalike` lists from rows.

mod assemble;
mod board;
mod chess;
mod column;
mod decode;
mod draft;
mod either;
mod error;
mod found;
mod grid;
mod json;
mod lines;
mod list;
mod lookalike;
mod param;
mod prose;
mod record;
mod token;

pub use board::ParsedBoard;
pub use either::{Note, PuzzleReader, ReadOptions};
pub use error::ParseError;
#[cfg(feature = "serde")]
pub(super) use {draft::Draft, json::check_version};

use decode::Decoder;
use error::Parsed;
use found::Found;
use lines::LineReader;

/// How many bytes are decoded at a time, so that a huge chunk is never copied whole.
const STEP: usize = 1 << 16;

/// Reads boards of every kind from bytes that arrive in chunks of any length.
///
/// It takes linear time, and holds only the current line and board. The result does not depend on
/// where the chunks are cut. After an error it yields nothing more.
///
/// ```
/// use nqueens_core::BoardReader;
///
/// let mut reader = BoardReader::new();
/// let mut boards = Vec::new();
/// for chunk in [&b"1 3 0 2\n.Q..\n..."[..], b"Q\nQ...\nQ..."] {
///     boards.extend(reader.feed(chunk));
/// }
/// boards.extend(reader.finish());
///
/// let mut verdicts = Vec::new();
/// for board in boards {
///     let board = board?;
///     verdicts.push((board.line(), board.check(None, None).is_ok()));
/// }
/// assert_eq!(verdicts, [(1, true), (2, false)]);
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
#[derive(Debug, Default)]
pub struct BoardReader {
    decoder: Decoder,
    lines: LineReader,
    error: Option<ParseError>,
    failed: bool,
}

impl BoardReader {
    /// A reader for a file of one board or more.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader for a file of exactly one board, which only [`finish`](Self::finish) yields.
    pub fn single() -> Self {
        let mut reader = Self::new();
        reader.found().only_one = true;
        reader
    }

    /// Reads the next chunk, and yields the boards that are now known to be complete.
    pub fn feed<'a>(
        &'a mut self,
        bytes: &[u8],
    ) -> impl Iterator<Item = Result<ParsedBoard, ParseError>> + use<'a> {
        self.read(bytes);
        let held_back = self.found().only_one;
        std::iter::from_fn(move || match held_back {
            true => self.error.take().map(Err),
            false => self.next_result(),
        })
    }

    /// Ends the file, and yields what remains. A file with no board is an error.
    pub fn finish(mut self) -> impl Iterator<Item = Result<ParsedBoard, ParseError>> {
        self.attempt(|reader| {
            reader.lines.feed(reader.decoder.decode(&[], true))?;
            reader.lines.finish()
        });
        std::iter::from_fn(move || self.next_result())
    }

    fn read(&mut self, bytes: &[u8]) {
        self.attempt(|reader| {
            let mut steps = bytes.chunks(STEP);
            steps.try_for_each(|step| reader.lines.feed(reader.decoder.decode(step, false)))
        });
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Parsed) {
        if !self.failed
            && let Err(error) = work(self)
        {
            self.failed = true;
            self.error = Some(error);
            if self.found().only_one {
                self.found().ready.clear();
            }
        }
    }

    fn next_result(&mut self) -> Option<Parsed<ParsedBoard>> {
        let board = self.found().ready.pop_front();
        board.map(Ok).or_else(|| self.error.take().map(Err))
    }

    fn found(&mut self) -> &mut Found {
        &mut self.lines.boards.found
    }

    fn read_whole(mut self, bytes: &[u8]) -> Parsed<ParsedBoard> {
        self.read(bytes);
        let result = self.finish().next();
        result.expect("a file yields a board or an error")
    }
}

/// The one board of a file.
pub(super) fn only_board(bytes: &[u8]) -> Parsed<ParsedBoard> {
    BoardReader::single().read_whole(bytes)
}

/// The one board of a text. It may have size 0, as a value that `Display` wrote may.
pub(super) fn only_board_of_any_size(text: &str) -> Parsed<ParsedBoard> {
    let mut reader = BoardReader::single();
    reader.found().allows_size_zero = true;
    reader.read_whole(text.as_bytes())
}
