//! The numbers of one colour's pairs in each cell, for the other colour's pairs to read.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u16x8, u16x16, u64x4};

use super::block::transposed;

/// Tags are handled this many at a time, and the matrix's rows are padded to whole chunks.
pub(super) const CHUNK: usize = 16;
pub(super) type Chunk = [u16; CHUNK];
/// The longest side of a plane.
pub(super) const MAX_TAGS: usize = 256;
/// The most pairs in a cell. Times a weight of at most 8, it then fits an `i16`.
const MAX_CELL: u16 = (1 << 12) - 1;

/// So many cells of some room, in which every chunk starts on a cache line or in its middle.
pub(super) fn aligned(room: &mut Vec<u16>, len: usize) -> &mut [u16] {
    room.resize(room.len().max(len + CHUNK), 0);
    let start = room.as_ptr().align_offset(32).min(CHUNK);
    &mut room[start..][..len]
}

/// A plane for each set of even rows, over the two axes of columns.
pub(super) struct Matrix<'a, S> {
    pub simd: S,
    /// One plane more than is needed, so that each can be turned into the place before it.
    cells: &'a mut [u16],
    /// A plane's rows and columns while it is being filled.
    sides: [usize; 2],
}

impl<'a, S: Simd> Matrix<'a, S> {
    /// The sides are whole chunks.
    pub fn new(simd: S, room: &'a mut Vec<u16>, planes: usize, sides: [usize; 2]) -> Self {
        let cells = aligned(room, (planes + 1) * sides[0] * sides[1]);
        Self { simd, cells, sides }
    }

    /// The cells that pairs are counted into, and the chunks in each row.
    pub fn unturned(&mut self) -> (&mut [Chunk], usize) {
        let cells = &mut self.cells[self.sides[0] * self.sides[1]..];
        (cells.as_chunks_mut().0, self.sides[1] / CHUNK)
    }

    /// The same for the cells that are read, once every plane is turned.
    pub fn turned(&self) -> (&[Chunk], usize) {
        (self.cells.as_chunks().0, self.sides[0] / CHUNK)
    }

    pub fn clear(&mut self) {
        self.unturned().0.as_flattened_mut().fill(0);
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
            any_bits.reduce_max() <= MAX_CELL
        })
    }
}

/// Each cell times its count, with each two neighbours added.
#[inline(always)]
pub(super) fn products<S: Simd>(simd: S, cells: &Chunk, counts: u16x16<S>) -> i32x8<S> {
    let cells = u16x16::load_array_ref(simd, cells);
    simd.pairwise_dot_product_i16x16(cells.bitcast(), counts.bitcast())
}

/// Adds each two neighbours, neither of them negative.
#[inline(always)]
pub(super) fn by_twos<S: Simd>(sums: i32x8<S>) -> u64x4<S> {
    let sums: u64x4<S> = sums.bitcast();
    (sums >> 32) + (sums & 0xffff_ffff)
}
