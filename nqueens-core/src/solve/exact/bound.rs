//! When the quick search turns to the relaxation: seldom, unless that keeps cutting it short.

use super::position::Position;
use super::relaxation::Relaxation;
use crate::Stopped;
use crate::solve::meter::Meter;

const FEWEST_ROUNDS: u64 = 16;
const MOST_ROUNDS: u64 = 2000;
const LEAST_WORK_PER_ROUND: u64 = 16;
const MOST_WORK_PER_ROUND: u64 = 2048;

#[derive(Clone, Debug)]
pub(super) struct Bound {
    relaxation: Relaxation,
    /// The search work, for each open cell, that earns one round. Failures raise it and successes
    /// lower it, so that the bound costs little on boards where it does not help.
    work_per_round: u64,
}

impl Bound {
    pub(super) fn new() -> Self {
        Self {
            relaxation: Relaxation::default(),
            work_per_round: 4 * LEAST_WORK_PER_ROUND,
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
        let is_refuted = self.relaxation.refutes(position, missing, rounds, meter)?;
        let work_per_round = if is_refuted {
            self.work_per_round / 2
        } else {
            self.work_per_round + self.work_per_round.div_ceil(8)
        };
        self.work_per_round = work_per_round.clamp(LEAST_WORK_PER_ROUND, MOST_WORK_PER_ROUND);
        Ok(is_refuted)
    }
}
