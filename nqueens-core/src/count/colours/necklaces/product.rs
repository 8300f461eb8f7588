//! Multiplies the two colours' counts, for every cell of some orbits.
//!
//! The layings of the columns pick cells from a plane in no useful order. So the planes of 16
//! layings of the rows are first turned, until each cell is a vector with a count from each.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u16x16, u64x4};

use super::anchor::{Laying, layings};
use super::layout::Layout;
use super::orbits::Orbits;
use crate::count::colours::block::transposed_slab;
use crate::count::colours::board::Axis::{EvenColumns, EvenRows, OddColumns, OddRows};
use crate::count::colours::matrix::{CHUNK, Chunk, by_twos, products};

/// One cell's counts in 16 planes.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Across(Chunk);

#[derive(Default)]
pub(super) struct Product {
    /// For each laying of the columns, each colour's cell.
    cells: Vec<[u32; 2]>,
    /// Which of those belong to each two necklaces of columns.
    spans: Vec<Range<usize>>,
    turned: [Vec<Across>; 2],
    /// Stands in where fewer than 16 planes are left.
    empty_plane: Vec<Chunk>,
    held: usize,
}

impl Product {
    /// The most that it takes for a box.
    pub fn bytes(layouts: &[Layout; 2]) -> usize {
        let chunks: usize = layouts.iter().flat_map(|it| it.plane_lens).sum();
        // A box has up to twice as many layings as the colours have cells in their planes.
        chunks * CHUNK * (size_of::<Across>() + size_of::<u16>() + 2 * size_of::<[u32; 2]>())
    }

    /// The most that it has taken for any box.
    pub fn held(&self) -> usize {
        self.held
    }

    pub fn start(&mut self, orbits: &Orbits, layouts: &[Layout; 2]) {
        self.held = self.held.max(Self::bytes(layouts));
        self.cells.clear();
        self.spans.clear();
        for even in 0..orbits.len(EvenColumns) {
            for odd in 0..orbits.len(OddColumns) {
                let start = self.cells.len();
                layings(orbits, [EvenColumns, OddColumns], [even, odd]).for_each(|it| {
                    self.cells.push([layouts[0].cell(it), layouts[1].cell(it)]);
                });
                self.spans.push(start..self.cells.len());
            }
        }
        for (turned, Layout { plane_lens, .. }) in self.turned.iter_mut().zip(layouts) {
            let len = plane_lens[0] + plane_lens[1];
            turned.resize(CHUNK * len, Across::default());
            (self.empty_plane).resize(self.empty_plane.len().max(len), [0; CHUNK]);
        }
    }

    /// The solutions in each orbit with the necklaces of rows at some `places`: 0 where it has no
    /// weight, and `None` where a count in the `tables` is too large to be trusted.
    pub fn solutions<S: Simd>(
        &mut self,
        simd: S,
        orbits: &Orbits,
        (layouts, tables): (&[Layout; 2], &[Chunk]),
        places: [usize; 2],
        weights: &[u8],
    ) -> Vec<Option<u64>> {
        let mut sums = vec![Some(0); weights.len()];
        for rows in Vec::from_iter(layings(orbits, [EvenRows, OddRows], places)).chunks(CHUNK) {
            (layouts.iter()).for_each(|layout| self.turn(simd, layout, tables, rows));
            let [dark, light] = [&self.turned[0][..], &self.turned[1][..]];
            for ((span, sum), &weight) in self.spans.iter().zip(&mut sums).zip(weights) {
                if weight > 0 {
                    let cells = &self.cells[span.clone()];
                    let more = vectorized!(simd, multiply(simd, cells, dark, light));
                    *sum = sum.zip(more).map(|(sum, more)| sum + more);
                }
            }
        }
        sums
    }

    /// Turns one colour's planes for up to 16 layings of the rows.
    fn turn<S: Simd>(&mut self, simd: S, layout: &Layout, tables: &[Chunk], rows: &[Laying]) {
        let turned = self.turned[layout.colour as usize].split_at_mut(CHUNK * layout.plane_lens[0]);
        for (anchor, turned) in [turned.0, turned.1].into_iter().enumerate() {
            let planes: [&[[u16; 8]]; CHUNK] = std::array::from_fn(|lane| {
                let plane = match rows.get(lane) {
                    Some(&laying) => &tables[layout.planes(laying)[anchor].clone()],
                    None => &self.empty_plane,
                };
                plane.as_flattened().as_chunks().0
            });
            vectorized!(simd, {
                for (at, turned) in turned.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    let slab = transposed_slab(
                        simd,
                        #[inline(always)]
                        |lane| u16x8::load_array_ref(simd, &planes[lane][at]),
                    );
                    for (across, counts) in turned.iter_mut().zip(slab) {
                        counts.store_array(&mut across.0);
                    }
                }
            });
        }
    }
}

/// The sum of the products of these cells, unless a count does not fit an `i16`. One that passed a
/// `u16` has stuck at its maximum.
#[inline(always)]
fn multiply<S: Simd>(
    simd: S,
    cells: &[[u32; 2]],
    dark: &[Across],
    light: &[Across],
) -> Option<u64> {
    let (mut any_bits, mut total) = (u16x16::splat(simd, 0), u64x4::splat(simd, 0));
    for &[of_dark, of_light] in cells {
        let dark = &dark[of_dark as usize].0;
        let light = u16x16::load_array_ref(simd, &light[of_light as usize].0);
        any_bits |= u16x16::load_array_ref(simd, dark) | light;
        total += by_twos(products(simd, dark, light));
    }
    (any_bits.reduce_max() <= i16::MAX as u16).then(|| total.to_array().iter().sum())
}
