use std::fmt;

pub(super) use crate::ParseError;

pub(super) type Parsed<T = ()> = Result<T, ParseError>;

/// Something in a board that was read, but looks like a mistake.
///
/// ```
/// let (_, notes) = nqueens_core::ReadOptions::new().read("7 0 5 0 0 0 3 0")?;
/// assert!(notes[0].to_string().starts_with("line 1: 0 is read as the first column"));
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(ParseError);

impl Note {
    pub(super) fn new(line: usize, message: impl fmt::Display) -> Self {
        Self(ParseError::new(line, message))
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.0.line()
    }

    /// What looks wrong, without the place, for people to read. The wording may change.
    pub fn message(&self) -> &str {
        self.0.message()
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An `Err` that holds a line and a formatted message.
macro_rules! refuse {
    ($line:expr, $($message:tt)+) => {
        Err($crate::ParseError::new($line, format_args!($($message)+)))
    };
}
pub(super) use refuse;

/// The start of some input, made safe to show on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    let safe = |symbol: char| match symbol {
        '\t' => " ".into(),
        '\0'..' ' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            symbol.escape_unicode().to_string()
        }
        _ => symbol.into(),
    };
    let mut symbols = text.trim().chars();
    let start: String = symbols.by_ref().take(32).map(safe).collect();
    format!("`{start}{}`", symbols.next().map_or("", |_| "…"))
}
