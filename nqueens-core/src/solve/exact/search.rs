//! Depth-first search, with its stack on the heap: try a queen on a cell, then rule the cell out.

use super::bound::Bound;
use super::branching::Branching;
use super::position::{Mark, Position};
use crate::Stopped;
use crate::solve::meter::Meter;

/// Dead ends before the first review of whether to restart, on top of one for each free row.
const FIRST_REVIEW: u64 = 100;
/// With fewer guesses than this left standing, to finish is a better bet than to restart.
const STUCK_GUESSES: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub(super) position: Position,
    /// How many queens to place.
    target: usize,
    guesses: Vec<Guess>,
    branching: Branching,
    bound: Bound,
    dead_ends: u64,
    /// The dead ends between two reviews. A restart keeps the counts of failures.
    review_after: u64,
    /// How many of the first guesses have stood since the last review.
    standing_guesses: usize,
}

/// A queen that had an alternative.
#[derive(Clone, Copy, Debug)]
struct Guess {
    cell: u32,
    before: Mark,
    work_before: u64,
}

impl Search {
    /// A search that comes to every board once.
    pub(super) fn new(position: Position, target: usize, seed: Option<u64>) -> Self {
        Self {
            branching: Branching::new(position.grid().side(), seed),
            position,
            target,
            guesses: Vec::new(),
            bound: Bound::new(),
            dead_ends: 0,
            review_after: u64::MAX,
            standing_guesses: usize::MAX,
        }
    }

    /// Restarts, ever more rarely, so that an unlucky early guess is not fatal. The search stays
    /// complete, but may come to a board twice.
    pub(super) fn restarting(mut self) -> Self {
        self.review_after = FIRST_REVIEW + self.position.grid().side() as u64;
        self
    }

    /// Asks for more queens. What was ruled out for fewer stays ruled out.
    pub(super) fn raise_target(&mut self, target: usize) {
        self.target = target;
    }

    #[inline]
    fn missing(&self) -> usize {
        self.target - self.position.queens().len()
    }

    #[inline]
    fn has_room(&self) -> bool {
        let [rows, cols] = self.position.live();
        rows.min(cols) >= self.missing()
    }

    /// Searches, from the present position on, for one that lacks at most `shortfall` queens and
    /// has rows and columns for those. False once there is none left.
    pub(super) fn descend(&mut self, shortfall: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let side = self.position.grid().side();
        loop {
            meter.visit(1, side)?;
            if !self.has_room() {
                if !self.backtrack(meter)? {
                    return Ok(false);
                }
                continue;
            }
            let missing = self.missing();
            if missing <= shortfall {
                return Ok(true);
            }
            let Some((cell, is_forced)) = self.branching.choose(&mut self.position, missing) else {
                return Ok(false);
            };
            if !is_forced {
                self.guesses.push(Guess {
                    cell,
                    before: self.position.mark(),
                    work_before: meter.work(),
                });
            }
            if let Some(line) = self.position.place(cell)
                && !self.has_room()
            {
                let [row, col, ..] = self.position.grid().lines(cell);
                for culprit in [line, row, col] {
                    self.branching.blame(culprit);
                }
            }
        }
    }

    /// Leaves the present position for good. False if it was the last.
    pub(super) fn backtrack(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        self.dead_ends += 1;
        while let Some(guess) = self.guesses.pop() {
            self.position.undo(guess.before);
            self.position.rule_out(guess.cell);
            if !self.has_room() || self.is_hopeless(meter.work() - guess.work_before, meter)? {
                continue;
            }
            self.standing_guesses = self.standing_guesses.min(self.guesses.len());
            return if self.dead_ends < self.review_after {
                Ok(true)
            } else {
                self.review(meter)
            };
        }
        Ok(false)
    }

    /// Restarts if the search is stuck deep in the tree. False if nothing is left to search.
    #[cold]
    fn review(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let is_stuck = self.standing_guesses >= STUCK_GUESSES;
        (self.dead_ends, self.standing_guesses) = (0, usize::MAX);
        self.review_after = self.review_after.saturating_mul(2);
        if !is_stuck {
            return Ok(true);
        }
        self.position.undo(self.guesses[0].before);
        self.guesses.clear();
        Ok(!self.is_hopeless(meter.work(), meter)?)
    }

    /// Tries the bound, if the `work` that this position has cost so far warrants it.
    #[inline]
    fn is_hopeless(&mut self, work: u64, meter: &mut Meter) -> Result<bool, Stopped> {
        let missing = self.missing();
        self.bound.refutes(&self.position, missing, work, meter)
    }
}
