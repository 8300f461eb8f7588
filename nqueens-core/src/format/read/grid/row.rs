//! One line of a grid, cut into cells.

use crate::format::read::record::{BRACKETS, QUOTES, SEPARATORS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format::read) enum Cell {
    Queen,
    Blocked,
    Free,
    /// A free square written `-` or `_`, of which a ruled line is made too.
    Stroke,
}

fn symbol(c: char) -> Option<Cell> {
    match c {
        '.' | '0' | '·' | '•' | '∙' | '⋅' | '・' => Some(Cell::Free),
        'Q' | 'q' | '♛' | '♕' | '1' => Some(Cell::Queen),
        '-' | '_' => Some(Cell::Stroke),
        '#' => Some(Cell::Blocked),
        _ => None,
    }
}

/// The cell that a word stands for: a symbol, or 0 or 1 as a program prints it.
pub(in crate::format::read) fn cell(word: &str) -> Option<Cell> {
    let mut chars = word.chars();
    let (first, rest) = (chars.next()?, chars.as_str());
    let decimals = rest.strip_suffix("e+00").unwrap_or(rest).strip_prefix('.');
    let is_zeros = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    match first {
        _ if rest.is_empty() => symbol(first),
        '0' | '1' if decimals.is_some_and(is_zeros) => symbol(first),
        _ if word.eq_ignore_ascii_case("true") => Some(Cell::Queen),
        _ if word.eq_ignore_ascii_case("false") => Some(Cell::Free),
        _ => None,
    }
}

/// What stands between cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::format::read) enum Spacing {
    #[default]
    None,
    Spaces,
    Separator(char),
}

impl Spacing {
    /// The spacing of a line, and the part of it that holds the cells.
    pub(in crate::format::read) fn of(text: &str) -> (Self, &str) {
        let is_edge = |c: char| {
            c.is_whitespace()
                || [&SEPARATORS[..], &QUOTES, &BRACKETS]
                    .iter()
                    .any(|set| set.contains(&c))
        };
        let core = text.trim_matches(is_edge);
        let separator_in = |text: &str| SEPARATORS.into_iter().find(|&mark| text.contains(mark));
        let one_cell = core.is_empty() || (cell(core).is_some() && core.chars().count() != 2);
        // `10,,,,,,,,,,` is an empty row with its number.
        let is_label = matches!(core, "10" | "11") && text.matches(SEPARATORS).count() > 9;
        match separator_in(if one_cell || is_label { text } else { core }) {
            Some('\t') => (Self::Separator('\t'), text.trim_matches(' ')),
            Some(mark) => (Self::Separator(mark), text.trim()),
            None if core.contains(char::is_whitespace) => (Self::Spaces, core),
            None => (Self::None, core),
        }
    }
}

#[derive(Debug, Default)]
pub(in crate::format::read) struct Row {
    pub(super) spacing: Spacing,
    /// The number of cells, empty ones too.
    pub(super) width: usize,
    /// The queens and the blocked squares, with their columns.
    pub(super) marks: Vec<(usize, Cell)>,
    /// The number of empty cells before the first written one.
    pub(super) leading: usize,
    /// The number of empty cells after the last written one.
    pub(super) trailing: usize,
    pub(super) written: usize,
    pub(super) strokes: usize,
}

impl Row {
    /// The row, or the slice of the text that is not a cell.
    pub(in crate::format::read) fn of(text: &str) -> Result<Self, &str> {
        let (spacing, body) = Spacing::of(text);
        let mut row = Self {
            spacing,
            ..Self::default()
        };
        match spacing {
            Spacing::None => {
                for (at, c) in body.char_indices() {
                    row.push(symbol(c).ok_or_else(|| &body[at..at + c.len_utf8()])?);
                }
            }
            Spacing::Spaces => body
                .split_whitespace()
                .try_for_each(|word| row.push_word(word))?,
            Spacing::Separator(mark) => {
                body.split(mark).try_for_each(|word| row.push_word(word))?
            }
        }
        if row.width == 0 { Err(text) } else { Ok(row) }
    }

    fn push_word<'a>(&mut self, word: &'a str) -> Result<(), &'a str> {
        let bare = word.trim().trim_matches(QUOTES).trim();
        if bare.is_empty() && self.spacing != Spacing::Spaces {
            self.width += 1;
            self.trailing += 1;
            self.leading += usize::from(self.written == 0);
        } else {
            self.push(cell(bare).ok_or(if bare.is_empty() { word } else { bare })?);
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, cell: Cell) {
        match cell {
            Cell::Free => {}
            Cell::Stroke => self.strokes += 1,
            Cell::Queen | Cell::Blocked => self.marks.push((self.width, cell)),
        }
        self.width += 1;
        self.written += 1;
        self.trailing = 0;
    }

    pub(in crate::format::read) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn is_blank(&self) -> bool {
        self.written == 0
    }

    /// Whether it may be a ruled line: `-----`.
    pub(super) fn is_rule(&self) -> bool {
        self.spacing == Spacing::None && self.width > 1 && self.strokes == self.width
    }

    /// Whether it may be the line under the head of a Markdown table: `|-|-|-|`.
    pub(super) fn is_table_rule(&self) -> bool {
        self.spacing == Spacing::Separator('|') && self.written > 1 && self.strokes == self.written
    }

    /// Whether it may be a banner or an empty comment: `#####`.
    pub(super) fn is_banner(&self) -> bool {
        let blocked = self.marks.iter().filter(|mark| mark.1 == Cell::Blocked);
        self.spacing == Spacing::None && blocked.count() == self.width
    }
}
