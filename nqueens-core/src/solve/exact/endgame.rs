//! Every way to fill the last sixteen rows, with the whole board in 256 bits.
//!
//! Where solutions are plentiful, careful branching saves little, and the cost of a node is all
//! that counts. Here a node is one AND and a test for an empty row.

use std::array;

use super::position::Position;
use crate::Stopped;
use crate::solve::meter::Meter;

pub(super) const ENDGAME_ROWS: usize = 16;

/// Nodes between two reports to the meter.
const BATCH: usize = 1 << 12;

/// The open columns of each row, in the order of filling.
type Board = [u16; ENDGAME_ROWS];

#[derive(Clone, Debug)]
pub(super) struct Endgame {
    rows: usize,
    /// By row and column: the grid's cell, and the squares that a queen there does not attack.
    cells: [[u32; ENDGAME_ROWS]; ENDGAME_ROWS],
    unattacked: [[Board; ENDGAME_ROWS]; ENDGAME_ROWS],
    /// For each row: the board before it is filled, the columns still to try, and the one in use.
    boards: [Board; ENDGAME_ROWS],
    untried: [u16; ENDGAME_ROWS],
    chosen: [u8; ENDGAME_ROWS],
    depth: usize,
}

impl Endgame {
    /// An endgame without solutions.
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            rows: 0,
            cells: Default::default(),
            unattacked: Default::default(),
            boards: Default::default(),
            untried: Default::default(),
            chosen: Default::default(),
            depth: 0,
        })
    }

    /// Takes up a position with 1 to [`ENDGAME_ROWS`] live rows, and as many live columns.
    pub(super) fn load(&mut self, position: &Position) {
        let grid = position.grid();
        let mut rows: Vec<usize> = position.live_rows().collect();
        rows.sort_by_key(|&row| position.counts()[row]);
        let cols: Vec<usize> = (grid.side()..2 * grid.side())
            .filter(|&col| position.counts()[col] > 0)
            .collect();

        // Rows that are filled, or not there at all, keep some bits so as not to look empty.
        let mut board = [u16::MAX; ENDGAME_ROWS];
        let mut on_diagonals = Vec::with_capacity(2 * position.open_count());
        for (row, &line) in rows.iter().enumerate() {
            board[row] = 0;
            for cell in position.open_in(line) {
                let [_, col_line, rising, falling] = grid.lines(cell);
                let col = cols.partition_point(|&other| other < col_line);
                board[row] |= 1 << col;
                self.cells[row][col] = cell;
                self.unattacked[row][col] =
                    array::from_fn(|other| !(u16::from(row < other && other < rows.len()) << col));
                on_diagonals
                    .extend([rising, falling].map(|line| (line as u32, row as u8, col as u8)));
            }
        }
        on_diagonals.sort_unstable();
        for diagonal in on_diagonals.chunk_by(|first, second| first.0 == second.0) {
            for (index, &(_, row, col)) in diagonal.iter().enumerate() {
                let unattacked = &mut self.unattacked[usize::from(row)][usize::from(col)];
                for &(_, later_row, later_col) in &diagonal[index + 1..] {
                    unattacked[usize::from(later_row)] &= !(1 << later_col);
                }
            }
        }
        (self.rows, self.depth) = (rows.len(), 0);
        (self.boards[0], self.untried[0]) = (board, board[0]);
    }

    /// Searches on to the next solution. False once there is none left.
    #[inline]
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut depth = self.depth % ENDGAME_ROWS;
        let mut untried = self.untried[depth];
        let mut nodes = 0;
        let is_found = loop {
            if untried == 0 {
                if depth == 0 {
                    break false;
                }
                depth -= 1;
                untried = self.untried[depth];
                if nodes >= BATCH {
                    meter.visit(std::mem::take(&mut nodes), 1)?;
                }
                continue;
            }
            let col = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            nodes += 1;
            self.chosen[depth] = col as u8;
            if depth + 1 == self.rows {
                break true;
            }
            let (board, unattacked) = (&self.boards[depth], &self.unattacked[depth][col]);
            let next: Board = array::from_fn(|row| board[row] & unattacked[row]);
            if !next
                .iter()
                .fold(false, |is_dead, &row| is_dead | (row == 0))
            {
                self.untried[depth] = untried;
                depth += 1;
                self.boards[depth] = next;
                untried = self.boards[depth][depth];
            }
        };
        (self.depth, self.untried[depth]) = (depth, untried);
        meter.visit(nodes, 1)?;
        Ok(is_found)
    }

    /// The cells of the solution that [`advance`](Self::advance) has just found.
    pub(super) fn queens(&self) -> impl Iterator<Item = u32> {
        (0..self.rows).map(|row| self.cells[row][usize::from(self.chosen[row])])
    }
}
