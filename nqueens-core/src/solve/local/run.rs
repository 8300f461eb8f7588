//! The repair loop, and when it gives up.

use super::state::LocalSearch;
use crate::Square;
use crate::solve::halt::Halt;
use crate::solve::meter::Meter;
use crate::solve::method::Method;

/// Slow progress could go on for hours, so the whole repair gets this many times the work that
/// it may spend on one new low.
const WAITS_IN_ALL: u64 = 10;

/// How long the search waits for a new low in the number of loose queens.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Patience {
    /// Exact search is waiting to take over.
    Short,
    Full,
}

impl Patience {
    fn work(self, slots: usize) -> u64 {
        let slots = slots as u64;
        let (factor, ceiling) = match self {
            Self::Short => (2, 30_000_000),
            Self::Full => (200, 100_000_000),
        };
        let wanted = slots.saturating_pow(3).saturating_mul(factor);
        // One move may look at every queen, and a few such moves must fit.
        wanted.min(ceiling).max(20 * slots)
    }
}

impl LocalSearch {
    /// Swaps until the board is solved.
    pub(crate) fn run(&mut self, patience: Patience, meter: &mut Meter) -> Result<(), Halt> {
        while self.next_swap(patience, meter)?.is_some() {}
        Ok(())
    }

    /// Makes one swap and returns where its two queens stood, or `None` if the board is solved.
    pub(crate) fn next_swap(
        &mut self,
        patience: Patience,
        meter: &mut Meter,
    ) -> Result<Option<[Square; 2]>, Halt> {
        meter.record(Method::Local, self.swaps);
        let slots = self.remainder.slots();
        let wait = patience.work(slots);
        let deadline = *self.began_at.get_or_insert(meter.work()) + WAITS_IN_ALL * wait;
        while self.loose_count > 0 {
            meter.tick(1)?;
            let slot = self.pick_loose();
            if self.is_open(self.queen(slot)) {
                self.lift(slot);
                self.put_down(slot);
                continue;
            }
            if self.loose_count < self.fewest_loose {
                self.fewest_loose = self.loose_count;
                self.last_low_at = meter.work();
                self.stuck_since = meter.work();
                meter.set_progress(slots - self.loose_count, slots);
            }
            if meter.work() > deadline.min(self.last_low_at + wait) {
                return Err(Halt::Stalled);
            }
            if let Some(swap) = self.repair(slot, meter)? {
                self.swaps += 1;
                meter.record(Method::Local, self.swaps);
                return Ok(Some(swap));
            }
        }
        Ok(None)
    }

    /// A random loose queen. There must be one.
    fn pick_loose(&mut self) -> usize {
        loop {
            let index = self.random.below(self.loose.len());
            let slot = self.loose[index] as usize;
            if self.is_loose.contains(slot) {
                return slot;
            }
            self.loose.swap_remove(index);
            self.is_listed.remove(slot);
        }
    }
}
