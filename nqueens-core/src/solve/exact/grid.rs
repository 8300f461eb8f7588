//! The open squares of a puzzle, called cells, and the lines that join them.

use std::sync::Arc;

use super::remainder::Remainder;
use crate::{Control, Solution, Square, Stopped};

/// Cells between two looks at the [`Control`] while a grid is built.
const CELLS_PER_CHECK: usize = 1 << 16;

/// Cells are numbered in reading order. Lines are numbered free rows first, then free columns,
/// then the diagonals that hold a cell, so nothing here grows with the size of the board.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    remainder: Arc<Remainder>,
    /// Each cell's row, column and two diagonals.
    cells: Vec<[u32; 4]>,
    /// Where each line's cells start in `members`, and then where the last one's end.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Grid {
    pub(super) fn new(remainder: &Arc<Remainder>, control: &Control) -> Result<Self, Stopped> {
        let (size, side) = (remainder.size(), remainder.rows.len());
        let mut cells = Vec::new();
        let mut diagonals = Numbering::new(4 * size);
        for (row_index, &row) in remainder.rows.iter().enumerate() {
            control.check()?;
            for col_index in remainder.open_in(row) {
                let [.., rising, falling] = Square::new(row, remainder.cols[col_index]).lines(size);
                let falling = 2 * size + falling;
                diagonals.insert(rising);
                diagonals.insert(falling);
                cells.push([row_index, side + col_index, rising, falling].map(|line| line as u32));
            }
        }

        let lines = diagonals.number_from(2 * side as u32);
        let mut starts = vec![0; lines as usize + 1];
        for batch in cells.chunks_mut(CELLS_PER_CHECK) {
            control.check()?;
            for cell in batch {
                cell[2] = diagonals.number(cell[2]);
                cell[3] = diagonals.number(cell[3]);
                cell.iter().for_each(|&line| starts[line as usize] += 1);
            }
        }

        // A counting sort: each entry is first its line's end, and moves down to its start.
        let mut total = 0;
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        let mut members = vec![0; total as usize];
        for (cell, lines) in cells.iter().enumerate().rev() {
            if cell % CELLS_PER_CHECK == 0 {
                control.check()?;
            }
            for &line in lines {
                starts[line as usize] -= 1;
                members[starts[line as usize] as usize] = cell as u32;
            }
        }
        Ok(Self {
            remainder: Arc::clone(remainder),
            cells,
            starts,
            members,
        })
    }

    /// The number of free rows, and of free columns.
    #[inline]
    pub(crate) fn side(&self) -> usize {
        self.remainder.rows.len()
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

    #[inline]
    pub(super) fn members(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
    }

    /// Which row or column of the whole board a line is.
    pub(crate) fn coordinate(&self, line: usize) -> usize {
        match line.checked_sub(self.side()) {
            None => self.remainder.rows[line],
            Some(col) => self.remainder.cols[col],
        }
    }

    pub(crate) fn square(&self, cell: u32) -> Square {
        let [row, col, ..] = self.lines(cell);
        Square::new(self.coordinate(row), self.coordinate(col))
    }

    /// The given queens, and a cell in every free row.
    pub(super) fn solution(&self, cells: impl Iterator<Item = u32>) -> Solution {
        self.remainder.solution(cells.map(|cell| self.square(cell)))
    }
}

/// Gives consecutive numbers to the members of a sparse set, in a bit and a half for each
/// possible member.
struct Numbering {
    words: Vec<u64>,
    first_numbers: Vec<u32>,
}

impl Numbering {
    fn new(limit: usize) -> Self {
        Self {
            words: vec![0; limit.div_ceil(64)],
            first_numbers: Vec::new(),
        }
    }

    fn insert(&mut self, member: usize) {
        self.words[member / 64] |= 1 << (member % 64);
    }

    /// Fixes the numbers, and returns the one after the last.
    fn number_from(&mut self, mut next: u32) -> u32 {
        for word in &self.words {
            self.first_numbers.push(next);
            next += word.count_ones();
        }
        next
    }

    fn number(&self, member: u32) -> u32 {
        let word = member as usize / 64;
        let earlier = self.words[word] & ((1 << (member % 64)) - 1);
        self.first_numbers[word] + earlier.count_ones()
    }
}
