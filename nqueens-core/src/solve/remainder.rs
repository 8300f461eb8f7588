//! What every search starts from: the rows and columns that the given queens leave free.
//!
//! *Slot* `i` is the `i`th free row. A search chooses a column for each slot, so the given queens
//! never move.

use std::sync::Arc;

use super::halt::Halt;
use super::meter::Meter;
use crate::board::{Bits, Blocked, Diagonals};
use crate::{Puzzle, Solution, Square, Stopped};

/// The free rows and columns of a puzzle whose given queens do not attack each other.
#[derive(Clone, Debug)]
pub(crate) struct Remainder {
    size: usize,
    slots: usize,
    rows: Rows,
    given_columns: Bits,
    given_diagonals: Diagonals,
    blocked: Arc<Blocked>,
}

impl Remainder {
    /// The memory that it takes.
    pub(super) fn bytes(puzzle: &Puzzle) -> u64 {
        let [size, given] = [puzzle.size(), puzzle.given().queens().len()].map(|it| it as u64);
        let listed_rows = if Rows::are_listed(puzzle) {
            size.saturating_sub(given)
        } else {
            given
        };
        size * 5 / 8 + 4 * listed_rows
    }

    /// For a search that needs a full solution, which a board of size 0 does not have.
    pub(crate) fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self, Halt> {
        let remainder = Self::of_any_size(puzzle, meter)?;
        let remainder = remainder.filter(|remainder| remainder.size > 0);
        remainder.ok_or(Halt::Contradiction)
    }

    /// `None` if two given queens attack each other.
    pub(super) fn of_any_size(puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<Self>, Stopped> {
        let size = puzzle.size();
        let mut given_columns = Bits::new(size);
        let mut given_diagonals = Diagonals::new(size);
        let mut last_row = None;
        for queen in puzzle.given().queens() {
            meter.tick(1)?;
            if last_row.replace(queen.row) == Some(queen.row)
                || !given_columns.insert(queen.col)
                || !given_diagonals.take(queen)
            {
                return Ok(None);
            }
        }
        Ok(Some(Self {
            size,
            slots: size - puzzle.given().queens().len(),
            rows: Rows::new(puzzle, meter)?,
            given_columns,
            given_diagonals,
            blocked: puzzle.blocked.clone(),
        }))
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The number of free rows, and of free columns.
    pub(super) fn slots(&self) -> usize {
        self.slots
    }

    pub(super) fn blocked_count(&self) -> usize {
        self.blocked.len()
    }

    #[inline]
    pub(super) fn square(&self, slot: usize, col: u32) -> Square {
        Square::new(self.rows.of_slot(slot), col as usize)
    }

    /// The queens that a permutation stands for, top row first.
    pub(super) fn squares(&self, columns: &[u32]) -> impl Iterator<Item = Square> {
        (0..)
            .zip(columns)
            .map(|(slot, &col)| self.square(slot, col))
    }

    /// The free ones among these columns.
    pub(super) fn free_columns(
        &self,
        columns: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = u32> {
        let free = columns.filter(|&col| !self.given_columns.contains(col));
        free.map(|col| col as u32)
    }

    pub(super) fn given_columns(&self) -> &Bits {
        &self.given_columns
    }

    pub(super) fn given_diagonals(&self) -> &Diagonals {
        &self.given_diagonals
    }

    #[inline]
    pub(super) fn is_blocked(&self, square: Square) -> bool {
        self.blocked.len() > 0 && self.blocked.contains(square)
    }

    /// Whether a square of a free row and column is neither blocked nor attacked by a given queen.
    #[inline]
    pub(super) fn allows(&self, square: Square) -> bool {
        !self.is_blocked(square) && self.given_diagonals.attacks_on(square) == 0
    }

    /// [`allows`](Self::allows) for the free columns of one slot, which is quicker for a whole row.
    pub(super) fn allows_in(&self, slot: usize) -> impl Fn(u32) -> bool {
        let row = self.rows.of_slot(slot);
        let is_blocked = self.blocked.in_row(row);
        move |col| {
            let square = Square::new(row, col as usize);
            !is_blocked(square.col) && self.given_diagonals.attacks_on(square) == 0
        }
    }
}

/// Puts the given queens among a permutation that has no conflicts, in place to save memory.
pub(super) fn with_given(
    puzzle: &Puzzle,
    mut columns: Vec<u32>,
    meter: &mut Meter,
) -> Result<Solution, Stopped> {
    let mut unmoved = columns.len();
    columns.resize(puzzle.size(), 0);
    for (given_above, queen) in puzzle.given().queens().enumerate().rev() {
        let first_below = queen.row - given_above;
        meter.tick(1 + unmoved - first_below)?;
        columns.copy_within(first_below..unmoved, queen.row + 1);
        columns[queen.row] = queen.col as u32;
        unmoved = first_below;
    }
    Ok(Solution::from_valid_columns(columns))
}

/// The row of each slot, in memory that is proportional to the puzzle's own.
#[derive(Clone, Debug)]
enum Rows {
    All,
    Listed(Vec<u32>),
    /// For each given queen, the number of free rows above it.
    Skipping(Vec<u32>),
}

impl Rows {
    fn are_listed(puzzle: &Puzzle) -> bool {
        puzzle.given().queens().len() >= puzzle.size() / 1024
    }

    fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self, Stopped> {
        let given = puzzle.given().queens();
        if given.len() == 0 {
            return Ok(Self::All);
        }
        if !Self::are_listed(puzzle) {
            let free_above = (0..).zip(given).map(|(i, queen)| queen.row as u32 - i);
            return Ok(Self::Skipping(free_above.collect()));
        }
        let mut rows = Vec::with_capacity(puzzle.size() - given.len());
        let mut given = given.peekable();
        for row in 0..puzzle.size() {
            meter.tick(1)?;
            if given.next_if(|queen| queen.row == row).is_none() {
                rows.push(row as u32);
            }
        }
        Ok(Self::Listed(rows))
    }

    #[inline]
    fn of_slot(&self, slot: usize) -> usize {
        match self {
            Self::All => slot,
            Self::Listed(rows) => rows[slot] as usize,
            Self::Skipping(free_above) => {
                slot + free_above.partition_point(|&free| free as usize <= slot)
            }
        }
    }
}
