use super::error::Note;
use crate::{Placement, Puzzle, Square};

/// Stands for the column of a row that has no queen.
pub(super) const NO_QUEEN: u32 = u32::MAX;

/// A board as a [`BoardReader`](crate::BoardReader) found it: well formed, but not yet checked.
#[derive(Clone, Debug)]
pub struct ParsedBoard {
    pub(super) line: usize,
    pub(super) puzzle: Puzzle,
    pub(super) notes: Vec<Note>,
}

/// Queens in reading order: first those that came one a row from the top, then the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct Queens {
    pub(super) columns: Vec<u32>,
    pub(super) rest: Vec<(u32, u32)>,
}

impl Queens {
    pub(super) fn iter(&self) -> impl Iterator<Item = Square> + Clone {
        let by_row = (0..).zip(self.columns.iter().copied());
        by_row
            .filter(|&(_, col)| col != NO_QUEEN)
            .chain(self.rest.iter().copied())
            .map(|(row, col)| Square::new(row as usize, col as usize))
    }

    pub(super) fn into_placement(self, size: usize) -> Placement {
        match self.rest.is_empty() && !self.columns.contains(&NO_QUEEN) {
            true => Placement::from_columns(size, self.columns),
            false => Placement::from_sorted(size, self.iter()),
        }
    }
}

impl ParsedBoard {
    /// The line on which the board begins, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What looks like a mistake in the board, though it was read.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The board as a puzzle whose given queens are its queens.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }
}
