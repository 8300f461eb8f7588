//! What the joins find, written into the matrix or multiplied by it.
//!
//! No sum here can overflow. A cell sticks at its maximum while it is written, and fits an `i16`
//! when it is read. A row has at most 256 cells, so each lane of a 32-bit sum adds at most 32
//! products below 2²³ for a group, or 128 below 2¹⁹ for four lanes.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u16x16, u64x4};

use super::dense::LaneCounts;
use super::grouped::GroupCounts;
use super::join::Sink;
use super::matrix::{CHUNK, Chunk, Matrix, by_twos, products};
use super::queue::{MAX_WORDS, Pair, lane_and_label};
use super::tree::Tree;

/// Adds each pair to its cell.
pub(super) struct Writing<'a, S> {
    simd: S,
    cells: &'a mut [Chunk],
    /// The chunks in a row.
    stride: usize,
    tree: &'a Tree,
}

impl<'a, S: Simd> Writing<'a, S> {
    pub fn new(simd: S, (cells, stride): (&'a mut [Chunk], usize), tree: &'a Tree) -> Self {
        Self {
            simd,
            cells,
            stride,
            tree,
        }
    }
}

impl<S: Simd> Sink for Writing<'_, S> {
    fn groups(&mut self, block: usize, counts: &[GroupCounts]) {
        let (simd, cells, stride) = (self.simd, &mut *self.cells, self.stride);
        let rows = self.tree.rows_of_groups(block);
        vectorized!(simd, {
            for (group, &row) in rows.iter().enumerate() {
                for (cells, counts) in cells[usize::from(row) * stride..].iter_mut().zip(counts) {
                    *cells = plus(*cells, widened(simd, &counts[group]));
                }
            }
        });
    }

    fn lanes(&mut self, block: usize, counts: &LaneCounts) {
        let (simd, stride, rows) = (self.simd, self.stride, self.tree.rows_of_lanes(block));
        // Lanes may have the same row.
        let cells = Cell::from_mut(self.cells).as_slice_of_cells();
        vectorized!(simd, {
            counts.for_each(
                simd,
                #[inline(always)]
                move |lanes, words| {
                    let rows = rows_of(cells, stride, rows, lanes, words.len());
                    for (chunk, words) in words.iter().enumerate() {
                        let words = u16x16::load_array_ref(simd, words);
                        for (nth, row) in (0..4).zip(rows) {
                            row[chunk].set(plus(row[chunk].get(), words >> (4 * nth) & 15));
                        }
                    }
                },
            );
        });
    }

    fn pairs(&mut self, pairs: &[Pair], times: u16) {
        let (cells, rows) = (self.cells.as_flattened_mut(), &self.tree.rows[..]);
        for (lane, tag) in pairs.iter().copied().map(lane_and_label) {
            let cell = &mut cells[usize::from(rows[lane]) * self.stride * CHUNK + tag];
            *cell = cell.saturating_add(times);
        }
    }
}

/// Adds each pair's cell to a sum.
pub(super) struct Reading<'a, S> {
    simd: S,
    cells: &'a [Chunk],
    stride: usize,
    tree: &'a Tree,
    sum: &'a mut u128,
    places: [u32; MAX_WORDS],
}

impl<'a, S: Simd> Reading<'a, S> {
    pub fn new(matrix: &'a Matrix<S>, tree: &'a Tree, sum: &'a mut u128) -> Self {
        let (simd, (cells, stride)) = (matrix.simd, matrix.turned());
        let places = [0; MAX_WORDS];
        Self {
            simd,
            cells,
            stride,
            tree,
            sum,
            places,
        }
    }
}

impl<S: Simd> Sink for Reading<'_, S> {
    fn groups(&mut self, block: usize, counts: &[GroupCounts]) {
        let (simd, cells, stride) = (self.simd, self.cells, self.stride);
        let rows = self.tree.rows_of_groups(block);
        *self.sum += vectorized!(simd, {
            let mut total = u64x4::splat(simd, 0);
            for (group, &row) in rows.iter().enumerate() {
                let mut sums = i32x8::splat(simd, 0);
                for (cells, counts) in cells[usize::from(row) * stride..].iter().zip(counts) {
                    sums += products(simd, cells, widened(simd, &counts[group]));
                }
                total += by_twos(sums);
            }
            u128::from(total.to_array().iter().sum::<u64>())
        });
    }

    fn lanes(&mut self, block: usize, counts: &LaneCounts) {
        let (simd, cells, stride) = (self.simd, self.cells, self.stride);
        let rows = self.tree.rows_of_lanes(block);
        *self.sum += vectorized!(simd, {
            let mut total = u64x4::splat(simd, 0);
            counts.for_each(
                simd,
                #[inline(always)]
                |lanes, words| {
                    let rows = rows_of(cells, stride, rows, lanes, words.len());
                    let mut sums = i32x8::splat(simd, 0);
                    for (chunk, words) in words.iter().enumerate() {
                        let words = u16x16::load_array_ref(simd, words);
                        for (nth, row) in (0..4).zip(rows) {
                            sums += products(simd, &row[chunk], words >> (4 * nth) & 15);
                        }
                    }
                    total += by_twos(sums);
                },
            );
            u128::from(total.to_array().iter().sum::<u64>())
        });
    }

    fn pairs(&mut self, pairs: &[Pair], times: u16) {
        let (cells, rows) = (self.cells.as_flattened(), &self.tree.rows[..]);
        // The cells are far apart. A loop that only fetches them has more on their way at once.
        let (places, width) = (&mut self.places[..pairs.len()], self.stride * CHUNK);
        for (place, &pair) in places.iter_mut().zip(pairs) {
            let (lane, tag) = lane_and_label(pair);
            *place = (usize::from(rows[lane]) * width + tag) as u32;
        }
        let cells = places.iter().map(|&place| u32::from(cells[place as usize]));
        *self.sum += u128::from(cells.sum::<u32>() * u32::from(times));
    }
}

/// The first `len` chunks of four lanes' rows.
#[inline(always)]
fn rows_of<'a, T>(
    chunks: &'a [T],
    stride: usize,
    rows: &[u16],
    [a, b, c, d]: [usize; 4],
    len: usize,
) -> [&'a [T]; 4] {
    let row = |lane: usize| &chunks[usize::from(rows[lane]) * stride..][..len];
    [row(a), row(b), row(c), row(d)]
}

#[inline(always)]
fn plus<S: Simd>(cells: Chunk, counts: u16x16<S>) -> Chunk {
    let cells = u16x16::load_array(counts.simd, cells);
    cells.saturating_add(counts).to_array()
}

#[inline(always)]
fn widened<S: Simd>(simd: S, bytes: &[u8; CHUNK]) -> u16x16<S> {
    let mut wide = [0; CHUNK];
    for (wide, &byte) in wide.iter_mut().zip(bytes) {
        *wide = byte.into();
    }
    u16x16::load_array(simd, wide)
}
