//! One line of a grid, cut into cells.

use super::marks::{Cell, Marks};
use super::shapes;
use super::text::Text;
use super::token::{Kind, Token};

/// What stands between cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Spacing {
    #[default]
    None,
    Spaces,
    Separator(char),
}

impl Spacing {
    pub(super) fn of(line: &Text, marks: Marks) -> Self {
        let first = line.items().next();
        let (start, end) = match first.zip(line.items().last()) {
            // Around one cell, separators are empty cells. Around more, they may be a border.
            Some((first, last)) if first.start != last.start || marks.cell(first).is_none() => {
                (first.start, last.start)
            }
            _ => (0, usize::MAX),
        };
        let inner = line
            .tokens()
            .filter(|token| token.kind == Kind::Separator && (start..end).contains(&token.start));
        let rank = |symbol: &char| ",;|\t".find(*symbol);
        match inner.filter_map(Token::symbol).min_by_key(rank) {
            Some(separator) => Self::Separator(separator),
            None if start == end
                || first.is_none_or(|first| first.start >= start && end == usize::MAX) =>
            {
                Self::None
            }
            None => Self::Spaces,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) spacing: Spacing,
    /// The number of cells, empty ones too.
    pub(super) width: usize,
    /// The number of cells that are not empty.
    pub(super) written: usize,
    /// The number of empty cells before the first written one.
    pub(super) leading: usize,
    /// The number of empty cells after the last written one.
    pub(super) trailing: usize,
    pub(super) queens: Vec<u32>,
    pub(super) blocked: Vec<u32>,
    /// A [`mark_bit`] for each way in which it writes a free square.
    pub(super) free_marks: u8,
    /// Its character, if it may be a ruled line.
    pub(super) rule: Option<char>,
}

/// Tells apart the marks that ruled lines are drawn with, and those that are free only when alone.
pub(super) fn mark_bit(symbol: char) -> u8 {
    match symbol {
        '-' | '_' => 2,
        '*' => 4,
        '~' => 8,
        'O' | 'o' => 16,
        _ => 1,
    }
}

impl Row {
    /// The row, or the token that is not a cell. It has no cells if the line has none.
    pub(super) fn of(line: &Text, marks: Marks) -> Result<Self, Token<'_>> {
        let spacing = Spacing::of(line, marks);
        let rule =
            shapes::rule(line).filter(|&symbol| marks.of_symbol(symbol) != Some(Cell::Blocked));
        let mut row = Self {
            line: line.line(),
            spacing,
            rule,
            ..Self::default()
        };
        let mut is_filled = false;
        for token in line.tokens() {
            match (token.kind, spacing) {
                (Kind::Sign, _) => return Err(token),
                (Kind::Separator, Spacing::Separator(between))
                    if token.symbol() == Some(between) =>
                {
                    row.end_cell(std::mem::take(&mut is_filled));
                }
                _ if !token.is_item() => {}
                (_, Spacing::None) => {
                    for (at, symbol) in token.text.char_indices() {
                        let stranger = || token.symbols().find(|one| one.start == token.start + at);
                        row.push(
                            marks
                                .of_symbol(symbol)
                                .ok_or_else(|| stranger().unwrap_or(token))?,
                            symbol,
                        );
                    }
                }
                _ if is_filled && spacing != Spacing::Spaces => return Err(token),
                _ => {
                    row.push(
                        marks.cell(token).ok_or(token)?,
                        token.symbol().unwrap_or('0'),
                    );
                    is_filled = true;
                }
            }
        }
        row.end_cell(is_filled || !matches!(spacing, Spacing::Separator(_)));
        Ok(row)
    }

    #[inline]
    fn push(&mut self, cell: Cell, symbol: char) {
        match cell {
            Cell::Queen => self.queens.push(self.width as u32),
            Cell::Blocked => self.blocked.push(self.width as u32),
            Cell::Free | Cell::Filler => self.free_marks |= mark_bit(symbol),
        }
        (self.width, self.written, self.trailing) = (self.width + 1, self.written + 1, 0);
    }

    fn end_cell(&mut self, is_filled: bool) {
        if !is_filled {
            (self.width, self.trailing) = (self.width + 1, self.trailing + 1);
            self.leading += usize::from(self.written == 0);
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.written == 0
    }
}
