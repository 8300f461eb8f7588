//! Lists parts: the ways to fill one class on a given set of rows and set of columns.
//!
//! The parts on columns S are those on S without one column c, for each c, with a queen added on c
//! in the next row wherever her diagonals are free. Each list is made once, when it is first needed.

use fearless_simd::Simd;

use super::board::{Board, Class, LineSet, members};

/// No part has more queens: see [`Board::least_spread`].
pub(super) const MAX_QUEENS: usize = 12;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Part {
    /// A bit for each diagonal that its queens use.
    pub diagonals: u64,
    /// Four bits for each queen's column, in the order of [`Lister::rows`], and the tag on top.
    pub queens: u64,
}

impl Part {
    const TAG_SHIFT: usize = 4 * MAX_QUEENS;

    /// Which of the column sets that were asked for it is on.
    #[inline(always)]
    pub fn tag(self) -> usize {
        (self.queens >> Self::TAG_SHIFT) as usize
    }
}

const STEP: usize = 8;
const UNLISTED: [u32; 2] = [u32::MAX; 2];

/// The lists have outgrown the memory allowed.
pub(super) struct Full;

/// The lists of parts with one number of queens.
#[derive(Default)]
struct Level {
    parts: Vec<Part>,
    len: usize,
    column_sets: Vec<LineSet>,
}

/// Lists the parts of one class. It keeps its shorter lists while the first rows stay the same.
#[derive(Default)]
pub(super) struct Lister {
    source: Option<(Board, Class)>,
    rows: Vec<usize>,
    /// For each of the rows, its open columns and each column's diagonals.
    squares: [(LineSet, [u64; 16]); MAX_QUEENS],
    levels: [Level; MAX_QUEENS + 1],
    /// For each set of columns that has been listed, the start and the number of its parts in their level.
    listed: Vec<[u32; 2]>,
    room: usize,
}

impl Lister {
    /// The rows of the last list, highest first: neighbouring row sets differ in their lowest.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub fn parts(&self) -> &[Part] {
        let level = &self.levels[self.rows.len()];
        &level.parts[..level.len]
    }

    /// Lists the parts on `rows` and each of the tagged `column_sets`, in at most `capacity` parts.
    pub fn list<S: Simd>(
        &mut self,
        simd: S,
        (board, class): (&Board, Class),
        rows: LineSet,
        column_sets: impl Iterator<Item = (usize, LineSet)>,
        capacity: usize,
    ) -> Result<(), Full> {
        self.start(board, class, rows);
        let kept: usize = self.levels.iter().map(|level| level.parts.len()).sum();
        self.room = capacity.saturating_sub(kept);
        for (tag, columns) in column_sets {
            if let Err(full) = self.build(simd, columns, (tag as u64) << Part::TAG_SHIFT) {
                *self = Self::default();
                return Err(full);
            }
        }
        Ok(())
    }

    fn start(&mut self, board: &Board, class: Class, rows: LineSet) {
        let mut rows: Vec<usize> = members(rows).collect();
        rows.reverse();
        let is_same_class = self.source == Some((*board, class)) && rows.len() == self.rows.len();
        let same_rows = rows
            .iter()
            .zip(&self.rows)
            .take_while(|(new, old)| new == old)
            .count();
        let valid_levels = if is_same_class {
            (same_rows + 1).min(rows.len())
        } else {
            0
        };
        for level in &mut self.levels[valid_levels..] {
            level.len = 0;
            for columns in level.column_sets.drain(..) {
                self.listed[usize::from(columns)] = UNLISTED;
            }
        }
        self.listed.resize(1 << board.width(0), UNLISTED);
        for (&row, (open, diagonals)) in rows
            .iter()
            .zip(&mut self.squares)
            .skip(valid_levels.saturating_sub(1))
        {
            *open = board.open(class, row);
            for col in members(*open) {
                let [one, other] = board.diagonals(class, row, col);
                diagonals[col] = 1 << one | 1 << other;
            }
        }
        (self.source, self.rows) = (Some((*board, class)), rows);
    }

    /// Adds the parts on `columns` to their level, with `tag` on each.
    fn build<S: Simd>(&mut self, simd: S, columns: LineSet, tag: u64) -> Result<(), Full> {
        let queens = columns.count_ones() as usize;
        let choices = if queens == 0 {
            0
        } else {
            columns & self.squares[queens - 1].0
        };
        let mut most = 1 + STEP;
        for col in members(choices) {
            let rest = columns ^ 1 << col;
            if self.listed[usize::from(rest)] == UNLISTED {
                self.build(simd, rest, 0)?;
            }
            most += self.listed[usize::from(rest)][1] as usize;
        }
        let (shorter, [level, ..]) = self.levels.split_at_mut(queens) else {
            unreachable!("no part has more than MAX_QUEENS");
        };
        let start = level.len;
        if let Some(lacking @ 1..) = (start + most).checked_sub(level.parts.len()) {
            self.room = self.room.checked_sub(lacking).ok_or(Full)?;
            level.parts.resize(start + most, Part::default());
        }
        let (out, listed) = (&mut level.parts[start..], &self.listed[..]);
        let len = match shorter.last() {
            None => {
                out[0] = Part {
                    diagonals: 0,
                    queens: tag,
                };
                1
            }
            Some(Level { parts: shorter, .. }) => {
                let (squares, shorter) = (&self.squares[queens - 1].1, &shorter[..]);
                simd.vectorize(
                    #[inline(always)]
                    move || {
                        let mut len = 0;
                        for col in members(choices) {
                            let [from, count] =
                                listed[usize::from(columns ^ 1 << col)].map(|n| n as usize);
                            let queen = Part {
                                diagonals: squares[col],
                                queens: (col as u64) << (4 * (queens - 1)) | tag,
                            };
                            add_queen(&shorter[from..], count, queen, &mut out[len..]);
                            len += count;
                        }
                        keep_peaceful(&mut out[..len], queens)
                    },
                )
            }
        };
        level.len += len;
        level.column_sets.push(columns);
        self.listed[usize::from(columns)] = [start as u32, len as u32];
        Ok(())
    }
}

/// Copies `count` parts with a queen added, and up to [`STEP`] more. Most lists are short, and a
/// loop that ended exactly would be mispredicted every time.
#[inline(always)]
fn add_queen(parts: &[Part], count: usize, queen: Part, out: &mut [Part]) {
    let steps = parts
        .as_chunks::<STEP>()
        .0
        .iter()
        .zip(out.as_chunks_mut::<STEP>().0);
    for (parts, out) in steps.take(count / STEP + 1) {
        let parts = *parts;
        for (part, out) in parts.iter().zip(out) {
            *out = Part {
                diagonals: part.diagonals | queen.diagonals,
                queens: part.queens | queen.queens,
            };
        }
    }
}

/// Moves to the front the parts whose queens have two diagonals each, and returns their number.
#[inline(always)]
fn keep_peaceful(parts: &mut [Part], queens: usize) -> usize {
    let mut len = 0;
    for index in 0..parts.len() {
        let part = parts[index];
        parts[len] = part;
        len += usize::from(part.diagonals.count_ones() as usize == 2 * queens);
    }
    len
}
