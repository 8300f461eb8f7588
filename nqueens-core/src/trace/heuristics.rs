//! Drives the solvers' own local search and evolution, and tells what each step did.

use super::Event;
use crate::solve::{Conflicts, LocalSearch, Meter, Patience, Population};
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
            conflicts: Conflicts::new(search.frame(), shown.queens()),
            search,
            unshown,
        }
    }

    pub(super) fn step(&mut self, meter: &mut Meter) -> Event {
        if let Some(square) = self.unshown.pop() {
            self.conflicts.add(self.search.frame(), square);
            return Event::Place { square };
        }
        match self.search.next_swap(Patience::Full, meter) {
            Ok(Some(from)) => Event::Swap {
                from,
                to: self.conflicts.swap(self.search.frame(), from),
                conflicts: self.conflicts.total(),
            },
            Ok(None) => Event::Solved,
            Err(_) => Event::GaveUp,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Generations {
    pub(super) population: Population,
    has_started: bool,
}

impl Generations {
    pub(super) fn new(population: Population) -> Self {
        Self {
            population,
            has_started: false,
        }
    }

    pub(super) fn step(&mut self, meter: &mut Meter) -> Event {
        if self.has_started {
            if self.population.generation().best_conflicts == 0 {
                return Event::Solved;
            }
            if self.population.is_out_of_budget() || self.population.advance(meter).is_err() {
                return Event::GaveUp;
            }
        }
        self.has_started = true;
        Event::Generation(self.population.generation())
    }
}
