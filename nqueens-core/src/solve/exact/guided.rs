//! Branch and bound: a depth-first search that solves the relaxation at every node. A node costs
//! as much as a thousand of the quick search's, which pays where a counting argument decides.

use super::position::Position;
use super::relaxation::Relaxation;
use super::rings;
use super::tree::{Tree, Turn};
use crate::Stopped;
use crate::solve::meter::Meter;

const ROUNDS_PER_NODE: u64 = 64;
/// The first nodes make no guess. They let the prices settle, and then look for rings.
const SETTLING_NODES: u32 = 3;
const RING_NODES: u32 = 4;
/// Dead ends before the first review of whether to restart.
const FIRST_REVIEW: u64 = 16;
/// With fewer guesses than this left standing, to finish is a better bet than to restart.
const STUCK_GUESSES: usize = 8;

#[derive(Debug)]
pub(super) struct GuidedSearch {
    pub(super) position: Position,
    pub(super) tree: Tree,
    relaxation: Relaxation,
    /// How many more nodes make no guess.
    warm_up: u32,
    room: usize,
    root_shares: Vec<f32>,
}

impl GuidedSearch {
    pub(super) fn new(position: Position, seed: u64) -> Self {
        Self {
            tree: Tree::restarting(FIRST_REVIEW, STUCK_GUESSES),
            relaxation: Relaxation::seeded(seed),
            warm_up: SETTLING_NODES + RING_NODES,
            room: position.room(),
            root_shares: vec![1.0; position.grid().cell_count()],
            position,
        }
    }

    /// No board has more queens than this.
    pub(super) fn room(&self) -> usize {
        self.room
    }

    /// Each cell's share of a queen before any guess.
    pub(super) fn root_shares(&self) -> &[f32] {
        &self.root_shares
    }

    /// Searches on for `target` queens or more, until the meter reaches `deadline`. The target may
    /// rise from call to call.
    pub(super) fn run(
        &mut self,
        target: usize,
        deadline: u64,
        meter: &mut Meter,
    ) -> Result<Turn, Stopped> {
        while meter.work() < deadline {
            meter.visit(1, self.position.grid().side())?;
            while let Some(cell) = self.position.forced_cell(target) {
                self.position.place(cell);
            }
            if self.position.queens().len() >= target {
                return Ok(Turn::Found);
            }
            if self.position.room() < target || !self.step(target, meter)? {
                if self.tree.refute_last(&mut self.position).is_none() {
                    return Ok(Turn::Exhausted);
                }
                self.tree.note_dead_end(&mut self.position);
            }
        }
        Ok(Turn::Paused)
    }

    /// Improves the prices, rules out the cells that are too dear, and may guess. False at a dead end.
    fn step(&mut self, target: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let (position, relaxation) = (&mut self.position, &mut self.relaxation);
        let (placed, open) = (position.queens().len(), position.open_count());
        if relaxation.refutes(position, target - placed, ROUNDS_PER_NODE, meter)? {
            return Ok(false);
        }
        for cell in relaxation.too_dear(target - placed) {
            position.rule_out(cell);
        }
        if self.tree.depth() == 0 {
            self.room = self.room.min(placed + relaxation.room());
        }
        if self.warm_up > 0 {
            self.warm_up -= 1;
            for (cell, share) in relaxation.shares() {
                self.root_shares[cell as usize] = share;
            }
            if (1..=RING_NODES).contains(&self.warm_up) {
                let rings = rings::overfull(position.grid(), relaxation.shares(), meter)?;
                if rings.is_empty() {
                    self.warm_up = 0;
                } else {
                    relaxation.add_rings(position.grid(), rings);
                }
            }
            return Ok(true);
        }
        // Where many cells have just gone, the shares are too stale to guess by.
        if position.open_count() >= open - open / 16
            && let Some((cell, share)) = choose(position, relaxation)
        {
            let choices = (1.0 / share).clamp(2.0, 64.0) as u32;
            self.tree.guess(position, cell, choices, 0);
            position.place(cell);
        }
        Ok(true)
    }
}

/// An open cell with a large share, on which a queen would settle much that is undecided.
fn choose(position: &Position, relaxation: &Relaxation) -> Option<(u32, f32)> {
    let grid = position.grid();
    let cells = relaxation
        .shares()
        .filter(|&(cell, _)| position.is_open(cell));
    let doubt = |share: f32| share * (1.0 - share);
    let mut line_doubts = vec![0.0; grid.line_count()];
    for (cell, share) in cells.clone() {
        for line in grid.lines(cell) {
            line_doubts[line] += doubt(share);
        }
    }
    let scored = cells.map(|(cell, share)| {
        let others = grid
            .lines(cell)
            .map(|line| line_doubts[line] - doubt(share));
        (share * others.iter().sum::<f32>(), (cell, share))
    });
    Some(scored.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
}
