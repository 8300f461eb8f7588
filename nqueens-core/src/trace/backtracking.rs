//! Drives the solver's own backtracking, and names the attacker of each square that it rejects.

use crate::board::attacking_pairs;
use crate::solve::{Backtracking, Event, Meter, Remainder, Tried};
use crate::{Placement, Puzzle};

#[derive(Clone, Debug)]
pub(super) enum Tries {
    Search(Box<Backtracking>),
    /// The clues end the search before it starts. If two given queens clash, this event says so.
    RuledOut(Option<Event>),
}

impl Tries {
    pub(super) fn new(puzzle: &Puzzle, meter: &mut Meter) -> Self {
        match Remainder::new(puzzle, meter) {
            Ok(remainder) => Self::Search(Box::new(Backtracking::new(remainder))),
            Err(_) => {
                let clash = attacking_pairs(puzzle.given()).next();
                Self::RuledOut(clash.map(|(attacker, square)| Event::Reject { square, attacker }))
            }
        }
    }

    /// The next event, given the board that the events so far have made.
    pub(super) fn step(&mut self, board: &Placement) -> Option<Event> {
        let tried = match self {
            Self::Search(search) => search.step()?,
            Self::RuledOut(clash) => return clash.take(),
        };
        Some(match tried {
            Tried::Blocked(square) => Event::Blocked { square },
            Tried::Attacked(square) => Event::Reject {
                square,
                attacker: board.queens().find(|queen| queen.attacks(square))?,
            },
            Tried::Placed(square) => Event::Place { square },
            Tried::TookBack(square) => Event::TakeBack { square },
            Tried::Solved => Event::Solved,
        })
    }
}
