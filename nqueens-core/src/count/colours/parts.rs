//! Lists parts: the ways to fill one class on a given set of rows and set of columns.
//!
//! The parts on columns S are those on S without one column c, for each c, with a queen added on c
//! in the next row wherever her diagonals are free. Each list is made once, when it is first needed.

use fearless_simd::Simd;

use super::board::{Board, Class, LineSet, Row, members};

/// No part has more queens: see [`Board::least_spread`].
pub(super) const MAX_QUEENS: usize = 12;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Part {
    /// A bit for each diagonal that its queens use.
    pub diagonals: u64,
    pub queens: Queens,
}

/// Four bits for each queen's column, in the order of [`Lister::rows`], and a tag above them.
pub(super) type Queens = u64;
pub(super) const TAG_SHIFT: usize = 4 * MAX_QUEENS;

/// Which of the column sets that were asked for these queens are on.
#[inline(always)]
pub(super) fn tag(queens: Queens) -> usize {
    (queens >> TAG_SHIFT) as usize
}

/// The parts that are copied at a time.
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
    rows: Vec<Row>,
    levels: [Level; MAX_QUEENS + 1],
    /// For each set of columns, where its parts start in their level, and how many they are.
    listed: Vec<[u32; 2]>,
    /// By how many parts the levels may still grow.
    room: usize,
}

impl Lister {
    /// The rows of the last list, highest first: neighbouring row sets differ in their lowest.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn parts(&self) -> &[Part] {
        let level = &self.levels[self.rows.len()];
        &level.parts[..level.len]
    }

    /// Lists the parts on the present rows and each of the tagged sets of columns.
    pub fn list<S: Simd>(
        &mut self,
        simd: S,
        mut column_sets: impl Iterator<Item = (usize, LineSet)>,
    ) -> Result<(), Full> {
        column_sets
            .try_for_each(|(tag, columns)| self.build(simd, columns, (tag as u64) << TAG_SHIFT))
            .inspect_err(|Full| *self = Self::default())
    }

    /// Turns to some rows of a class, with room for `capacity` parts in all.
    pub fn start(&mut self, board: &Board, class: Class, rows: LineSet, capacity: usize) {
        let mut rows: Vec<Row> = members(rows).map(|row| board.row(class, row)).collect();
        rows.reverse();
        let both = || rows.iter().zip(&self.rows);
        let same_rows = both().take_while(|(new, old)| new == old).count();
        // The longest lists have tags, so they are never kept.
        let kept_levels = both().len().min(same_rows + 1);
        for level in &mut self.levels[kept_levels..] {
            level.len = 0;
            for columns in level.column_sets.drain(..) {
                self.listed[usize::from(columns)] = UNLISTED;
            }
        }
        self.listed.resize(1 << board.size.div_ceil(2), UNLISTED);
        let taken: usize = self.levels.iter().map(|level| level.parts.len()).sum();
        (self.rows, self.room) = (rows, capacity.saturating_sub(taken));
    }

    /// Adds the parts on `columns` to their level, with `tag` on each.
    fn build<S: Simd>(&mut self, simd: S, columns: LineSet, tag: u64) -> Result<(), Full> {
        let queens = columns.count_ones() as usize;
        let choices = self.rows[..queens].last().map_or(0, |row| row.open) & columns;
        let mut most = 1 + STEP;
        for rest in members(choices).map(|col| columns ^ 1 << col) {
            if self.listed[usize::from(rest)] == UNLISTED {
                self.build(simd, rest, 0)?;
            }
            most += self.listed[usize::from(rest)][1] as usize;
        }
        let (shorter, longer) = self.levels.split_at_mut(queens);
        let level = &mut longer[0];
        let start = level.len;
        if let Some(lacking @ 1..) = (start + most).checked_sub(level.parts.len()) {
            self.room = self.room.checked_sub(lacking).ok_or(Full)?;
            level.parts.resize(start + most, Part::default());
        }
        let (out, listed) = (&mut level.parts[start..], &self.listed[..]);
        let len = if let Some(shorter) = shorter.last() {
            let (diagonals, shorter) = (&self.rows[queens - 1].diagonals, &shorter.parts[..]);
            vectorized!(simd, {
                let mut len = 0;
                for col in members(choices) {
                    let [from, count] = listed[usize::from(columns ^ 1 << col)].map(|n| n as usize);
                    let queen = Part {
                        diagonals: 1 << diagonals[col][0] | 1 << diagonals[col][1],
                        queens: (col as u64) << (4 * (queens - 1)) | tag,
                    };
                    add_queen(&shorter[from..], count, queen, &mut out[len..]);
                    len += count;
                }
                keep_peaceful(&mut out[..len], queens)
            })
        } else {
            (out[0].diagonals, out[0].queens) = (0, tag);
            1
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
    let (parts, out) = (parts.as_chunks::<STEP>().0, out.as_chunks_mut::<STEP>().0);
    for (parts, out) in parts.iter().zip(out).take(count / STEP + 1) {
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
