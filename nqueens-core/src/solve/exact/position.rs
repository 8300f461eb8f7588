//! A grid in play: queens are placed, cells are ruled out, and both can be undone.

use std::mem::replace;
use std::sync::Arc;

use super::grid::Grid;
use crate::Square;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    grid: Arc<Grid>,
    is_open: Vec<bool>,
    /// The open cells of each row and column. One that holds a queen has none.
    counts: Vec<u32>,
    /// How many rows, and how many columns, have an open cell.
    live: [usize; 2],
    /// The first `closed` entries are the cells that are no longer open, oldest first.
    trail: Vec<u32>,
    closed: usize,
    queens: Vec<u32>,
    /// The first `single_count` entries are lines that came down to one cell since the last undo.
    singles: Vec<u32>,
    single_count: usize,
}

/// A moment that a [`Position`] can go back to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    closed: usize,
    queens: usize,
    live: [usize; 2],
}

impl Position {
    pub(super) fn new(grid: Arc<Grid>) -> Self {
        let side = grid.side();
        let counts: Vec<u32> = (0..2 * side)
            .map(|line| grid.members(line).len() as u32)
            .collect();
        let live = |counts: &[u32]| counts.iter().filter(|&&count| count > 0).count();
        Self {
            is_open: vec![true; grid.cell_count()],
            live: [live(&counts[..side]), live(&counts[side..])],
            counts,
            // Here and in `singles`, a spare entry lets a loop write first and count without a branch.
            trail: vec![0; grid.cell_count() + 1],
            closed: 0,
            queens: Vec::new(),
            singles: vec![0; 2 * side + 1],
            single_count: 0,
            grid,
        }
    }

    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that hold a queen, oldest first.
    #[inline]
    pub(crate) fn queens(&self) -> &[u32] {
        &self.queens
    }

    pub(super) fn queen_squares(&self) -> impl Iterator<Item = Square> {
        self.queens.iter().map(|&cell| self.grid.square(cell))
    }

    /// How many open cells each row, and then each column, has.
    #[inline]
    pub(crate) fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// How many rows, and how many columns, have an open cell.
    #[inline]
    pub(super) fn live(&self) -> [usize; 2] {
        self.live
    }

    /// The queens so far, and one for each row or column that could take one, whichever are fewer.
    pub(super) fn room(&self) -> usize {
        self.queens.len() + self.live[0].min(self.live[1])
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = u32> {
        (0..self.grid.cell_count() as u32).filter(|&cell| self.is_open(cell))
    }

    /// The open cells in groups, each in reading order, between which no cell attacks another.
    pub(super) fn independent_groups(&self) -> Vec<Vec<u32>> {
        let mut is_grouped = vec![false; self.grid.cell_count()];
        let mut is_followed = vec![false; self.grid.line_count()];
        let mut groups = Vec::new();
        for first in self.open_cells() {
            if replace(&mut is_grouped[first as usize], true) {
                continue;
            }
            let (mut group, mut next) = (vec![first], 0);
            while let Some(&cell) = group.get(next) {
                next += 1;
                for line in self.grid.lines(cell) {
                    if !replace(&mut is_followed[line], true) {
                        let is_new = |&cell: &u32| !replace(&mut is_grouped[cell as usize], true);
                        group.extend(self.open_in(line).filter(is_new));
                    }
                }
            }
            group.sort_unstable();
            groups.push(group);
        }
        groups
    }

    /// The last cell of a row or column that a board of `target` queens cannot leave empty.
    pub(super) fn forced_cell(&self, target: usize) -> Option<u32> {
        let side = self.grid.side();
        let has_none_to_spare = |&kind: &usize| self.queens.len() + self.live[kind] == target;
        let kinds = (0..2).filter(has_none_to_spare);
        let mut lines = kinds.flat_map(|kind| kind * side..(kind + 1) * side);
        self.open_in(lines.find(|&line| self.counts[line] == 1)?)
            .next()
    }

    pub(super) fn open_count(&self) -> usize {
        self.grid.cell_count() - self.closed
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: u32) -> bool {
        self.is_open[cell as usize]
    }

    #[inline]
    pub(crate) fn open_in(&self, line: usize) -> impl Iterator<Item = u32> {
        let cells = self.grid.members(line).iter().copied();
        cells.filter(|&cell| self.is_open(cell))
    }

    /// The last cell of a row or column that has lately come down to one. It may miss some, but
    /// takes no scan of the lines.
    #[inline]
    pub(super) fn take_single(&mut self) -> Option<u32> {
        loop {
            self.single_count = self.single_count.checked_sub(1)?;
            let line = self.singles[self.single_count] as usize;
            if self.counts[line] == 1 {
                // A sum, because a search for the cell would end in a mispredicted branch.
                let cells = self.grid.members(line).iter();
                return Some(
                    cells
                        .map(|&cell| cell * u32::from(self.is_open(cell)))
                        .sum(),
                );
            }
        }
    }

    /// The rows that have an open cell.
    pub(super) fn live_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.grid.side()).filter(|&row| self.counts[row] > 0)
    }

    /// Puts a queen on an open cell. Returns another row or column that this leaves empty.
    #[inline]
    pub(crate) fn place(&mut self, queen: u32) -> Option<usize> {
        let lines = self.grid.lines(queen);
        let (is_open, trail) = (&mut self.is_open[..], &mut self.trail[..]);
        let mut closed = self.closed;
        for line in lines {
            // Whether a cell is open cannot be predicted, so this loop does not branch on it.
            for &cell in self.grid.members(line) {
                trail[closed] = cell;
                closed += usize::from(is_open[cell as usize]);
                is_open[cell as usize] = false;
            }
        }
        self.queens.push(queen);

        // The queen's own row and column are filled, so their counts must not reach 0 or 1 here.
        let [row, col, ..] = lines;
        self.counts[row] += 2;
        self.counts[col] += 2;
        let emptied = self.update_counts(closed);
        self.counts[row] = 0;
        self.counts[col] = 0;
        self.live = [self.live[0] - 1, self.live[1] - 1];
        emptied
    }

    /// Closes an open cell. Returns a row or column that this leaves empty.
    #[inline]
    pub(crate) fn rule_out(&mut self, cell: u32) -> Option<usize> {
        self.is_open[cell as usize] = false;
        self.trail[self.closed] = cell;
        self.update_counts(self.closed + 1)
    }

    /// Takes the newest cells of the trail, up to `closed`, off the counts of their lines.
    #[inline]
    fn update_counts(&mut self, closed: usize) -> Option<usize> {
        let mut emptied = None;
        let (counts, singles) = (&mut self.counts[..], &mut self.singles[..]);
        let mut single_count = self.single_count;
        for &cell in &self.trail[self.closed..closed] {
            for (live, line) in self.live.iter_mut().zip(self.grid.lines(cell)) {
                let count = counts[line] - 1;
                counts[line] = count;
                singles[single_count] = line as u32;
                single_count += usize::from(count == 1);
                if count == 0 {
                    *live -= 1;
                    emptied = Some(line);
                }
            }
        }
        (self.closed, self.single_count) = (closed, single_count);
        emptied
    }

    #[inline]
    pub(crate) fn mark(&self) -> Mark {
        Mark {
            closed: self.closed,
            queens: self.queens.len(),
            live: self.live,
        }
    }

    #[inline]
    pub(crate) fn undo(&mut self, mark: Mark) {
        let (is_open, counts) = (&mut self.is_open[..], &mut self.counts[..]);
        for &cell in &self.trail[mark.closed..self.closed] {
            let [row, col, ..] = self.grid.lines(cell);
            is_open[cell as usize] = true;
            counts[row] += 1;
            counts[col] += 1;
        }
        (self.closed, self.single_count) = (mark.closed, 0);
        self.queens.truncate(mark.queens);
        self.live = mark.live;
    }
}
