//! Simulated annealing, after Kirkpatrick, Gelatt and Vecchi: from a random board, propose to move
//! a random queen to a random square of her row. A move that adds Δ > 0 conflicts is accepted with
//! the chance e^(−Δ/T), and any other always. The temperature T falls in geometric stages.
//!
//! A board that freezes unsolved is dropped for a new one, which cools half as fast.

use super::assignment::{Assignment, Repair};
use crate::Square;
use crate::random::Random;
use crate::solve::event::Event;
use crate::solve::halt::Halt;
use crate::solve::meter::Meter;
use crate::solve::method::Method;

const HOT: f64 = 2.0;
const COOLING: f64 = 0.9;
/// Below this, fewer than one uphill move in 10^8 would be accepted.
const FROZEN: f64 = 0.05;
/// It gives up when this many boards have frozen.
const STARTS: u32 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Annealing {
    board: Assignment,
    random: Random,
    restarts: u32,
    stage: Stage,
}

/// A spell at one temperature.
#[derive(Clone, Copy, Debug)]
struct Stage {
    temperature: f64,
    /// The chance of a move that adds one conflict: e^(−1/T).
    chance_of_one: f64,
    draws: u64,
}

impl Stage {
    fn at(temperature: f64) -> Self {
        // `f64::exp` may round differently on another platform, and a seed must not. So this takes
        // a short series for a tiny fraction of the exponent, and squares the result back up.
        const HALVINGS: u32 = 20;
        let x = -1.0 / temperature / f64::from(1 << HALVINGS);
        let chance_of_one = (0..HALVINGS).fold(1.0 + x + x * x / 2.0, |power, _| power * power);
        Self {
            temperature,
            chance_of_one,
            draws: 0,
        }
    }

    fn chance(&self, added_conflicts: i64) -> f64 {
        (0..added_conflicts).fold(1.0, |chance, _| chance * self.chance_of_one)
    }
}

impl Repair for Annealing {
    const METHOD: Method = Method::Anneal;
    const MAX_SIZE: usize = 10_000;

    fn new(board: Assignment, seed: u64) -> Self {
        Self {
            board,
            random: Random::new(seed),
            restarts: 0,
            stage: Stage::at(HOT),
        }
    }

    #[inline]
    fn step(&mut self, meter: &mut Meter) -> Result<Event, Halt> {
        let (size, slots) = (self.board.remainder.size(), self.board.remainder.slots());
        if let Some(slot) = self.board.next_empty() {
            meter.tick(size)?;
            let square = self.random.choose(self.board.squares(slot));
            let square = square.ok_or(Halt::Contradiction)?;
            self.board.put_down(slot, square);
            return Ok(Event::Place { square });
        }
        if self.board.conflicts() == 0 {
            return Ok(Event::Solved);
        }
        // A draw of a blocked square takes time too, or a board with no moves would never freeze.
        loop {
            meter.tick(1)?;
            if self.stage.draws == ((slots * size) as u64) << self.restarts {
                self.stage = Stage::at(self.stage.temperature * COOLING);
            }
            if self.stage.temperature < FROZEN {
                return self.restart();
            }
            self.stage.draws += 1;
            let slot = self.random.below(slots);
            let from = self.board.queen(slot);
            let to = Square::new(from.row, self.random.below_except(size, from.col));
            if !self.board.remainder.is_blocked(to) {
                return Ok(self.propose(slot, to));
            }
        }
    }

    fn into_board(self) -> Assignment {
        self.board
    }
}

impl Annealing {
    #[inline]
    fn propose(&mut self, slot: usize, to: Square) -> Event {
        let from = self.board.lift(slot);
        let change = i64::from(self.board.attacks_on(to)) - i64::from(self.board.attacks_on(from));
        let chance = self.stage.chance(change);
        let accepted = change <= 0 || self.random.chance(chance);
        self.board.put_down(slot, if accepted { to } else { from });
        Event::Propose {
            from,
            to,
            change,
            temperature: self.stage.temperature,
            chance,
            accepted,
            conflicts: self.board.conflicts(),
        }
    }

    fn restart(&mut self) -> Result<Event, Halt> {
        self.restarts += 1;
        if self.restarts == STARTS {
            return Err(Halt::Stalled);
        }
        self.stage = Stage::at(HOT);
        self.board.clear();
        Ok(Event::Restart)
    }
}
