//! Holds some queens against the rules of either game.

use std::borrow::Cow;

use crate::any::Game;
use crate::limits::MAX_BREACHES;
use crate::{AsMarks, Breach, Placement, Square};

impl<'a> Game<'a> {
    pub(super) fn given(self) -> Cow<'a, Placement> {
        match self {
            Self::Classic(puzzle) => Cow::Borrowed(puzzle.given()),
            Self::Regions(puzzle) => Cow::Owned(Placement::from_sorted(puzzle.size(), [])),
        }
    }

    pub(super) fn check(self, answer: &impl AsMarks) -> Result<(), Breach> {
        match self {
            // This needs a few bits a row, where a list of faults needs bytes for each queen.
            Self::Classic(puzzle) => puzzle.check_placement(answer, puzzle.size()),
            Self::Regions(_) => self.faults(answer).into_iter().next().map_or(Ok(()), Err),
        }
    }

    pub(super) fn faults(self, answer: &impl AsMarks) -> Vec<Breach> {
        match (answer.with_given(&self.given()), self) {
            (Err(wrong_size), _) => vec![wrong_size],
            (Ok(board), Self::Classic(it)) => listed(it.clashes(&board).chain(it.gaps(&board))),
            (Ok(board), Self::Regions(it)) => listed(it.clashes(&board).chain(it.gaps(&board))),
        }
    }

    pub(super) fn breaches(self, queens: &Placement) -> Vec<Breach> {
        match (queens.joined(&self.given()), self) {
            (Err(wrong_size), _) => vec![wrong_size],
            (Ok(board), Self::Classic(puzzle)) => listed(puzzle.clashes(&board)),
            (Ok(board), Self::Regions(puzzle)) => listed(puzzle.clashes(&board)),
        }
    }

    pub(super) fn attackers(self, queens: &Placement, square: Square) -> Vec<Square> {
        match (queens.joined(&self.given()), self) {
            (Ok(board), Self::Classic(_)) if square.is_on_board(self.size()) => {
                board.queens().filter(|it| it.attacks(square)).collect()
            }
            (Ok(board), Self::Regions(puzzle)) => puzzle.ruling_out(&board, square),
            _ => Vec::new(),
        }
    }
}

fn listed(breaches: impl Iterator<Item = Breach>) -> Vec<Breach> {
    breaches.take(MAX_BREACHES).collect()
}
