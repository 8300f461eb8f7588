//! A block: 512 parts, stored as a bitset for each diagonal.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x8, u16x16, u64x4, u64x8};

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

/// Turns 16 rows of 8 words into 8 rows of 16: two squares side by side.
#[inline(always)]
pub(super) fn transposed_slab<S: Simd>(simd: S, row: impl Fn(usize) -> u16x8<S>) -> [u16x16<S>; 8] {
    let mut rows = [u16x16::splat(simd, 0); 8];
    for (nth, both) in rows.iter_mut().enumerate() {
        *both = row(nth).combine(row(nth + 8));
    }
    for _ in 0..3 {
        let before = rows;
        for row in 0..4 {
            [rows[2 * row], rows[2 * row + 1]] = zip_halves(simd, before[row], before[row + 4]);
        }
    }
    rows
}

/// Interleaves the low halves of two vectors, and apart from them the high halves.
#[inline(always)]
fn zip_halves<S: Simd>(simd: S, a: u16x16<S>, b: u16x16<S>) -> [u16x16<S>; 2] {
    // AVX2 has an instruction for just this, which the compiler does not find.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        use std::arch::x86_64::{__m256i, _mm256_unpackhi_epi16, _mm256_unpacklo_epi16};
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, a: __m256i, b: __m256i) -> [__m256i; 2] {
                [_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)]
            }
        );
        let [low, high] = unpack(avx2, a.into(), b.into());
        return [low.simd_into(simd), high.simd_into(simd)];
    }
    let ((a_low, a_high), (b_low, b_high)) = (simd.split_u16x16(a), b.split());
    [
        a_low.zip_low(b_low).combine(a_high.zip_low(b_high)),
        a_low.zip_high(b_low).combine(a_high.zip_high(b_high)),
    ]
}
