//! Tells which of a box's parts are worth listing.

use super::board::Axis::{self, EvenRows};
use super::board::Class;
use super::cells::Cells;

pub(super) struct Sieve<'a> {
    cells: &'a Cells<'a>,
    /// How much of its widest spread the major colour can spare.
    slack: usize,
    /// How much of that each set on each axis takes.
    narrowing: [Vec<usize>; 4],
}

impl<'a> Sieve<'a> {
    /// `None` if the major colour fits in no cell of the box.
    pub fn new(cells: &'a Cells) -> Option<Self> {
        let (widest, slack) = cells.widest_and_slack()?;
        let narrowing = Axis::ALL.map(|axis| {
            let narrowing = |&set| widest[axis as usize] - cells.spread(axis, set);
            cells.on(axis).iter().map(narrowing).collect()
        });
        Some(Self {
            cells,
            slack,
            narrowing,
        })
    }

    /// Whether a class's parts can count on its sets of rows and columns at these places: not if
    /// the major colour cannot fit, or if symmetry counts their cells elsewhere.
    pub fn passes(&self, class: Class, rows: usize, columns: usize) -> bool {
        let narrowing = |axis: Axis, place: usize| self.narrowing[axis as usize][place];
        let Cells {
            board, symmetry, ..
        } = self.cells;
        let key = |axis, place: usize| symmetry.key(board, axis, self.cells.on(axis)[place]);
        narrowing(class.rows, rows) + narrowing(class.columns, columns) <= self.slack
            && (class.rows != EvenRows || key(class.columns, columns) <= key(EvenRows, rows))
    }
}
