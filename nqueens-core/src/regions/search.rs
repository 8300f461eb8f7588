//! Exact search: put a queen in the unit with the least slack, or else cross that cell out.
//!
//! Most puzzles fall to that alone, at a few dozen nanoseconds a node. Only a branch that has
//! proved costly earns more: the player's rules are applied before its sibling is tried, and the
//! queen goes where the units have often been dead ends.

use super::layout::UNITS;
use super::position::{Position, State};
use crate::random::Random;
use crate::reason::{Cell, DeadEnd, Family, Field, rules};
use crate::{Control, Difficulty, Placement, Stopped};

/// Nodes between two looks at the [`Control`].
const NODES_PER_CHECK: u64 = 1 << 9;

/// A branch is costly once it has met this many dead ends since its start, or its last answer.
const COSTLY: u64 = 8;

/// Dead ends before the first restart. Each later run is half as long again.
const FIRST_RUN: u64 = 64;

/// The rules that repay their time at every node. Bands halve the nodes, but double their cost.
const QUICK_RULES: &[Family] = &[Family::Pair, Family::Unit, Family::Confinement];

/// The answers of a position, each once, in a repeatable order. Progress is reported in nodes.
pub(crate) struct Answers {
    /// `None` if it is plain that there is no answer.
    search: Option<Search>,
}

impl Answers {
    /// A seed gives them in a random order, though not a uniform one.
    pub(super) fn new(position: Option<Position>, seed: Option<u64>, control: &Control) -> Self {
        let search = position.map(|position| Search {
            random: seed.map(Random::new),
            ..Search::new(position, control)
        });
        Self { search }
    }

    /// The work so far: the queens that the search has placed or taken back.
    pub(crate) fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, Search::nodes)
    }

    /// The next answer. After `None` or an error, it must not be asked again.
    pub(crate) fn advance(&mut self) -> Result<Option<Placement>, Stopped> {
        let Some(search) = &mut self.search else {
            return Ok(None);
        };
        Ok(search.advance()?.then(|| search.position.queens()))
    }
}

#[derive(Clone)]
pub(super) struct Search {
    position: Position,
    control: Control,
    random: Option<Random>,
    choices: Vec<Choice>,
    nodes: u64,
    dead_ends: u64,
    /// The count of dead ends at the last answer. `None` before the first.
    at_last_answer: Option<u64>,
    /// How often each unit has been a dead end.
    blame: [u32; UNITS],
    next_restart: u64,
}

/// A queen that was placed by choice, and the state before it.
#[derive(Clone)]
struct Choice {
    before: State,
    cell: Cell,
    dead_ends: u64,
}

impl Search {
    pub(super) fn new(position: Position, control: &Control) -> Self {
        Self {
            position,
            control: control.clone(),
            random: None,
            choices: Vec::with_capacity(16),
            nodes: 0,
            dead_ends: 0,
            at_last_answer: None,
            blame: [0; UNITS],
            next_restart: FIRST_RUN,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Goes on to the next answer, and tells whether there is one.
    pub(super) fn advance(&mut self) -> Result<bool, Stopped> {
        let mut is_alive = self.at_last_answer.is_none();
        loop {
            if self.nodes.is_multiple_of(NODES_PER_CHECK) {
                self.control.report(self.nodes.into(), None);
                self.control.check()?;
            }
            self.nodes += 1;
            let ending = if !is_alive {
                let Some(choice) = self.choices.pop() else {
                    return Ok(false);
                };
                self.take_back(&choice)
            } else if self.position.is_solved() {
                self.at_last_answer = Some(self.dead_ends);
                return Ok(true);
            } else {
                self.restart_if_due();
                self.choose()
            };
            is_alive = ending.is_ok();
            if let Err(DeadEnd(unit)) = ending {
                self.dead_ends += 1;
                self.blame[unit] = self.blame[unit].saturating_add(1);
            }
        }
    }

    fn choose(&mut self) -> Result<(), DeadEnd> {
        let (unit, slack) = self.position.tightest();
        let weights = (slack > 0 && self.dead_ends > FIRST_RUN).then(|| self.weights());
        let cell = match (&mut self.random, &weights) {
            (Some(random), _) if slack > 0 => {
                let heaviest = weights.and_then(|it| (0..UNITS).max_by_key(|&unit| it[unit]));
                let cells = self.position.free_in(heaviest.unwrap_or(unit));
                Some(cells[random.below(cells.len())])
            }
            (_, Some(weights)) => self.position.heaviest_cell(weights),
            _ => self.position.first_free(unit),
        };
        let cell = cell.ok_or(DeadEnd(unit))?;
        if slack > 0 {
            self.choices.push(Choice {
                before: self.position.now(),
                cell,
                dead_ends: self.dead_ends,
            });
        }
        self.position.place(cell)?;
        if self.position.stars() > 1 && self.is_costly(0) {
            self.reason()?;
        }
        Ok(())
    }

    fn take_back(&mut self, choice: &Choice) -> Result<(), DeadEnd> {
        self.position.go_back(choice.before);
        self.position.cross(choice.cell)?;
        // With more stars the rules prune so much that, once they are earned, they stay on.
        let since = if self.position.stars() > 1 {
            0
        } else {
            choice.dead_ends
        };
        if self.is_costly(since) {
            self.reason()?;
        }
        Ok(())
    }

    fn reason(&mut self) -> Result<(), DeadEnd> {
        match self.choices.len() {
            0 => rules::deduce(&mut self.position, Difficulty::Medium)?,
            _ => rules::settle(&mut self.position, QUICK_RULES)?,
        };
        Ok(())
    }

    /// Whether many dead ends have come since there were `since`, and since the last answer.
    fn is_costly(&self, since: u64) -> bool {
        self.dead_ends - since.max(self.at_last_answer.unwrap_or(0)) >= COSTLY
    }

    /// For each open unit, a weight that rises with its dead ends and falls with its slack.
    fn weights(&self) -> [u64; UNITS] {
        let mut weights = [0; UNITS];
        for (unit, slack) in self.position.slacks() {
            let weight = ((u64::from(self.blame[unit]) + 1) << 16) / u64::from(slack + 1).pow(2);
            weights[unit] = weight + 1;
        }
        weights
    }

    /// An early bad choice can hide every answer for very long, so the search starts over now and
    /// then. That ends with the first answer, which a restart would give again.
    fn restart_if_due(&mut self) {
        if self.dead_ends >= self.next_restart && self.at_last_answer.is_none() {
            self.next_restart = self.dead_ends + FIRST_RUN + self.dead_ends / 2;
            if let Some(first) = self.choices.first() {
                self.position.go_back(first.before);
            }
            self.choices.clear();
        }
    }
}
