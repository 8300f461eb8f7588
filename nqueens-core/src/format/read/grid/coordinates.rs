//! The numbers and letters around a diagram.

use super::row::Spacing;
use crate::format::read::record::{QUOTES, Record, SEPARATORS};

/// The sides on which rows are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Labels {
    pub(super) left: bool,
    pub(super) right: bool,
}

impl Labels {
    pub(super) const NONE: Self = Self {
        left: false,
        right: false,
    };
    pub(super) const LEFT: Self = Self {
        left: true,
        right: false,
    };
    pub(super) const ALL: [Self; 4] = [
        Self::NONE,
        Self::LEFT,
        Self {
            left: false,
            right: true,
        },
        Self {
            left: true,
            right: true,
        },
    ];

    /// The row's label, and the text without it and the separator beside it.
    pub(super) fn strip(self, mut text: &str) -> Option<(usize, &str)> {
        let is_padding = |c: char| c.is_whitespace() || c == '|' || QUOTES.contains(&c);
        let is_gap = |c: char| c == ' ' || QUOTES.contains(&c);
        let mut label = None;
        if self.left {
            let padded = text.trim_start_matches(is_padding);
            let rest = padded.trim_start_matches(|c: char| c.is_ascii_digit());
            // A letter may be a label too, but `X` is refused everywhere.
            let rest = match padded.as_bytes() {
                [
                    b'a'..=b'w' | b'A'..=b'W',
                    b' ' | b'\t' | b',' | b';' | b'|' | b':',
                    ..,
                ] => &padded[1..],
                _ => rest,
            };
            label = Some(position(&padded[..padded.len() - rest.len()])?);
            let rest = rest
                .strip_prefix([':', ')'])
                .or_else(|| rest.strip_prefix(". "))
                .unwrap_or(rest)
                .trim_start_matches(is_gap);
            text = rest.strip_prefix(SEPARATORS).unwrap_or(rest);
        }
        if self.right {
            let padded = text.trim_end_matches(is_padding);
            let rest = padded.trim_end_matches(|c: char| c.is_ascii_digit());
            let right = position(&padded[rest.len()..])?;
            label = Some(label.unwrap_or(right)).filter(|&left| left == right);
            let rest = rest.trim_end_matches(is_gap);
            text = rest.strip_suffix(SEPARATORS).unwrap_or(rest);
        }
        Some((label?, text))
    }
}

/// A number, or a letter's place in the alphabet, from 1.
fn position(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 0x1f)),
        // The same on every platform.
        _ => word.parse::<u32>().ok().map(|number| number as usize),
    }
}

/// A line that names the columns in order.
#[derive(Clone, Copy, Debug)]
pub(in crate::format::read) enum Heading {
    /// `a b c d`, or `0123`, which cannot be a board.
    Plain,
    /// `c1 c2 c3 c4`, which may be squares.
    Names,
    /// `0 1 2 3`, which may be a column list.
    Numbers(usize, Spacing),
}

impl Heading {
    pub(in crate::format::read) fn of(record: Record) -> Option<Self> {
        let words = record.words();
        let first = words.clone().next()?;
        let (prefix, _) = first.split_at(first.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
        if words.clone().nth(1).is_none() {
            let length = in_order(first.split_inclusive(|_| true).map(position))?;
            // Shorter runs of digits are entries of a list.
            return (length > 3 || first.starts_with(char::is_alphabetic)).then_some(Self::Plain);
        }
        let length = in_order(words.map(|word| position(word.strip_prefix(prefix)?)))?;
        Some(match first.starts_with(|c: char| c.is_ascii_digit()) {
            true => Self::Numbers(length, Spacing::of(record.text).0),
            false if prefix.len() == 1 => Self::Names,
            false => Self::Plain,
        })
    }
}

/// How many there are, if they count up from 0 or 1, or down to it.
fn in_order(positions: impl Iterator<Item = Option<usize>>) -> Option<usize> {
    let mut sequence = Sequence::default();
    for position in positions {
        sequence.push(position?).then_some(())?;
    }
    (sequence.length > 1 && sequence.is_complete()).then_some(sequence.length)
}

/// Labels that go up or down by one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sequence {
    first: usize,
    last: usize,
    length: usize,
}

impl Sequence {
    /// Whether the label is the next.
    pub(super) fn push(&mut self, label: usize) -> bool {
        if self.length == 0 {
            self.first = label;
        } else if label.abs_diff(self.last) != 1 || label.abs_diff(self.first) != self.length {
            return false;
        }
        (self.last, self.length) = (label, self.length + 1);
        true
    }

    pub(super) fn is_complete(self) -> bool {
        self.first.min(self.last) <= 1
    }

    pub(super) fn highest(self) -> usize {
        self.first.max(self.last)
    }
}
