//! The library's one error, and what a program can learn from it.

use std::fmt;

/// Why a call gave no answer. It displays as a message for people, and has a
/// [`kind`](Self::kind) for programs.
///
/// The three errors with data of their own, [`ParseError`], [`Breach`](crate::Breach) and
/// [`MergeError`](crate::counting::MergeError), convert into it, so `?` works on every call.
///
/// ```
/// use nqueens_core::{AnyPuzzle, Control, Error, ErrorKind};
///
/// fn answers(text: &str, control: &Control) -> Result<u128, Error> {
///     text.parse::<AnyPuzzle>()?.count(control)
/// }
///
/// let control = Control::new();
/// assert_eq!(answers("1 - - -", &control), Ok(1));
/// let error = answers("Q.\n.K", &control).unwrap_err();
/// assert_eq!(error.parse_error().map(|error| error.line()), Some(2));
///
/// control.stop();
/// assert_eq!(answers("n = 20", &control).unwrap_err().kind(), ErrorKind::Stopped);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    setting: Option<Setting>,
    parse_error: Option<ParseError>,
}

/// What sort of trouble an [`Error`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A [`Control`](crate::Control) stopped the work: its time ran out, or it was cancelled.
    Stopped,
    /// The job is past one of the [`limits`](crate::limits).
    Limit,
    /// The system, or the cap that was set, does not grant the memory.
    Memory,
    /// An argument or a setting makes no sense, such as a square off the board.
    Invalid,
    /// Some text or picture could not be read.
    Parse,
    /// Some queens are not an answer.
    Breach,
}

/// The setting that would cure an error. Messages name no flag or button, so that each program can
/// point to its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// [`queen_mark`](crate::ReadOptions::queen_mark) or
    /// [`blocked_mark`](crate::ReadOptions::blocked_mark), to say what this character means.
    Mark(char),
    /// [`ReadOptions::size`](crate::ReadOptions::size).
    Size,
    /// [`ReadOptions::diagonals`](crate::ReadOptions::diagonals).
    Diagonals,
    /// [`ReadOptions::stars`](crate::ReadOptions::stars), with the likely number if there is one.
    Stars(Option<usize>),
    /// [`Counter::threads`](crate::Counter::threads).
    Threads,
    /// [`Counter::max_memory`](crate::Counter::max_memory).
    MaxMemory,
    /// [`Counter::scheme`](crate::Counter::scheme).
    Scheme,
    /// [`Solver::method`](crate::Solver::method): `Auto` takes every puzzle.
    Method,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.to_string(),
            setting: None,
            parse_error: None,
        }))
    }

    pub(crate) fn invalid(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn limit(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn cured_by(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    /// What sort of trouble it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Whether its kind is [`ErrorKind::Stopped`].
    pub fn is_stopped(&self) -> bool {
        self.kind() == ErrorKind::Stopped
    }

    /// The setting that would cure it, if one would.
    pub fn setting(&self) -> Option<Setting> {
        self.0.setting
    }

    /// The line and column, if it comes from reading a board.
    pub fn parse_error(&self) -> Option<&ParseError> {
        self.0.parse_error.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

/// Short, since it is what a `main` that returns the error prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl std::error::Error for Error {}

/// Why some text is not a board, and where.
///
/// ```
/// let error = "Q..\n.K.\n...".parse::<nqueens_core::Puzzle>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, Some(2)));
/// assert!(error.to_string().starts_with("line 2, column 2: `K` is not a cell"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    line: usize,
    column: Option<usize>,
    message: String,
    setting: Option<Setting>,
}

impl ParseError {
    #[cold]
    pub(crate) fn new(line: usize, message: impl fmt::Display) -> Self {
        Self(Box::new(Fault {
            line,
            column: None,
            message: message.to_string(),
            setting: None,
        }))
    }

    pub(crate) fn at_column(mut self, column: usize) -> Self {
        self.0.column = Some(column);
        self
    }

    pub(crate) fn cured_by(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The character in the line, from 1, if the fault is at one.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The cause without the place, for people to read. The wording may change.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The one of the [`ReadOptions`](crate::ReadOptions) that would cure it, if one would.
    pub fn setting(&self) -> Option<Setting> {
        self.0.setting
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line())?;
        if let Some(column) = self.column() {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", self.message())
    }
}

impl std::error::Error for ParseError {}

impl From<ParseError> for Error {
    fn from(cause: ParseError) -> Self {
        let mut error = Self::new(ErrorKind::Parse, &cause);
        error.0.setting = cause.setting();
        error.0.parse_error = Some(cause);
        error
    }
}
