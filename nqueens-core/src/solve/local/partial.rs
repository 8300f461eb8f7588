//! Local search for a board that need not be full: at every moment, the settled queens are safe.

use super::run::Patience;
use super::state::LocalSearch;
use crate::Square;
use crate::solve::halt::Halt;
use crate::solve::matching;
use crate::solve::meter::Meter;
use crate::solve::remainder::Remainder;

impl LocalSearch {
    /// Up to `wanted` safe queens, top row first: the most that it had when it stalled or was
    /// stopped. Also a number of queens that no board passes. It makes no repairs for a board that
    /// cannot have the `least` number that is of use.
    pub(crate) fn place_safely(
        remainder: Remainder,
        seed: u64,
        [least, wanted]: [usize; 2],
        meter: &mut Meter,
    ) -> (Vec<Square>, usize) {
        let slots = remainder.slots();
        let mut search = Self::without_queens(remainder, seed);
        let (mut best, mut room) = (Vec::new(), slots);
        if search.fill(meter).is_ok()
            && search.settled_count() < wanted
            && let Ok(bound) = matching::room(&search.remainder, meter)
        {
            room = bound;
            let mut kept_at = meter.work();
            while least <= room && search.settled_count() < wanted.min(room) {
                // A forced move may lose queens. Copies of the best are spaced, to bound their cost.
                if search.settled_count() > best.len() && meter.work() - kept_at >= slots as u64 {
                    (best, kept_at) = (search.settled(wanted), meter.work());
                }
                match search.next_swap(Patience::Short, meter) {
                    // A line without an allowed square, whose queen stays loose.
                    Ok(_) | Err(Halt::Contradiction) => {}
                    Err(Halt::Stalled | Halt::Stopped) => break,
                }
            }
        }
        if search.settled_count() > best.len() {
            best = search.settled(wanted);
        }
        (best, room)
    }

    fn settled_count(&self) -> usize {
        self.columns.len() - self.loose_count
    }

    fn settled(&self, most: usize) -> Vec<Square> {
        let slots = (0..self.columns.len()).filter(|&slot| !self.is_loose.contains(slot));
        let mut queens = Vec::with_capacity(most.min(self.settled_count()));
        queens.extend(slots.map(|slot| self.queen(slot)).take(most));
        queens
    }
}
