//! Tests one visitor against a whole block, with a look-up and an AND for each two of its queens.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::block::Lanes;
use super::board::{LineSet, Row, members};
use super::parts::MAX_QUEENS;

/// A part's [`Queens`](super::parts::Queens) as bytes: one for each two queens, and two for the tag.
pub(super) type Visitor = [u8; 8];

/// Fills up a list. It has no real tag, and fits no lane: its queens are in one column.
pub(super) const NO_FIT: Visitor = [0xff; 8];

#[inline(always)]
pub(super) fn tag_of(visitor: &Visitor) -> usize {
    u16::from_le_bytes([visitor[6], visitor[7]]).into()
}

/// Indexed by a byte of a [`Visitor`]. The 5 spare entries shift each table against the last, so that
/// the used entries do not all compete for the same sets of the cache.
type Safe = [Lanes; 256 + 5];

/// For each two rows of the visitors, and each two squares on them, the lanes of one block that a
/// pair of queens there would not attack.
#[derive(Default)]
pub(super) struct PairTable {
    safe: Vec<Safe>,
    rows: Vec<Row>,
    /// For each row, the open columns that the present visitors may use.
    used: [LineSet; 16],
    /// For each of the longest diagonals and each row, the column where they cross, as a set.
    crossings: [[LineSet; 16]; 32],
}

impl PairTable {
    /// Gets ready for visitors on these rows.
    pub fn aim(&mut self, rows: &[Row]) {
        (self.rows, self.crossings) = (rows.to_vec(), Default::default());
        for (nth, row) in rows.iter().enumerate() {
            for col in members(row.open) {
                for &diagonal in row.diagonals[col].iter().filter(|&&diagonal| diagonal < 32) {
                    self.crossings[usize::from(diagonal)][nth] = 1 << col;
                }
            }
        }
        let tables = self.safe.len().max(self.pairs());
        self.safe.resize(tables, [Lanes::NONE; 256 + 5]);
    }

    /// Where a diagonal crosses the rows, four bits to a row as in a [`Visitor`]: a 1 for each row
    /// that it crosses, and the column in each.
    pub fn crossing(&self, diagonal: usize) -> [u64; 2] {
        let [mut rows, mut columns] = [0; 2];
        for (nth, &column) in self.crossings[diagonal][..self.rows.len()]
            .iter()
            .enumerate()
        {
            rows |= u64::from(column != 0) << (4 * nth);
            columns |= u64::from(column.trailing_zeros() % 16) << (4 * nth);
        }
        [rows, columns]
    }

    /// Leaves out the squares on diagonals that no visitor uses. Deep in a tree that is most pairs.
    pub fn narrow(&mut self, unused: u32) {
        for (used, row) in self.used.iter_mut().zip(&self.rows) {
            *used = row.open;
        }
        for diagonal in members(unused) {
            for (used, column) in self.used.iter_mut().zip(self.crossings[diagonal]) {
                *used &= !column;
            }
        }
    }

    /// The look-ups that a visitor needs. One row alone, or none, also counts as a pair.
    pub fn pairs(&self) -> usize {
        self.rows.len().div_ceil(2).clamp(2, MAX_QUEENS / 2)
    }

    pub fn filled<S: Simd, const N: usize>(&mut self, simd: S, block: &[Lanes]) -> Filled<'_, N> {
        self.fill(simd, block);
        Filled(self.safe.first_chunk().expect("aimed before it is filled"))
    }

    fn fill<S: Simd>(&mut self, simd: S, block: &[Lanes]) {
        // Reading the block in order fetches it from memory sooner than the look-ups below would.
        std::hint::black_box(block.iter().fold(0, |read, lanes| read ^ lanes.0[0]));
        let pairs = self.pairs();
        vectorized!(simd, {
            let occupied = block[block.len() - 1].load(simd);
            for (pair, safe) in self.safe[..pairs].iter_mut().enumerate() {
                // A row that is not there has one square, which attacks nothing.
                let rows = [self.rows.get(2 * pair), self.rows.get(2 * pair + 1)];
                let used = |nth: usize| members(rows[nth].map_or(1, |_| self.used[2 * pair + nth]));
                let mut firsts = [occupied; 16];
                if let Some(row) = rows[0] {
                    for col in used(0) {
                        firsts[col] = unattacked(simd, block, row.diagonals[col]);
                    }
                }
                for col in used(1) {
                    let second = match rows[1] {
                        Some(row) => unattacked(simd, block, row.diagonals[col]),
                        None => occupied,
                    };
                    let safe = &mut safe[16 * col..][..16];
                    for col in used(0) {
                        (firsts[col] & second).store_array(&mut safe[col].0);
                    }
                }
                safe[usize::from(NO_FIT[0])] = Lanes::NONE;
            }
        });
    }
}

/// A [`PairTable`] that holds a block, for visitors of `N` pairs.
#[derive(Clone, Copy)]
pub(super) struct Filled<'a, const N: usize>(&'a [Safe; N]);

impl<const N: usize> Filled<'_, N> {
    /// The lanes that share no diagonal with these queens.
    #[inline(always)]
    pub fn fitting<S: Simd>(self, simd: S, queens: &Visitor) -> u8x64<S> {
        let mut lanes = self.0[0][usize::from(queens[0])].load(simd);
        for (safe, &pair) in self.0[1..].iter().zip(&queens[1..]) {
            lanes &= safe[usize::from(pair)].load(simd);
        }
        lanes
    }
}

/// Fills a table with a block and runs `$work`, in a copy that knows how many look-ups it needs.
macro_rules! with_filled {
    ($simd:ident, $table:ident, $block:ident, |$filled:ident| $work:expr) => {
        with_filled!($simd, $table, $block, $filled, $work, 2 3 4 5 6)
    };
    ($simd:ident, $table:ident, $block:ident, $filled:ident, $work:expr, $($pairs:literal)+) => {
        match $table.pairs() {
            $($pairs => {
                let $filled = $table.filled::<_, $pairs>($simd, $block);
                $work
            })+
            _ => unreachable!("no part has more than MAX_QUEENS"),
        }
    };
}
pub(super) use with_filled;

#[inline(always)]
fn unattacked<S: Simd>(simd: S, block: &[Lanes], [one, other]: [u8; 2]) -> u8x64<S> {
    block[usize::from(one)].load(simd) & block[usize::from(other)].load(simd)
}
