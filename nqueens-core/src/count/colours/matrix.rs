//! The counts of the minor colour, which the major colour's pairs then read.
//!
//! No sum here can overflow. A cell sticks at its maximum, and [`Matrix::turn`] refuses one above
//! 2¹² − 1. Times a weight of at most 8, a cell then fits an `i16`. A row has at most 512 cells, so
//! each lane of [`Matrix::dot`] adds at most 64 products below 2²³.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8, u16x8, u16x16};

use super::block::{LANES, transposed};
use super::dense::{CHUNK, Counts};
use super::sparse::{LANE_BITS, Pair};

/// A plane for each set of even rows, over the two axes of columns.
pub(super) struct Matrix<'a, S> {
    simd: S,
    /// One plane more than is needed, so that each can be turned into the place before it.
    cells: &'a mut [u16],
    /// A plane's rows and columns while it is being filled.
    sides: [usize; 2],
}

impl<'a, S: Simd> Matrix<'a, S> {
    /// The sides are whole chunks.
    pub fn new(simd: S, room: &'a mut Vec<u16>, planes: usize, sides: [usize; 2]) -> Self {
        let len = (planes + 1) * sides[0] * sides[1];
        // With the spare cells, every chunk can start on a cache line or in its middle.
        room.resize(room.len().max(len + CHUNK), 0);
        let start = room.as_ptr().align_offset(32).min(CHUNK);
        let cells = &mut room[start..][..len];
        Self { simd, cells, sides }
    }

    /// The cells that pairs are counted into.
    fn unturned(&mut self) -> &mut [u16] {
        &mut self.cells[self.sides[0] * self.sides[1]..]
    }

    pub fn clear(&mut self) {
        self.unturned().fill(0);
    }

    /// Adds the counts of a block whose groups have these rows.
    pub fn add(&mut self, rows: &[u16], counts: &[Counts]) {
        let (simd, stride) = (self.simd, self.sides[1] / CHUNK);
        let cells = self.unturned().as_chunks_mut().0;
        vectorized!(simd, {
            for (group, &row) in (0..LANES / 8).zip(rows) {
                for (cells, counts) in cells[usize::from(row) * stride..].iter_mut().zip(counts) {
                    let before = u16x16::load_array_ref(simd, cells);
                    let after = before.saturating_add(widened(simd, &counts[group]));
                    after.store_array(cells);
                }
            }
        });
    }

    /// Multiplies a filled plane's rows by their weights, and transposes the plane, since one
    /// colour's residents have the columns of the other's visitors. False if a cell is too large.
    pub fn turn(&mut self, plane: usize, weights: &[&[u16]]) -> bool {
        let (simd, len) = (self.simd, self.sides[0] * self.sides[1]);
        let [bands, squares] = self.sides.map(|side| side / 8);
        let (turned, plane) = self.cells[plane * len..][..2 * len].split_at_mut(len);
        let (plane, turned) = (plane.as_chunks::<8>().0, turned.as_chunks_mut::<8>().0);
        vectorized!(simd, {
            let mut any_bits = u16x8::splat(simd, 0);
            for (band, weights) in weights.as_chunks::<8>().0.iter().enumerate() {
                let mut rows = [(&plane[..squares], &plane[..squares]); 8];
                for (row, weights) in weights.iter().enumerate() {
                    let cells = &plane[(8 * band + row) * squares..][..squares];
                    rows[row] = (cells, &weights.as_chunks().0[..squares]);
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
        })
    }

    /// The sum of the turned cells, each times its count.
    pub fn dot(&self, rows: &[u16], counts: &[Counts]) -> u64 {
        let (simd, stride, cells) = (self.simd, self.sides[0] / CHUNK, self.cells.as_chunks().0);
        vectorized!(simd, {
            let mut sum = 0;
            for (group, &row) in (0..LANES / 8).zip(rows) {
                let mut sums = i32x8::splat(simd, 0);
                for (cells, counts) in cells[usize::from(row) * stride..].iter().zip(counts) {
                    let cells: i16x16<S> = u16x16::load_array_ref(simd, cells).bitcast();
                    let counts = widened(simd, &counts[group]).bitcast();
                    sums += simd.pairwise_dot_product_i16x16(cells, counts);
                }
                let sums = sums.to_array();
                sum += sums.iter().map(|&sum| u64::from(sum as u32)).sum::<u64>();
            }
            sum
        })
    }

    /// The sum of the turned cells of some pairs, whose lanes have these rows.
    pub fn sum(&self, rows: &[u16], pairs: &[Pair]) -> u64 {
        let row = |pair: Pair| usize::from(rows[pair as usize % (1 << LANE_BITS)]);
        let at = |pair: Pair| row(pair) * self.sides[0] + (pair >> LANE_BITS) as usize;
        let cells = pairs.iter().map(|&pair| self.cells[at(pair)]);
        cells.map(u64::from).sum()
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
