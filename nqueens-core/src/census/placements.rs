//! Counting the boards that have fewer queens than rows.
//!
//! A search places all but the last two queens, from the top down. Those two are any pair of the
//! squares left open, less the pairs that share a line.

use crate::board::Lines;
use crate::count::{Job, Shuffle, Worker};
use crate::limits::{MAX_PLACEMENTS_SIZE, check_size};
use crate::{Control, Counter, Error, Puzzle, Square, Stopped};

/// On so few rows, a subtree of four queens takes a second at most.
const ROWS_BETWEEN_CHECKS: usize = 10;
/// A larger board has enough pieces when each fixes one queen.
const LARGEST_WITH_TWO_FIXED: usize = 16;
/// Smaller boards are counted before threads would have started.
const THREADS_FROM_SIZE: usize = 9;

/// A bit for each column of a row where a further queen could stand.
type Row = u128;

impl Counter {
    /// The number of ways to have exactly `queens` safe queens on a board, the given ones included.
    ///
    /// With a queen for every row, this is [`count_puzzle`](Self::count_puzzle). Otherwise the size
    /// may be up to [`MAX_PLACEMENTS_SIZE`], and the time grows with the number of ways.
    ///
    /// ```
    /// use nqueens_core::{Counter, Puzzle};
    ///
    /// assert_eq!(Counter::new().count_placements(&Puzzle::new(8)?, 5)?, 46736);
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn count_placements(&self, puzzle: &Puzzle, queens: usize) -> Result<u128, Error> {
        if queens == puzzle.size() {
            return self.count_puzzle(puzzle);
        }
        let size = puzzle.size();
        check_size(size, MAX_PLACEMENTS_SIZE, "counting fewer queens than rows")?;
        let more = queens.checked_sub(puzzle.given().queens().len());
        let (Some(rows), Some(more)) = (open_rows(puzzle), more.filter(|_| queens < size)) else {
            return Ok(0);
        };
        self.sum(&Search::new(rows, more), size >= THREADS_FROM_SIZE)
    }
}

/// `None` if two given queens attack each other.
fn open_rows(puzzle: &Puzzle) -> Option<Vec<Row>> {
    let (size, mut taken) = (puzzle.size(), Lines::new(puzzle.size()));
    let is_safe = puzzle.given().queens().all(|queen| taken.take(queen));
    let is_open = |square: Square| taken.is_free(square) && !puzzle.is_blocked(square);
    let columns = |row| (0..size).filter(move |&col| is_open(Square::new(row, col)));
    let bits = |row| columns(row).map(|col| 1 << col).sum::<Row>();
    is_safe.then(|| (0..size).map(bits).collect())
}

/// A piece of work fixes the squares of the top queens.
struct Search {
    rows: Vec<Row>,
    queens: usize,
    /// How many queens a piece fixes: 0, 1 or 2.
    fixed: usize,
    /// If so, a top queen on the left half also counts for her mirror image.
    is_symmetric: bool,
}

impl Search {
    fn new(rows: Vec<Row>, queens: usize) -> Self {
        let size = rows.len();
        let mirror = |row: Row| row.reverse_bits() >> (Row::BITS as usize - size);
        let most_fixed = 1 + usize::from(size <= LARGEST_WITH_TWO_FIXED);
        Self {
            queens,
            fixed: queens.saturating_sub(2).min(most_fixed),
            is_symmetric: rows.iter().all(|&row| row == mirror(row)),
            rows,
        }
    }

    /// What a piece's queens leave open below them, and how many times that counts. Each queen's
    /// row is numbered from the one before. `None` if a square is not open, or its image counts.
    fn start(&self, mut piece: usize) -> Option<(Vec<Row>, u128)> {
        let (size, mut rows, mut weight) = (self.rows.len(), self.rows.clone(), 1);
        for nth in 0..self.fixed {
            let (row, col) = (piece / size % size, piece % size);
            piece /= size * size;
            if nth == 0 && self.is_symmetric {
                weight = (size - 1).checked_sub(2 * col)?.min(1) as u128 + 1;
            }
            let (&open, below) = rows.get(row..)?.split_first()?;
            let mut left = vec![0; below.len()];
            (open >> col & 1 == 1).then(|| close_lines(1 << col, below, &mut left))?;
            rows = left;
        }
        Some((rows, weight))
    }
}

impl Job for Search {
    fn pieces(&self) -> u64 {
        (self.rows.len() as u64).pow(2 * self.fixed as u32)
    }

    fn worker(&self) -> Worker<'_> {
        // Queens near the bottom leave little to search. Mixing them in keeps progress steady.
        let order = Shuffle::new(self.pieces());
        let mut room = vec![0; self.rows.len() * self.queens];
        Box::new(move |position, control| {
            let Some((rows, weight)) = self.start(order.at(position) as usize) else {
                return Ok(0);
            };
            Ok(weight * ways(&rows, self.queens - self.fixed, &mut room, control)?)
        })
    }
}

/// Writes to `left` what a queen leaves open of the rows just below hers.
fn close_lines(queen: Row, below: &[Row], left: &mut [Row]) {
    let (mut rising, mut falling) = (queen, queen);
    for (left, open) in left.iter_mut().zip(below) {
        (rising, falling) = (rising >> 1, falling << 1);
        *left = open & !(queen | rising | falling);
    }
}

/// The ways to put so many queens on the open squares, with `room` for the rows that each leaves.
fn ways(rows: &[Row], queens: usize, room: &mut [Row], control: &Control) -> Result<u128, Stopped> {
    let live_rows = || rows.iter().enumerate().filter(|&(_, &open)| open != 0);
    let Some(spare_rows) = live_rows().count().checked_sub(queens) else {
        return Ok(0);
    };
    match queens {
        0 => return Ok(1),
        1 => return Ok(rows.iter().map(|row| u128::from(row.count_ones())).sum()),
        2 => return Ok(safe_pairs(rows).into()),
        3 | 4 if rows.len() <= ROWS_BETWEEN_CHECKS => {}
        _ => control.check()?,
    }
    let mut total = 0;
    for (row, &open) in live_rows().take(spare_rows + 1) {
        let below = &rows[row + 1..];
        let (left, room) = room.split_at_mut(below.len());
        let mut untried = open;
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            close_lines(queen, below, left);
            total += ways(left, queens - 1, room, control)?;
        }
    }
    Ok(total)
}

/// Pairs each square with those in the rows above, less the ones on its three lines.
fn safe_pairs(rows: &[Row]) -> u32 {
    const SIZE: usize = MAX_PLACEMENTS_SIZE;
    let (mut in_column, mut on_diagonal) = ([0u8; SIZE], [[0u8; 2 * SIZE]; 2]);
    let (mut pairs, mut seen) = (0, 0);
    for (row, mut open) in rows.iter().copied().enumerate() {
        let above = seen;
        while open != 0 {
            let col = open.trailing_zeros() as usize;
            open &= open - 1;
            let [on_rising, on_falling] = &mut on_diagonal;
            let lines = [
                &mut in_column[col],
                &mut on_rising[row + col],
                &mut on_falling[SIZE + row - col],
            ];
            pairs += above;
            for squares in lines {
                pairs -= u32::from(*squares);
                *squares += 1;
            }
            seen += 1;
        }
    }
    pairs
}
