//! Drives the solver's own local search, and tells what each step did.

use crate::solve::{Conflicts, Event, LocalSearch, Meter, Patience};
use crate::{Placement, Square};

#[derive(Clone, Debug)]
pub(super) struct Swaps {
    search: LocalSearch,
    /// Queens of the greedy start that are yet to be shown, bottom row first.
    unshown: Vec<Square>,
    /// The search itself does not need these, so only a trace counts them.
    conflicts: Conflicts,
}

impl Swaps {
    /// `shown` holds the given queens, and may hold all the others.
    pub(super) fn new(search: LocalSearch, shown: &Placement) -> Self {
        let mut unshown: Vec<_> = search.queens().filter(|&q| !shown.has_queen(q)).collect();
        unshown.reverse();
        Self {
            conflicts: Conflicts::new(search.remainder(), shown.queens()),
            search,
            unshown,
        }
    }

    pub(super) fn step(&mut self, meter: &mut Meter) -> Event {
        if let Some(square) = self.unshown.pop() {
            self.conflicts.add(self.search.remainder(), square);
            return Event::Place { square };
        }
        match self.search.next_swap(Patience::Full, meter) {
            Ok(Some(from)) => Event::Swap {
                from,
                to: self.conflicts.swap(self.search.remainder(), from),
                conflicts: self.conflicts.total(),
            },
            Ok(None) => Event::Solved,
            Err(_) => Event::GaveUp,
        }
    }
}
