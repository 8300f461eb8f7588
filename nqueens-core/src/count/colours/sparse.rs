//! The join where few pairs fit: tests a batch of visitors, and queues the lanes of those that fit
//! any.

use fearless_simd::prelude::*;

use super::block::{Lanes, has_any};
use super::board::members;
use super::pairs::{Filled, Visitor};
use super::queue::{BATCH, Pair, Queue};

#[derive(Default)]
pub(super) struct Sparse {
    queue: Queue,
    fitting: [Lanes; BATCH],
}

impl Sparse {
    /// Gives `take` the pairs of a block, now or in a later call. Their `label` comes from a
    /// visitor's index and the visitor.
    pub fn meet<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        table: Filled<N>,
        block: usize,
        visitors: &[Visitor],
        label: impl Fn(usize, &Visitor) -> usize,
        take: &mut dyn FnMut(&[Pair]),
    ) {
        for (first, batch) in (0..).step_by(BATCH).zip(visitors.chunks(BATCH)) {
            let fit = self.test(simd, table, batch);
            if fit != 0 {
                let labelled = |nth| (&self.fitting[nth], label(first + nth, &batch[nth]));
                vectorized!(
                    simd,
                    self.queue.push(simd, block, members(fit).map(labelled))
                );
                self.queue.shorten(simd, take);
            }
        }
    }

    /// Gives `take` the pairs that are still to come.
    pub fn finish<S: Simd>(&mut self, simd: S, take: &mut dyn FnMut(&[Pair])) {
        self.queue.empty(simd, take);
    }

    /// Keeps each visitor's fitting lanes, and returns a bit for each visitor that has any.
    fn test<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        table: Filled<N>,
        batch: &[Visitor],
    ) -> u32 {
        vectorized!(simd, {
            let mut fit = 0;
            for (visitor, kept) in batch.iter().zip(&mut self.fitting).rev() {
                let fitting = table.fitting(simd, visitor);
                fitting.store_array(&mut kept.0);
                fit = 2 * fit + u32::from(has_any(fitting));
            }
            fit
        })
    }
}
