//! A puzzle that is known to be within the limits, and the way back from cells to a whole board.

use crate::limits::{MAX_EXACT_FREE_ROWS, MAX_EXACT_OPEN_SQUARES};
use crate::random::Random;
use crate::solve::memory;
use crate::solve::meter::Meter;
use crate::solve::remainder::Remainder;
use crate::{Error, Placement, Puzzle, Solution, Square};

const NO_QUEEN: u32 = u32::MAX;
/// Up to this many pairs of a free row and column, the open ones are not worth counting ahead.
const FEW_SQUARES: usize = 1 << 12;

/// For the given queens' columns, a solution, and the numbers of the diagonals.
const BYTES_PER_ROW: u64 = 9;
/// For the grid, the position and the relaxation.
const BYTES_PER_OPEN_SQUARE: u64 = 75;
/// For the parts' own grids and searches.
const BYTES_PER_SPLIT_SQUARE: u64 = 125;
const BYTES_PER_FREE_ROW: u64 = 1024;
/// A larger grid is left to the quick search alone, which takes under half the memory.
pub(super) const MOST_CELLS_TO_SPLIT: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Setup {
    pub(super) remainder: Remainder,
    pub(super) free_columns: Vec<u32>,
    /// No fewer than the open squares.
    pub(super) most_open: usize,
    /// The column of each row's given queen.
    given: Vec<u32>,
}

impl Setup {
    /// `None` if two given queens attack each other.
    pub(super) fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<Self>, Error> {
        memory::reserve(Remainder::bytes(puzzle))?;
        let Some(remainder) = Remainder::of_any_size(puzzle, meter)? else {
            return Ok(None);
        };
        let (size, slots) = (puzzle.size(), remainder.slots());
        if slots > MAX_EXACT_FREE_ROWS {
            return Err(Error::limit(format_args!(
                "{slots} rows have no given queen, past exact search's limit of {MAX_EXACT_FREE_ROWS}"
            )));
        }
        let mut setup = Self {
            free_columns: remainder.free_columns(0..size).collect(),
            most_open: slots * slots,
            given: Vec::new(),
            remainder,
        };
        if setup.most_open > FEW_SQUARES {
            setup.most_open = setup.count_open(meter)?;
        }
        memory::reserve(setup.bytes())?;
        setup.given = vec![NO_QUEEN; size];
        for queen in puzzle.given().queens() {
            meter.tick(1)?;
            setup.given[queen.row] = queen.col as u32;
        }
        Ok(Some(setup))
    }

    /// The most memory that a search takes.
    fn bytes(&self) -> u64 {
        let split = if self.most_open <= MOST_CELLS_TO_SPLIT {
            BYTES_PER_SPLIT_SQUARE
        } else {
            0
        };
        BYTES_PER_ROW * self.size() as u64
            + BYTES_PER_FREE_ROW * self.free_rows() as u64
            + (BYTES_PER_OPEN_SQUARE + split) * self.most_open as u64
    }

    fn count_open(&self, meter: &mut Meter) -> Result<usize, Error> {
        let mut open = 0;
        for slot in 0..self.free_rows() {
            meter.tick(self.free_rows())?;
            open += self.open_in(slot).count();
            if open > MAX_EXACT_OPEN_SQUARES {
                return Err(Error::limit(format_args!(
                    "the squares that are neither blocked nor attacked are past exact search's \
                     limit of {MAX_EXACT_OPEN_SQUARES}"
                )));
            }
        }
        Ok(open)
    }

    pub(super) fn size(&self) -> usize {
        self.remainder.size()
    }

    pub(super) fn free_rows(&self) -> usize {
        self.remainder.slots()
    }

    /// The open squares of a free row, as indices into `free_columns`.
    pub(super) fn open_in(&self, slot: usize) -> impl Iterator<Item = usize> {
        let allows = self.remainder.allows_in(slot);
        (0..self.free_rows()).filter(move |&index| allows(self.free_columns[index]))
    }

    /// Up to `wanted` more safe queens, by one random pass without search, which on an open board
    /// fills nine rows in ten. It needs no grid, and so almost no memory.
    pub(super) fn place_greedily(&self, wanted: usize, seed: u64, meter: &Meter) -> Vec<Square> {
        let mut random = Random::new(seed);
        let mut slots: Vec<usize> = (0..self.free_rows()).collect();
        random.shuffle(&mut slots);
        let mut columns = self.free_columns.clone();
        let mut diagonals = self.remainder.given_diagonals().clone();
        let mut queens = Vec::new();
        for slot in slots {
            if queens.len() == wanted || meter.control().is_stopped() {
                break;
            }
            let allows = self.remainder.allows_in(slot);
            let square = |col| self.remainder.square(slot, col);
            let fits = |&index: &usize| {
                allows(columns[index]) && diagonals.attacks_on(square(columns[index])) == 0
            };
            let start = random.below(columns.len());
            if let Some(index) = (start..columns.len()).chain(0..start).find(fits) {
                let queen = square(columns.swap_remove(index));
                diagonals.take(queen);
                queens.push(queen);
            }
        }
        queens
    }

    fn columns_with(&self, added: impl IntoIterator<Item = Square>) -> Vec<u32> {
        let mut columns = self.given.clone();
        for queen in added {
            columns[queen.row] = queen.col as u32;
        }
        columns
    }

    /// The given queens and one more for every free row.
    pub(super) fn solution(&self, added: impl IntoIterator<Item = Square>) -> Solution {
        Solution::from_valid_columns(self.columns_with(added))
    }

    /// The given queens and one more for some of the free rows.
    pub(super) fn placement(&self, added: Vec<Square>) -> Placement {
        let rows = self.columns_with(added).into_iter().enumerate();
        let filled = rows.filter(|&(_, col)| col != NO_QUEEN);
        let queens = filled.map(|(row, col)| Square::new(row, col as usize));
        Placement::from_sorted(self.size(), queens)
    }
}
