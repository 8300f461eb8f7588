//! A row of cells: a line, or what stands between a pair of brackets.

use std::cell::RefCell;
use std::fmt::Display;

use crate::ParseError;
use crate::limits::MAX_GRID_SIZE;

/// A row of the widest grid, with a border and coordinates.
pub const MOST_CELLS: usize = MAX_GRID_SIZE + 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    Data,
    /// The text before `:`, `=`, `->` or a bracket.
    Label,
    /// A line of comment that speaks of stars. Other comments are dropped.
    Comment,
    /// A sentence after a closed code fence.
    Aside,
    ObjectStart,
    ObjectEnd,
    Fault(ParseError),
    #[default]
    End,
}

/// What parts a row from the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Nothing,
    LineEnd,
    BlankLine,
    /// The start of the input, a code fence, or the bracket around a whole table.
    #[default]
    Break,
}

#[derive(Debug, Default)]
pub struct Row {
    pub kind: Kind,
    pub gap: Gap,
    /// The brackets that are open around it.
    pub depth: usize,
    pub line: usize,
    pub column: usize,
    pub text: String,
    /// The `queen` of `queen(1, 2)`.
    pub function: String,
    /// Where each cell is in the text. Between two separators there is an empty one.
    pub spans: Vec<(usize, usize)>,
    /// A column list that is too long to keep as text.
    pub long_list: RefCell<Vec<u32>>,
}

impl Row {
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &str> + DoubleEndedIterator + Clone {
        self.spans
            .iter()
            .map(|&(start, end)| &self.text[start..end])
    }

    /// The cells that are not empty.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The words, if there are just so many.
    pub fn exactly<const N: usize>(&self) -> Option<[&str; N]> {
        let mut words = self.words();
        let found = [(); N].map(|()| words.next().unwrap_or_default());
        let is_exact = !found.contains(&"") && words.next().is_none();
        (is_exact && self.kind == Kind::Data).then_some(found)
    }

    pub fn is_numbers(&self) -> bool {
        self.words().all(|word| number(word).is_some())
    }

    /// Whether it can go on a table that has begun.
    pub fn continues(&self) -> bool {
        self.kind == Kind::Data && self.gap != Gap::Break
    }

    /// Whether it is only dashes and empty cells, as a rule or a spreadsheet's spare row is.
    pub fn is_rule(&self) -> bool {
        self.kind == Kind::Data && self.words().all(|it| it.bytes().all(|byte| byte == b'-'))
    }

    /// An error at `part`, which is a slice of the text.
    pub fn error_at(&self, part: &str, message: impl Display) -> ParseError {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let before = self.text.get(..offset).unwrap_or_default();
        match before.matches('\n').count() {
            0 => {
                ParseError::new(self.line, message).at_column(self.column + before.chars().count())
            }
            lines => ParseError::new(self.line + lines, message),
        }
    }
}

pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '|' | '\t')
}

fn is_space(symbol: char) -> bool {
    matches!(symbol, ' ' | '\n' | '`')
}

/// The length of the quoted string with which the text begins.
pub fn quoted_length(text: &str) -> Option<usize> {
    let quote = text.bytes().next().filter(|it| b"\"'".contains(it))?;
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        if byte == quote {
            return Some(at + 1);
        } else if byte == b'\\' {
            bytes.next();
        }
    }
    None
}

/// The places of the cells of `text[start..end]`, up to one more than [`MOST_CELLS`].
pub fn split(text: &str, start: usize, end: usize) -> Vec<(usize, usize)> {
    let (mut spans, mut at, mut is_cell_due) = (Vec::with_capacity(16), start, true);
    while let Some(next) = text[at..end]
        .chars()
        .next()
        .filter(|_| spans.len() <= MOST_CELLS)
    {
        let rest = &text[at..end];
        if is_space(next) || is_separator(next) {
            spans.extend((is_separator(next) && is_cell_due).then_some((at, at)));
            (at, is_cell_due) = (at + 1, is_cell_due || is_separator(next));
            continue;
        }
        let quoted = quoted_length(rest);
        let plain = || rest.find(|it| is_space(it) || is_separator(it));
        let word = &rest[..quoted.or_else(plain).unwrap_or(rest.len())];
        let cell = match word.strip_suffix(')').and_then(|it| it.split_once('(')) {
            _ if quoted.is_some() => word[1..word.len() - 1].trim_matches(' '),
            // `np.int64(4)` is 4.
            Some((function, argument)) if !function.is_empty() => argument,
            _ => word,
        };
        let offset = cell.as_ptr().addr() - text.as_ptr().addr();
        spans.push((offset, offset + cell.len()));
        (at, is_cell_due) = (at + word.len(), false);
    }
    spans.extend((is_cell_due && !spans.is_empty()).then_some((end, end)));
    spans
}

/// A whole number, also as `5.0` or `5.000e+00`. One that is too large is `usize::MAX`.
pub fn number(word: &str) -> Option<usize> {
    if !word.starts_with(|it: char| it.is_ascii_digit()) {
        None
    } else if word.bytes().all(|byte| byte.is_ascii_digit()) {
        Some(word.parse().unwrap_or(usize::MAX))
    } else {
        let real: f64 = word.parse().ok().filter(|_| word.contains('.'))?;
        (real.fract() == 0.0).then_some(real as usize)
    }
}

/// Some text for a message: short, and with no control character.
pub fn quote(text: &str) -> String {
    let mut symbols = text.trim().chars().map(|symbol| match symbol {
        '\n' | '\t' => " ".into(),
        _ if symbol.is_control() => symbol.escape_unicode().to_string(),
        _ => symbol.to_string(),
    });
    let start: String = symbols.by_ref().take(40).collect();
    format!("`{start}{}`", symbols.next().map_or("", |_| "…"))
}

/// A value without its quotes and JSON's escapes.
pub fn unquote(text: &str) -> String {
    let text = text.trim();
    if quoted_length(text) != Some(text.len()) {
        return text.into();
    }
    let (mut units, mut symbols) = (Vec::new(), text[1..text.len() - 1].chars());
    while let Some(symbol) = symbols.next() {
        match (symbol == '\\').then(|| symbols.next()).flatten() {
            Some('u') => {
                let digits: String = symbols.by_ref().take(4).collect();
                units.push(u16::from_str_radix(&digits, 16).unwrap_or(0xfffd));
            }
            Some('n') => units.push(b'\n'.into()),
            Some('t') => units.push(b'\t'.into()),
            escaped => units.extend(&*escaped.unwrap_or(symbol).encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}
