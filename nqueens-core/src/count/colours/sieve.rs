//! Tells which of a box's parts are worth listing.

use super::board::Axis::{self, EvenRows};
use super::board::{Class, LineSet};
use super::cells::Cells;

pub(super) struct Sieve {
    /// How much of its widest spread the major colour can spare.
    slack: usize,
    /// For each set on each axis, how much of that it takes, and its key under symmetry.
    sets: [Vec<(usize, LineSet)>; 4],
}

impl Sieve {
    /// `None` if the major colour fits in no cell of the box.
    pub fn new(cells: &Cells) -> Option<Self> {
        let (widest, slack) = cells.widest_and_slack()?;
        let sets = Axis::ALL.map(|axis| {
            let narrowing = |set| widest[axis as usize] - cells.spread(axis, set);
            let both = |&set| (narrowing(set), cells.symmetry.key(&cells.board, axis, set));
            cells.on(axis).iter().map(both).collect()
        });
        Some(Self { slack, sets })
    }

    /// Whether a class's parts can count on its sets of rows and columns at these places: not if
    /// the major colour cannot fit, or if symmetry counts their cells elsewhere.
    pub fn passes(&self, class: Class, rows: usize, columns: usize) -> bool {
        let (by_rows, highest) = self.sets[class.rows as usize][rows];
        let (by_columns, key) = self.sets[class.columns as usize][columns];
        by_rows + by_columns <= self.slack && (class.rows != EvenRows || key <= highest)
    }
}
