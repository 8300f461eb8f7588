//! Column lists, read a byte at a time into four bytes a row.

use super::board::NO_QUEEN;
use super::draft::Draft;
use super::error::{Excerpt, Parsed, refuse};
use super::record::{QUOTES, Record};
use crate::MAX_SIZE;
use crate::format::flat_matrix_size;

#[derive(Debug, Default)]
pub(super) struct List {
    first_line: usize,
    line: usize,
    columns: Vec<u32>,
    /// The entry that is being read.
    entry: Option<u32>,
    /// The largest column, and its line.
    largest: (u32, usize),
    /// Whether an entry is 0 or `-`, so that the list cannot count from 1.
    counts_from_zero: bool,
    /// The separators since the last entry: punctuation, and tabs.
    separators: (usize, usize),
    pub(super) in_brackets: bool,
    closed: bool,
}

/// Whether the text is one entry, as in a list with one a line. `0100` is a row, not an entry.
pub(super) fn is_entry(text: &str) -> bool {
    // Several tabs after a number are the empty cells of a numbered row.
    if text.trim_end_matches(' ').ends_with("\t\t") {
        return false;
    }
    let text = text.trim();
    let entry = text.strip_suffix([',', ';']).unwrap_or(text);
    match entry.trim_matches(QUOTES).as_bytes() {
        b"-" | b"0" => true,
        [b'1'..=b'9', rest @ ..] => rest.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

impl List {
    pub(super) fn new(line: usize) -> Self {
        Self {
            first_line: line,
            line,
            ..Self::default()
        }
    }

    /// The record's entries, which may still be off the board.
    pub(super) fn of(record: Record) -> Parsed<Self> {
        let mut list = Self::new(record.line);
        list.push_line(record)?;
        list.check_separators()?;
        if list.len() < 2 && !is_entry(record.text) {
            return refuse!(record.line, "{} is not a column list", Excerpt(record.text));
        }
        Ok(list)
    }

    pub(super) fn first_line(&self) -> usize {
        self.first_line
    }

    pub(super) fn len(&self) -> usize {
        self.columns.len()
    }

    /// The columns of the rows that have a queen.
    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        self.columns.iter().copied().filter(|&col| col != NO_QUEEN)
    }

    /// Whether it has no repeats, and an entry that no row of `1` and `-` has.
    pub(super) fn is_unlike_row(&self) -> bool {
        let mut numbers: Vec<u32> = self.numbers().collect();
        numbers.sort_unstable();
        numbers.is_sorted_by(|a, b| a < b) && numbers.iter().any(|&col| col != 1)
    }

    /// Whether every entry so far is on the board that they make.
    pub(super) fn fits(&self) -> bool {
        (self.largest.0 as usize) < self.len() || self.counts_from_one()
    }

    fn counts_from_one(&self) -> bool {
        self.largest.0 as usize == self.len() && !self.counts_from_zero
    }

    pub(super) fn push_line(&mut self, record: Record) -> Parsed {
        self.line = record.line;
        self.push(record.text)?;
        self.end_entry()
    }

    pub(super) fn push(&mut self, text: &str) -> Parsed {
        for (index, byte) in text.bytes().enumerate() {
            match (byte, self.entry) {
                (b'0'..=b'9', Some(col)) if col <= MAX_SIZE as u32 => {
                    self.entry = Some(col * 10 + u32::from(byte - b'0'));
                }
                (b'0'..=b'9' | b'-', None) if !self.closed => self.begin_entry(byte)?,
                (b' ' | b'"' | b'\'' | b'`', _) => self.end_entry()?,
                (b'\n' | b'\t' | b',' | b';' | b'|', _) => self.separate(byte)?,
                (b'[' | b'(' | b'{', None) if self.columns.is_empty() => self.in_brackets = true,
                (b']' | b')' | b'}', _) => {
                    self.end_entry()?;
                    (self.in_brackets, self.closed) = (false, true);
                }
                _ => return self.refuse_entry(text, index),
            }
        }
        Ok(())
    }

    #[inline]
    fn begin_entry(&mut self, byte: u8) -> Parsed {
        self.check_separators()?;
        self.separators = (0, 0);
        self.entry = Some(if byte == b'-' {
            NO_QUEEN
        } else {
            u32::from(byte - b'0')
        });
        Ok(())
    }

    #[inline]
    fn end_entry(&mut self) -> Parsed {
        let Some(col) = self.entry.take() else {
            return Ok(());
        };
        if self.len() == MAX_SIZE {
            return refuse!(
                self.line,
                "the list is longer than the size limit of {MAX_SIZE}"
            );
        }
        if col == 0 || col == NO_QUEEN {
            self.counts_from_zero = true;
        } else if col > self.largest.0 {
            self.largest = (col, self.line);
        }
        self.columns.push(col);
        Ok(())
    }

    fn separate(&mut self, byte: u8) -> Parsed {
        self.end_entry()?;
        let (marks, tabs) = &mut self.separators;
        match byte {
            b'\n' => (self.line, *tabs) = (self.line.saturating_add(1), 0),
            b'\t' | b'|' if self.columns.is_empty() => {}
            _ if self.closed => {}
            b'\t' => *tabs = tabs.saturating_add(1),
            _ => *marks = marks.saturating_add(1),
        }
        Ok(())
    }

    #[inline]
    fn check_separators(&self) -> Parsed {
        let (marks, tabs) = self.separators;
        let indented = self.line > self.first_line;
        if marks > usize::from(self.len() > 0) || (marks == 0 && tabs > 1 && !indented) {
            return refuse!(
                self.line,
                "the column list has an empty entry: write `-` for a row with no queen"
            );
        }
        Ok(())
    }

    #[cold]
    fn refuse_entry(&self, text: &str, index: usize) -> Parsed {
        let is_break = |c: char| c.is_whitespace() || ",;|[]".contains(c);
        let (before, after) = text.split_at(index);
        let start = before.trim_end_matches(|c| !is_break(c)).len();
        let first = after.chars().next().map_or(0, char::len_utf8);
        let end = after[first..]
            .find(is_break)
            .map_or(text.len(), |end| index + first + end);
        let entry = Excerpt(&text[start..end]);
        if self.closed {
            refuse!(self.line, "{entry} follows the end of the column list")
        } else if entry.0.bytes().all(|byte| byte.is_ascii_digit()) && self.entry != Some(NO_QUEEN)
        {
            refuse!(self.line, "{entry} is past the size limit of {MAX_SIZE}")
        } else {
            refuse!(
                self.line,
                "{entry} is not a column: a list holds whole numbers, 0 or more, and `-` for a \
                 row with no queen"
            )
        }
    }

    pub(super) fn finish(mut self) -> Parsed<Draft> {
        let ((largest, line), size) = (self.largest, self.len());
        if size == 0 {
            return refuse!(self.first_line, "the column list is empty");
        }
        if !self.fits() {
            let hint = match size {
                1 => "; a file that holds only a size is written `n = 8`",
                2 => "; for (row, col) pairs, use JSON, which gives the size",
                _ => "",
            };
            return refuse!(
                line,
                "column {largest} is off the board: a list of {size} is a {size}×{size} board{hint}"
            );
        }
        if let Some(side) = flat_matrix_size(self.columns.iter().map(|&col| col as usize)) {
            return refuse!(
                self.first_line,
                "this is ambiguous: it may be a column list or a {side}×{side} matrix; put each \
                 row of a matrix on its own line"
            );
        }
        if self.counts_from_one() {
            self.columns.iter_mut().for_each(|col| *col -= 1);
        }
        Ok(Draft::from_columns(self.first_line, self.columns))
    }
}
