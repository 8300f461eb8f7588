//! The two widths of a cell of the matrix: a quick one that is checked, and one that always suffices.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8, u16x8, u16x16};

/// Rows are padded to whole chunks of this many cells.
pub(super) const CHUNK: usize = 16;

/// A count of the minor colour's pairs.
pub(super) trait Cell: Copy + Default + From<u8> + Into<u64> + 'static {
    /// Adds a count to each cell.
    fn add<S: Simd>(simd: S, cells: &mut [Self; CHUNK], pairs: &[u8; CHUNK]);

    /// The sum of each cell times its count.
    fn dot<'a, S: Simd>(
        simd: S,
        row: impl Iterator<Item = (&'a [Self; CHUNK], &'a [u8; CHUNK])>,
    ) -> u64;

    /// Writes a plane times its weights, transposed. Returns false if a cell was too large.
    fn turn<S: Simd>(simd: S, plane: &[Self], weights: &[&[Self]], turned: &mut [Self]) -> bool;
}

/// Cells stick at their maximum, and `turn` refuses any above 2¹² − 1. Times a weight of at most 8,
/// a cell then fits an `i16`. A row has at most 512 cells, so each lane of `dot` adds 64
/// products below 2²³.
impl Cell for u16 {
    #[inline(always)]
    fn add<S: Simd>(simd: S, cells: &mut [u16; CHUNK], pairs: &[u8; CHUNK]) {
        u16x16::load_array_ref(simd, cells)
            .saturating_add(widened(simd, pairs))
            .store_array(cells);
    }

    #[inline(always)]
    fn dot<'a, S: Simd>(
        simd: S,
        row: impl Iterator<Item = (&'a [u16; CHUNK], &'a [u8; CHUNK])>,
    ) -> u64 {
        let mut sums = i32x8::splat(simd, 0);
        for (cells, pairs) in row {
            let cells: i16x16<S> = u16x16::load_array_ref(simd, cells).bitcast();
            sums += simd.pairwise_dot_product_i16x16(cells, widened(simd, pairs).bitcast());
        }
        sums.to_array()
            .iter()
            .map(|&sum| u64::from(sum as u32))
            .sum()
    }

    #[inline(always)]
    fn turn<S: Simd>(simd: S, plane: &[u16], weights: &[&[u16]], turned: &mut [u16]) -> bool {
        let (bands, squares) = (weights.len() / 8, plane.len() / weights.len() / 8);
        let (plane, turned) = (plane.as_chunks::<8>().0, turned.as_chunks_mut::<8>().0);
        let mut any_bits = u16x8::splat(simd, 0);
        for (band, weights) in weights.as_chunks::<8>().0.iter().enumerate() {
            let mut rows = [(&plane[..squares], &plane[..squares]); 8];
            for (row, weights) in weights.iter().enumerate() {
                rows[row] = (
                    &plane[(8 * band + row) * squares..][..squares],
                    &weights.as_chunks().0[..squares],
                );
            }
            for (at, turned) in (0..squares).zip(turned.chunks_exact_mut(8 * bands)) {
                let mut square = [any_bits; 8];
                for (weighed, (cells, weights)) in square.iter_mut().zip(rows) {
                    let cells = u16x8::load_array_ref(simd, &cells[at]);
                    any_bits |= cells;
                    *weighed = cells * u16x8::load_array_ref(simd, &weights[at]);
                }
                for (row, cells) in transposed(square).into_iter().enumerate() {
                    cells.store_array(&mut turned[row * bands + band]);
                }
            }
        }
        any_bits.reduce_max() < 1 << 12
    }
}

/// The minor colour has at most 16 queens, so at most (8!)² < 2³¹ pairs in a cell. A weight, a
/// count and the length of a row add 3, 8 and 9 bits to that.
impl Cell for u64 {
    #[inline(always)]
    fn add<S: Simd>(_: S, cells: &mut [u64; CHUNK], pairs: &[u8; CHUNK]) {
        for (cell, &pairs) in cells.iter_mut().zip(pairs) {
            *cell += u64::from(pairs);
        }
    }

    #[inline(always)]
    fn dot<'a, S: Simd>(
        _: S,
        row: impl Iterator<Item = (&'a [u64; CHUNK], &'a [u8; CHUNK])>,
    ) -> u64 {
        let mut sums = [0; CHUNK];
        for (cells, pairs) in row {
            for ((sum, cell), &pairs) in sums.iter_mut().zip(cells).zip(pairs) {
                *sum += cell * u64::from(pairs);
            }
        }
        sums.iter().sum()
    }

    #[inline(always)]
    fn turn<S: Simd>(_: S, plane: &[u64], weights: &[&[u64]], turned: &mut [u64]) -> bool {
        let rows = plane.chunks_exact(plane.len() / weights.len()).zip(weights);
        for (row, (cells, row_weights)) in rows.enumerate() {
            for (column, (cell, weight)) in cells.iter().zip(*row_weights).enumerate() {
                turned[column * weights.len() + row] = cell * weight;
            }
        }
        true
    }
}

#[inline(always)]
fn widened<S: Simd>(simd: S, bytes: &[u8; CHUNK]) -> u16x16<S> {
    let mut wide = [0; CHUNK];
    for (wide, &byte) in wide.iter_mut().zip(bytes) {
        *wide = byte.into();
    }
    u16x16::load_array(simd, wide)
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
