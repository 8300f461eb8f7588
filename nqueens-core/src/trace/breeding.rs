//! Drives the solver's own evolution, an operator at a time.

use crate::solve::{Event, Meter, Population};

#[derive(Clone, Debug)]
pub(super) struct Breeding {
    pub(super) population: Population,
    /// If not, only whole generations are told.
    shows_children: bool,
    next: Next,
}

#[derive(Clone, Copy, Debug)]
enum Next {
    /// Tell of the present generation.
    Announce,
    /// End the run, or begin on a generation.
    Verdict,
    Select,
    Cross {
        second_parent: usize,
    },
    Mutate,
    Score,
    KeepElite,
    Replace,
}

impl Breeding {
    pub(super) fn new(population: Population, shows_children: bool) -> Self {
        Self {
            population,
            shows_children,
            next: Next::Announce,
        }
    }

    pub(super) fn step(&mut self, meter: &mut Meter) -> Event {
        loop {
            match self.operate(meter) {
                Some(event @ (Event::Generation(_) | Event::Solved | Event::GaveUp)) => {
                    return event;
                }
                Some(event) if self.shows_children => return event,
                _ => {}
            }
        }
    }

    /// Does the next thing, which may be worth no event.
    fn operate(&mut self, meter: &mut Meter) -> Option<Event> {
        let population = &mut self.population;
        let (next, event) = match self.next {
            Next::Announce => {
                let generation = Event::Generation(population.generation());
                (Next::Verdict, Some(generation))
            }
            Next::Verdict if population.generation().best_conflicts == 0 => {
                return Some(Event::Solved);
            }
            Next::Verdict if population.is_out_of_budget() => return Some(Event::GaveUp),
            Next::Verdict => (Next::Select, None),
            Next::Select if population.has_all_children() => (Next::KeepElite, None),
            Next::Select => {
                let child = population.children();
                let (parents, tournaments) = population.select();
                let second_parent = parents[1];
                let event = Event::Select {
                    child,
                    parents,
                    tournaments,
                };
                (Next::Cross { second_parent }, Some(event))
            }
            Next::Cross { second_parent } => {
                let rows = population.cross(second_parent);
                (Next::Mutate, Some(Event::Cross { rows }))
            }
            Next::Mutate => {
                let rows = population.mutate();
                (Next::Score, Some(Event::Mutate { rows }))
            }
            Next::Score => match population.finish_child(meter) {
                Ok(()) => (Next::Select, population.repairs().then_some(Event::Repair)),
                Err(_) => return Some(Event::GaveUp),
            },
            Next::KeepElite => {
                let elite = population.keep_elite();
                (Next::Replace, elite.map(|parent| Event::Survive { parent }))
            }
            Next::Replace => {
                population.replace_with_children();
                (Next::Announce, None)
            }
        };
        self.next = next;
        event
    }
}
