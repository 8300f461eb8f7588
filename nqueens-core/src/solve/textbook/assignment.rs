//! What min-conflicts and annealing share: a board on which each queen keeps to her row.

use crate::solve::event::Event;
use crate::solve::halt::Halt;
use crate::solve::meter::Meter;
use crate::solve::method::Method;
use crate::solve::remainder::Remainder;
use crate::{Placement, Square};

/// A method that fills every row, and then moves queens until none is attacked.
pub(crate) trait Repair: Sized {
    const METHOD: Method;
    const MAX_SIZE: usize;

    fn new(board: Assignment, seed: u64) -> Self;

    fn step(&mut self, meter: &mut Meter) -> Result<Event, Halt>;

    fn into_board(self) -> Assignment;

    /// The free rows' columns in a solution.
    fn run(mut self, meter: &mut Meter) -> Result<Vec<u32>, Halt> {
        let mut steps = 0;
        loop {
            match self.step(meter)? {
                Event::Solved => return Ok(self.into_board().columns),
                Event::Move { .. } | Event::Propose { .. } => {
                    steps += 1;
                    meter.record(Self::METHOD, steps);
                }
                _ => {}
            }
        }
    }
}

/// A column for each free row. Unlike in a permutation, queens may share a column.
#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub(super) remainder: Remainder,
    /// Each slot's column, which means nothing while the slot is empty.
    columns: Vec<u32>,
    /// The slots that have no queen yet, bottom row first.
    empty: Vec<u32>,
    /// The number of queens, given ones included, on each column, rising and falling diagonal.
    queens_on: [Vec<u32>; 3],
    /// The pairs of queens that attack each other.
    conflicts: u64,
}

impl Assignment {
    /// The memory that a search on it takes for each row.
    pub(crate) const BYTES_PER_ROW: u64 = 44;

    /// `start` holds the given queens, and at most one queen in each other row.
    pub(crate) fn new(remainder: Remainder, start: &Placement) -> Self {
        let (size, slots) = (remainder.size(), remainder.slots());
        let mut board = Self {
            remainder,
            columns: vec![0; slots],
            empty: Vec::new(),
            queens_on: [size, 2 * size, 2 * size].map(|lines| vec![0; lines]),
            conflicts: 0,
        };
        start.queens().for_each(|queen| board.add(queen));
        let mut queens = start.queens().rev().peekable();
        for slot in (0..slots).rev() {
            let row = board.queen(slot).row;
            while queens.next_if(|queen| queen.row > row).is_some() {}
            match queens.next_if(|queen| queen.row == row) {
                Some(queen) => board.columns[slot] = queen.col as u32,
                None => board.empty.push(slot as u32),
            }
        }
        board
    }

    pub(super) fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// Takes the topmost empty slot, which the caller must [fill](Self::put_down).
    pub(super) fn next_empty(&mut self) -> Option<usize> {
        self.empty.pop().map(|slot| slot as usize)
    }

    /// Empties a full board of all but the given queens.
    pub(super) fn clear(&mut self) {
        for slot in (0..self.columns.len()).rev() {
            self.lift(slot);
            self.empty.push(slot as u32);
        }
    }

    #[inline]
    pub(super) fn queen(&self, slot: usize) -> Square {
        self.remainder.square(slot, self.columns[slot])
    }

    /// Whether the slot's queen is attacked.
    pub(super) fn is_in_conflict(&self, slot: usize) -> bool {
        // She is counted on each of her three lines.
        self.attacks_on(self.queen(slot)) > 3
    }

    pub(super) fn is_column_empty(&self, col: usize) -> bool {
        self.queens_on[0][col] == 0
    }

    /// The queens on the column and the diagonals of a square.
    #[inline]
    pub(super) fn attacks_on(&self, square: Square) -> u32 {
        let [_, col, rising, falling] = square.lines(self.remainder.size());
        self.queens_on[0][col] + self.queens_on[1][rising] + self.queens_on[2][falling]
    }

    /// Takes the slot's queen off the board, and returns where she stood.
    #[inline]
    pub(super) fn lift(&mut self, slot: usize) -> Square {
        let queen = self.queen(slot);
        let [_, lines @ ..] = queen.lines(self.remainder.size());
        for (queens, line) in self.queens_on.iter_mut().zip(lines) {
            queens[line] -= 1;
        }
        self.conflicts -= u64::from(self.attacks_on(queen));
        queen
    }

    /// Puts a queen on a square of the slot's row, which has none.
    #[inline]
    pub(super) fn put_down(&mut self, slot: usize, square: Square) {
        self.columns[slot] = square.col as u32;
        self.add(square);
    }

    #[inline]
    fn add(&mut self, queen: Square) {
        self.conflicts += u64::from(self.attacks_on(queen));
        let [_, lines @ ..] = queen.lines(self.remainder.size());
        for (queens, line) in self.queens_on.iter_mut().zip(lines) {
            queens[line] += 1;
        }
    }

    /// The squares of the slot's row that are not blocked.
    pub(super) fn squares(&self, slot: usize) -> impl Iterator<Item = Square> + Clone {
        let row = self.queen(slot).row;
        let squares = (0..self.remainder.size()).map(move |col| Square::new(row, col));
        squares.filter(|&square| !self.remainder.is_blocked(square))
    }
}
