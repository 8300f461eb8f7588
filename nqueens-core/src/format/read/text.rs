//! A stretch of text that knows where it stands in its file.

use std::fmt::{self, Display};
use std::ops::Range;
use std::sync::Arc;

use super::error::{Excerpt, ParseError};
use super::token::{Token, Tokens};

/// A line, a part of one, or several lines joined. It is cheap to clone and to cut.
#[derive(Clone, Debug)]
pub(super) struct Text {
    source: Arc<Source>,
    part: Range<usize>,
}

#[derive(Debug)]
struct Source {
    text: String,
    first_line: usize,
    /// Where each later line begins.
    line_starts: Vec<usize>,
}

impl Text {
    pub(super) fn new(text: String, first_line: usize) -> Self {
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let part = 0..text.len();
        let source = Arc::new(Source {
            text,
            first_line,
            line_starts,
        });
        Self { source, part }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.source.text[self.part.clone()]
    }

    pub(super) fn tokens(&self) -> Tokens<'_> {
        Tokens::new(&self.source.text, self.part.clone())
    }

    /// The numbers and the words.
    pub(super) fn items(&self) -> impl Iterator<Item = Token<'_>> + Clone {
        self.tokens().filter(|token| token.is_item())
    }

    pub(super) fn only_item(&self) -> Option<Token<'_>> {
        let mut items = self.items();
        items.next().filter(|_| items.next().is_none())
    }

    /// Whether it is numbers with nothing but spaces and commas, as most lines of large files are.
    pub(super) fn is_only_numbers(&self) -> bool {
        let bytes = || self.as_str().bytes();
        bytes().next().is_some_and(|first| first.is_ascii_digit())
            && bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b','))
    }

    /// The text from a place that a token gave.
    pub(super) fn starting_at(&self, start: usize) -> Self {
        self.cut(start..self.part.end)
    }

    pub(super) fn ending_at(&self, end: usize) -> Self {
        self.cut(self.part.start..end)
    }

    /// The text from the first of these tokens to the last, if there are any.
    pub(super) fn of(&self, tokens: &[Token]) -> Option<Self> {
        Some(self.cut(tokens.first()?.start..tokens.last()?.end()))
    }

    fn cut(&self, part: Range<usize>) -> Self {
        let source = self.source.clone();
        Self { source, part }
    }

    /// The text with each of these tokens overwritten by an ASCII character, so that the columns of
    /// the others stay.
    pub(super) fn overwrite<'a>(&self, edits: impl Iterator<Item = (Token<'a>, char)>) -> Self {
        let (mut text, mut copied) = (String::new(), self.part.start);
        for (token, symbol) in edits {
            text.push_str(&self.source.text[copied..token.start]);
            text.extend(token.text.chars().map(|_| symbol));
            copied = token.end();
        }
        Self::new(text + &self.source.text[copied..self.part.end], self.line())
    }

    /// The line on which it begins.
    pub(super) fn line(&self) -> usize {
        self.line_at(self.part.start)
    }

    pub(super) fn line_at(&self, place: usize) -> usize {
        let later_lines = (self.source.line_starts).partition_point(|&start| start <= place);
        self.source.first_line.saturating_add(later_lines)
    }

    pub(super) fn error_at(&self, token: Token, message: impl Display) -> ParseError {
        let before = self.source.text[..token.start].chars().rev();
        let column = before.take_while(|&symbol| symbol != '\n').count() + 1;
        ParseError::new(self.line_at(token.start), message).at_column(column)
    }
}

/// Its start, for a message.
impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Excerpt(self.as_str()).fmt(f)
    }
}

impl Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Excerpt(self.text).fmt(f)
    }
}
