//! Tests one part against a block of 512 others, with a few look-ups and ANDs.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::board::{Board, Class, LineSet, members};
use super::parts::MAX_QUEENS;

/// The parts in a block. Each has a lane: one bit of every [`Lanes`].
pub(super) const LANES: usize = 512;

/// A byte for each group of 8 lanes, most often as a bit for each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [u8; LANES / 8]);

impl Lanes {
    pub const NONE: Self = Self([0; LANES / 8]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}

/// Turns 512 masks of diagonals into a block: for each diagonal, the lanes that leave it free, and
/// last the lanes that hold a part at all. A mask of all ones is an empty lane.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, masks: &[u64; LANES], block: &mut [Lanes]) {
    // Eight 64 × 64 bit matrices side by side, each transposed by swapping ever smaller corners.
    let mut rows = [u64x8::splat(simd, 0); 64];
    for (row, lanes) in rows.iter_mut().enumerate() {
        *lanes = !u64x8::load_array(simd, std::array::from_fn(|word| masks[64 * word + row]));
    }
    let mut low_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << half;
        for pair in 0..32 {
            let upper = pair + (pair & !(half - 1));
            let swapped =
                ((rows[upper % 64] >> half as u32) ^ rows[(upper + half) % 64]) & low_halves;
            rows[upper % 64] ^= swapped << half as u32;
            rows[(upper + half) % 64] ^= swapped;
        }
    }
    let (occupied, diagonals) = block.split_last_mut().expect("a block is never empty");
    let mut any_free = u64x8::splat(simd, 0);
    for (lanes, row) in diagonals.iter_mut().zip(rows) {
        row.to_bytes().store_array(&mut lanes.0);
        any_free |= row;
    }
    // Only on a 1 × 1 board does a part leave no diagonal free, so the last row tells the rest.
    (any_free | rows[63])
        .to_bytes()
        .store_array(&mut occupied.0);
}

const MAX_PAIRS: usize = MAX_QUEENS / 2;

/// Queens that fit no lane, to fill up a list: two in one column.
pub(super) const NO_FIT: [u8; 8] = [0xff; 8];

/// For each two rows of the visiting parts, and each two squares on them, the lanes of one block
/// that a pair of queens there would not attack.
pub(super) struct PairTable {
    /// Indexed by a byte of [`Part::queens`](super::parts::Part::queens). The 5 spare entries shift
    /// each table, so that the used entries do not all compete for the same sets of the cache.
    safe: Vec<[Lanes; 256 + 5]>,
    rows: Vec<Row>,
}

/// One of the visitors' rows.
struct Row {
    open: LineSet,
    /// The open columns that the present visitors may use.
    used: LineSet,
    /// For each column, its two diagonals.
    diagonals: [[u8; 2]; 16],
    /// For each of the longest diagonals, the column where it crosses the row, as a set.
    crossings: [LineSet; 32],
}

impl PairTable {
    pub fn new() -> Self {
        Self {
            safe: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// Gets ready for visitors on these rows of a class.
    pub fn aim(&mut self, board: &Board, class: Class, rows: &[usize]) {
        self.rows.clear();
        for &row in rows {
            let open = board.open(class, row);
            let (mut diagonals, mut crossings) = ([[0; 2]; 16], [0; 32]);
            for col in members(open) {
                diagonals[col] = board.diagonals(class, row, col);
                for diagonal in diagonals[col].into_iter().filter(|&diagonal| diagonal < 32) {
                    crossings[usize::from(diagonal)] = 1 << col;
                }
            }
            self.rows.push(Row {
                open,
                used: open,
                diagonals,
                crossings,
            });
        }
        self.safe
            .resize(self.safe.len().max(self.pairs()), [Lanes::NONE; 256 + 5]);
    }

    /// Leaves out the squares on diagonals that no visitor uses. Deep in a tree that is most pairs.
    pub fn narrow(&mut self, mut unused: u32) {
        self.rows.iter_mut().for_each(|row| row.used = row.open);
        while unused != 0 {
            let diagonal = unused.trailing_zeros() as usize;
            self.rows
                .iter_mut()
                .for_each(|row| row.used &= !row.crossings[diagonal]);
            unused &= unused - 1;
        }
    }

    /// The look-ups that a visitor needs. One row alone, or none, also counts as a pair.
    pub fn pairs(&self) -> usize {
        self.rows.len().div_ceil(2).clamp(2, MAX_PAIRS)
    }

    #[inline(always)]
    pub fn fill<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        block: &[Lanes],
    ) -> Filled<'_, PAIRS> {
        let occupied = block[block.len() - 1].load(simd);
        for (pair, safe) in self.safe[..PAIRS].iter_mut().enumerate() {
            // A row that is not there has one square, which attacks nothing.
            let rows = [self.rows.get(2 * pair), self.rows.get(2 * pair + 1)];
            let used = |nth: usize| members(rows[nth].map_or(1, |row| row.used));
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
        Filled(self.safe.first_chunk().expect("aimed before it is filled"))
    }
}

/// A [`PairTable`] that holds a block.
#[derive(Clone, Copy)]
pub(super) struct Filled<'a, const PAIRS: usize>(&'a [[Lanes; 256 + 5]; PAIRS]);

impl<const PAIRS: usize> Filled<'_, PAIRS> {
    /// The lanes that share no diagonal with these queens.
    #[inline(always)]
    pub fn fitting<S: Simd>(self, simd: S, queens: &[u8; 8]) -> u8x64<S> {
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
                let $filled = $simd.vectorize(#[inline(always)] || $table.fill::<_, $pairs>($simd, $block));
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
