//! The squares that are left for queens on a board up to size 32, as bits.

use super::{Lines, Puzzle, Square};

/// For each row, a bit for each column where a further queen could stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenSquares {
    pub(crate) rows: [u32; 32],
}

/// `UNATTACKED[col][31 + down]` holds the columns that a queen in `col` does not attack, in the row
/// that is `down` below hers.
static UNATTACKED: [[u32; 63]; 32] = {
    let mut unattacked = [[0; 63]; 32];
    let mut index = 0;
    while index < 32 * 63 {
        let (col, row) = (index / 63, index % 63);
        let (queen, apart) = (1u32 << col, usize::abs_diff(row, 31));
        if apart > 0 {
            unattacked[col][row] = !(queen | queen << apart | queen >> apart);
        }
        index += 1;
    }
    unattacked
};

impl OpenSquares {
    /// The squares that are neither blocked nor on a given queen's lines. `None` if two given
    /// queens attack each other.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        let mut taken = Lines::new(puzzle.size());
        if !puzzle.given().queens().all(|queen| taken.take(queen)) {
            return None;
        }
        let mut rows = [0; 32];
        for (row, open) in rows.iter_mut().enumerate().take(puzzle.size()) {
            let free = (0..puzzle.size()).filter(|&col| taken.is_free(Square::new(row, col)));
            *open = free.map(|col| 1 << col).sum();
        }
        for square in puzzle.blocked() {
            rows[square.row] &= !(1 << square.col);
        }
        Some(Self { rows })
    }

    /// What is left once a queen stands on the square.
    #[inline]
    pub(crate) fn beside_queen(mut self, row: u32, col: u32) -> Self {
        let unattacked = &UNATTACKED[col as usize][31 - row as usize..][..32];
        for (open, unattacked) in self.rows.iter_mut().zip(unattacked) {
            *open &= unattacked;
        }
        self
    }

    /// A bit for each row that has an open square.
    #[inline]
    pub(crate) fn live_rows(&self) -> u32 {
        let bits = self.rows.iter().enumerate();
        bits.fold(0, |live, (row, &open)| live | u32::from(open != 0) << row)
    }

    /// Closes the first open square, and gives its row and column.
    pub(crate) fn take_first(&mut self) -> Option<(u32, u32)> {
        let row = self.rows.iter().position(|&open| open != 0)?;
        let col = self.rows[row].trailing_zeros();
        self.rows[row] ^= 1 << col;
        Some((row as u32, col))
    }
}

impl Puzzle {
    /// For a size up to 32, the squares of each row that a solution may use: the open ones and the
    /// given queens'. If two given queens attack each other, there are none at all.
    pub(crate) fn open_columns(&self) -> [u32; 32] {
        let Some(OpenSquares { mut rows }) = OpenSquares::of(self) else {
            return [0; 32];
        };
        for queen in self.given().queens() {
            rows[queen.row] = 1 << queen.col;
        }
        rows
    }
}
