//! Local search for a board that need not be full: the settled queens are one at every moment.

use super::{LocalSearch, Patience};
use crate::Square;
use crate::solve::{Frame, Halt, Meter};

impl LocalSearch {
    /// Up to `wanted` safe queens, top row first: the most that it had when it stalled or was
    /// stopped. Also whether it met a free row or column that the clues leave no square.
    pub(crate) fn pack(
        frame: Frame,
        seed: u64,
        wanted: usize,
        patience: Patience,
        meter: &mut Meter,
    ) -> (Vec<Square>, bool) {
        let slots = frame.slots();
        let mut search = Self::without_queens(frame, seed);
        let (mut best, mut has_dead_line) = (Vec::new(), false);
        if search.fill(meter).is_ok() {
            let mut kept_at = meter.steps();
            while search.settled_count() < wanted.min(slots - usize::from(has_dead_line)) {
                // A forced move may lose queens. A copy costs a step a slot, so copies are spaced.
                if search.settled_count() > best.len() && meter.steps() - kept_at >= slots as u64 {
                    (best, kept_at) = (search.settled(wanted), meter.steps());
                }
                match search.next_swap(patience, meter) {
                    Ok(_) => {}
                    Err(Halt::Contradiction) => has_dead_line = true,
                    Err(Halt::Stalled | Halt::Stopped) => break,
                }
            }
        }
        if search.settled_count() > best.len() {
            best = search.settled(wanted);
        }
        (best, has_dead_line)
    }

    fn settled_count(&self) -> usize {
        self.columns.len() - self.loose_count
    }

    fn settled(&self, most: usize) -> Vec<Square> {
        let slots = (0..self.columns.len()).filter(|&slot| !self.is_loose.contains(slot));
        slots.map(|slot| self.queen(slot)).take(most).collect()
    }
}
