//! The way down a depth-first search, kept on the heap. Each guess tries a queen on a cell, and
//! when that fails the cell is ruled out.

use super::position::{Mark, Position};

/// How a search's turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    /// Its position has the queens that were asked for.
    Found,
    /// No such position is left.
    Exhausted,
    /// It reached its deadline, and can go on.
    Paused,
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    guesses: Vec<Guess>,
    /// The estimated fraction of the whole tree that lies under the present position.
    weight: f64,
    dead_ends: u64,
    /// The dead ends between two reviews of whether to restart.
    review_after: u64,
    /// How many of the first guesses have stood since the last review.
    standing_guesses: usize,
    /// With fewer than this, to finish is a better bet than to restart.
    stuck_guesses: usize,
}

#[derive(Clone, Copy, Debug)]
struct Guess {
    cell: u32,
    before: Mark,
    work_before: u64,
    /// The weight of the branch that rules the cell out.
    other_weight: f64,
    weight_before: f64,
}

impl Tree {
    /// A tree in which every position comes once.
    pub(super) fn new() -> Self {
        Self::restarting(u64::MAX, 0)
    }

    /// Restarts, ever more rarely, so that an unlucky early guess is not fatal. The search stays
    /// complete, but may come to a position twice.
    pub(super) fn restarting(first_review: u64, stuck_guesses: usize) -> Self {
        Self {
            guesses: Vec::new(),
            weight: 1.0,
            dead_ends: 0,
            review_after: first_review,
            standing_guesses: usize::MAX,
            stuck_guesses,
        }
    }

    #[inline]
    pub(super) fn depth(&self) -> usize {
        self.guesses.len()
    }

    /// Notes that a queen is about to be tried on `cell`, which is one of so many `choices`.
    #[inline]
    pub(super) fn guess(&mut self, position: &Position, cell: u32, choices: u32, work: u64) {
        let weight = self.weight / f64::from(choices);
        self.guesses.push(Guess {
            cell,
            before: position.mark(),
            work_before: work,
            other_weight: self.weight - weight,
            weight_before: self.weight,
        });
        self.weight = weight;
    }

    /// Undoes the last guess and rules its cell out. Returns the work at which it was made.
    #[inline]
    pub(super) fn refute_last(&mut self, position: &mut Position) -> Option<u64> {
        let guess = self.guesses.pop()?;
        position.undo(guess.before);
        position.rule_out(guess.cell);
        self.weight = guess.other_weight;
        Some(guess.work_before)
    }

    /// Notes that the search has backed out of a dead end. True if that makes it restart.
    #[inline]
    pub(super) fn note_dead_end(&mut self, position: &mut Position) -> bool {
        self.dead_ends += 1;
        self.standing_guesses = self.standing_guesses.min(self.depth());
        self.dead_ends >= self.review_after && self.review(position)
    }

    /// Undoes every guess if the search is stuck deep in the tree.
    #[cold]
    fn review(&mut self, position: &mut Position) -> bool {
        let is_stuck = self.standing_guesses >= self.stuck_guesses;
        (self.dead_ends, self.standing_guesses) = (0, usize::MAX);
        self.review_after = self.review_after.saturating_mul(2);
        if is_stuck {
            self.restart(position);
        }
        is_stuck
    }

    /// Undoes every guess. What was ruled out before the first stays so.
    fn restart(&mut self, position: &mut Position) {
        if let Some(first) = self.guesses.first() {
            position.undo(first.before);
            self.weight = first.weight_before;
            self.guesses.clear();
        }
    }

    /// A rough fraction of the tree that is done, from 0 to 1.
    pub(super) fn explored(&self) -> f64 {
        let waiting = self.guesses.iter().map(|guess| guess.other_weight);
        1.0 - self.weight - waiting.sum::<f64>()
    }
}
