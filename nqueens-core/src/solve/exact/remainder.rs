//! What the given queens leave of a board, and the way back to a whole board.

use super::error::{ExactError, MAX_EXACT_FREE_ROWS, MAX_EXACT_OPEN_SQUARES, Unready};
use crate::board::Lines;
use crate::random::Random;
use crate::{Control, Placement, Puzzle, Solution, Square, Stopped};

const NO_QUEEN: u32 = u32::MAX;
/// Clues between two looks at the [`Control`].
const CLUES_PER_CHECK: usize = 1 << 16;

/// The free rows and columns of a puzzle whose given queens do not attack each other.
#[derive(Debug)]
pub(super) struct Remainder {
    /// Each row's given queen.
    given: Vec<u32>,
    taken: Lines,
    /// In reading order.
    blocked: Vec<Square>,
    pub(super) rows: Vec<usize>,
    pub(super) cols: Vec<usize>,
}

impl Remainder {
    /// `None` if two given queens attack each other.
    pub(super) fn new(puzzle: &Puzzle, control: &Control) -> Result<Option<Self>, Unready> {
        let size = puzzle.size();
        let mut taken = Lines::new(size);
        for queen in watched(puzzle.given().queens(), control) {
            if !taken.take(queen?) {
                return Ok(None);
            }
        }
        let free_rows = size - puzzle.given().queens().len();
        if free_rows > MAX_EXACT_FREE_ROWS {
            return Err(Unready::TooLarge(ExactError::TooManyFreeRows(free_rows)));
        }

        let mut given = vec![NO_QUEEN; size];
        let mut is_free_col = vec![true; size];
        for queen in watched(puzzle.given().queens(), control) {
            let queen = queen?;
            given[queen.row] = queen.col as u32;
            is_free_col[queen.col] = false;
        }
        let blocked = watched(puzzle.blocked(), control)
            .filter(|square| square.map_or(true, |square| taken.is_free(square)));
        let remainder = Self {
            rows: (0..size).filter(|&row| given[row] == NO_QUEEN).collect(),
            cols: (0..size).filter(|&col| is_free_col[col]).collect(),
            blocked: blocked.collect::<Result<_, _>>()?,
            given,
            taken,
        };
        if remainder.is_too_open(control)? {
            return Err(Unready::TooLarge(ExactError::TooManyOpenSquares));
        }
        Ok(Some(remainder))
    }

    fn is_too_open(&self, control: &Control) -> Result<bool, Stopped> {
        if self.rows.len() * self.cols.len() <= MAX_EXACT_OPEN_SQUARES {
            return Ok(false);
        }
        let mut open = 0;
        for &row in &self.rows {
            control.check()?;
            open += self.open_in(row).count();
            if open > MAX_EXACT_OPEN_SQUARES {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn size(&self) -> usize {
        self.given.len()
    }

    pub(super) fn given_queens(&self) -> usize {
        self.size() - self.rows.len()
    }

    /// The open squares of a free row, as indices into `cols`.
    pub(super) fn open_in(&self, row: usize) -> impl Iterator<Item = usize> {
        let mut next_blocked = self.blocked.partition_point(|square| square.row < row);
        (0..self.cols.len()).filter(move |&index| {
            let square = Square::new(row, self.cols[index]);
            let is_blocked = self.blocked.get(next_blocked) == Some(&square);
            next_blocked += usize::from(is_blocked);
            !is_blocked && self.taken.is_free(square)
        })
    }

    /// Up to `wanted` more safe queens, by one random pass without search, which on an open board
    /// fills nine rows in ten. It needs no grid, and so almost no memory.
    pub(super) fn scatter(&self, wanted: usize, seed: u64, control: &Control) -> Vec<Square> {
        let mut random = Random::new(seed);
        let (mut rows, mut cols) = (self.rows.clone(), self.cols.clone());
        random.shuffle(&mut rows);
        let mut taken = self.taken.clone();
        let mut queens = Vec::new();
        for row in rows {
            if queens.len() == wanted || control.is_stopped() {
                break;
            }
            let start = random.below(cols.len());
            let found = (start..cols.len()).chain(0..start).find(|&index| {
                let square = Square::new(row, cols[index]);
                taken.is_free(square) && self.blocked.binary_search(&square).is_err()
            });
            if let Some(index) = found {
                let queen = Square::new(row, cols.swap_remove(index));
                taken.take(queen);
                queens.push(queen);
            }
        }
        queens
    }

    fn columns_with(&self, added: impl Iterator<Item = Square>) -> Vec<u32> {
        let mut columns = self.given.clone();
        for queen in added {
            columns[queen.row] = queen.col as u32;
        }
        columns
    }

    /// The given queens and one more for every free row.
    pub(super) fn solution(&self, added: impl Iterator<Item = Square>) -> Solution {
        Solution::from_valid_columns(self.columns_with(added))
    }

    /// The given queens and one more for some of the free rows.
    pub(super) fn placement(&self, added: impl Iterator<Item = Square>) -> Placement {
        let rows = self.columns_with(added).into_iter().enumerate();
        let queens = rows
            .filter(|&(_, col)| col != NO_QUEEN)
            .map(|(row, col)| Square::new(row, col as usize));
        Placement::from_sorted(self.size(), queens.collect())
    }
}

/// The clues, with a look at the control after each batch of them.
fn watched(
    clues: impl Iterator<Item = Square>,
    control: &Control,
) -> impl Iterator<Item = Result<Square, Stopped>> {
    (1..).zip(clues).map(|(number, clue): (usize, _)| {
        if number % CLUES_PER_CHECK == 0 {
            control.check()?;
        }
        Ok(clue)
    })
}
