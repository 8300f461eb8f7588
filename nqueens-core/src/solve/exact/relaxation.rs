//! A proof by pricing that the open cells cannot hold enough queens.
//!
//! Give each column and diagonal a price of 0 or more, and let a queen earn 1 less the prices of
//! its three lines. Safe queens share no line, so
//!
//! ```text
//! queens ≤ Σ prices + Σ over the rows of max(0, the most that a cell of the row earns)
//! ```
//!
//! This sees shortages of lines (twenty rows that share nineteen columns, a triangular board) that
//! take a search exponential time. It holds for any prices and is evaluated in integers, so no
//! proof rests on rounding. A [`Ring`] is priced like a line that has room for several queens.
//!
//! The best prices are the duals of the linear relaxation, in which a cell may hold any *share* of
//! a queen. The method of multipliers finds both: in each *round* every cell's share grows or
//! shrinks with what it earns, and then overfull lines get dearer and the others cheaper.

use std::mem::take;

use super::grid::Grid;
use super::position::Position;
use super::rings::Ring;
use crate::Stopped;
use crate::random::Random;
use crate::solve::meter::Meter;

/// What a queen earns before prices, in fixed point.
const ONE: i32 = 1 << 20;
/// How much dearer a line would get if it held one queen too many.
const STIFFNESS: f32 = 0.2;
/// Rings overlap in many cells, so at the stiffness of a line their prices would swing.
const RING_STIFFNESS: f32 = STIFFNESS / 4.0;
/// How far a round takes each price towards the one that is called for.
const DAMPING: f32 = 0.5;
/// The bound is evaluated at the mean prices of this many rounds.
const ROUNDS_PER_BOUND: u64 = 8;
/// Rounds end once the bound can fall by no more than this part of its way to a proof…
const HOPELESS_PART: f32 = 0.3;
/// …and this part of a queen.
const NEGLIGIBLE: f32 = 0.02;

/// Shares and prices are kept from call to call: nearby positions have similar ones.
#[derive(Clone, Debug, Default)]
pub(super) struct Relaxation {
    /// For each cell of the grid.
    shares: Vec<f32>,
    /// The grid's lines, and then the rings.
    lines: Vec<Line>,
    /// For each of those, the price that its shares call for: its own, plus its stiffness times
    /// how far it is overfull. This may be below 0.
    next_prices: Vec<f32>,
    rings: Vec<Ring>,
    /// Each cell's rings, as places in `lines`. Empty while there are no rings.
    rings_by_cell: Vec<Vec<u32>>,
    /// The cells in a random order, in which rounds converge faster than row by row.
    order: Vec<u32>,
    seed: u64,
    /// What is left on the position that was last tried.
    open_cells: Vec<OpenCell>,
    open_lines: Vec<u32>,
    /// The rings of the first open cell, then those of the second, and so on.
    open_rings: Vec<u32>,
    /// The bound at the present prices, in fixed point.
    bound: i64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Line {
    price: f32,
    stiffness: f32,
    /// The sum of its prices since the bound was last evaluated.
    price_sum: f32,
    /// The price in the bound. A row's is the most that one of its cells earns.
    exact_price: i32,
    /// How many more queens it may hold, or 0 if it is not among the open lines.
    room: u32,
}

#[derive(Clone, Copy, Debug)]
struct OpenCell {
    cell: u32,
    lines: [u32; 4],
    ring_count: u32,
    share: f32,
}

impl OpenCell {
    /// Takes this cell's rings off the front of those of all the cells from here on.
    #[inline]
    fn take_rings<'a>(&self, rings: &mut &'a [u32]) -> &'a [u32] {
        let own;
        (own, *rings) = rings.split_at(self.ring_count as usize);
        own
    }

    /// What a queen here earns after the exact prices of all her lines and rings.
    #[inline]
    fn profit(&self, rings: &[u32], lines: &[Line]) -> i64 {
        let price = |&index: &u32| i64::from(lines[index as usize].exact_price);
        i64::from(ONE) - self.lines.iter().chain(rings).map(price).sum::<i64>()
    }
}

impl Relaxation {
    /// Where many sets of shares are equally good, the seed decides which it comes to.
    pub(super) fn seeded(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// Whether it is proven that `missing` more queens do not fit. It ends before `rounds` once
    /// the shares show that better prices would be of little use.
    pub(super) fn refutes(
        &mut self,
        position: &Position,
        missing: usize,
        rounds: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        self.gather(position, meter)?;
        let work = self.open_cells.len() + self.open_lines.len() + self.open_rings.len() / 2;
        for _ in 0..rounds.div_ceil(ROUNDS_PER_BOUND) {
            for _ in 0..ROUNDS_PER_BOUND {
                meter.tick(work)?;
                self.move_shares();
                self.move_prices();
            }
            self.bound = self.evaluate(position.grid().side());
            let bound = self.bound as f32 / ONE as f32;
            let (surplus, leeway) = (bound - missing as f32, bound - self.fitting_shares());
            if self.room() < missing || leeway < HOPELESS_PART * surplus + NEGLIGIBLE {
                break;
            }
        }
        for open in &self.open_cells {
            self.shares[open.cell as usize] = open.share;
        }
        Ok(self.room() < missing)
    }

    /// No more queens than this can be added to the position that was last tried.
    pub(super) fn room(&self) -> usize {
        (self.bound / i64::from(ONE)) as usize
    }

    /// That position's open cells, with their shares.
    pub(super) fn shares(&self) -> impl Iterator<Item = (u32, f32)> + Clone {
        self.open_cells.iter().map(|open| (open.cell, open.share))
    }

    /// Its cells that earn so much less than the best of their row that, with a queen there, the
    /// bound falls below `missing`.
    pub(super) fn too_dear(&self, missing: usize) -> impl Iterator<Item = u32> {
        let surplus = self.bound - missing as i64 * i64::from(ONE);
        let mut rings = &self.open_rings[..];
        let is_too_dear = move |open: &&OpenCell| {
            surplus + open.profit(open.take_rings(&mut rings), &self.lines) < 0
        };
        self.open_cells
            .iter()
            .filter(is_too_dear)
            .map(|open| open.cell)
    }

    /// Adds rings, and forgets the old ones that are free of charge.
    pub(super) fn add_rings(&mut self, grid: &Grid, mut new: Vec<Ring>) {
        self.close_lines();
        let old_lines = self.lines.split_off(grid.line_count());
        let old = take(&mut self.rings).into_iter().zip(old_lines);
        for (ring, line) in old.filter(|(_, line)| line.price > 0.0) {
            self.rings.push(ring);
            self.lines.push(line);
        }
        new.retain(|ring| !self.rings.contains(ring));
        self.rings.extend(new);
        self.lines
            .resize(grid.line_count() + self.rings.len(), Line::default());
        self.rings_by_cell.resize(grid.cell_count(), Vec::new());
        self.rings_by_cell.iter_mut().for_each(Vec::clear);
        for (ring, index) in self.rings.iter().zip(grid.line_count() as u32..) {
            for &cell in &ring.cells {
                self.rings_by_cell[cell as usize].push(index);
            }
        }
        // Loops of equal length in a row are predicted well.
        self.order
            .sort_by_key(|&cell| self.rings_by_cell[cell as usize].len());
    }

    fn close_lines(&mut self) {
        for index in self.open_lines.drain(..) {
            self.lines[index as usize].room = 0;
        }
    }

    fn open_line(&mut self, index: usize, room: u32, stiffness: f32) {
        let line = &mut self.lines[index];
        (line.room, line.stiffness) = (room, stiffness);
        self.next_prices[index] = line.price - stiffness * room as f32;
        self.open_lines.push(index as u32);
    }

    /// Copies the position's open cells, and lists their lines and rings.
    fn gather(&mut self, position: &Position, meter: &mut Meter) -> Result<(), Stopped> {
        let grid = position.grid();
        if self.order.is_empty() {
            self.order.extend(0..grid.cell_count() as u32);
            // In blocks, to stay within the cache.
            for block in self.order.chunks_mut(1 << 16) {
                meter.tick(block.len())?;
                Random::new(self.seed).shuffle(block);
            }
            self.shares = vec![0.0; grid.cell_count()];
            self.lines = vec![Line::default(); grid.line_count()];
        }
        self.next_prices.resize(self.lines.len(), 0.0);
        self.close_lines();
        self.gather_rings(position);
        self.open_rings.clear();
        self.open_cells.clear();
        self.open_cells.reserve_exact(position.open_count());
        for place in 0..self.order.len() {
            let cell = self.order[place];
            if !position.is_open(cell) {
                continue;
            }
            meter.tick(2)?;
            for line in grid.lines(cell) {
                if self.lines[line].room == 0 {
                    self.open_line(line, 1, STIFFNESS);
                }
            }
            let first_ring = self.open_rings.len();
            let rings = self.rings_by_cell.get(cell as usize).into_iter().flatten();
            self.open_rings
                .extend(rings.filter(|&&ring| self.lines[ring as usize].room > 0));
            let rings = &self.open_rings[first_ring..];
            let lines = grid.lines(cell).map(|line| line as u32);
            let (share, ring_count) = (self.shares[cell as usize], rings.len() as u32);
            for &index in lines.iter().chain(rings) {
                self.next_prices[index as usize] += self.lines[index as usize].stiffness * share;
            }
            self.open_cells.push(OpenCell {
                cell,
                lines,
                ring_count,
                share,
            });
        }
        Ok(())
    }

    /// Opens the rings that have enough open cells left to be overfilled.
    fn gather_rings(&mut self, position: &Position) {
        let first = position.grid().line_count();
        let mut rooms: Vec<u32> = self.rings.iter().map(|ring| ring.room).collect();
        for &queen in position.queens() {
            for &index in self.rings_by_cell.get(queen as usize).into_iter().flatten() {
                rooms[index as usize - first] -= 1;
            }
        }
        for (ring, room) in rooms.into_iter().enumerate() {
            let cells = self.rings[ring].cells.iter();
            if room > 0 && cells.filter(|&&cell| position.is_open(cell)).count() as u32 > 2 * room {
                self.open_line(first + ring, room, RING_STIFFNESS);
            }
        }
    }

    fn move_shares(&mut self) {
        let (prices, mut rings) = (&mut self.next_prices[..], &self.open_rings[..]);
        for open in &mut self.open_cells {
            let rings = open.take_rings(&mut rings);
            let [a, b, c, d] = open.lines.map(|line| prices[line as usize]);
            let mut cost = (positive(a) + positive(b)) + (positive(c) + positive(d));
            for &ring in rings {
                cost += positive(prices[ring as usize]);
            }
            // The step at which the cell would just break even, if all its prices moved with it.
            let step = 1.0 / (4.0 * STIFFNESS + RING_STIFFNESS * open.ring_count as f32);
            let share = positive(open.share + step * (1.0 - cost));
            let growth = share - open.share;
            open.share = share;
            for (line, price) in open.lines.into_iter().zip([a, b, c, d]) {
                prices[line as usize] = price + STIFFNESS * growth;
            }
            for &ring in rings {
                prices[ring as usize] += RING_STIFFNESS * growth;
            }
        }
    }

    fn move_prices(&mut self) {
        for &index in &self.open_lines {
            let line = &mut self.lines[index as usize];
            let next = &mut self.next_prices[index as usize];
            let price = positive(line.price + DAMPING * (*next - line.price));
            line.price_sum += price;
            *next += price - line.price;
            line.price = price;
        }
    }

    /// The bound at the present prices, on a grid with `side` rows.
    fn evaluate(&mut self, side: usize) -> i64 {
        let (lines, mut rings) = (&mut self.lines[..], &self.open_rings[..]);
        for &index in &self.open_lines {
            let line = &mut lines[index as usize];
            let mean = take(&mut line.price_sum) / ROUNDS_PER_BOUND as f32;
            let price = ((mean * ONE as f32) as i32).clamp(0, ONE);
            line.exact_price = if (index as usize) < side { 0 } else { price };
        }
        // Each row's price rises until none of its cells makes a profit.
        for open in &self.open_cells {
            let profit = open.profit(open.take_rings(&mut rings), lines);
            lines[open.lines[0] as usize].exact_price += profit.max(0) as i32;
        }
        let open = self.open_lines.iter().map(|&index| lines[index as usize]);
        open.map(|line| i64::from(line.exact_price) * i64::from(line.room))
            .sum()
    }

    /// The shares, less all that overfills a line. No prices bring the bound below this.
    fn fitting_shares(&self) -> f32 {
        let excess = |&index: &u32| {
            let line = self.lines[index as usize];
            positive(self.next_prices[index as usize] - line.price) / line.stiffness
        };
        let shares: f32 = self.open_cells.iter().map(|open| open.share).sum();
        shares - self.open_lines.iter().map(excess).sum::<f32>()
    }
}

/// `max(0.0)` in one instruction, as it need not mind NaN.
#[inline]
fn positive(number: f32) -> f32 {
    if number > 0.0 { number } else { 0.0 }
}
