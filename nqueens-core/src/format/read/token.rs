//! What JSON and CSPLib files share: tokens, and lists of pairs.

use super::error::{Excerpt, Parsed, refuse};

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// A word, a number, a string with its quotes, or one other character. Never empty.
    pub(super) text: &'a str,
    pub(super) line: usize,
}

impl Token<'_> {
    pub(super) fn is(self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub(super) fn unexpected<T>(self, expected: &str) -> Parsed<T> {
        refuse!(
            self.line,
            "expected {expected}, but found {}",
            Excerpt(self.text)
        )
    }

    pub(super) fn number(self) -> Parsed<u64> {
        // Exports from spreadsheets and data frames may write 8 as 8.0.
        let whole = self.text.strip_suffix(".0").unwrap_or(self.text);
        match whole.parse() {
            Ok(number) => Ok(number),
            Err(_) if self.text.bytes().all(|byte| byte.is_ascii_digit()) => {
                refuse!(self.line, "{} is past every limit", Excerpt(self.text))
            }
            Err(_) => self.unexpected("a whole number, 0 or more"),
        }
    }
}

/// The tokens of a line, or of a part of one. A token that may go on in the next part stays unread.
#[derive(Clone, Debug)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    ends_line: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(rest: &'a str, line: usize, ends_line: bool) -> Self {
        Self {
            rest,
            line,
            ends_line,
        }
    }

    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'+' | b'-' | b'_')
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        if !self.rest.as_bytes().first()?.is_ascii_graphic() {
            self.rest = self.rest.trim_start_matches(is_space);
        }
        let bytes = self.rest.as_bytes();
        let length = match *bytes.first()? {
            b'[' | b']' | b',' => Some(1),
            b'"' => string_length(bytes),
            // A comment in a CSPLib file runs to the end of the line.
            b'$' => None,
            byte if is_in_word(byte) => bytes.iter().position(|&byte| !is_in_word(byte)),
            _ => self.rest.chars().next().map(char::len_utf8),
        };
        let length = length.or(self.ends_line.then_some(bytes.len()))?;
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some(Token {
            text,
            line: self.line,
        })
    }
}

fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut escaped = true;
    let end = bytes.iter().position(|&byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    end.map(|end| end + 1)
}

/// How far a list such as `[[0, 1], [2, 3],]` has been read: what it needs next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pairs {
    List,
    PairOrEnd,
    First,
    Comma(u64),
    Second(u64),
    PairEnd,
    CommaOrEnd,
    Done,
}

impl Pairs {
    /// Takes a token, and returns the pair that it completes.
    #[inline]
    pub(super) fn read(&mut self, token: Token) -> Parsed<Option<(u64, u64)>> {
        *self = match (*self, token.text) {
            (Self::List, "[") | (Self::CommaOrEnd, ",") => Self::PairOrEnd,
            (Self::PairOrEnd, "[") => Self::First,
            (Self::PairOrEnd | Self::CommaOrEnd, "]") => Self::Done,
            (Self::First, _) => Self::Comma(token.number()?),
            (Self::Comma(first), ",") => Self::Second(first),
            (Self::Second(first), _) => {
                *self = Self::PairEnd;
                return Ok(Some((first, token.number()?)));
            }
            (Self::PairEnd, "]") => Self::CommaOrEnd,
            (Self::List | Self::Done, _) => return token.unexpected("a list of pairs"),
            (Self::PairOrEnd, _) => return token.unexpected("a pair such as [0, 1]"),
            (Self::Comma(_), _) => return token.unexpected("`,` and the pair's second number"),
            (Self::PairEnd, _) => return token.unexpected("`]` after the pair's two numbers"),
            (Self::CommaOrEnd, _) => return token.unexpected("`,` or `]`"),
        };
        Ok(None)
    }
}
