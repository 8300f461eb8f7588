//! Local search for a board that need not be full: the settled queens are one at every moment.

use super::{LocalSearch, Patience};
use crate::solve::{Frame, Halt, Meter};
use crate::{Square, Stopped};

impl LocalSearch {
    /// Up to `wanted` safe queens, top row first: the most that it had when it stalled or was
    /// stopped. Also a number of queens that no board passes.
    pub(crate) fn pack(
        frame: Frame,
        seed: u64,
        wanted: usize,
        meter: &mut Meter,
    ) -> (Vec<Square>, usize) {
        let slots = frame.slots();
        let mut search = Self::without_queens(frame, seed);
        let (mut best, mut room) = (Vec::new(), slots);
        if search.fill(meter).is_ok()
            && search.settled_count() < wanted
            && let Ok(dead_lines) = search.dead_lines(meter)
        {
            room -= dead_lines;
            let mut kept_at = meter.steps();
            while search.settled_count() < wanted.min(room) {
                // A forced move may lose queens. A copy costs a step a slot, so copies are spaced.
                if search.settled_count() > best.len() && meter.steps() - kept_at >= slots as u64 {
                    (best, kept_at) = (search.settled(wanted), meter.steps());
                }
                match search.next_swap(Patience::Short, meter) {
                    // A dead line, whose queen stays loose.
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

    /// The number of free rows that the clues leave no square, or of such columns if that is
    /// larger. Each of them holds a loose queen.
    fn dead_lines(&self, meter: &mut Meter) -> Result<usize, Stopped> {
        let slots = self.columns.len();
        let allows = |row, col| self.frame.allows(self.frame.square(row, self.columns[col]));
        let (mut rows, mut columns) = (0, 0);
        for slot in (0..slots).filter(|&slot| self.is_loose.contains(slot)) {
            let in_row = (0..slots).position(|other| allows(slot, other));
            let in_column = (0..slots).position(|other| allows(other, slot));
            meter.tick(1 + in_row.unwrap_or(slots) + in_column.unwrap_or(slots))?;
            rows += usize::from(in_row.is_none());
            columns += usize::from(in_column.is_none());
        }
        Ok(rows.max(columns))
    }

    fn settled_count(&self) -> usize {
        self.columns.len() - self.loose_count
    }

    fn settled(&self, most: usize) -> Vec<Square> {
        let slots = (0..self.columns.len()).filter(|&slot| !self.is_loose.contains(slot));
        slots.map(|slot| self.queen(slot)).take(most).collect()
    }
}
