//! Local search, after Sosič and Gu: fill the rows greedily, then repair the rest by swaps.
//!
//! A queen is *settled* or *loose*. Settled queens are on allowed squares and never attack each
//! other, so a bit a diagonal is enough to tell whether a square is open. The search is over
//! when no queen is loose.

mod fill;
mod pack;
mod repair;

use super::bits::{Bits, Diagonals};
use super::{Frame, Halt, Meter, Method};
use crate::Square;
use crate::random::Random;

/// Records that come slowly could go on for hours, so the whole repair gets this many times the
/// steps that one record does.
const WAITS_IN_ALL: u64 = 10;

/// How long the search waits for a record: a new low in the number of loose queens.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Patience {
    /// Exact search is waiting to take over.
    Short,
    Full,
}

impl Patience {
    fn steps(self, slots: usize) -> u64 {
        let slots = slots as u64;
        let (factor, ceiling) = match self {
            Self::Short => (2, 30_000_000),
            Self::Full => (200, 100_000_000),
        };
        let wanted = slots.saturating_pow(3).saturating_mul(factor);
        // One move may look at every queen, and a few such moves must fit.
        wanted.min(ceiling).max(20 * slots)
    }
}

/// A search in progress, with a queen in every row.
#[derive(Clone, Debug)]
pub(crate) struct LocalSearch {
    frame: Frame,
    random: Random,
    /// Each slot's column.
    columns: Vec<u32>,
    /// Those of the given and the settled queens.
    diagonals: Diagonals,
    /// The slots of the loose queens. Some may have settled since: `is_loose` is the truth.
    loose: Vec<u32>,
    is_listed: Bits,
    is_loose: Bits,
    loose_count: usize,
    fewest_loose: usize,
    /// The meter's reading when the repair began.
    began_at: Option<u64>,
    /// The meter's reading when `fewest_loose` last fell.
    record_at: u64,
    /// The meter's reading at the last record or forced move.
    shaken_at: u64,
    swaps: u64,
}

impl LocalSearch {
    /// Starts from a random, greedy board.
    pub(crate) fn new(frame: Frame, seed: u64, meter: &mut Meter) -> Result<Self, Halt> {
        let mut search = Self::without_queens(frame, seed);
        search.fill(meter)?;
        Ok(search)
    }

    /// Starts from a permutation of the free columns.
    pub(crate) fn from_columns(frame: Frame, columns: Vec<u32>, seed: u64) -> Self {
        let mut search = Self::without_queens(frame, seed);
        search.columns = columns;
        for slot in 0..search.columns.len() {
            search.put_down(slot);
        }
        search
    }

    fn without_queens(frame: Frame, seed: u64) -> Self {
        Self {
            random: Random::new(seed),
            // The given queens are put in at the end.
            columns: Vec::with_capacity(frame.size()),
            diagonals: frame.given_diagonals().clone(),
            loose: Vec::new(),
            is_listed: Bits::new(frame.slots()),
            is_loose: Bits::new(frame.slots()),
            loose_count: 0,
            fewest_loose: usize::MAX,
            began_at: None,
            record_at: 0,
            shaken_at: 0,
            swaps: 0,
            frame,
        }
    }

    pub(crate) fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The queens that are not given, top row first.
    pub(crate) fn queens(&self) -> impl Iterator<Item = Square> {
        self.frame.squares(&self.columns)
    }

    pub(super) fn into_columns(self) -> Vec<u32> {
        self.columns
    }

    /// Swaps until the board is solved.
    pub(super) fn run(&mut self, patience: Patience, meter: &mut Meter) -> Result<(), Halt> {
        while self.next_swap(patience, meter)?.is_some() {}
        Ok(())
    }

    /// Makes one swap and returns where its two queens stood, or `None` if the board is solved.
    pub(crate) fn next_swap(
        &mut self,
        patience: Patience,
        meter: &mut Meter,
    ) -> Result<Option<[Square; 2]>, Halt> {
        meter.record(Method::Local, self.swaps);
        let slots = self.frame.slots();
        let wait = patience.steps(slots);
        let deadline = *self.began_at.get_or_insert(meter.steps()) + WAITS_IN_ALL * wait;
        while self.loose_count > 0 {
            meter.tick(1)?;
            let slot = self.pick_loose();
            if self.is_open(self.queen(slot)) {
                self.lift(slot);
                self.put_down(slot);
                continue;
            }
            if self.loose_count < self.fewest_loose {
                self.fewest_loose = self.loose_count;
                self.record_at = meter.steps();
                self.shaken_at = meter.steps();
                meter.set_progress(slots - self.loose_count, slots);
            }
            if meter.steps() > deadline.min(self.record_at + wait) {
                return Err(Halt::Stalled);
            }
            if let Some(swap) = self.repair(slot, meter)? {
                self.swaps += 1;
                meter.record(Method::Local, self.swaps);
                return Ok(Some(swap));
            }
        }
        Ok(None)
    }

    /// A random loose queen. There must be one.
    fn pick_loose(&mut self) -> usize {
        loop {
            let index = self.random.below(self.loose.len());
            let slot = self.loose[index] as usize;
            if self.is_loose.contains(slot) {
                return slot;
            }
            self.loose.swap_remove(index);
            self.is_listed.remove(slot);
        }
    }

    #[inline]
    fn queen(&self, slot: usize) -> Square {
        self.frame.square(slot, self.columns[slot])
    }

    /// Whether a queen could settle on the square.
    #[inline]
    fn is_open(&self, square: Square) -> bool {
        self.diagonals.attacks_on(square) == 0 && !self.frame.is_blocked(square)
    }

    /// Makes the queen neither settled nor loose, so that she can be moved.
    fn lift(&mut self, slot: usize) {
        if self.is_loose.contains(slot) {
            self.is_loose.remove(slot);
            self.loose_count -= 1;
        } else {
            self.diagonals.release(self.queen(slot));
        }
    }

    /// Settles a lifted queen if her square is open, and otherwise makes her loose.
    fn put_down(&mut self, slot: usize) {
        let queen = self.queen(slot);
        if self.is_open(queen) {
            self.diagonals.take(queen);
        } else {
            self.mark_loose(slot);
        }
    }

    fn mark_loose(&mut self, slot: usize) {
        self.is_loose.insert(slot);
        self.loose_count += 1;
        if !self.is_listed.contains(slot) {
            self.is_listed.insert(slot);
            self.loose.push(slot as u32);
        }
    }
}
