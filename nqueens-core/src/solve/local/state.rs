//! The board of a local search, and the steps of which its moves are made.

use crate::board::{Bits, Diagonals};
use crate::random::Random;
use crate::solve::remainder::Remainder;
use crate::{Puzzle, Square};

/// A search in progress, with a queen in every row.
#[derive(Clone, Debug)]
pub(crate) struct LocalSearch {
    pub(super) remainder: Remainder,
    pub(super) random: Random,
    /// Each slot's column.
    pub(super) columns: Vec<u32>,
    /// The diagonals of the given and the settled queens.
    pub(super) diagonals: Diagonals,
    /// The slots of the loose queens. Some may have settled since: `is_loose` is the truth.
    pub(super) loose: Vec<u32>,
    pub(super) is_listed: Bits,
    pub(super) is_loose: Bits,
    pub(super) loose_count: usize,
    pub(super) fewest_loose: usize,
    /// The work done when the repair began.
    pub(super) began_at: Option<u64>,
    /// The work done when `fewest_loose` last fell.
    pub(super) last_low_at: u64,
    /// The work done when it last fell, or a move was last forced.
    pub(super) stuck_since: u64,
    pub(super) swaps: u64,
}

impl LocalSearch {
    /// The memory that a search takes beside the remainder: two lists of columns, and some bits.
    pub(crate) fn bytes(puzzle: &Puzzle) -> u64 {
        let size = puzzle.size() as u64;
        let slots = size.saturating_sub(puzzle.given().queens().len() as u64);
        4 * (size + slots) + size / 2 + slots / 4
    }

    /// Starts from a permutation of the free columns.
    pub(crate) fn from_columns(remainder: Remainder, columns: Vec<u32>, seed: u64) -> Self {
        let mut search = Self::without_queens(remainder, seed);
        search.columns = columns;
        for slot in 0..search.columns.len() {
            search.put_down(slot);
        }
        search
    }

    pub(super) fn without_queens(remainder: Remainder, seed: u64) -> Self {
        Self {
            random: Random::new(seed),
            // The given queens are put in at the end.
            columns: Vec::with_capacity(remainder.size()),
            diagonals: remainder.given_diagonals().clone(),
            loose: Vec::new(),
            is_listed: Bits::new(remainder.slots()),
            is_loose: Bits::new(remainder.slots()),
            loose_count: 0,
            fewest_loose: usize::MAX,
            began_at: None,
            last_low_at: 0,
            stuck_since: 0,
            swaps: 0,
            remainder,
        }
    }

    pub(crate) fn remainder(&self) -> &Remainder {
        &self.remainder
    }

    /// The queens that are not given, top row first.
    pub(crate) fn queens(&self) -> impl Iterator<Item = Square> {
        self.remainder.squares(&self.columns)
    }

    pub(crate) fn into_columns(self) -> Vec<u32> {
        self.columns
    }

    #[inline]
    pub(super) fn queen(&self, slot: usize) -> Square {
        self.remainder.square(slot, self.columns[slot])
    }

    /// Whether a queen could settle on the square.
    #[inline]
    pub(super) fn is_open(&self, square: Square) -> bool {
        self.diagonals.attacks_on(square) == 0 && !self.remainder.is_blocked(square)
    }

    /// Makes the queen neither settled nor loose, so that she can be moved.
    pub(super) fn lift(&mut self, slot: usize) {
        if self.is_loose.contains(slot) {
            self.is_loose.remove(slot);
            self.loose_count -= 1;
        } else {
            self.diagonals.release(self.queen(slot));
        }
    }

    /// Settles a lifted queen if her square is open, and otherwise makes her loose.
    pub(super) fn put_down(&mut self, slot: usize) {
        let queen = self.queen(slot);
        if self.is_open(queen) {
            self.diagonals.take(queen);
        } else {
            self.mark_loose(slot);
        }
    }

    pub(super) fn mark_loose(&mut self, slot: usize) {
        self.is_loose.insert(slot);
        self.loose_count += 1;
        if !self.is_listed.contains(slot) {
            self.is_listed.insert(slot);
            self.loose.push(slot as u32);
        }
    }
}
