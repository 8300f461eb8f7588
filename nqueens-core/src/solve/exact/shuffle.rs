//! Finds full boards sooner than a tree search does, and proves nothing.
//!
//! It keeps a safe board, and tries a random cell of an empty row or column. A queen goes there if
//! she displaces at most one other, and now and then if she displaces two. Moves to cells with a
//! larger share in the relaxation are likelier than moves back.

use std::sync::Arc;

use super::grid::Grid;
use super::tree::Turn;
use crate::Stopped;
use crate::random::Random;
use crate::solve::meter::Meter;

const NO_QUEEN: u32 = u32::MAX;
const WORK_PER_TRY: usize = 4;
/// Added to each cell's share, so that none is out of reach.
const LEAST_WEIGHT: f32 = 0.03;
/// The odds against trading two queens for one that has their weight.
const ODDS_AGAINST_LOSS: f32 = 250.0;

#[derive(Debug)]
pub(super) struct Shuffle {
    grid: Arc<Grid>,
    /// The cell of each line's queen.
    queens: Vec<u32>,
    count: usize,
    /// The rows and columns that have cells but no queen, and where each stands in that list.
    empty: Vec<u32>,
    places: Vec<u32>,
    random: Random,
}

impl Shuffle {
    pub(super) fn new(grid: Arc<Grid>, seed: u64) -> Self {
        let mut shuffle = Self {
            queens: vec![NO_QUEEN; grid.line_count()],
            count: 0,
            empty: Vec::new(),
            places: vec![0; 2 * grid.side()],
            random: Random::new(seed),
            grid,
        };
        for line in 0..2 * shuffle.grid.side() {
            if !shuffle.grid.members(line).is_empty() {
                shuffle.list_as_empty(line);
            }
        }
        shuffle
    }

    pub(super) fn queens(&self) -> impl Iterator<Item = u32> {
        let rows = self.queens[..self.grid.side()].iter().copied();
        rows.filter(|&queen| queen != NO_QUEEN)
    }

    /// Moves queens until it has `target`, or the meter reaches `deadline`. The grid has rows and
    /// columns for that many.
    pub(super) fn run(
        &mut self,
        target: usize,
        shares: &[f32],
        deadline: u64,
        meter: &mut Meter,
    ) -> Result<Turn, Stopped> {
        let weight = |cell: u32| shares[cell as usize] + LEAST_WEIGHT;
        while self.count < target {
            if meter.work() >= deadline {
                return Ok(Turn::Paused);
            }
            meter.tick(WORK_PER_TRY)?;
            let line = self.empty[self.random.below(self.empty.len())];
            let cells = self.grid.members(line as usize);
            let cell = cells[self.random.below(cells.len())];
            let attackers = self.grid.lines(cell).map(|line| self.queens[line]);
            let attackers = attackers.into_iter().filter(|&queen| queen != NO_QUEEN);
            let odds = match attackers.clone().count() {
                0 | 1 => 1.0,
                2 => ODDS_AGAINST_LOSS,
                _ => continue,
            };
            let cost = odds * attackers.clone().map(weight).sum::<f32>();
            if cost <= weight(cell) || self.random.chance(f64::from(weight(cell) / cost)) {
                meter.tick(2 * WORK_PER_TRY)?;
                attackers.for_each(|queen| self.lift(queen));
                self.put_down(cell);
            }
        }
        Ok(Turn::Found)
    }

    fn lift(&mut self, cell: u32) {
        let lines = self.grid.lines(cell);
        for line in lines {
            self.queens[line] = NO_QUEEN;
        }
        self.list_as_empty(lines[0]);
        self.list_as_empty(lines[1]);
        self.count -= 1;
    }

    fn put_down(&mut self, cell: u32) {
        let lines = self.grid.lines(cell);
        for line in lines {
            self.queens[line] = cell;
        }
        for &line in &lines[..2] {
            let place = self.places[line];
            self.empty.swap_remove(place as usize);
            if let Some(&moved) = self.empty.get(place as usize) {
                self.places[moved as usize] = place;
            }
        }
        self.count += 1;
    }

    fn list_as_empty(&mut self, line: usize) {
        self.places[line] = self.empty.len() as u32;
        self.empty.push(line as u32);
    }
}
