//! Which cell to try next.

use super::position::Position;
use crate::limits::MAX_EXACT_FREE_ROWS;
use crate::random::Random;

/// A score's low bits are replaced by its line's number, so that one minimum finds both.
const LINE_MASK: i32 = (2 * MAX_EXACT_FREE_ROWS).next_power_of_two() as i32 - 1;

/// Of more cells than this, one is picked at random. On an open board a steady preference uses up
/// the edges first, and leaves an ending that has no solution.
const MOST_CELLS_TO_RANK: u32 = 12;

/// Branches on the row or column with the lowest (alternatives ÷ failures that it has caused).
#[derive(Clone, Debug)]
pub(super) struct Branching {
    failures: Vec<u64>,
    /// The reciprocals of `failures`.
    weights: Vec<f32>,
    random: Random,
    is_seeded: bool,
}

impl Branching {
    pub(super) fn new(side: usize, seed: Option<u64>) -> Self {
        Self {
            failures: vec![1; 2 * side],
            weights: vec![1.0; 2 * side],
            random: Random::new(seed.unwrap_or(0)),
            is_seeded: seed.is_some(),
        }
    }

    /// Notes that a row or column had a part in a failure.
    #[inline]
    pub(super) fn blame(&mut self, line: usize) {
        self.failures[line] += 1;
        self.weights[line] = 1.0 / self.failures[line] as f32;
    }

    /// An open cell, and how many choices its line leaves the `missing` queens, that cell included.
    #[inline]
    pub(super) fn choose(&mut self, position: &mut Position, missing: usize) -> Option<(u32, u32)> {
        let [spare_rows, spare_cols] = position.live().map(|live| live > missing);
        if !(spare_rows || spare_cols)
            && let Some(cell) = position.take_single()
        {
            return Some((cell, 1));
        }
        let side = position.grid().side();
        let row = self.lowest_score(position, 0, spare_rows);
        let col = self.lowest_score(position, side, spare_cols);
        let line = (row.min(col) & LINE_MASK) as usize;
        let may_stay_empty = if line < side { spare_rows } else { spare_cols };
        let choices = position.counts().get(line)? + u32::from(may_stay_empty);
        Some((self.pick_in(position, line)?, choices))
    }

    #[inline]
    fn pick_in(&mut self, position: &Position, line: usize) -> Option<u32> {
        let (counts, grid) = (position.counts(), position.grid());
        let mut cells = position.open_in(line);
        if self.is_seeded || counts[line] > MOST_CELLS_TO_RANK {
            return cells.nth(self.random.below(counts[line] as usize));
        }
        // A cell is likelier to be right the fewer alternatives its other line, row or column, has.
        cells.min_by_key(|&cell| {
            let across = grid.lines(cell)[usize::from(line < grid.side())];
            let score = (counts[across] - 1) as f32 * self.weights[across];
            (u64::from(score.to_bits()) << 32) | (self.random.next_u64() >> 32)
        })
    }

    /// The best line among the rows or the columns, which start at line `first`. Written
    /// to be vectorised.
    #[inline]
    fn lowest_score(&self, position: &Position, first: usize, may_stay_empty: bool) -> i32 {
        let lines = first..first + position.grid().side();
        // To stay empty is one more alternative. The fraction lets failures break ties at zero.
        let offset = if may_stay_empty { 0.0 } else { -0.999_999 };
        let (counts, weights) = (&position.counts()[lines.clone()], &self.weights[lines]);
        let mut lowest = i32::MAX;
        for (index, (&count, &weight)) in counts.iter().zip(weights).enumerate() {
            // Positive floats sort as their bits do.
            let score = ((count as i32 as f32 + offset) * weight).to_bits() as i32;
            let score = score & !LINE_MASK | (first + index) as i32;
            lowest = lowest.min(if count == 0 { i32::MAX } else { score });
        }
        lowest
    }
}
