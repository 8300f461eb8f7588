//! The weights of a box's orbits, and so which parts it needs.

use super::orbits::Orbits;
use crate::count::colours::board::Axis::{EvenColumns, OddColumns, OddRows};
use crate::count::colours::board::Class;

pub(super) struct Weights {
    /// In the order of their [places](Orbits::places).
    all: Vec<u8>,
    odd_rows: usize,
    columns: usize,
    /// For each axis of rows and each of columns, and each place on the first: a bit for each place
    /// on the second with which it is in an orbit that has a weight.
    partners: [[Vec<u64>; 2]; 2],
}

impl Weights {
    pub fn new(orbits: &Orbits) -> Self {
        let weight = |places| orbits.split.weight(orbits.at(places));
        let all = Vec::from_iter(orbits.places().map(weight));
        let mut partners = [0, 1].map(|rows| [0, 1].map(|_| vec![0; orbits.ranks[rows].len()]));
        for (places, _) in orbits.places().zip(&all).filter(|&(_, &weight)| weight > 0) {
            for (partners, rows) in partners.iter_mut().zip(places) {
                partners[0][rows] |= 1 << places[EvenColumns as usize];
                partners[1][rows] |= 1 << places[OddColumns as usize];
            }
        }
        Self {
            all,
            odd_rows: orbits.len(OddRows),
            columns: orbits.len(EvenColumns) * orbits.len(OddColumns),
            partners,
        }
    }

    /// Those of the orbits with the necklaces of rows at these places.
    pub fn on_rows(&self, [even, odd]: [usize; 2]) -> &[u8] {
        &self.all[(even * self.odd_rows + odd) * self.columns..][..self.columns]
    }

    /// Whether a class's parts are needed on the necklaces at these places.
    pub fn need(&self, class: Class, rows: usize, columns: usize) -> bool {
        self.partners[class.rows.parity()][class.columns.parity()][rows] >> columns & 1 == 1
    }
}
