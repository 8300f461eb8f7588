//! The open squares of a puzzle, called cells, and the lines that join them.

use std::array;

use super::setup::Setup;
use crate::board::Bits;
use crate::solve::meter::Meter;
use crate::{Square, Stopped};

/// Cells are numbered in reading order. Lines are numbered free rows first, then free columns,
/// then the diagonals that hold a cell, so nothing here grows with the size of the board.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// Which row of the board each free row is, and then which column each free column is.
    coordinates: Vec<u32>,
    /// Each cell's row, column and two diagonals.
    cells: Vec<[u32; 4]>,
    /// Where each line's cells start in `members`, and then where the last one's end.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Grid {
    pub(super) fn new(setup: &Setup, meter: &mut Meter) -> Result<Self, Stopped> {
        let (size, side) = (setup.size(), setup.free_rows());
        let mut cells = Vec::with_capacity(setup.most_open);
        let mut diagonals = Bits::new(4 * size);
        for slot in 0..side {
            meter.tick(side)?;
            for index in setup.open_in(slot) {
                let square = setup.remainder.square(slot, setup.free_columns[index]);
                let [.., rising, falling] = square.lines(size);
                let falling = 2 * size + falling;
                diagonals.insert(rising);
                diagonals.insert(falling);
                cells.push([slot, side + index, rising, falling].map(|line| line as u32));
            }
        }

        let (diagonal_count, rank) = diagonals.ranks();
        for cell in &mut cells {
            meter.tick(1)?;
            for diagonal in &mut cell[2..] {
                *diagonal = (2 * side + rank(*diagonal as usize)) as u32;
            }
        }
        let rows = (0..side).map(|slot| setup.remainder.square(slot, 0).row as u32);
        let coordinates = rows.chain(setup.free_columns.iter().copied()).collect();
        Self::indexed(coordinates, cells, 2 * side + diagonal_count, meter)
    }

    /// A grid of only these cells, which are in reading order, and of the lines that they are on.
    /// Empty lines make up as many rows as columns.
    pub(super) fn of_cells(&self, cells: &[u32], meter: &mut Meter) -> Result<Self, Stopped> {
        let mut kept = [const { Vec::new() }; 4];
        for (kind, lines) in kept.iter_mut().enumerate() {
            meter.tick(cells.len())?;
            lines.extend(cells.iter().map(|&cell| self.cells[cell as usize][kind]));
            lines.sort_unstable();
            lines.dedup();
        }
        let side = kept[0].len().max(kept[1].len());
        let firsts = [0, side, 2 * side, 2 * side + kept[2].len()];
        let mut coordinates = vec![0; 2 * side];
        for kind in 0..2 {
            for (new, &old) in coordinates[firsts[kind]..].iter_mut().zip(&kept[kind]) {
                *new = self.coordinates[old as usize];
            }
        }
        let renumbered = cells.iter().map(|&cell| {
            array::from_fn(|kind| {
                let old = self.cells[cell as usize][kind];
                (firsts[kind] + kept[kind].partition_point(|&line| line < old)) as u32
            })
        });
        Self::indexed(
            coordinates,
            renumbered.collect(),
            firsts[3] + kept[3].len(),
            meter,
        )
    }

    /// Lists the cells of each line.
    fn indexed(
        coordinates: Vec<u32>,
        cells: Vec<[u32; 4]>,
        line_count: usize,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let mut starts = vec![0; line_count + 1];
        for cell in &cells {
            meter.tick(1)?;
            cell.iter().for_each(|&line| starts[line as usize] += 1);
        }

        // A counting sort: each entry is first its line's end, and moves down to its start.
        let mut total = 0;
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        let mut members = vec![0; total as usize];
        for (cell, lines) in cells.iter().enumerate().rev() {
            meter.tick(1)?;
            for &line in lines {
                starts[line as usize] -= 1;
                members[starts[line as usize] as usize] = cell as u32;
            }
        }
        Ok(Self {
            coordinates,
            cells,
            starts,
            members,
        })
    }

    /// The number of free rows, and of free columns.
    #[inline]
    pub(crate) fn side(&self) -> usize {
        self.coordinates.len() / 2
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The cell's row, column and two diagonals.
    #[inline]
    pub(crate) fn lines(&self, cell: u32) -> [usize; 4] {
        let [row, col, rising, falling] = self.cells[cell as usize];
        [
            row as usize,
            col as usize,
            rising as usize,
            falling as usize,
        ]
    }

    /// Whether two cells attack each other, or are the same.
    #[inline]
    pub(super) fn share_line(&self, one: u32, other: u32) -> bool {
        let [one, other] = [one, other].map(|cell| self.cells[cell as usize]);
        (0..4).any(|kind| one[kind] == other[kind])
    }

    #[inline]
    pub(super) fn members(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
    }

    /// Which row or column of the whole board a line is.
    pub(crate) fn coordinate(&self, line: usize) -> usize {
        self.coordinates[line] as usize
    }

    pub(crate) fn square(&self, cell: u32) -> Square {
        let [row, col, ..] = self.lines(cell);
        Square::new(self.coordinate(row), self.coordinate(col))
    }
}
