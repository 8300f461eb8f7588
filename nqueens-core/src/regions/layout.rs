//! A puzzle's units as bit masks, for search and reasoning.

use std::array;

use super::error::MAX_SIZE;
use super::puzzle::RegionPuzzle;
use crate::Square;
use crate::reason::Cell;

/// Rows are units from 0, columns from here, and regions from [`FIRST_REGION`], at every size.
pub(super) const FIRST_COLUMN: usize = MAX_SIZE;
pub(super) const FIRST_REGION: usize = 2 * MAX_SIZE;
/// Rounded up to whole vectors, as is `ROWS`.
pub(super) const UNITS: usize = 80;
const ROWS: usize = 28;

/// A cell is `row * STRIDE + col`.
const STRIDE: usize = 32;

pub(super) fn cell(row: usize, col: usize) -> Cell {
    (row * STRIDE + col) as Cell
}

pub(super) fn square(cell: Cell) -> Square {
    Square::new(cell as usize / STRIDE, cell as usize % STRIDE)
}

/// The positions of a mask's ones, from the lowest.
pub(super) fn ones(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// A set of cells: a mask of columns for each row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cells(pub [u32; ROWS]);

impl Cells {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        let Square { row, col } = square(cell);
        self.0[row] >> col & 1 != 0
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        let Square { row, col } = square(cell);
        self.0[row] |= 1 << col;
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        let Square { row, col } = square(cell);
        self.0[row] &= !(1 << col);
    }

    /// Adds a cell and the eight around it. Some may be off the board.
    pub(super) fn insert_around(&mut self, cell: Cell) {
        let Square { row, col } = square(cell);
        for near in [row.saturating_sub(1), row, row + 1] {
            self.0[near] |= 0b111 << col >> 1;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & other.0[row]))
    }

    pub(super) fn or(&self, other: &Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    /// The rows that hold a cell, as a mask.
    pub(super) fn rows(&self) -> u32 {
        const BITS: [u32; ROWS] = {
            let (mut bits, mut row) = ([0; ROWS], 0);
            while row < ROWS {
                bits[row] = 1 << row;
                row += 1;
            }
            bits
        };
        (0..ROWS).fold(0, |rows, row| {
            rows | (BITS[row] & 0u32.wrapping_sub((self.0[row] != 0).into()))
        })
    }

    /// The columns that hold a cell, as a mask.
    pub(super) fn columns(&self) -> u32 {
        self.0.iter().fold(0, |all, row| all | row)
    }

    /// The cells, in reading order.
    pub(super) fn iter(&self) -> impl Iterator<Item = Cell> {
        ones(self.rows()).flat_map(|row| ones(self.0[row]).map(move |col| cell(row, col)))
    }
}

/// Which cells are in which unit. While a puzzle is generated, some cells are in no region.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub size: usize,
    pub stars: usize,
    /// The cells of each unit.
    pub members: [Cells; UNITS],
    /// The unit of each cell's region.
    region_of: [u8; ROWS * STRIDE],
}

impl Layout {
    pub(super) fn new(
        size: usize,
        stars: usize,
        region_of: impl Fn(Square) -> Option<usize>,
    ) -> Box<Self> {
        let mut layout = Box::new(Self {
            size,
            stars,
            members: [Cells::default(); UNITS],
            region_of: [0; ROWS * STRIDE],
        });
        for (row, col) in (0..size).flat_map(|row| (0..size).map(move |col| (row, col))) {
            if let Some(region) = region_of(Square::new(row, col)) {
                layout.region_of[cell(row, col) as usize] = (FIRST_REGION + region) as u8;
                for unit in layout.units_at(cell(row, col)) {
                    layout.members[unit].insert(cell(row, col));
                }
            }
        }
        layout
    }

    pub(super) fn of(puzzle: &RegionPuzzle) -> Box<Self> {
        Self::new(puzzle.size(), puzzle.stars(), |at| puzzle.region(at))
    }

    /// The cell's row, column and region.
    #[inline]
    pub(super) fn units_at(&self, cell: Cell) -> [usize; 3] {
        let Square { row, col } = square(cell);
        [
            row,
            FIRST_COLUMN + col,
            self.region_of[cell as usize].into(),
        ]
    }
}
