//! Counting the boards that have fewer queens than rows.
//!
//! A search places all but the last two queens, from the top down. Those two are any pair of the
//! squares left open, less the pairs that share a line.

use crate::board::OpenSquares;
use crate::board::columns::{columns_of, mirror};
use crate::count::{Job, Worker};
use crate::limits::{MAX_COUNT_SIZE, check_size};
use crate::random::Random;
use crate::{Control, Counter, Error, Puzzle, Stopped};

/// With fewer queens left to place, a subtree takes a tenth of a second at most.
const QUEENS_BETWEEN_CHECKS: usize = 5;
/// Smaller boards are counted before threads would have started.
const THREADS_FROM_SIZE: usize = 9;

impl Counter {
    /// The number of ways to have exactly `queens` safe queens on a board, the given ones included.
    ///
    /// With a queen for every row, this is [`count_puzzle`](Self::count_puzzle). Otherwise the size
    /// may be up to [`MAX_COUNT_SIZE`], and the time grows with the number of ways.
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
        check_size(puzzle.size(), MAX_COUNT_SIZE, "counting")?;
        let more = queens.checked_sub(puzzle.given().queens().len());
        let (Some(open), Some(more)) = (OpenSquares::of(puzzle), more) else {
            return Ok(0);
        };
        if more <= 2 || more > puzzle.size() {
            return Ok(ways(open, more, &self.control)?);
        }
        let search = Search::new(open, puzzle.size() as u32, more);
        self.sum(&search, puzzle.size() >= THREADS_FROM_SIZE)
    }
}

struct Search {
    open: OpenSquares,
    more: usize,
    /// A piece of work for each way to place the top two queens: their rows and columns, and how
    /// many times it counts, by symmetry.
    starts: Vec<([(u8, u8); 2], u8)>,
}

impl Search {
    fn new(open: OpenSquares, size: u32, more: usize) -> Self {
        let is_symmetric = open.rows.iter().all(|&row| row == mirror(row, size));
        let mut starts = Vec::new();
        for (row, col) in open.squares() {
            let image = size - 1 - col;
            if is_symmetric && col > image {
                continue;
            }
            let weight = 1 + u8::from(is_symmetric && col < image);
            for second in open.below_queen(row, col).squares() {
                let queens = [(row, col), second].map(|(row, col)| (row as u8, col as u8));
                starts.push((queens, weight));
            }
        }
        // Queens near the bottom leave little to search. Mixing them in keeps progress steady.
        Random::new(0).shuffle(&mut starts);
        Self { open, more, starts }
    }
}

impl Job for Search {
    fn pieces(&self) -> u64 {
        self.starts.len() as u64
    }

    fn worker(&self) -> Worker<'_> {
        Box::new(|position, control| {
            let (queens, weight) = self.starts[position as usize];
            let open = queens.iter().fold(self.open, |open, &(row, col)| {
                open.below_queen(row.into(), col.into())
            });
            Ok(u128::from(weight) * ways(open, self.more - 2, control)?)
        })
    }
}

/// The ways to put so many queens on the open squares.
fn ways(open: OpenSquares, queens: usize, control: &Control) -> Result<u128, Stopped> {
    let rows = open.live_rows();
    let Some(spare_rows) = (rows.count_ones() as usize).checked_sub(queens) else {
        return Ok(0);
    };
    match queens {
        0 => return Ok(1),
        1 => return Ok(open.rows.map(u32::count_ones).iter().sum::<u32>().into()),
        2 => return Ok(safe_pairs(&open, rows).into()),
        QUEENS_BETWEEN_CHECKS.. => control.check()?,
        _ => {}
    }
    let mut total = 0;
    for row in columns_of(rows).take(spare_rows + 1) {
        for col in columns_of(open.rows[row as usize]) {
            total += ways(open.below_queen(row, col), queens - 1, control)?;
        }
    }
    Ok(total)
}

/// Pairs each square with those in the rows above, less the ones on its three lines.
fn safe_pairs(open: &OpenSquares, rows: u32) -> u32 {
    let (mut in_column, mut on_rising, mut on_falling) = ([0u8; 32], [0u8; 64], [0u8; 64]);
    let (mut pairs, mut seen) = (0, 0);
    for row in columns_of(rows).map(|row| row as usize) {
        let above = seen;
        for col in columns_of(open.rows[row]).map(|col| col as usize) {
            let lines = [
                &mut in_column[col],
                &mut on_rising[row + col],
                &mut on_falling[31 + row - col],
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
