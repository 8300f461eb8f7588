//! One step of advice, as the worker sends it and the board shows it.

use nqueens_core::Square;
use serde::{Deserialize, Serialize};

use super::{Cell, Move, Position};

/// Its squares are (row, column).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// A sentence or two.
    pub text: String,
    /// The argument behind `text`, where it takes more.
    pub details: Vec<String>,
    /// A queen or a cross, which `targets` are to get or to lose.
    pub mark: Cell,
    pub is_removal: bool,
    pub targets: Vec<(usize, usize)>,
    /// The rows, columns and regions that it speaks of.
    pub units: Vec<(usize, usize)>,
    /// The other squares that it names.
    pub evidence: Vec<(usize, usize)>,
}

impl Hint {
    /// The targets on which the player has yet to do as it says.
    pub fn pending(&self, position: &Position) -> Vec<Square> {
        let targets = self.targets.iter().copied().map(Square::from);
        (targets.filter(|&one| (position.cell(one) == self.mark) == self.is_removal)).collect()
    }

    /// The moves that do the rest.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        match self.mark {
            Cell::Queen => self
                .pending(position)
                .into_iter()
                .map(Move::Queen)
                .collect(),
            _ => vec![Move::Crosses(self.pending(position))],
        }
    }

    /// Whether a move was on one of its squares, and left some of it to do.
    pub fn is_under_way(&self, before: &Position, after: &Position) -> bool {
        let is_changed = |&square: &Square| before.cell(square) != after.cell(square);
        self.pending(before).iter().any(is_changed) && !self.pending(after).is_empty()
    }
}
