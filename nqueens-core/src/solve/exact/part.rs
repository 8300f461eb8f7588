//! A group of cells that attack no others, and the three searches that take turns on it.
//!
//! The quick search gets most of the work when every row or every column must be filled, and the
//! explored share of its tree says that it will finish. The guided search gets it when both rows and
//! columns may stay empty, and the shuffle half of that. Shares are counted in work and not in
//! seconds, so runs repeat exactly. Both tree searches restart ever more rarely, so stay complete.

use std::sync::Arc;

use super::grid::Grid;
use super::guided::GuidedSearch;
use super::position::Position;
use super::quick::QuickSearch;
use super::shuffle::Shuffle;
use super::tree::Turn;
use crate::solve::meter::Meter;
use crate::{Square, Stopped};

/// The work of one turn, for each cell.
const TURN: u64 = 128;
/// With less of its tree explored than this, a search has no end in sight.
const END_IN_SIGHT: f64 = 1e-3;
/// The guided search has small trees, and overrates its progress by about this factor.
const GUIDED_OPTIMISM: f64 = 8.0;

#[derive(Clone, Copy)]
enum Runner {
    Guided,
    Shuffle,
    Quick,
}

#[derive(Debug)]
pub(super) struct Part {
    grid: Arc<Grid>,
    /// The cells of its fullest board so far.
    best: Vec<u32>,
    /// It is proven that no more queens than this fit.
    room: usize,
    /// Its rows or its columns, whichever are fewer.
    lines: usize,
    guided: GuidedSearch,
    shuffle: Shuffle,
    quick: QuickSearch,
    /// The work of each runner so far.
    spent: [u64; 3],
}

impl Part {
    pub(super) fn new(grid: Grid, seed: Option<u64>) -> Self {
        let grid = Arc::new(grid);
        let position = Position::new(Arc::clone(&grid));
        Self {
            best: Vec::new(),
            room: position.room(),
            lines: position.room(),
            guided: GuidedSearch::new(position.clone(), seed.unwrap_or(0)),
            shuffle: Shuffle::new(Arc::clone(&grid), seed.unwrap_or(0)),
            quick: QuickSearch::new(position, 0, seed).restarting(),
            spent: [0; 3],
            grid,
        }
    }

    pub(super) fn best(&self) -> impl ExactSizeIterator<Item = Square> {
        self.best.iter().map(|&cell| self.grid.square(cell))
    }

    pub(super) fn room(&self) -> usize {
        self.room
    }

    /// Gives one search a turn at a fuller board, of at `least` so many queens. That number may
    /// rise from call to call, up to the room.
    pub(super) fn take_turn(&mut self, least: usize, meter: &mut Meter) -> Result<(), Stopped> {
        let target = least.max(self.best.len() + 1);
        let (runner, start) = (self.next_runner(target), meter.work());
        let deadline = start + TURN * self.grid.cell_count() as u64;
        let turn = match runner {
            Runner::Guided => self.guided.run(target, deadline, meter)?,
            Runner::Shuffle => {
                let shares = self.guided.root_shares();
                self.shuffle.run(target, shares, deadline, meter)?
            }
            Runner::Quick => {
                self.quick.raise_target(target);
                self.quick.run(0, deadline, meter)?
            }
        };
        match (turn, runner) {
            (Turn::Found, Runner::Guided) => self.best = self.guided.position.queens().to_vec(),
            (Turn::Found, Runner::Shuffle) => self.best = self.shuffle.queens().collect(),
            (Turn::Found, Runner::Quick) => self.best = self.quick.position.queens().to_vec(),
            (Turn::Exhausted, _) => self.room = target - 1,
            (Turn::Paused, _) => self.room = self.room.min(self.guided.room()),
        }
        self.spent[runner as usize] += meter.work() - start;
        Ok(())
    }

    /// The search that is furthest behind its share of the work.
    fn next_runner(&self, target: usize) -> Runner {
        let [guided_work, _, quick_work] = self.spent.map(|work| work as f64);
        let (guided, quick) = (self.guided.tree.explored(), self.quick.tree.explored());
        let shares = if target < self.lines {
            // The quick search is blind while both rows and columns may stay empty.
            [16.0, 8.0, 1.0]
        } else if quick > END_IN_SIGHT
            && GUIDED_OPTIMISM * quick * guided_work > guided * quick_work
        {
            // It looks like finishing first.
            [1.0, 0.5, 64.0]
        } else {
            [2.0, 1.0, 2.0]
        };
        let used =
            |runner: Runner| (self.spent[runner as usize] as f64 / shares[runner as usize]) as u64;
        let runners = [Runner::Guided, Runner::Shuffle, Runner::Quick];
        runners
            .into_iter()
            .min_by_key(|&runner| used(runner))
            .unwrap_or(Runner::Quick)
    }
}
