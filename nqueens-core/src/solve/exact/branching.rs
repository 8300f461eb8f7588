//! Which cell to try next.

use super::error::MAX_EXACT_FREE_ROWS;
use super::position::Position;
use crate::random::Random;

/// The low bits of a score give way to its line's number, so that one minimum finds both.
const LINE_MASK: i32 = (2 * MAX_EXACT_FREE_ROWS).next_power_of_two() as i32 - 1;

/// Branches on the row or column with the lowest (alternatives ÷ failures that it has caused).
#[derive(Clone, Debug)]
pub(super) struct Branching {
    failures: Vec<u64>,
    /// The reciprocals of `failures`.
    ease: Vec<f32>,
    random: Random,
    is_seeded: bool,
}

impl Branching {
    pub(super) fn new(side: usize, seed: Option<u64>) -> Self {
        Self {
            failures: vec![1; 2 * side],
            ease: vec![1.0; 2 * side],
            random: Random::new(seed.unwrap_or(0)),
            is_seeded: seed.is_some(),
        }
    }

    #[inline]
    pub(super) fn blame(&mut self, line: usize) {
        self.failures[line] += 1;
        self.ease[line] = 1.0 / self.failures[line] as f32;
    }

    /// An open cell, and whether the `missing` queens cannot do without it.
    #[inline]
    pub(super) fn choose(&mut self, position: &Position, missing: usize) -> Option<(u32, bool)> {
        let side = position.grid().side();
        let [spare_rows, spare_cols] = position.live().map(|live| live > missing);
        let row = self.lowest_score(position, 0, spare_rows);
        let col = self.lowest_score(position, side, spare_cols);
        let line = (row.min(col) & LINE_MASK) as usize;
        let count = *position.counts().get(line)?;
        if count == 1 {
            let may_stay_empty = if line < side { spare_rows } else { spare_cols };
            return Some((position.open_in(line).next()?, !may_stay_empty));
        }
        let cell = if self.is_seeded {
            position
                .open_in(line)
                .nth(self.random.below(count as usize))
        } else {
            // The cell that the line across it needs most is the likeliest to be right.
            let across = usize::from(line < side);
            position.open_in(line).min_by_key(|&cell| {
                let count = position.counts()[position.grid().lines(cell)[across]];
                u64::from(count) << 32 | self.random.next_u64() >> 32
            })
        };
        Some((cell?, false))
    }

    /// Over the rows or the columns, which start at line `first`. Written to be vectorised.
    #[inline]
    fn lowest_score(&self, position: &Position, first: usize, may_stay_empty: bool) -> i32 {
        let lines = first..first + position.grid().side();
        // To stay empty is one more alternative. The fraction lets failures break ties at zero.
        let offset = if may_stay_empty { 0.0 } else { -0.999_999 };
        let (counts, ease) = (&position.counts()[lines.clone()], &self.ease[lines]);
        let mut lowest = i32::MAX;
        for (index, (&count, &ease)) in counts.iter().zip(ease).enumerate() {
            // Positive floats sort as their bits do.
            let score = ((count as i32 as f32 + offset) * ease).to_bits() as i32;
            let score = score & !LINE_MASK | (first + index) as i32;
            lowest = lowest.min(if count == 0 { i32::MAX } else { score });
        }
        lowest
    }
}
