//! The weights of a box's cells, as rows of the matrix.

use super::board::Axis::{EvenRows, OddRows};
use super::board::{Colour, LineSet};
use super::cells::Cells;
use super::matrix::CHUNK;
use super::symmetry::Traits;

/// The weights of one plane.
pub(super) struct Weights {
    even_rows: LineSet,
    /// The traits of the plane's rows, and of its columns.
    traits: [Vec<Traits>; 2],
    /// Rows with the same traits have the same weights, which are worked out when first needed.
    by_traits: [Vec<u16>; 128],
}

impl Weights {
    pub fn new(cells: &Cells, writer: Colour, even_rows: LineSet) -> Self {
        let traits = [EvenRows, OddRows].map(|rows| {
            let axis = writer.on(rows).columns;
            let of = |&set| cells.symmetry.traits(&cells.board, axis, set, even_rows);
            let mut traits: Vec<Traits> = cells.on(axis).iter().map(of).collect();
            traits.resize(traits.len().next_multiple_of(CHUNK), 0);
            traits
        });
        Self {
            even_rows,
            traits,
            by_traits: [const { Vec::new() }; 128],
        }
    }

    pub fn rows(&mut self, cells: &Cells, odd_rows: LineSet) -> Vec<&[u16]> {
        let of = |axis, set| {
            cells
                .symmetry
                .traits(&cells.board, axis, set, self.even_rows)
        };
        let shared = of(EvenRows, self.even_rows) | of(OddRows, odd_rows);
        let rows = self.traits[0].iter().map(|row| shared | row);
        for row in rows.clone() {
            let weights = &mut self.by_traits[usize::from(row)];
            if weights.is_empty() {
                let weight = |column| u16::from(cells.symmetry.weight(row | column));
                weights.extend(self.traits[1].iter().map(weight));
            }
        }
        let weights = rows.map(|row| &self.by_traits[usize::from(row)][..]);
        weights.collect()
    }
}
