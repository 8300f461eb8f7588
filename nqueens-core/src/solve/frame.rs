//! What the heuristics share: a puzzle as its free rows and columns, to be paired off.
//!
//! *Slot* `i` is the `i`th free row, so the given queens never move. Local search and evolution
//! work on a permutation of the free columns, in which queens never share a row or a column.

use super::bits::{Bits, Diagonals};
use super::{GiveUpReason, Meter};
use crate::{Puzzle, Solution, Square, Stopped};

/// Why a heuristic ended without a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Stopped,
    Stalled,
    /// The clues alone rule out a solution: the size is 0, two given queens attack each other,
    /// or a free row or column has no square that they allow.
    Contradiction,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<Halt> for GiveUpReason {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Stopped => Self::Stopped,
            Halt::Stalled | Halt::Contradiction => Self::Stalled,
        }
    }
}

/// The part of a puzzle that no search changes.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    size: usize,
    slots: usize,
    rows: Rows,
    given_columns: Bits,
    given_diagonals: Diagonals,
    blocked: Blocked,
}

impl Frame {
    pub(crate) fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self, Halt> {
        let size = puzzle.size();
        if size == 0 {
            return Err(Halt::Contradiction);
        }
        let mut given_columns = Bits::new(size);
        let mut given_diagonals = Diagonals::new(size);
        let mut last_row = None;
        for queen in puzzle.given().queens() {
            meter.tick(1)?;
            if last_row.replace(queen.row) == Some(queen.row)
                || given_columns.contains(queen.col)
                || given_diagonals.attacks_on(queen) > 0
            {
                return Err(Halt::Contradiction);
            }
            given_columns.insert(queen.col);
            given_diagonals.take(queen);
        }
        Ok(Self {
            size,
            slots: size - puzzle.given().queens().len(),
            rows: Rows::new(puzzle, meter)?,
            given_columns,
            given_diagonals,
            blocked: Blocked::new(puzzle, meter)?,
        })
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The number of free rows, and of free columns.
    pub(super) fn slots(&self) -> usize {
        self.slots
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
        match &self.blocked {
            Blocked::None => false,
            Blocked::Map(map) => map.contains(square.row * self.size + square.col),
            Blocked::List(list) => list.binary_search(&Blocked::key(square)).is_ok(),
        }
    }

    /// Whether a square of a free row and column is neither blocked nor attacked by a given queen.
    pub(super) fn allows(&self, square: Square) -> bool {
        self.given_diagonals.attacks_on(square) == 0 && !self.is_blocked(square)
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
    fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self, Stopped> {
        let given = puzzle.given().queens();
        if given.len() == 0 {
            return Ok(Self::All);
        }
        if given.len() < puzzle.size() / 1024 {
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

/// The blocked squares: a bit for every square where that is no larger than a sorted list.
#[derive(Clone, Debug)]
enum Blocked {
    None,
    Map(Bits),
    List(Vec<u64>),
}

impl Blocked {
    fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self, Stopped> {
        let (size, count) = (puzzle.size(), puzzle.blocked().len());
        let mut blocked = match size.checked_mul(size) {
            _ if count == 0 => Self::None,
            Some(squares) if squares / 64 <= count => Self::Map(Bits::new(squares)),
            _ => Self::List(Vec::with_capacity(count)),
        };
        for square in puzzle.blocked() {
            meter.tick(1)?;
            match &mut blocked {
                Self::None => {}
                Self::Map(map) => map.insert(square.row * size + square.col),
                Self::List(list) => list.push(Self::key(square)),
            }
        }
        Ok(blocked)
    }

    fn key(square: Square) -> u64 {
        (square.row as u64) << 32 | square.col as u64
    }
}
