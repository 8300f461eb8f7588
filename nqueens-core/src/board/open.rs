use super::{Lines, Puzzle, Square};

impl Puzzle {
    /// For a size up to 32, the squares of each row that a queen can have, as a bit for each column:
    /// those that are neither blocked nor attacked by a given queen. A given queen's own square is
    /// among them, unless two given queens attack each other: then there are none at all.
    pub(crate) fn open_columns(&self) -> [u32; 32] {
        let mut open = [0; 32];
        let mut taken = Lines::new(self.size());
        if !self.given().queens().all(|queen| taken.take(queen)) {
            return open;
        }
        for (row, open) in open.iter_mut().enumerate().take(self.size()) {
            let free = (0..self.size()).filter(|&col| taken.is_free(Square::new(row, col)));
            *open = free.map(|col| 1 << col).sum();
        }
        for square in self.blocked() {
            open[square.row] &= !(1 << square.col);
        }
        for queen in self.given().queens() {
            open[queen.row] = 1 << queen.col;
        }
        open
    }
}
