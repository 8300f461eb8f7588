//! The counts of the minor colour, which the major colour's pairs then read.

use fearless_simd::Simd;

use super::block::LANES;
use super::cell::{CHUNK, Cell};
use super::dense::Counts;
use super::sparse::Pair;

/// A plane for each set of even rows, over the two axes of columns.
pub(super) struct Matrix<'a, S, C> {
    simd: S,
    /// One plane more than is needed, so that each can be turned into the place before it.
    cells: &'a mut [C],
    /// A plane's rows and columns while it is being filled.
    sides: [usize; 2],
}

/// The cells of a matrix whose planes have at least these sides.
pub(super) fn matrix_len(planes: usize, sides: [usize; 2]) -> usize {
    (planes + 1) * sides[0].next_multiple_of(CHUNK) * sides[1].next_multiple_of(CHUNK)
}

impl<'a, S: Simd, C: Cell> Matrix<'a, S, C> {
    pub fn new(simd: S, room: &'a mut Vec<C>, planes: usize, sides: [usize; 2]) -> Self {
        // With the spare cells, every chunk can start on a cache line or in its middle.
        let len = matrix_len(planes, sides);
        room.resize(room.len().max(len + CHUNK), C::default());
        let start = room.as_ptr().align_offset(32).min(CHUNK);
        Self {
            simd,
            cells: &mut room[start..][..len],
            sides: sides.map(|side| side.next_multiple_of(CHUNK)),
        }
    }

    /// Zeroes the matrix, for pairs to be counted into it.
    pub fn clear(&mut self) {
        self.cells[self.sides[0] * self.sides[1]..].fill(C::default());
    }

    /// Adds the counts of a block whose groups have these rows.
    pub fn add(&mut self, rows: &[u16], counts: &[Counts]) {
        let (simd, stride) = (self.simd, self.sides[1] / CHUNK);
        let cells = self.cells[self.sides[0] * self.sides[1]..]
            .as_chunks_mut()
            .0;
        simd.vectorize(
            #[inline(always)]
            move || {
                for (group, &row) in (0..LANES / 8).zip(rows) {
                    for (cells, counts) in cells[usize::from(row) * stride..].iter_mut().zip(counts)
                    {
                        C::add(simd, cells, &counts[group]);
                    }
                }
            },
        );
    }

    /// Multiplies a filled plane's rows by their weights, and transposes the plane, since one
    /// colour's residents have the columns of the other's visitors. False if a cell is too large.
    pub fn turn(&mut self, plane: usize, weights: &[&[C]]) -> bool {
        let (simd, len) = (self.simd, self.sides[0] * self.sides[1]);
        let (turned, plane) = self.cells[plane * len..][..2 * len].split_at_mut(len);
        simd.vectorize(
            #[inline(always)]
            || C::turn(simd, plane, weights, turned),
        )
    }

    /// The sum of the turned cells, each times its count.
    pub fn dot(&self, rows: &[u16], counts: &[Counts]) -> u64 {
        let (simd, stride, cells) = (self.simd, self.sides[0] / CHUNK, self.cells.as_chunks().0);
        simd.vectorize(
            #[inline(always)]
            move || {
                let mut sum = 0;
                for (group, &row) in (0..LANES / 8).zip(rows) {
                    let counts = counts.iter().map(|counts| &counts[group]);
                    sum += C::dot(simd, cells[usize::from(row) * stride..].iter().zip(counts));
                }
                sum
            },
        )
    }

    /// The sum of the turned cells of some pairs, whose lanes have these rows.
    pub fn sum(&self, rows: &[u16], pairs: &[u32]) -> u64 {
        let cell =
            |pair: Pair| self.cells[usize::from(rows[pair.lane()]) * self.sides[0] + pair.tag()];
        pairs.iter().map(|&pair| cell(Pair(pair)).into()).sum()
    }
}
