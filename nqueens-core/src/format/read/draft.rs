//! A board that is being read, and the limits on it.

use super::board::{ParsedBoard, Queens};
use super::error::{Note, ParseError, Parsed, refuse};
use crate::format::{JSON_VERSION, MAX_BLOCKED_IN_FILE};
use crate::{MAX_SIZE, Puzzle, Square};

/// A board that is being read. Its size may come after its squares, and is never allocated for.
#[derive(Clone, Debug)]
pub(in crate::format) struct Draft {
    line: usize,
    size: Option<usize>,
    queens: Queens,
    blocked: Vec<(u32, u32)>,
    /// The square that needs the largest board.
    farthest: Option<Mention>,
    notes: Vec<Note>,
}

/// A square as the file gives it.
#[derive(Clone, Copy, Debug)]
struct Mention {
    row: u64,
    col: u64,
    /// The number of the first row.
    base: u64,
    line: usize,
}

impl Mention {
    /// The last row or column that it needs, from 0. Huge for a 0 where counting starts at 1.
    fn reach(self) -> u64 {
        let from_zero = |index: u64| index.wrapping_sub(self.base);
        from_zero(self.row).max(from_zero(self.col))
    }

    #[inline]
    fn check(self, size: Option<usize>) -> Parsed {
        if self.reach() < size.unwrap_or(MAX_SIZE) as u64 {
            return Ok(());
        }
        let (row, col, base) = (self.row, self.col, self.base);
        let shape = size.map_or(String::new(), |size| format!("{size}×{size} "));
        refuse!(
            self.line,
            "square ({row}, {col}) is off the {shape}board, counting from {base}"
        )
    }
}

pub(in crate::format) fn check_version(version: u64, line: usize) -> Parsed {
    if version == JSON_VERSION {
        return Ok(());
    }
    refuse!(
        line,
        "the board has format version {version}, and this release reads only version \
         {JSON_VERSION}, and version 2 for a region puzzle"
    )
}

#[inline]
pub(super) fn check_amounts(queens: usize, blocked: usize, line: usize) -> Parsed {
    if queens > MAX_SIZE {
        refuse!(line, "there are more queens than the limit of {MAX_SIZE}")
    } else if blocked > MAX_BLOCKED_IN_FILE {
        refuse!(
            line,
            "there are more blocked squares than the limit of {MAX_BLOCKED_IN_FILE}"
        )
    } else {
        Ok(())
    }
}

impl Draft {
    pub(in crate::format) fn new(line: usize) -> Self {
        Self {
            line,
            size: None,
            queens: Queens::default(),
            blocked: Vec::new(),
            farthest: None,
            notes: Vec::new(),
        }
    }

    /// For columns that are all on the board.
    pub(super) fn from_columns(line: usize, columns: Vec<u32>) -> Self {
        let mut draft = Self::new(line);
        draft.size = Some(columns.len());
        draft.queens.columns = columns;
        draft
    }

    pub(super) fn line(&self) -> usize {
        self.line
    }

    pub(super) fn note(&mut self, line: usize, message: impl std::fmt::Display) {
        self.notes.push(Note::new(line, message));
    }

    /// Sets the size of a board whose queens came as pairs. n pairs that cover every row give the
    /// size n, and count from 1 if none holds a 0. Others need a stated size, and count from 0.
    pub(super) fn set_size_of_pairs(&mut self, stated: Option<u64>) -> Parsed<u64> {
        put_in_order(&mut self.queens);
        let (count, line) = (self.queens.iter().count(), self.line);
        let has_zero = self
            .queens
            .iter()
            .any(|queen| queen.row.min(queen.col) == 0);
        let base = usize::from(!has_zero && self.blocked.is_empty());
        let is_next = |(queen, row): (Square, usize)| queen.row == row && queen.col < count + base;
        let cover = self
            .queens
            .iter()
            .zip(base..)
            .all(is_next)
            .then_some(count as u64);
        let Some(size) = stated.or(cover.filter(|&count| count > 1)) else {
            return refuse!(
                line,
                "these (row, col) pairs do not cover every row, so they do not give the board's \
                 size: put `n = 8` above them, or use --size"
            );
        };
        if cover == Some(size) && base == 1 {
            let columns = self
                .queens
                .iter()
                .map(|queen| queen.col as u32 - 1)
                .collect();
            (self.queens, self.farthest) = (
                Queens {
                    columns,
                    rest: Vec::new(),
                },
                None,
            );
        }
        self.set_size(size, line).map(|()| size)
    }

    pub(in crate::format) fn set_size(&mut self, size: u64, line: usize) -> Parsed {
        if size > MAX_SIZE as u64 {
            return refuse!(line, "size {size} is past the limit of {MAX_SIZE}");
        }
        self.size = Some(size as usize);
        self.farthest.map_or(Ok(()), |far| far.check(self.size))
    }

    #[inline]
    fn admit(&mut self, base: u64, row: u64, col: u64, line: usize) -> Parsed<(u32, u32)> {
        let square = Mention {
            row,
            col,
            base,
            line,
        };
        square.check(self.size)?;
        if self.size.is_none() && self.farthest.is_none_or(|far| far.reach() < square.reach()) {
            self.farthest = Some(square);
        }
        let from_zero = |index: u64| (index - square.base) as u32;
        Ok((from_zero(square.row), from_zero(square.col)))
    }

    #[inline]
    pub(in crate::format) fn add_queen(&mut self, row: u64, col: u64, line: usize) -> Parsed {
        let (row, col) = self.admit(0, row, col, line)?;
        let Queens { columns, rest } = &mut self.queens;
        check_amounts(columns.len() + rest.len() + 1, 0, line)?;
        if rest.is_empty() && row as usize == columns.len() {
            columns.push(col);
        } else {
            rest.push((row, col));
        }
        Ok(())
    }

    pub(in crate::format) fn add_blocked(&mut self, row: u64, col: u64, line: usize) -> Parsed {
        self.add_blocked_from(0, row, col, line)
    }

    /// Blocks a square whose row and column count from `base`.
    pub(super) fn add_blocked_from(
        &mut self,
        base: u64,
        row: u64,
        col: u64,
        line: usize,
    ) -> Parsed {
        let square = self.admit(base, row, col, line)?;
        self.check_room(1, line)?;
        self.blocked.push(square);
        Ok(())
    }

    /// Checks that so many more squares may be blocked.
    pub(super) fn check_room(&self, more: u64, line: usize) -> Parsed {
        let more = usize::try_from(more).unwrap_or(usize::MAX);
        check_amounts(0, self.blocked.len().saturating_add(more), line)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.queens.iter().next().is_none() && self.blocked.is_empty()
    }

    pub(in crate::format) fn finish(self) -> Parsed<ParsedBoard> {
        let (line, mut queens) = (self.line, self.queens);
        let Some(size) = self.size else {
            return refuse!(line, "the board does not give its size");
        };
        put_in_order(&mut queens);
        let at_start = |error| ParseError::new(line, error);
        let blocked = self.blocked.into_iter();
        let ground = Puzzle::new(size)
            .map_err(Into::into)
            .and_then(|blank| blank.with_blocked(blocked.map(|(r, c)| (r as usize, c as usize))))
            .map_err(at_start)?;
        let board = ParsedBoard {
            line,
            ground,
            queens,
            notes: self.notes,
        };
        board.check_unblocked().map_err(at_start)?;
        Ok(board)
    }
}

fn put_in_order(Queens { columns, rest }: &mut Queens) {
    if rest.iter().any(|&(row, _)| (row as usize) < columns.len()) {
        rest.extend((0..).zip(std::mem::take(columns)));
    }
    rest.sort_unstable();
    rest.dedup();
}
