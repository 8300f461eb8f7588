//! A proof by pricing that the open cells cannot hold enough queens.
//!
//! Give each column and diagonal a price of 0 or more, and let a queen earn 1 less the prices of
//! its three lines. Safe queens share no line, so
//!
//! ```text
//! queens ≤ Σ prices + Σ over the rows of max(0, the most that a cell of the row earns)
//! ```
//!
//! This holds for any prices, and is evaluated exactly, in integers. Subgradient steps look for
//! good ones: lines that several rows want get dearer, and lines that none wants get cheaper.
//! It sees shortages of lines (twenty rows that share nineteen columns, a triangular board) that
//! take a search exponential time.

use super::position::Position;
use crate::Stopped;
use crate::solve::meter::Meter;

/// What a queen earns before prices, in fixed point.
const ONE: i32 = 1 << 20;
/// The share of each step's direction that carries over to the next.
const MOMENTUM: f32 = 0.7;
const ABSENT: u32 = u32::MAX;

const FEWEST_ROUNDS: u64 = 16;
const MOST_ROUNDS: u64 = 2000;
const LEAST_WORK_PER_ROUND: u64 = 16;
const MOST_WORK_PER_ROUND: u64 = 2048;

#[derive(Clone, Debug)]
pub(super) struct Bound {
    /// The search work, for each open cell, that earns one round. Failures raise it and successes
    /// lower it, so that the bound costs little on boards where it does not help.
    work_per_round: u64,
    /// For each line of the grid, kept from call to call: nearby positions have similar prices.
    last_prices: Vec<i32>,
    /// Each grid line's place in `lines`.
    places: Vec<u32>,
    /// The columns and diagonals that have an open cell.
    lines: Vec<PricedLine>,
    /// The open cells, row by row, as places in `lines`.
    cells: Vec<[u32; 3]>,
    row_ends: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
struct PricedLine {
    line: u32,
    price: i32,
    /// How many rows have their best cell on this line.
    demand: i32,
    direction: f32,
}

impl Bound {
    pub(super) fn new() -> Self {
        Self {
            work_per_round: 4 * LEAST_WORK_PER_ROUND,
            last_prices: Vec::new(),
            places: Vec::new(),
            lines: Vec::new(),
            cells: Vec::new(),
            row_ends: Vec::new(),
        }
    }

    /// Whether it is proven that `missing` more queens do not fit. The effort is in proportion to
    /// the `work` that the search has spent on this position.
    #[inline]
    pub(super) fn refutes(
        &mut self,
        position: &Position,
        missing: usize,
        work: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let round = self.work_per_round * (position.open_count() as u64 + 1);
        if work < FEWEST_ROUNDS * round {
            return Ok(false);
        }
        let rounds = (work / round).min(MOST_ROUNDS);
        let is_refuted = self.improve_prices(position, missing, rounds, meter)?;
        let work_per_round = if is_refuted {
            self.work_per_round / 2
        } else {
            self.work_per_round + self.work_per_round.div_ceil(8)
        };
        self.work_per_round = work_per_round.clamp(LEAST_WORK_PER_ROUND, MOST_WORK_PER_ROUND);
        Ok(is_refuted)
    }

    /// Whether up to `rounds` changes of price bring the bound below `missing`.
    fn improve_prices(
        &mut self,
        position: &Position,
        missing: usize,
        rounds: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        self.gather(position, meter)?;
        let needed = missing as i64 * i64::from(ONE);
        // Each step aims at a bound this far below what is needed. The margin shrinks, as steps must.
        let mut margin = ONE as f32 * 0.5;
        let shrink = 1.0 - 3.0 / rounds as f32;
        let mut is_refuted = false;
        for _ in 0..rounds {
            meter.tick(self.cells.len())?;
            let surplus = self.capacity() - needed;
            is_refuted = surplus < 0;
            if is_refuted || !self.reprice(surplus as f32 + margin) {
                break;
            }
            margin *= shrink;
        }
        for line in &self.lines {
            self.last_prices[line.line as usize] = line.price;
        }
        Ok(is_refuted)
    }

    /// Copies the position's open cells, and their lines with their last prices.
    fn gather(&mut self, position: &Position, meter: &mut Meter) -> Result<(), Stopped> {
        let grid = position.grid();
        self.last_prices.resize(grid.line_count(), 0);
        self.places.resize(grid.line_count(), ABSENT);
        for line in self.lines.drain(..) {
            self.places[line.line as usize] = ABSENT;
        }
        self.cells.clear();
        self.cells.reserve_exact(position.open_count());
        self.row_ends.clear();
        for row in position.live_rows() {
            meter.tick(grid.members(row).len())?;
            for cell in position.open_in(row) {
                let [_, lines @ ..] = grid.lines(cell);
                let places = lines.map(|line| self.place_of(line));
                self.cells.push(places);
            }
            self.row_ends.push(self.cells.len());
        }
        Ok(())
    }

    fn place_of(&mut self, line: usize) -> u32 {
        if self.places[line] == ABSENT {
            self.places[line] = self.lines.len() as u32;
            self.lines.push(PricedLine {
                line: line as u32,
                price: self.last_prices[line],
                demand: 0,
                direction: 0.0,
            });
        }
        self.places[line]
    }

    /// The bound at the present prices. Notes the demand for each line.
    fn capacity(&mut self) -> i64 {
        let lines = &mut self.lines[..];
        let mut capacity = 0;
        for line in lines.iter_mut() {
            capacity += i64::from(line.price);
            line.demand = 0;
        }
        let mut start = 0;
        for &end in &self.row_ends {
            // The cost in the high half and the cell in the low: one minimum, and no branch.
            let mut cheapest = i64::MAX;
            for (&[col, rising, falling], cell) in self.cells[start..end].iter().zip(start..) {
                let price = |place: u32| lines[place as usize].price;
                let cost = price(col) + price(rising) + price(falling);
                cheapest = cheapest.min(i64::from(cost) << 32 | cell as i64);
            }
            let earnings = i64::from(ONE) - (cheapest >> 32);
            if earnings > 0 {
                capacity += earnings;
                for place in self.cells[cheapest as u32 as usize] {
                    lines[place as usize].demand += 1;
                }
            }
            start = end;
        }
        capacity
    }

    /// Moves the prices far enough to lower a linear bound by `fall`. False if no step can lower it.
    fn reprice(&mut self, fall: f32) -> bool {
        let mut length_squared = 0.0;
        for line in &mut self.lines {
            let direction = (line.demand - 1) as f32 + MOMENTUM * line.direction;
            let is_stuck = (line.price == 0) & (direction < 0.0);
            line.direction = if is_stuck { 0.0 } else { direction };
            length_squared += line.direction * line.direction;
        }
        if length_squared < 0.01 {
            return false;
        }
        let step = fall / length_squared;
        for line in &mut self.lines {
            let change = (step * line.direction) as i32;
            line.price = line.price.saturating_add(change).clamp(0, ONE);
        }
        true
    }
}
