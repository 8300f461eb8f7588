//! The one tokenizer, and all that the notations know about characters.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A whole number, even as programs print it: `8`, `8.`, `8.0` or `8.000e+00`. One that is too
    /// large is `u64::MAX`.
    Number(u64),
    /// Any other run of characters: `queen`, `c7`, `-1` or `..Q.`.
    Word,
    /// `[`, `(` or `{`.
    Open,
    /// `]`, `)` or `}`.
    Close,
    /// A comma, a semicolon, a bar or a tab.
    Separator,
    /// `:` or `=`.
    Sign,
    Quote,
}

/// A number or a word, which are called items, or one character of punctuation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// Where it begins in its line, in bytes.
    pub(super) start: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

fn punctuation(byte: u8) -> Option<Kind> {
    Some(match byte {
        b'[' | b'(' | b'{' => Kind::Open,
        b']' | b')' | b'}' => Kind::Close,
        b',' | b';' | b'|' | b'\t' => Kind::Separator,
        b':' | b'=' => Kind::Sign,
        b'"' | b'\'' | b'`' => Kind::Quote,
        _ => return None,
    })
}

pub(super) fn ends_item(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n') || punctuation(byte).is_some()
}

impl<'a> Tokens<'a> {
    pub(super) fn new(line: &'a str, part: Range<usize>) -> Self {
        let (text, at) = (&line[..part.end], part.start);
        Self { text, at }
    }

    /// Reads on to the quote that closes `opening`, and gives what lies between the two.
    pub(super) fn string(&mut self, opening: Token) -> Option<&'a str> {
        let (rest, mut is_escaped) = (&self.text[opening.end()..], false);
        let length = rest.bytes().position(|byte| {
            let closes = opening.text.as_bytes() == [byte] && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        })?;
        self.at = opening.end() + length + 1;
        Some(&rest[..length])
    }

    /// The end and the kind of an item whose first digits, if any, end at `digits_end`.
    fn item(&self, start: usize, digits_end: usize) -> (usize, Kind) {
        let rest = &self.text[digits_end..];
        let rest = &rest[..rest.bytes().position(ends_item).unwrap_or(rest.len())];
        let decimals = rest.strip_suffix("e+00").unwrap_or(rest).strip_prefix('.');
        let is_whole = rest.is_empty() || decimals.is_some_and(|zeros| all_of(zeros, "0"));
        let kind = match digits_end > start && is_whole {
            true => Kind::Number(self.text[start..digits_end].parse().unwrap_or(u64::MAX)),
            false => Kind::Word,
        };
        (digits_end + rest.len(), kind)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    // The lists of huge boards are read in this loop.
    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        let (bytes, mut start) = (self.text.as_bytes(), self.at);
        while matches!(bytes.get(start)?, b' ' | b'\n') {
            start += 1;
        }
        let (mut end, mut value) = (start, 0u64);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            end += 1;
        }
        let is_number = (1..20).contains(&(end - start));
        let (end, kind) = if is_number && bytes.get(end).is_none_or(|&byte| ends_item(byte)) {
            (end, Kind::Number(value))
        } else if let Some(kind) = punctuation(bytes[start]) {
            (start + 1, kind)
        } else {
            self.item(start, end)
        };
        self.at = end;
        let text = &self.text[start..end];
        Some(Token { kind, text, start })
    }
}

fn all_of(text: &str, symbols: &str) -> bool {
    text.chars().all(|symbol| symbols.contains(symbol))
}

impl<'a> Token<'a> {
    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn is(self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub(super) fn begins(self, text: &str) -> bool {
        let start = self.text.get(..text.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(text))
    }

    pub(super) fn is_made_of(self, symbols: &str) -> bool {
        all_of(self.text, symbols)
    }

    pub(super) fn is_item(self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Word)
    }

    pub(super) fn number(self) -> Option<u64> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it is a number as one counts: `100`, but not `0100` or `1.0`, which may be rows.
    pub(super) fn is_plain_number(self) -> bool {
        let is_digits = self.text.bytes().all(|byte| byte.is_ascii_digit());
        is_digits && (self.text.len() == 1 || !self.begins("0"))
    }

    /// Whether it stands in a column list for a row with no queen.
    pub(super) fn is_no_column(self) -> bool {
        let spellings = ["-", "-1", "-1.", "-1.0", "none", "null", "nil", "nan"];
        self.kind == Kind::Word && spellings.iter().any(|word| self.is(word))
    }

    /// Whether it may be an entry of a column list.
    pub(super) fn is_entry(self) -> bool {
        self.number().is_some() || self.is_no_column()
    }

    /// The cell that a program prints in several characters, as `1.0` or `False`.
    pub(super) fn truth(self) -> Option<bool> {
        match self.number() {
            Some(number @ 0..=1) if self.text.get(1..2) == Some(".") => Some(number == 1),
            None if self.is("true") || self.is("false") => Some(self.is("true")),
            _ => None,
        }
    }

    /// Whether it is a word of a language: it has two different letters in a row, neither of them
    /// a mark for a queen.
    pub(super) fn is_prose(self) -> bool {
        let is_letter = |symbol: char| symbol.is_alphabetic() && !"QqXx".contains(symbol);
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        self.kind == Kind::Word
            && pairs.any(|(one, next)| one != next && is_letter(one) && is_letter(next))
            && self.truth().is_none()
            && !self.is_no_column()
    }

    /// The number of its characters.
    pub(super) fn length(self) -> usize {
        self.text.chars().count()
    }

    /// Its character, if it has only one.
    pub(super) fn symbol(self) -> Option<char> {
        self.text.parse().ok()
    }

    /// Its character, if it has only one, however often: `----`.
    pub(super) fn repeated(self) -> Option<char> {
        let first = self.text.chars().next()?;
        self.text.chars().all(|next| next == first).then_some(first)
    }

    /// A token for each of its characters, as for the cells of `..Q.`.
    pub(super) fn symbols(self) -> impl Iterator<Item = Token<'a>> + Clone {
        self.text.char_indices().map(move |(at, symbol)| Token {
            kind: (symbol.to_digit(10)).map_or(Kind::Word, |digit| Kind::Number(digit.into())),
            text: &self.text[at..at + symbol.len_utf8()],
            start: self.start + at,
        })
    }

    /// Its parts between the characters that `is_break` names, as for the ranks of `8/2Q5/8`.
    pub(super) fn parts(self, is_break: fn(char) -> bool) -> impl Iterator<Item = Token<'a>> {
        self.text.split(is_break).filter_map(move |text| {
            let start = self.start + (text.as_ptr().addr() - self.text.as_ptr().addr());
            Tokens::new(text, 0..text.len())
                .next()
                .map(|part| Token { start, ..part })
        })
    }

    /// Its runs of digits, as for the 4 of `4#...`.
    pub(super) fn digit_runs(self) -> impl Iterator<Item = Token<'a>> {
        self.parts(|symbol| !symbol.is_ascii_digit())
    }

    /// Its runs of letters and digits, as for the `c7` of `c7!`.
    pub(super) fn names(self) -> impl Iterator<Item = Token<'a>> {
        self.parts(|symbol| !symbol.is_alphanumeric())
    }

    /// A number, or a letter's place in the alphabet, from 1.
    pub(super) fn position(self) -> Option<u64> {
        let letter = self.symbol().filter(char::is_ascii_alphabetic);
        let number = self
            .number()
            .filter(|_| self.is_plain_number() || self.text.len() == 2);
        number.or(letter.map(|letter| u64::from(letter as u8 & 0x1f)))
    }

    /// The file and the rank, both from 1, of a name such as `c7` or `Qc7`.
    pub(super) fn square(self) -> Option<(u64, u64)> {
        let letters = self
            .text
            .trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let rank = self.text[letters.len()..].parse().ok()?;
        let after_piece = letters.strip_prefix(['Q', '♛', '♕']);
        let file = after_piece.filter(|file| !file.is_empty());
        match file.unwrap_or(letters).as_bytes() {
            [file] if file.is_ascii_alphabetic() => Some((u64::from(file & 0x1f), rank)),
            _ => None,
        }
    }

    /// Whether it may be a rank of a FEN: `2Q5`.
    pub(super) fn is_rank(self) -> bool {
        self.is_made_of("0123456789KQRBNPkqrbnp") && !self.begins("0")
    }
}
