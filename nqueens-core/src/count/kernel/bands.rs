//! Every safe way to fill a band of a few rows, for each set of columns.

use super::geometry::Diagonals;
use crate::count::columns::{binomial, columns_of, rank_of, subsets};
use crate::count::pieces::marked_columns;

/// The ways to order five columns: no band has more rows.
pub(super) const MAX_BANDS: usize = 120;

/// One way to fill a band.
#[derive(Clone, Copy, Default)]
pub(super) struct Band {
    pub(super) diagonals: Diagonals,
    /// The marks of its rows, from bit 0.
    pub(super) marks: u8,
    /// The column of the queen in its innermost row.
    pub(super) innermost: u8,
}

/// A list for each set of columns of one length, by the set's rank.
pub(super) struct PerSet<T> {
    starts: Vec<u32>,
    pub(super) items: Vec<T>,
}

impl<T> PerSet<T> {
    /// Allocated once, so that memory stays within what was planned for.
    pub(super) fn with_capacity(sets: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(sets + 1);
        starts.push(0);
        Self {
            starts,
            items: Vec::with_capacity(items),
        }
    }

    /// Gives the items added since the last call to the next set.
    pub(super) fn end_set(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    #[inline(always)]
    pub(super) fn span(&self, rank: usize) -> std::ops::Range<usize> {
        self.starts[rank] as usize..self.starts[rank + 1] as usize
    }

    pub(super) fn map<U>(&self, convert: impl FnMut(&T) -> U) -> PerSet<U> {
        PerSet {
            starts: self.starts.clone(),
            items: self.items.iter().map(convert).collect(),
        }
    }
}

/// The bands of one height, on every set of columns from `universe`.
pub(super) struct Bands {
    size: u32,
    universe: u32,
    first_row: u32,
    rows: u32,
    pub(super) lists: PerSet<Band>,
}

impl Bands {
    /// The one band of no rows.
    pub(super) fn empty(size: u32, universe: u32, first_row: u32) -> Self {
        let lists = PerSet {
            starts: vec![0, 1],
            items: vec![Band::default()],
        };
        Self {
            size,
            universe,
            first_row,
            rows: 0,
            lists,
        }
    }

    /// The bands that are one row higher.
    pub(super) fn higher(&self) -> Self {
        let rows = self.rows + 1;
        let sets = binomial(self.universe.count_ones(), rows) as usize;
        let mut lists = PerSet::with_capacity(sets, sets * (1..=rows as usize).product::<usize>());
        self.for_each_higher(|bands| {
            lists.items.extend(bands);
            lists.end_set();
        });
        Self {
            rows,
            lists,
            ..*self
        }
    }

    /// Shows `visit` the bands that are one row higher, a set of columns at a time.
    pub(super) fn for_each_higher(&self, mut visit: impl FnMut(&[Band])) {
        let mut found = [Band::default(); MAX_BANDS.next_power_of_two()];
        for columns in subsets(self.universe, self.rows + 1) {
            let mut len = 0;
            for col in columns_of(columns) {
                let queen = Diagonals::of(self.first_row + self.rows, col);
                let mark = ((marked_columns(self.size) >> col & 1) << self.rows) as u8;
                for band in
                    &self.lists.items[self.lists.span(rank_of(self.universe, columns ^ 1 << col))]
                {
                    found[len % found.len()] = Band {
                        diagonals: band.diagonals | queen,
                        marks: band.marks | mark,
                        innermost: col as u8,
                    };
                    len += usize::from(!band.diagonals.meet(queen));
                }
            }
            visit(&found[..len]);
        }
    }
}
