//! Sums a box of orbits.
//!
//! ```text
//! for each colour and each pair of anchors: plant its residents in a tree
//! for each necklace of odd rows:
//!     for each colour: join its visitors with the trees, counting pairs into tables
//!     for each cell: look up both colours' counts, and multiply them
//! ```

use fearless_simd::Simd;

use super::layout::Layout;
use super::orbits::Orbits;
use super::product::Product;
use super::side::{Side, Tools};
use super::split::Orbit;
use super::weights::Weights;
use crate::count::colours::board::Axis::{EvenRows, OddColumns, OddRows};
use crate::count::colours::board::Colour;
use crate::count::colours::cells::Halt;
use crate::count::colours::lists::bytes_per_resident;
use crate::count::colours::matrix::{CHUNK, aligned};
use crate::count::colours::queue::LANE_BITS;
use crate::{Control, Stopped};

/// What the [`Tools`] may take.
const BYTES_PER_RESIDENT: usize = bytes_per_resident(1);

#[derive(Default)]
pub(in crate::count::colours) struct Sum {
    pub worth: u128,
    /// The orbits that are not in it: their counts outgrew the tables, or their parts the memory.
    pub too_large: Vec<Orbit>,
}

impl Sum {
    /// Adds the orbits with the necklaces of rows at two places.
    fn add(&mut self, orbits: &Orbits, [a, b]: [usize; 2], weights: &[u8], all: &[Option<u64>]) {
        let len = orbits.len(OddColumns);
        for (nth, (&weight, &solutions)) in weights.iter().zip(all).enumerate() {
            match solutions {
                Some(solutions) => self.worth += orbits.split.worth(weight, solutions.into()),
                None => self.too_large.push(orbits.at([a, b, nth / len, nth % len])),
            }
        }
    }
}

/// The memory for summing boxes of orbits.
#[derive(Default)]
pub(in crate::count::colours) struct OrbitSums {
    tools: Tools,
    /// The most residents in one tree.
    capacity: usize,
    product: Product,
    /// The bytes for the product and all the trees.
    room: usize,
}

impl OrbitSums {
    pub fn new(bytes: usize) -> Self {
        let capacity = (bytes / 2 / BYTES_PER_RESIDENT).min(1 << LANE_BITS);
        Self {
            capacity,
            room: bytes - capacity * BYTES_PER_RESIDENT,
            ..Self::default()
        }
    }

    /// Sums a box or, if that needs too much memory, its halves, and so on. The `tables` stay
    /// within their capacity.
    pub fn sum<S: Simd>(
        &mut self,
        simd: S,
        orbits: &Orbits,
        tables: &mut Vec<u16>,
        control: &Control,
    ) -> Result<Sum, Stopped> {
        let (mut all, mut boxes) = (Sum::default(), vec![*orbits]);
        while let Some(orbits) = boxes.pop() {
            control.check()?;
            match self.sum_whole(simd, &orbits, tables, control) {
                Ok(Sum { worth, too_large }) => {
                    all.worth += worth;
                    all.too_large.extend(too_large);
                }
                Err(Halt::Stopped) => return Err(Stopped),
                Err(halt) => {
                    if let Some(halves) = orbits.halves(&halt) {
                        boxes.extend(halves);
                    } else {
                        let each = orbits.places().map(|places| orbits.at(places));
                        (all.too_large).extend(each.filter(|&it| orbits.split.weight(it) > 0));
                    }
                }
            }
        }
        Ok(all)
    }

    fn sum_whole<S: Simd>(
        &mut self,
        simd: S,
        orbits: &Orbits,
        tables: &mut Vec<u16>,
        control: &Control,
    ) -> Result<Sum, Halt> {
        let dark = Layout::new(orbits, Colour::Dark, 0);
        let light = Layout::new(orbits, Colour::Light, dark.end);
        let (chunks, layouts, weights) = (light.end, [dark, light], Weights::new(orbits));
        if (chunks + 1) * CHUNK > tables.capacity() || Product::bytes(&layouts) > self.room / 2 {
            return Err(Halt::MatrixTooLarge);
        }
        self.product.start(orbits, &layouts);
        let mut room = self.room - self.product.held();
        let mut sides = layouts.each_ref().map(|layout| Side {
            simd,
            board: orbits.split.board,
            layout,
            weights: &weights,
            capacity: self.capacity,
            control,
            trees: Default::default(),
        });
        for side in &mut sides {
            side.plant(&mut self.tools, &mut room)?;
        }

        let tables = aligned(tables, chunks * CHUNK).as_chunks_mut().0;
        let mut sum = Sum::default();
        for odd in 0..orbits.len(OddRows) {
            let mut rows = Vec::from_iter((0..orbits.len(EvenRows)).map(|even| [even, odd]));
            rows.retain(|&rows| weights.on_rows(rows).iter().any(|&weight| weight > 0));
            if rows.is_empty() {
                continue;
            }
            for side in &sides {
                side.fill(&mut self.tools, odd, tables)?;
            }
            for rows in rows {
                control.check()?;
                let (counts, weights) = ((&layouts, &*tables), weights.on_rows(rows));
                let solutions = self.product.solutions(simd, orbits, counts, rows, weights);
                sum.add(orbits, rows, weights, &solutions);
            }
        }
        Ok(sum)
    }
}
