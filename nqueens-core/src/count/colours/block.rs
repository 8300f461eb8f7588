//! A block: 512 parts, stored as a bitset for each diagonal.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x4, u64x8};

/// The parts in a block. Each has a lane: one bit of every [`Lanes`].
pub(super) const LANES: usize = 512;

/// A byte for each group of 8 lanes, most often as a bit for each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [u8; LANES / 8]);

impl Default for Lanes {
    fn default() -> Self {
        Self::NONE
    }
}

impl Lanes {
    pub const NONE: Self = Self([0; LANES / 8]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}

#[inline(always)]
pub(super) fn has_any<S: Simd>(lanes: u8x64<S>) -> bool {
    let (low, high) = lanes.split();
    let words: u64x4<S> = (low | high).bitcast();
    words.simd_eq(0).any_false()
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
    any_free |= rows[63];
    any_free.to_bytes().store_array(&mut occupied.0);
}

/// Transposes a square of N vectors of N elements, by log₂ N perfect shuffles.
#[inline(always)]
pub(super) fn transposed<S: Simd, V: SimdBase<S>, const N: usize>(mut rows: [V; N]) -> [V; N] {
    for _ in 0..N.ilog2() {
        let before = rows;
        for row in 0..N / 2 {
            (rows[2 * row], rows[2 * row + 1]) = before[row].interleave(before[row + N / 2]);
        }
    }
    rows
}
