//! Tokens, and what the notations may ask about their characters.

use std::fmt::{self, Display};

use smol_str::SmolStr;

use super::error::{ParseError, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number, even as `8.`, `8.0` or `8.000e+00`. One that is too large is `u64::MAX`.
    Number(u64),
    /// Any other run of characters: `queen`, `c7`, `-1` or `..Q.`.
    Word,
    Open,
    Close,
    Separator,
    /// `:` or `=`.
    Sign,
    Quote,
    LineEnd,
    FileEnd,
}

/// A number or a word, which are called items, or one character of punctuation.
#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: SmolStr,
    pub line: usize,
    pub column: usize,
}

pub fn punctuation(byte: u8) -> Option<Kind> {
    Some(match byte {
        b'[' | b'(' | b'{' => Kind::Open,
        b']' | b')' | b'}' => Kind::Close,
        b',' | b';' | b'|' | b'\t' => Kind::Separator,
        b':' | b'=' => Kind::Sign,
        b'"' | b'\'' | b'`' => Kind::Quote,
        b'\n' => Kind::LineEnd,
        _ => return None,
    })
}

fn kind_of(text: &str) -> Kind {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let decimals = || rest.strip_suffix("e+00").unwrap_or(rest).strip_prefix('.');
    let are_zeros = |decimals: &str| decimals.trim_matches('0').is_empty();
    match text.bytes().next() {
        None => Kind::FileEnd,
        Some(b'0'..=b'9') if rest.is_empty() || decimals().is_some_and(are_zeros) => {
            Kind::Number(digits.parse().unwrap_or(u64::MAX))
        }
        Some(first) => punctuation(first).unwrap_or(Kind::Word),
    }
}

impl Token {
    pub fn new(text: &str, line: usize, column: usize) -> Self {
        Self {
            kind: kind_of(text),
            text: text.into(),
            line,
            column,
        }
    }

    /// Another token in the same place.
    pub fn with_text(&self, text: &str) -> Self {
        Self::new(text, self.line, self.column)
    }

    pub fn error(&self, message: impl Display) -> ParseError {
        ParseError::new(self.line, message).at_column(self.column)
    }

    pub fn length(&self) -> usize {
        self.text.chars().count()
    }

    /// The number of spaces before the next token.
    pub fn gap_to(&self, next: &Self) -> usize {
        next.column.saturating_sub(self.column + self.length())
    }

    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub fn begins(&self, text: &str) -> bool {
        let start = self.text.get(..text.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(text))
    }

    pub fn is_made_of(&self, symbols: &str) -> bool {
        !self.text.is_empty() && self.text.chars().all(|symbol| symbols.contains(symbol))
    }

    pub fn is_item(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Word)
    }

    pub fn is_separator(&self) -> bool {
        self.kind == Kind::Separator
    }

    pub fn is_end(&self) -> bool {
        matches!(self.kind, Kind::LineEnd | Kind::FileEnd)
    }

    pub fn number(&self) -> Option<u64> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        self.number().is_some()
    }

    /// Whether it is a number as one counts: `100`, but not `0100` or `1.0`, which may be rows.
    pub fn is_plain_number(&self) -> bool {
        self.is_number() && !self.text.contains('.') && (self.is("0") || !self.begins("0"))
    }

    /// Whether it may be an entry of a column list: a column, or a row with no queen.
    pub fn is_entry(&self) -> bool {
        let no_queen = ["-", "-1", "-1.", "-1.0", "none", "null", "nil", "nan"];
        self.is_number() || no_queen.iter().any(|word| self.is(word))
    }

    /// The digit that a program prints in several characters, as `1.0` or `False`.
    pub fn bit(&self) -> Option<char> {
        match self.number() {
            Some(0..=1) if self.text.get(1..2) == Some(".") => self.text.chars().next(),
            _ if self.is("true") => Some('1'),
            _ => self.is("false").then_some('0'),
        }
    }

    /// Whether it is a word of a language: it has two different letters in a row, neither of them
    /// a mark for a queen.
    pub fn is_prose(&self) -> bool {
        let is_letter = |symbol: char| symbol.is_alphabetic() && !"QqXx".contains(symbol);
        let is_syllable = |(one, next)| one != next && is_letter(one) && is_letter(next);
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        self.kind == Kind::Word
            && pairs.any(is_syllable)
            && self.bit().is_none()
            && !self.is_entry()
    }

    /// Its character, if it has only one.
    pub fn symbol(&self) -> Option<char> {
        self.text.parse().ok()
    }

    /// Its character, if it has only one, however often: `----`.
    pub fn repeated(&self) -> Option<char> {
        let first = self.text.chars().next()?;
        self.text.chars().all(|next| next == first).then_some(first)
    }

    /// A token for each of its characters, as for the cells of `..Q.`.
    pub fn symbols(&self) -> Vec<Self> {
        let symbols = self.text.split_inclusive(|_| true).zip(self.column..);
        Vec::from_iter(symbols.map(|(text, column)| Self::new(text, self.line, column)))
    }

    /// Its parts between certain characters, as for the ranks of `8/2Q5/8`.
    pub fn parts(&self, is_break: impl Fn(char) -> bool) -> Vec<Self> {
        let parts = self.text.split(is_break).filter(|part| !part.is_empty());
        parts.map(|part| self.with_text(part)).collect()
    }

    /// Its runs of letters and digits, as for the `c7` of `c7!`.
    pub fn names(&self) -> Vec<Self> {
        self.parts(|symbol| !symbol.is_alphanumeric())
    }

    /// A number, or a letter's place in the alphabet, from 1.
    pub fn position(&self) -> Option<u64> {
        match self.text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(u64::from(letter & 0x1f)),
            text => (self.number()).filter(|_| self.is_plain_number() || text.len() == 2),
        }
    }

    /// The file and the rank, both from 1, of a name such as `c7` or `Qc7`.
    pub fn square(&self) -> Option<(u64, u64)> {
        let (letters, rank) = self.text.split_at(self.text.find(char::is_numeric)?);
        let after_piece = letters.strip_prefix(['Q', '♛', '♕']);
        let file = after_piece.filter(|file| !file.is_empty());
        let file: char = file.unwrap_or(letters).parse().ok()?;
        let place = (file.is_ascii_alphabetic()).then_some(u64::from(file) & 0x1f);
        place.zip(rank.parse().ok())
    }

    /// Its [`square`](Self::square), if a board of this size has it.
    pub fn square_within(&self, size: u64) -> Option<(u64, u64)> {
        (self.square()).filter(|&(file, rank)| file <= size && (1..=size).contains(&rank))
    }

    /// Whether it may be a rank of a FEN: `2Q5`.
    pub fn is_rank(&self) -> bool {
        self.is_made_of("0123456789KQRBNPkqrbnp") && !self.begins("0")
    }
}

impl Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&excerpt(&self.text))
    }
}

/// Questions about a line, or a part of one.
pub trait Tokens: AsRef<[Token]> {
    fn all(&self, test: impl Fn(&Token) -> bool) -> bool {
        self.as_ref().iter().all(test)
    }

    fn any(&self, test: impl Fn(&Token) -> bool) -> bool {
        self.as_ref().iter().any(test)
    }

    fn has(&self, kind: Kind) -> bool {
        self.any(|token| token.kind == kind)
    }

    fn count(&self, test: impl Fn(&Token) -> bool) -> usize {
        self.as_ref().iter().filter(|token| test(token)).count()
    }

    fn only(&self, test: impl Fn(&Token) -> bool) -> Vec<Token> {
        Vec::from_iter(self.as_ref().iter().filter(|token| test(token)).cloned())
    }

    fn without(&self, symbols: &str) -> Vec<Token> {
        self.only(|token| token.is_item() || !token.is_made_of(symbols))
    }

    fn items(&self) -> Vec<Token> {
        self.only(Token::is_item)
    }

    /// Its start, for a message.
    fn excerpt(&self) -> String {
        let (tokens, mut text) = (self.as_ref(), String::new());
        for (token, next) in tokens.iter().zip(tokens.iter().cycle().skip(1)).take(40) {
            text.extend([
                token.text.as_str(),
                if token.gap_to(next) > 0 { " " } else { "" },
            ]);
        }
        excerpt(&text)
    }
}

impl Tokens for [Token] {}
