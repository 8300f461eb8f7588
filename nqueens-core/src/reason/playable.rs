//! What grades and hints need to know of a puzzle.

use std::sync::Arc;

use super::field::Field;
use super::step::Rule;
use crate::{Control, Error, Placement, Square};

/// A player's claim about a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Queen(Square),
    Cross(Square),
}

impl Mark {
    pub(crate) fn queen(&self) -> Option<Square> {
        match *self {
            Self::Queen(square) => Some(square),
            Self::Cross(_) => None,
        }
    }

    pub(crate) fn cross(&self) -> Option<Square> {
        match *self {
            Self::Cross(square) => Some(square),
            Self::Queen(_) => None,
        }
    }

    pub(super) fn agrees_with(self, answer: &Placement) -> bool {
        match self {
            Self::Queen(square) => answer.has_queen(square),
            Self::Cross(square) => !answer.has_queen(square),
        }
    }
}

pub(crate) type TwoAnswers = (Option<Placement>, Option<Placement>);

/// A kind of puzzle.
pub(crate) trait Playable {
    type Field: Field;

    fn size(&self) -> usize;

    /// The labels of its regions.
    fn labels(&self) -> Arc<[String]>;

    /// Whether the puzzle itself says what the mark does.
    fn is_clue(&self, mark: Mark) -> bool;

    /// The position after the marks. It may be `None` if they lead to no answer.
    fn field(&self, marks: &[Mark], control: &Control) -> Result<Option<Self::Field>, Error>;

    /// An answer that agrees with the marks, picked at random if there is a seed.
    fn answer(
        &self,
        marks: &[Mark],
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Option<Placement>, Error>;

    /// Two different answers, or as many as there are.
    fn two_answers(&self, control: &Control) -> Result<TwoAnswers, Error>;

    /// A rule that one of the player's `queens` can be seen to break.
    fn visible_fault(&self, queen: Square, queens: &[Square]) -> Option<Rule>;
}
