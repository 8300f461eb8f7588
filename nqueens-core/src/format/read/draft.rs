use super::board::Queens;
use super::error::{Parsed, refuse};
use super::{ParseError, ParsedBoard};
use crate::format::MAX_BLOCKED_IN_FILE;
use crate::{MAX_SIZE, Puzzle};

/// A board that is being read. Its size may come after its squares, and is never allocated for.
#[derive(Clone, Debug)]
pub(in crate::format) struct Draft {
    line: usize,
    size: Option<usize>,
    queens: Queens,
    blocked: Vec<(u32, u32)>,
    /// The square that needs the largest board.
    farthest: Option<Mention>,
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

    fn check(self, size: Option<usize>) -> Parsed {
        let Self {
            row,
            col,
            base,
            line,
        } = self;
        match size {
            _ if self.reach() < size.unwrap_or(MAX_SIZE) as u64 => Ok(()),
            Some(size) => refuse!(
                line,
                "square ({row}, {col}) is off the {size}×{size} board, counting from {base}"
            ),
            None => refuse!(
                line,
                "square ({row}, {col}) is off the board, counting from {base}"
            ),
        }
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

    pub(super) fn size(&self) -> Option<usize> {
        self.size
    }

    pub(in crate::format) fn set_size(&mut self, size: u64, line: usize) -> Parsed {
        if size > MAX_SIZE as u64 {
            return refuse!(line, "size {size} is past the limit of {MAX_SIZE}");
        }
        self.size = Some(size as usize);
        self.farthest.map_or(Ok(()), |far| far.check(self.size))
    }

    fn admit(&mut self, square: Mention) -> Parsed<(u32, u32)> {
        square.check(self.size)?;
        if self.size.is_none() && self.farthest.is_none_or(|far| far.reach() < square.reach()) {
            self.farthest = Some(square);
        }
        let from_zero = |index: u64| (index - square.base) as u32;
        Ok((from_zero(square.row), from_zero(square.col)))
    }

    pub(in crate::format) fn add_queen(&mut self, row: u64, col: u64, line: usize) -> Parsed {
        let (row, col) = self.admit(Mention {
            row,
            col,
            base: 0,
            line,
        })?;
        let Queens { columns, rest } = &mut self.queens;
        if columns.len() + rest.len() == MAX_SIZE {
            return refuse!(line, "there are more queens than the limit of {MAX_SIZE}");
        }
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
        let square = self.admit(Mention {
            row,
            col,
            base,
            line,
        })?;
        self.check_room(1, line)?;
        self.blocked.push(square);
        Ok(())
    }

    /// Checks that so many more squares may be blocked.
    pub(super) fn check_room(&self, more: u64, line: usize) -> Parsed {
        if more > (MAX_BLOCKED_IN_FILE - self.blocked.len()) as u64 {
            return refuse!(
                line,
                "there are more blocked squares than the limit of {MAX_BLOCKED_IN_FILE}"
            );
        }
        Ok(())
    }

    pub(in crate::format) fn finish(self) -> Parsed<ParsedBoard> {
        let Self {
            line, mut queens, ..
        } = self;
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
