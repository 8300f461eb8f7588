//! The public readers, which take bytes in chunks.
//!
//! The reading of a file is written as an `async` function, so that a notation can simply ask for
//! the next line. There is no runtime: each chunk polls it once, and it runs until the text is used.

use std::fmt;
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::task::{self, Poll, Waker};

use super::board::ParsedBoard;
use super::decode::Decoder;
use super::error::{Note, ParseError, Parsed};
use super::file::{self, Last, Wanted};
use super::options::ReadOptions;
use super::tokenizer::Tokenizer;
use crate::AnyPuzzle;

/// How many bytes are decoded at a time, so that a huge chunk is never copied whole.
const STEP: usize = 1 << 16;

/// The reading of a file, suspended until more of it arrives.
struct Job {
    reading: Pin<Box<dyn Future<Output = Parsed<Last>> + Send>>,
    /// `None` once the reading has ended, well or badly.
    text: Option<Sender<String>>,
    boards: Receiver<ParsedBoard>,
    result: Parsed<Last>,
}

impl Job {
    fn new(options: ReadOptions, wanted: Wanted) -> Self {
        let ((text, chunks), (found, boards)) = (mpsc::channel(), mpsc::channel());
        Self {
            reading: Box::pin(file::read(Tokenizer::new(chunks), options, wanted, found)),
            text: Some(text),
            boards,
            result: Ok(Last::default()),
        }
    }

    fn send(&mut self, chunk: String, is_last: bool) {
        let Some(text) = self.text.take() else { return };
        let is_sent = chunk.is_empty() || text.send(chunk).is_ok();
        self.text = Some(text).filter(|_| is_sent && !is_last);
        let context = &mut task::Context::from_waker(Waker::noop());
        if let Poll::Ready(result) = self.reading.as_mut().poll(context) {
            (self.text, self.result) = (None, result);
        }
    }

    fn next_board(&mut self) -> Option<Parsed<ParsedBoard>> {
        self.boards.try_recv().map(Ok).ok().or_else(|| {
            let result = std::mem::replace(&mut self.result, Ok(Last::default()));
            result.map(|last| last.board).transpose()
        })
    }

    /// Reads a whole text. It needs no decoder, which keeps its tables out of a web page.
    fn read_text(mut self, mut text: &str) -> Parsed<Last> {
        while let Some(end) = (STEP..text.len()).find(|&end| text.is_char_boundary(end)) {
            self.send(text[..end].into(), false);
            text = &text[end..];
        }
        self.send(text.into(), true);
        self.result
    }
}

fn board_of(last: Last) -> ParsedBoard {
    last.board.expect("a file with no board is an error")
}

fn puzzle_of(mut last: Last) -> (AnyPuzzle, Vec<Note>) {
    if let Some(puzzle) = last.regions.take() {
        return (puzzle.into(), last.notes);
    }
    let board = board_of(last);
    let notes = board.notes().to_vec();
    (board.into_puzzle().into(), notes)
}

/// A job and its decoder. The mutex is never locked: it only makes the readers `Sync`.
struct Stream(Decoder, Mutex<Job>);

impl Stream {
    fn new(options: ReadOptions, wanted: Wanted) -> Self {
        Self(Decoder::default(), Mutex::new(Job::new(options, wanted)))
    }

    fn feed(&mut self, bytes: &[u8], is_last: bool) -> &mut Job {
        let job = self.1.get_mut().unwrap_or_else(PoisonError::into_inner);
        for step in bytes.chunks(STEP).chain(is_last.then_some(&[][..])) {
            if job.text.is_some() {
                job.send(self.0.decode(step, step.is_empty()), step.is_empty());
            }
        }
        job
    }

    fn finish(mut self, bytes: &[u8]) -> Parsed<Last> {
        std::mem::replace(&mut self.feed(bytes, true).result, Ok(Last::default()))
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// Reads classic boards of every notation from bytes that arrive in chunks of any length.
///
/// It takes linear time, and holds only the current board and a few lines. The result does not
/// depend on where the chunks are cut. After an error it yields nothing more.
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
///     verdicts.push((board.line(), nqueens_core::Solution::try_from(board.into_puzzle().given()).is_ok()));
/// }
/// assert_eq!(verdicts, [(1, true), (2, false)]);
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
#[derive(Debug)]
pub struct BoardReader(Stream);

impl Default for BoardReader {
    fn default() -> Self {
        Self::new()
    }
}

impl BoardReader {
    /// A reader for a file of one board or more.
    pub fn new() -> Self {
        Self::with_options(ReadOptions::new())
    }

    /// Like [`new`](Self::new), with choices for what the file leaves unsaid.
    pub fn with_options(options: ReadOptions) -> Self {
        Self(Stream::new(options, Wanted::Boards))
    }

    /// Reads the next chunk, and yields the boards that are now known to be complete.
    pub fn feed<'a>(
        &'a mut self,
        bytes: &[u8],
    ) -> impl Iterator<Item = Result<ParsedBoard, ParseError>> + use<'a> {
        let job = self.0.feed(bytes, false);
        std::iter::from_fn(move || job.next_board())
    }

    /// Ends the file, and yields what remains. A file with no board is an error.
    pub fn finish(mut self) -> impl Iterator<Item = Result<ParsedBoard, ParseError>> {
        std::iter::from_fn(move || self.0.feed(&[], true).next_board())
    }
}

/// Reads one puzzle, classic or of regions, from bytes that arrive in chunks of any length.
///
/// ```
/// use nqueens_core::{AnyPuzzle, PuzzleReader, ReadOptions};
///
/// let mut reader = PuzzleReader::new(ReadOptions::new());
/// reader.feed(b"AABB\nACBB\nCC")?;
/// reader.feed(b"DB\nCDDD")?;
/// let (puzzle, _notes) = reader.finish()?;
/// assert!(matches!(puzzle, AnyPuzzle::Regions(_)));
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
#[derive(Debug)]
pub struct PuzzleReader(Stream);

impl PuzzleReader {
    /// A reader that has seen nothing yet.
    pub fn new(options: ReadOptions) -> Self {
        Self(Stream::new(options, Wanted::OnePuzzle))
    }

    /// Reads the next chunk. After an error, every call gives that error.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), ParseError> {
        let result = self.0.feed(bytes, false).result.as_ref();
        result.map(drop).map_err(Clone::clone)
    }

    /// Ends the file, and gives its puzzle, with notes on what looks like a mistake.
    pub fn finish(self) -> Result<(AnyPuzzle, Vec<Note>), ParseError> {
        self.0.finish(&[]).map(puzzle_of)
    }
}

impl ReadOptions {
    /// Reads a file that holds one puzzle, classic or of regions, with notes on what looks like a
    /// mistake. To read a large file piece by piece, use a [`PuzzleReader`].
    pub fn read(self, bytes: impl AsRef<[u8]>) -> Result<(AnyPuzzle, Vec<Note>), ParseError> {
        let stream = Stream::new(self, Wanted::OnePuzzle);
        stream.finish(bytes.as_ref()).map(puzzle_of)
    }

    /// Like [`read`](Self::read), for what is already text.
    pub fn parse(self, text: &str) -> Result<(AnyPuzzle, Vec<Note>), ParseError> {
        let job = Job::new(self, Wanted::OnePuzzle);
        job.read_text(text).map(puzzle_of)
    }
}

/// The one board of a file.
pub(in crate::format) fn only_board(bytes: &[u8]) -> Parsed<ParsedBoard> {
    let stream = Stream::new(ReadOptions::new(), Wanted::OneBoard);
    stream.finish(bytes).map(board_of)
}

/// The one board of a text. It may have size 0 only if `is_any_size`.
pub(in crate::format) fn only_board_of_text(text: &str, is_any_size: bool) -> Parsed<ParsedBoard> {
    let wanted = match is_any_size {
        true => Wanted::OneBoardOfAnySize,
        false => Wanted::OneBoard,
    };
    let job = Job::new(ReadOptions::new(), wanted);
    job.read_text(text).map(board_of)
}
