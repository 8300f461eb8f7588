//! A place in a trace, with all that has been counted on the way to it.

use std::rc::Rc;

use nqueens_core::solving::Generation;
use nqueens_core::{Breach, Event, Puzzle, Square, Trace};

use super::start::start;
use crate::worker::protocol::Result;
use crate::worker::{Algorithm, Branch, Family, Film, MAX_STEPS};

#[derive(Clone)]
pub struct Playhead {
    pub film: Rc<Film>,
    pub puzzle: Rc<Puzzle>,
    pub trace: Trace,
    pub step: u32,
    /// What this step did. Only evolution's step 0 does anything.
    pub event: Option<Event>,
    pub counts: Counts,
    pub tree: Vec<Vec<Branch>>,
    /// Annealing's, from its first proposal after a start.
    pub temperature: Option<f64>,
    pub generation: Option<Generation>,
    pub family: Option<Family>,
    /// Whether this generation holds the fittest board of the one before.
    pub has_survivor: bool,
    /// In local search, the conflicts before this step.
    pub conflicts_before: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub placed: u32,
    pub rejected: u32,
    pub taken_back: u32,
    pub solutions: u32,
    /// Made or proposed.
    pub moves: u32,
    pub uphill_accepted: u32,
    pub restarts: u32,
    /// Begun in this generation.
    pub children: u32,
}

impl Playhead {
    pub fn new(film: &Film) -> Result<Self> {
        let (puzzle, trace) = start(film)?;
        let mut head = Self {
            film: Rc::new(film.clone()),
            puzzle: Rc::new(puzzle),
            trace,
            step: 0,
            event: None,
            counts: Counts::default(),
            tree: Vec::new(),
            temperature: None,
            generation: None,
            family: None,
            has_survivor: false,
            conflicts_before: 0,
        };
        match film.algorithm {
            Algorithm::Backtracking if head.clash().is_none() => head.tree.push(Vec::new()),
            Algorithm::Evolution => {
                head.advance();
                head.step = 0;
            }
            _ => {}
        }
        Ok(head)
    }

    /// Two queens that attack each other, and that the search may not move.
    pub fn clash(&self) -> Option<(Square, Square)> {
        match self.puzzle.check(self.puzzle.given()) {
            Err(Breach::Attack(one, other)) => Some((one, other)),
            _ => None,
        }
    }

    /// Whether every row has its queen. Until then, few conflicts are no sign of progress.
    pub fn is_board_full(&self) -> bool {
        self.trace.board().queens().len() >= self.film.size
    }

    pub fn search_goes_on(&self) -> bool {
        self.trace.clone().next().is_some()
    }

    /// Tells whether there was another step.
    pub fn advance(&mut self) -> bool {
        if self.film.algorithm == Algorithm::LocalSearch {
            self.conflicts_before = self.trace.conflicts();
        }
        let mut event = (self.step < MAX_STEPS).then(|| self.trace.next()).flatten();
        // `Survive` gets no step of its own, so that all generations have equally many steps.
        self.has_survivor = matches!(event, Some(Event::Survive { .. }));
        if self.has_survivor {
            event = self.trace.next();
        }
        if let Some(event) = event {
            self.step += 1;
            self.event = Some(event);
            self.count(event);
            self.grow_tree(event);
            self.follow_family(event);
        }
        event.is_some()
    }

    fn count(&mut self, event: Event) {
        let counts = &mut self.counts;
        match event {
            Event::Place { .. } => counts.placed += 1,
            Event::Reject { .. } | Event::Blocked { .. } => counts.rejected += 1,
            Event::TakeBack { .. } => counts.taken_back += 1,
            Event::Solved => counts.solutions += 1,
            Event::Swap { .. } | Event::Move { .. } => counts.moves += 1,
            Event::Propose {
                change,
                accepted,
                temperature,
                ..
            } => {
                counts.moves += 1;
                counts.uphill_accepted += u32::from(change > 0 && accepted);
                self.temperature = Some(temperature);
            }
            Event::Restart => {
                counts.restarts += 1;
                self.temperature = None;
            }
            Event::Select { .. } => counts.children += 1,
            Event::Generation(generation) => {
                counts.children = 0;
                self.generation = Some(generation);
            }
            _ => {}
        }
    }

    fn grow_tree(&mut self, event: Event) -> Option<()> {
        let row = self.tree.last_mut()?;
        match event {
            Event::Reject { .. } | Event::Blocked { .. } => row.push(Branch::Rejected),
            Event::Place { .. } => {
                row.push(Branch::Open { solutions: 0 });
                self.tree.push(Vec::new());
            }
            Event::TakeBack { .. } => {
                self.tree.pop();
                let branch = self.tree.last_mut()?.last_mut()?;
                if let Branch::Open { solutions } = *branch {
                    *branch = Branch::Closed { solutions };
                }
            }
            Event::Solved => {
                for branch in self.tree.iter_mut().filter_map(|row| row.last_mut()) {
                    if let Branch::Open { solutions } = branch {
                        *solutions += 1;
                    }
                }
            }
            _ => {}
        }
        Some(())
    }

    fn follow_family(&mut self, event: Event) {
        match (event, &mut self.family) {
            (
                Event::Select {
                    parents,
                    tournaments,
                    ..
                },
                family,
            ) => {
                *family = Some(Family {
                    parents,
                    tournaments,
                    ..Family::default()
                });
            }
            (Event::Cross { rows, .. }, Some(family)) => {
                (family.has_child, family.crossed_rows) = (true, rows);
            }
            (Event::Mutate { rows, .. }, Some(family)) => family.mutated_rows = rows,
            (_, family) => *family = None,
        }
    }
}
