//! Where one colour's counts are kept, for one necklace of odd rows.
//!
//! There is a table for each anchor of the rows and each anchor of the columns:
//!
//! ```text
//! table [odd rows] [even rows] [the residents' columns] [the visitors' columns]
//!                  └──────────────── a round's matrix ────────────────────────┘
//!                              └───────────────── a plane ────────────────────┘
//! ```

use std::ops::Range;

use super::anchor::{Anchored, Laying, Rest, Stock};
use super::orbits::Orbits;
use crate::count::colours::board::Axis::{self, EvenColumns, EvenRows, OddColumns, OddRows};
use crate::count::colours::board::Colour;
use crate::count::colours::matrix::CHUNK;

/// The anchors of the rows and of the columns, those with the most residents first.
pub(super) const ANCHORS: [[usize; 2]; 4] = [[1, 1], [1, 0], [0, 1], [0, 0]];

/// Lengths and places are in chunks, but for those of cells.
pub(super) struct Layout {
    pub colour: Colour,
    pub rows: Anchored,
    pub columns: Anchored,
    /// For each anchor of the columns, the length of a plane's rows, and that of the plane.
    pub strides: [usize; 2],
    pub plane_lens: [usize; 2],
    starts: [[usize; 2]; 2],
    pub end: usize,
}

impl Layout {
    pub fn new(orbits: &Orbits, colour: Colour, start: usize) -> Self {
        let mut layout = Self {
            colour,
            rows: Anchored::new(orbits, colour, [EvenRows, OddRows]),
            columns: Anchored::new(orbits, colour, [EvenColumns, OddColumns]),
            strides: [0; 2],
            plane_lens: [0; 2],
            starts: [[0; 2]; 2],
            end: start,
        };
        for anchor in [0, 1] {
            let [rows, tags] = [EvenRows, OddRows].map(|rows| layout.tags(rows, anchor).sets.len());
            layout.strides[anchor] = tags.div_ceil(CHUNK);
            layout.plane_lens[anchor] = rows * tags.div_ceil(CHUNK);
        }
        for [rows, columns] in ANCHORS {
            let [planes, odd_rows] = &layout.rows.stocks[rows];
            let rounds = (0..orbits.len(OddRows)).map(|place| odd_rows.of_place(place).len());
            layout.starts[rows][columns] = layout.end;
            layout.end +=
                rounds.max().unwrap_or(0) * planes.sets.len() * layout.plane_lens[columns];
        }
        layout
    }

    /// The sets of columns, under an anchor, of the class on these rows.
    pub fn tags(&self, rows: Axis, anchor: usize) -> &Stock {
        &self.columns.stocks[anchor][self.colour.on(rows).columns.parity()]
    }

    /// The matrix for the set of odd rows at an index of its stock.
    pub fn matrix(&self, [rows, columns]: [usize; 2], index: usize) -> Range<usize> {
        let [planes, odd_rows] = &self.rows.stocks[rows];
        let round = index - odd_rows.of_place(odd_rows.places[index]).start;
        let len = planes.sets.len() * self.plane_lens[columns];
        let start = self.starts[rows][columns] + round * len;
        start..start + len
    }

    /// The planes for a laying of the rows: one for each anchor of the columns.
    pub fn planes(&self, rows: Laying) -> [Range<usize>; 2] {
        let Rest { anchor, sets } = self.rows.rest(rows);
        [0, 1].map(|columns| {
            let len = self.plane_lens[columns];
            let start = self.matrix([anchor, columns], sets[1]).start + sets[0] * len;
            start..start + len
        })
    }

    /// The cell for a laying of the columns, in those two planes laid end to end.
    #[inline]
    pub fn cell(&self, columns: Laying) -> u32 {
        let Rest { anchor, sets } = self.columns.rest(columns);
        let parity = |rows| self.colour.on(rows).columns.parity();
        let row = anchor * self.plane_lens[0] + sets[parity(EvenRows)] * self.strides[anchor];
        (CHUNK * row + sets[parity(OddRows)]) as u32
    }
}
