//! Every way to fill a few rows with a given set of columns, worked out once when first needed.

use std::ops::Range;
use std::sync::OnceLock;

use super::geometry::Queen;
use crate::count::columns::{binomial, bits_of, columns_of, rank_of};
use crate::count::pieces::marked_columns;

/// The most rows in the outer band, at a half's edge.
pub(super) const OUTER_ROWS: u32 = 5;
/// The most rows in the middle band, next to the outer one.
pub(super) const MIDDLE_ROWS: u32 = 4;

/// The tables for column sets within one `universe` of columns.
pub(super) struct Tables {
    size: u32,
    universe: u32,
    outer_rows: u32,
    outer: Vec<OnceLock<Box<[OuterGroup]>>>,
    /// By the number of rows in the band.
    middle: [Vec<OnceLock<Box<[MiddleBand]>>>; MIDDLE_ROWS as usize + 1],
}

/// Up to 64 outer bands on the same columns, in the order of their marks.
pub(super) struct OuterGroup {
    /// For each gate into the middle band, the bands that use it.
    pub(super) users: [u64; 64],
    /// Each band's diagonals into the other half. The spare one is read when no band is left.
    pub(super) crossings: [u64; 65],
    pub(super) all: u64,
    /// How many bands have marks below each value.
    marked_below: [u8; 33],
}

/// One way to fill the middle band.
pub(super) struct MiddleBand {
    /// The gates of its diagonals into the outer band.
    pub(super) outward: [u8; 2 * MIDDLE_ROWS as usize],
    /// The set of its gates into the rows further in.
    pub(super) inward: u64,
    pub(super) crossings: u64,
    pub(super) marks: u32,
    pub(super) innermost: u8,
}

impl OuterGroup {
    /// The bands whose marks are in the range.
    #[inline(always)]
    pub(super) fn marked(&self, marks: Range<u32>) -> u64 {
        let below = |marks: u32| ((1u128 << self.marked_below[marks as usize]) - 1) as u64;
        below(marks.end) ^ below(marks.start)
    }
}

impl Tables {
    pub(super) fn new(size: u32, universe: u32) -> Self {
        // The innermost queen decides a half's rule, so it stays out of the outer band.
        let outer_rows = (size / 2).saturating_sub(1).min(OUTER_ROWS);
        let sets = |rows: u32| 0..binomial(universe.count_ones(), rows);
        let outer = sets(outer_rows).map(|_| OnceLock::new()).collect();
        let middle = [0, 1, 2, 3, 4].map(|rows| sets(rows).map(|_| OnceLock::new()).collect());
        Self {
            size,
            universe,
            outer_rows,
            outer,
            middle,
        }
    }

    /// The most memory that tables over this many columns can come to.
    pub(super) fn bytes(columns: u32) -> u64 {
        const SLOT_AND_ALLOCATOR: u64 = 48;
        let outer = 2 * size_of::<OuterGroup>() as u64 + SLOT_AND_ALLOCATOR;
        let middle = 24 * size_of::<MiddleBand>() as u64 + SLOT_AND_ALLOCATOR;
        let middle_sets: u64 = (0..=MIDDLE_ROWS).map(|rows| binomial(columns, rows)).sum();
        binomial(columns, OUTER_ROWS) * outer + middle_sets * middle
    }

    pub(super) fn outer_rows(&self) -> u32 {
        self.outer_rows
    }

    #[inline(always)]
    pub(super) fn outer(&self, columns: u32) -> &[OuterGroup] {
        let slot = &self.outer[rank_of(self.universe, columns) as usize];
        slot.get_or_init(|| self.build_outer(columns))
    }

    #[inline(always)]
    pub(super) fn middle(&self, columns: u32) -> &[MiddleBand] {
        let sets = &self.middle[columns.count_ones() as usize];
        sets[rank_of(self.universe, columns) as usize].get_or_init(|| self.build_middle(columns))
    }

    #[inline(never)]
    fn build_outer(&self, columns: u32) -> Box<[OuterGroup]> {
        let bands = self.bands(0, columns, self.outer_rows);
        let group = |bands: &[Band]| {
            let mut group = OuterGroup {
                users: [0; 64],
                crossings: [0; 65],
                all: 0,
                marked_below: [0; 33],
            };
            for (index, band) in bands.iter().enumerate() {
                for gate in bits_of(band.inward) {
                    group.users[gate as usize] |= 1 << index;
                }
                group.crossings[index] = band.crossings;
                group.all |= 1 << index;
                group.marked_below[band.marks as usize + 1] += 1;
            }
            for marks in 1..group.marked_below.len() {
                group.marked_below[marks] += group.marked_below[marks - 1];
            }
            group
        };
        bands.chunks(64).map(group).collect()
    }

    #[inline(never)]
    fn build_middle(&self, columns: u32) -> Box<[MiddleBand]> {
        let (first_row, rows) = (self.outer_rows, columns.count_ones());
        let entry = |band: &Band| {
            let mut outward = [0; 2 * MIDDLE_ROWS as usize];
            for (nth, gates) in (0..rows).zip(outward.chunks_exact_mut(2)) {
                let queen = Queen {
                    row: first_row + nth,
                    col: band.columns[nth as usize].into(),
                };
                gates.copy_from_slice(&queen.gates(self.size, first_row));
            }
            let innermost = band.columns[rows.saturating_sub(1) as usize];
            let Band {
                inward,
                crossings,
                marks,
                ..
            } = *band;
            MiddleBand {
                outward,
                inward,
                crossings,
                marks,
                innermost,
            }
        };
        self.bands(first_row, columns, first_row + rows)
            .iter()
            .map(entry)
            .collect()
    }

    /// Every safe way to put the columns in the rows `first_row..end_row`, by their marks.
    fn bands(&self, first_row: u32, columns: u32, end_row: u32) -> Vec<Band> {
        let marked = marked_columns(self.size);
        let mut bands = vec![Band {
            unused: columns,
            ..Band::default()
        }];
        for row in first_row..end_row {
            let mut longer = Vec::with_capacity(120);
            for band in &bands {
                for col in columns_of(band.unused & !band.rightward & !band.leftward) {
                    let queen = Queen { row, col };
                    let mut columns = band.columns;
                    columns[(row - first_row) as usize] = col as u8;
                    longer.push(Band {
                        columns,
                        unused: band.unused ^ 1 << col,
                        rightward: (band.rightward | 1 << col) << 1,
                        leftward: (band.leftward | 1 << col) >> 1,
                        inward: band.inward | queen.gate_set(self.size, end_row),
                        crossings: band.crossings | queen.crossings(self.size),
                        marks: band.marks | (marked >> col & 1) << row,
                    });
                }
            }
            bands = longer;
        }
        bands.sort_unstable_by_key(|band| band.marks);
        bands
    }
}

/// A band while it is being built.
#[derive(Clone, Copy, Default)]
struct Band {
    columns: [u8; OUTER_ROWS as usize],
    unused: u32,
    rightward: u32,
    leftward: u32,
    inward: u64,
    crossings: u64,
    marks: u32,
}
