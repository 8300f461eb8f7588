//! A board that is being read, and the limits on it.

use super::board::{ParsedBoard, Queens};
use super::error::{Note, ParseError, Parsed, refuse};
use crate::limits::MAX_SIZE;
use crate::{Puzzle, Square};

const JSON_VERSION: u64 = 1;
const MAX_BLOCKED_IN_FILE: usize = 20_000_000;

/// A board that is being read. Its size may come after its squares, and is never allocated for.
#[derive(Clone, Debug, Default)]
pub struct BoardBuilder {
    pub(super) line: usize,
    size: Option<usize>,
    pub(super) queens: Queens,
    pub(super) blocked: Vec<(u32, u32)>,
    /// Until the size is known: the square that needs the largest board.
    farthest: Option<Mention>,
    notes: Vec<Note>,
}

/// A square as the file gives it, the number that the file counts from, and the line.
#[derive(Clone, Copy, Debug)]
struct Mention((u64, u64), u64, usize);

impl Mention {
    /// The last row or column that it needs, from 0. Huge for a 0 where counting starts at 1.
    fn reach(self) -> u64 {
        let Self((row, col), base, _) = self;
        row.wrapping_sub(base).max(col.wrapping_sub(base))
    }

    #[inline]
    fn check(self, size: Option<usize>) -> Parsed {
        let Self(square, base, line) = self;
        if self.reach() < size.unwrap_or(MAX_SIZE) as u64 {
            return Ok(());
        }
        let board = size.map_or("board".into(), |size| format!("{size}×{size} board"));
        refuse!(
            line,
            "square {square:?} is off the {board}, counting from {base}"
        )
    }
}

pub fn check_version(version: u64, line: usize) -> Parsed {
    let known = format!("version {JSON_VERSION}, and version 2 for a region puzzle");
    match version {
        JSON_VERSION => Ok(()),
        _ => refuse!(
            line,
            "this is format version {version}; this release reads {known}"
        ),
    }
}

#[inline]
pub fn check_amounts(queens: usize, blocked: u64, line: usize) -> Parsed {
    let (what, limit) = match queens > MAX_SIZE {
        true => ("queens", MAX_SIZE),
        false if blocked > MAX_BLOCKED_IN_FILE as u64 => ("blocked squares", MAX_BLOCKED_IN_FILE),
        false => return Ok(()),
    };
    refuse!(line, "there are more {what} than the limit of {limit}")
}

impl BoardBuilder {
    pub fn new(line: usize) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    pub fn note(&mut self, line: usize, message: &str) {
        self.notes.push(Note::new(line, message));
    }

    pub fn set_size(&mut self, size: u64, line: usize) -> Parsed {
        if size > MAX_SIZE as u64 {
            return refuse!(line, "size {size} is past the limit of {MAX_SIZE}");
        }
        self.size = Some(size as usize);
        self.farthest.map_or(Ok(()), |far| far.check(self.size))
    }

    /// Sets the size of a board whose queens came as pairs. n pairs that cover every row give the
    /// size n, and count from 1 if none holds a 0. Others need a stated size, and count from 0.
    pub fn set_size_of_pairs(&mut self, stated: Option<u64>) -> Parsed<u64> {
        put_in_order(&mut self.queens);
        let (queens, count) = (self.queens.iter(), self.queens.iter().count());
        let has_zero = queens.clone().any(|queen| queen.row.min(queen.col) == 0);
        let base = usize::from(!has_zero && self.blocked.is_empty());
        let is_next = |(queen, row): (Square, usize)| queen.row == row && queen.col < count + base;
        let cover = queens.zip(base..).all(is_next).then_some(count as u64);
        let Some(size) = stated.or(cover.filter(|&count| count > 1)) else {
            let fault = "these (row, col) pairs do not cover every row, so they give no size";
            return refuse!(self.line, "{fault}: put `n = 8` above them, or use --size");
        };
        if cover == Some(size) && base == 1 {
            let rest = std::mem::take(&mut self.queens.rest);
            self.queens.columns = rest.iter().map(|(_, col)| col - 1).collect();
            self.farthest = None;
        }
        self.set_size(size, self.line).map(|()| size)
    }

    #[inline]
    fn admit(&mut self, square: Mention) -> Parsed<(u32, u32)> {
        square.check(self.size)?;
        if self.size.is_none() && self.farthest.is_none_or(|far| far.reach() < square.reach()) {
            self.farthest = Some(square);
        }
        let Mention((row, col), base, _) = square;
        Ok(((row - base) as u32, (col - base) as u32))
    }

    #[inline]
    pub fn add_queen(&mut self, row: u64, col: u64, line: usize) -> Parsed {
        let (row, col) = self.admit(Mention((row, col), 0, line))?;
        let Queens { columns, rest } = &mut self.queens;
        match rest.is_empty() && row as usize == columns.len() {
            true => columns.push(col),
            false => rest.push((row, col)),
        }
        check_amounts(columns.len() + rest.len(), 0, line)
    }

    pub fn add_blocked(&mut self, row: u64, col: u64, line: usize) -> Parsed {
        self.add_blocked_from(0, (row, col), line)
    }

    /// Blocks a square whose row and column count from `base`.
    pub fn add_blocked_from(&mut self, base: u64, square: (u64, u64), line: usize) -> Parsed {
        let square = self.admit(Mention(square, base, line))?;
        self.blocked.push(square);
        check_amounts(0, self.blocked.len() as u64, line)
    }

    pub fn finish(mut self) -> Parsed<ParsedBoard> {
        put_in_order(&mut self.queens);
        let at_start = |error| ParseError::new(self.line, error);
        let blocked = (self.blocked.into_iter()).map(|(row, col)| (row as usize, col as usize));
        let given = Puzzle::from(self.queens.into_placement(self.size.unwrap_or(0)));
        Ok(ParsedBoard {
            line: self.line,
            puzzle: given.with_blocked(blocked).map_err(at_start)?,
            notes: self.notes,
        })
    }
}

fn put_in_order(Queens { columns, rest }: &mut Queens) {
    if rest.iter().any(|&(row, _)| (row as usize) < columns.len()) {
        rest.extend((0..).zip(std::mem::take(columns)));
    }
    rest.sort_unstable();
    rest.dedup();
}
