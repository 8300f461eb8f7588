//! One line of a grid: its label, and its cells.

use std::ops::Range;

use crate::format::read::marks::{Cell, Marks};
use crate::format::read::shapes;
use crate::format::read::token::{Kind, Token, Tokens};
use crate::limits::MAX_GRID_SIZE;

/// The sides on which rows are numbered or lettered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides {
    pub left: bool,
    pub right: bool,
}

impl Sides {
    pub fn any(self) -> bool {
        self.left || self.right
    }

    /// The row's label, and the row without it and the separator beside it.
    pub fn strip(self, row: &[Token]) -> Option<(u64, Vec<Token>)> {
        let (mut label, mut cells) = (None, row.without("\"'`"));
        if self.left {
            let (index, rest) = match shapes::index(&cells) {
                Some((index, rest)) => (index, without_separator(rest).to_vec()),
                None => cut_label(&cells, false)?,
            };
            (label, cells) = (Some(index), rest);
        }
        if self.right {
            cells.reverse();
            let (index, rest) = cut_label(&cells, true)?;
            label = Some(index).filter(|&index| label.is_none_or(|left| left == index));
            cells = rest.into_iter().rev().collect();
        }
        Some((label?, cells))
    }
}

fn without_separator(text: &[Token]) -> &[Token] {
    let is_gap = |first: &Token| matches!(first.kind, Kind::Separator | Kind::Sign);
    &text[usize::from(text.first().is_some_and(is_gap))..]
}

/// Takes the first item for a label, or its digits if it is run together with cells: `4#...`.
fn cut_label(row: &[Token], is_reversed: bool) -> Option<(u64, Vec<Token>)> {
    let (first, rest) = row[row.iter().position(Token::is_item)?..].split_first()?;
    if let Some(label) = first.position() {
        return Some((label, without_separator(rest).to_vec()));
    }
    let text = &first.text;
    let (digits, cells) = match is_reversed {
        false => text.split_at(text.find(|one: char| !one.is_ascii_digit())?),
        true => {
            let cells = text.trim_end_matches(|one: char| one.is_ascii_digit());
            (&text[cells.len()..], cells)
        }
    };
    let cells = [&[first.with_text(cells)], rest].concat();
    Some((first.with_text(digits).number()?, cells))
}

/// What stands between the cells of a line: a separator, a space or nothing.
pub fn spacing(line: &[Token], marks: Marks) -> Option<char> {
    let first = line.iter().position(Token::is_item);
    // Around one cell, separators are empty cells. Around more, they may be a border.
    let (inner, otherwise) = match first.zip(line.iter().rposition(Token::is_item)) {
        Some((first, last)) if first < last => (&line[first..last], Some(' ')),
        Some((only, _)) if !marks.is_cell(&line[only]) => return None,
        _ => (line, None),
    };
    let is_used = |&mark: &char| inner.any(|token| token.text.starts_with(mark));
    ",;|\t".chars().find(is_used).or(otherwise)
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    pub label: Option<u64>,
    pub spacing: Option<char>,
    /// The number of cells, empty ones too.
    pub width: usize,
    /// The number of cells that are not empty.
    pub written: usize,
    /// From the first of them to the last.
    pub extent: Range<usize>,
    pub queens: Vec<u32>,
    pub blocked: Vec<u32>,
    /// The different marks of its free squares.
    pub free: Vec<char>,
    /// Its first `*` or `~`.
    pub filler: Option<Token>,
    /// Its character, if it may be a ruled line.
    pub rule: Option<char>,
}

impl Row {
    /// The row, or the token that is not a cell.
    pub fn of(line: &[Token], marks: Marks) -> Result<Self, Token> {
        let is_free = |&one: &char| matches!(marks.of_symbol(one), Some(Cell::Free | Cell::Filler));
        let mut row = Self {
            line: line.first().map_or(0, |first| first.line),
            spacing: spacing(line, marks),
            rule: shapes::rule(line).filter(is_free),
            ..Self::default()
        };
        let (mut is_filled, is_separated) = (false, row.spacing.is_some_and(|mark| mark != ' '));
        for token in line {
            if is_separated && token.symbol() == row.spacing {
                row.width += usize::from(!std::mem::take(&mut is_filled));
            } else if token.kind == Kind::Sign || token.is_item() && is_filled {
                return Err(token.clone());
            } else if token.is_item() && row.spacing.is_none() {
                for (at, symbol) in token.text.chars().enumerate() {
                    row.push(symbol, marks, || token.symbols().swap_remove(at))?;
                }
            } else if token.is_item() {
                let symbol = token.symbol().or(token.bit()).unwrap_or(' ');
                row.push(symbol, marks, || token.clone())?;
                is_filled = is_separated;
            }
        }
        row.width += usize::from(is_separated && !is_filled);
        Ok(row)
    }

    #[inline]
    fn push(&mut self, symbol: char, marks: Marks, token: impl Fn() -> Token) -> Result<(), Token> {
        match marks.of_symbol(symbol).ok_or_else(&token)? {
            Cell::Queen => self.queens.push(self.width as u32),
            Cell::Blocked => self.blocked.push(self.width as u32),
            _ if self.free.last() == Some(&symbol) || self.free.contains(&symbol) => {}
            cell => {
                self.free.push(symbol);
                self.filler = (self.filler.take()).or((cell == Cell::Filler).then(token));
            }
        }
        if self.written == 0 {
            self.extent.start = self.width;
        }
        (self.width, self.written) = (self.width + 1, self.written + 1);
        self.extent.end = self.width;
        Ok(())
    }

    /// Two empty cells may be its border.
    pub fn is_too_wide(&self) -> bool {
        self.written > MAX_GRID_SIZE || self.width > MAX_GRID_SIZE + 2
    }

    pub fn is_blank(&self) -> bool {
        self.written == 0
    }
}
