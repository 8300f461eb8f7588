//! Depth-first search with cheap nodes, which suits puzzles that no counting argument decides.

use super::bound::Bound;
use super::branching::Branching;
use super::position::Position;
use super::tree::{Tree, Turn};
use crate::Stopped;
use crate::solve::meter::Meter;

/// Dead ends before the first review of whether to restart, on top of one for each free row.
const FIRST_REVIEW: u64 = 100;
/// With fewer guesses than this left standing, to finish is a better bet than to restart.
const STUCK_GUESSES: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct QuickSearch {
    pub(super) position: Position,
    /// How many queens to place.
    target: usize,
    pub(super) tree: Tree,
    branching: Branching,
    bound: Bound,
    /// The work of its own nodes: the meter counts that of other searches too.
    work: u64,
}

impl QuickSearch {
    /// A search that comes to every board once.
    pub(super) fn new(position: Position, target: usize, seed: Option<u64>) -> Self {
        Self {
            branching: Branching::new(position.grid().side(), seed),
            position,
            target,
            tree: Tree::new(),
            bound: Bound::new(),
            work: 0,
        }
    }

    /// Lets it restart, keeping the counts of failures. It may then come to a board twice.
    pub(super) fn restarting(mut self) -> Self {
        let first_review = FIRST_REVIEW + self.position.grid().side() as u64;
        self.tree = Tree::restarting(first_review, STUCK_GUESSES);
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
    /// has rows and columns for those. It pauses once the meter reaches `deadline`.
    pub(super) fn run(
        &mut self,
        shortfall: usize,
        deadline: u64,
        meter: &mut Meter,
    ) -> Result<Turn, Stopped> {
        let side = self.position.grid().side();
        while meter.work() < deadline {
            meter.visit(1, side)?;
            self.work += side as u64;
            if !self.has_room() {
                if !self.backtrack(meter)? {
                    return Ok(Turn::Exhausted);
                }
                continue;
            }
            let missing = self.missing();
            if missing <= shortfall {
                return Ok(Turn::Found);
            }
            let Some((cell, choices)) = self.branching.choose(&mut self.position, missing) else {
                return Ok(Turn::Exhausted);
            };
            if choices > 1 {
                self.tree.guess(&self.position, cell, choices, self.work);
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
        Ok(Turn::Paused)
    }

    /// Leaves the present position for good. False if it was the last.
    pub(super) fn backtrack(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        while let Some(work_before) = self.tree.refute_last(&mut self.position) {
            if !self.has_room() || self.is_hopeless(self.work - work_before, meter)? {
                continue;
            }
            let has_restarted = self.tree.note_dead_end(&mut self.position);
            return Ok(!(has_restarted && self.is_hopeless(self.work, meter)?));
        }
        Ok(false)
    }

    /// Tries the bound, if the `work` that this position has cost so far warrants it.
    #[inline]
    fn is_hopeless(&mut self, work: u64, meter: &mut Meter) -> Result<bool, Stopped> {
        let missing = self.missing();
        self.bound.refutes(&self.position, missing, work, meter)
    }
}
