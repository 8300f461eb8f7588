//! The greedy start: each row takes the first column on offer whose square is open.
//!
//! That takes about three offers a row, and leaves very few queens loose.

use super::state::LocalSearch;
use crate::Stopped;
use crate::solve::halt::Halt;
use crate::solve::meter::Meter;
use crate::solve::method::Method;
use crate::solve::remainder::Remainder;

/// Columns are shuffled in groups of this many, which fit in cache.
const GROUP: usize = 1 << 17;
/// A group is made of random strips of adjacent columns, whose diagonals share pages of memory.
const STRIP: usize = 1 << 11;
/// Offers between two turns to the meter.
const BATCH: usize = 1 << 10;
/// A row that has turned down this many columns takes the next, and is left for the repair.
const MAX_REFUSALS: usize = 128;

impl LocalSearch {
    /// Starts from a random, greedy board.
    pub(crate) fn new(remainder: Remainder, seed: u64, meter: &mut Meter) -> Result<Self, Halt> {
        let mut search = Self::without_queens(remainder, seed);
        search.fill(meter)?;
        Ok(search)
    }

    pub(super) fn fill(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        meter.record(Method::Local, 0);
        let size = self.remainder.size();
        let mut strips: Vec<usize> = (0..size).step_by(STRIP).collect();
        self.random.shuffle(&mut strips);

        let mut refused = Vec::with_capacity(self.remainder.slots());
        let mut group = Vec::new();
        let mut refusals = 0;
        while let Some(first) = strips.pop() {
            let strip = first..size.min(first + STRIP);
            meter.tick(strip.len())?;
            group.extend(self.remainder.free_columns(strip));
            if group.len() >= GROUP || strips.is_empty() {
                self.random.shuffle(&mut group);
                self.offer(&mut group, &mut refusals, meter)?;
                refused.append(&mut group);
            }
        }
        while !refused.is_empty() {
            self.offer(&mut refused, &mut refusals, meter)?;
        }
        Ok(())
    }

    /// Offers each column to the first empty row, and leaves the refused ones in `pool`, in order.
    fn offer(
        &mut self,
        pool: &mut Vec<u32>,
        refusals: &mut usize,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let slots = self.remainder.slots();
        let mut kept = 0;
        for first in (0..pool.len()).step_by(BATCH) {
            let batch = first..pool.len().min(first + BATCH);
            meter.set_progress(self.columns.len() - self.loose_count, slots);
            meter.tick(batch.len())?;
            for index in batch {
                let (slot, col) = (self.columns.len(), pool[index]);
                let square = self.remainder.square(slot, col);
                if self.is_open(square) {
                    self.diagonals.take(square);
                } else if *refusals < MAX_REFUSALS.min(slots - slot) {
                    *refusals += 1;
                    pool[kept] = col;
                    kept += 1;
                    continue;
                } else {
                    self.mark_loose(slot);
                }
                self.columns.push(col);
                *refusals = 0;
            }
        }
        pool.truncate(kept);
        Ok(())
    }
}
