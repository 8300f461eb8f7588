//! A puzzle's units as bit masks, for search and reasoning.

use std::array;
use std::ops::Range;

use super::geometry::all_squares;
use super::puzzle::RegionPuzzle;
use crate::board::columns::columns_of;
use crate::limits::MAX_REGION_SIZE;
use crate::reason::Cell;
use crate::{Square, Unit};

/// Rows are units from 0, columns from here, and regions from [`FIRST_REGION`], at every size.
pub(super) const FIRST_COLUMN: usize = MAX_REGION_SIZE;
pub(super) const FIRST_REGION: usize = 2 * MAX_REGION_SIZE;
/// The lengths of arrays of units and of rows, rounded up so that they fill SIMD vectors.
pub(super) const UNITS: usize = 80;
const ROWS: usize = 28;

/// A cell is `row * STRIDE + col`.
const STRIDE: usize = 32;

pub(super) fn cell(square: Square) -> Cell {
    (square.row * STRIDE + square.col) as Cell
}

pub(super) fn square(cell: Cell) -> Square {
    Square::new(cell as usize / STRIDE, cell as usize % STRIDE)
}

pub(super) fn unit(number: usize) -> Unit {
    match number {
        FIRST_REGION.. => Unit::Region(number - FIRST_REGION),
        FIRST_COLUMN.. => Unit::Column(number - FIRST_COLUMN),
        _ => Unit::Row(number),
    }
}

/// The 2×2 blocks that have the cell in their top row.
pub(super) fn blocks_at(cell: Cell) -> [Cells; 2] {
    let Square { row, col } = square(cell);
    [0b11 << col >> 1, 0b11 << col].map(|columns| Cells::crossing(0b11 << row, columns))
}

/// The positions of a mask's ones, from the lowest.
pub(super) fn ones(mask: u32) -> impl Iterator<Item = usize> {
    columns_of(mask).map(|index| index as usize)
}

/// `1 << row` for each row. With this and [`ones_if`], loops over rows become vector code.
const ROW_BITS: [u32; ROWS] = {
    let (mut bits, mut row) = ([0; ROWS], 0);
    while row < ROWS {
        bits[row] = 1 << row;
        row += 1;
    }
    bits
};

fn ones_if(condition: bool) -> u32 {
    0u32.wrapping_sub(condition.into())
}

/// A set of cells: a mask of columns for each row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cells(pub [u32; ROWS]);

impl Cells {
    /// A cell and the eight around it. Some may be off the board.
    #[inline(always)]
    pub(super) fn around(cell: Cell) -> Self {
        let Square { row, col } = square(cell);
        Self::crossing(0b111 << row >> 1, 0b111 << col >> 1)
    }

    /// The cells that are in one of the rows and one of the columns, both given as masks.
    #[inline(always)]
    pub(super) fn crossing(rows: u32, columns: u32) -> Self {
        Self(array::from_fn(|row| {
            columns & ones_if(rows & ROW_BITS[row] != 0)
        }))
    }

    /// The cells of some rows, or of some columns. Some are off the board.
    #[inline(always)]
    pub(super) fn of_lines(units: Range<usize>) -> Self {
        let lines = (1 << units.len()) - 1;
        match units.start.checked_sub(FIRST_COLUMN) {
            Some(col) => Self([lines << col; ROWS]),
            None => Self::crossing(lines << units.start, u32::MAX),
        }
    }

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

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    #[inline(always)]
    pub(super) fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & other.0[row]))
    }

    #[inline(always)]
    pub(super) fn or(&self, other: &Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }

    #[inline(always)]
    pub(super) fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    /// The rows that hold a cell, as a mask.
    #[inline]
    pub(super) fn rows(&self) -> u32 {
        (0..ROWS).fold(0, |rows, row| {
            rows | (ROW_BITS[row] & ones_if(self.0[row] != 0))
        })
    }

    /// The columns that hold a cell, as a mask.
    pub(super) fn columns(&self) -> u32 {
        self.0.iter().fold(0, |all, row| all | row)
    }

    #[inline]
    pub(super) fn first(&self) -> Option<Cell> {
        let row = self.0.iter().position(|&row| row != 0)?;
        Some(cell(Square::new(
            row,
            self.0[row].trailing_zeros() as usize,
        )))
    }

    #[inline]
    pub(super) fn last(&self) -> Option<Cell> {
        let row = self.0.iter().rposition(|&row| row != 0)?;
        Some(cell(Square::new(
            row,
            self.0[row].checked_ilog2()? as usize,
        )))
    }

    /// The cells, in reading order.
    pub(super) fn iter(&self) -> impl Iterator<Item = Cell> {
        ones(self.rows())
            .flat_map(|row| ones(self.0[row]).map(move |col| cell(Square::new(row, col))))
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
        for square in all_squares(size) {
            if let Some(region) = region_of(square) {
                layout.region_of[cell(square) as usize] = (FIRST_REGION + region) as u8;
                for unit in layout.units_at(cell(square)) {
                    layout.members[unit].insert(cell(square));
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
