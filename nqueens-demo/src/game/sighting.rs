//! What was read from a screenshot, and the player's repairs to it.

use nqueens_core::Square;
use serde::{Deserialize, Serialize};

use super::{Cell, Draft, Move, Origin, Paint, Position, squares};
use crate::fields::Problem;

/// What a screenshot shows apart from its regions, which are a [`Draft`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// In reading order.
    pub marks: Vec<Cell>,
    /// Whether the marks were left out, because some were unclear.
    pub lacks_marks: bool,
    /// The colour of each region.
    pub colours: Vec<[u8; 3]>,
    /// The board's left, top, right and bottom, in pixels.
    pub bounds: [usize; 4],
}

/// What a press on a square puts there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fix {
    Region(usize),
    /// The mark that is there already is taken away.
    Mark(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub draft: Draft,
    pub seen: Sighting,
}

impl Repair {
    pub fn mark(&self, Square { row, col }: Square) -> Cell {
        self.seen.marks[row * self.draft.size() + col]
    }

    pub fn marked(&self, mark: Cell) -> Vec<Square> {
        (squares(self.draft.size()).filter(|&square| self.mark(square) == mark)).collect()
    }

    pub fn fix(&mut self, square: Square, fix: Fix) {
        match fix {
            Fix::Region(index) => self.draft.set(square, Paint::Region(index)),
            Fix::Mark(mark) => {
                let at = &mut self.seen.marks[square.row * self.draft.size() + square.col];
                *at = if *at == mark { Cell::Empty } else { mark };
            }
        }
    }

    pub fn set_stars(&mut self, stars: usize) {
        self.draft = Draft::painted(self.draft.size(), Some(stars), |at| self.draft.at(at));
    }

    /// The game to go on with, or what keeps it from being one.
    pub fn position(&self) -> Result<Position, Problem> {
        let start = Position::start(self.draft.board()?, Origin::Free);
        let too_many = format!("it has more than {} queens", start.queens_needed());
        let crosses = self.marked(Cell::Cross).into_iter().map(Move::Cross);
        let queens = self.marked(Cell::Queen).into_iter().map(Move::Queen);
        (crosses
            .chain(queens)
            .try_fold(start, |position, one| position.after(&one)))
        .map_err(|_| too_many)
    }
}
