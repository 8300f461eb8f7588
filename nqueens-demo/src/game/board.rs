//! The two games behind one face: all that Play needs to know of their rules.

use std::ops::RangeInclusive;

use nqueens_core::regions::{self, Breach, RegionPuzzle};
use nqueens_core::{Placement, Puzzle, Square};

use super::Kind;

/// The sizes of a classic board.
pub const SIZES: RangeInclusive<usize> = 4..=16;
pub const REGION_SIZES: RangeInclusive<usize> = 4..=regions::MAX_SIZE;

/// Every square of a board, in reading order.
pub fn squares(size: usize) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |index| Square::new(index / size, index % size))
}

#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    Classic(Puzzle),
    Regions(RegionPuzzle),
}

impl Board {
    pub fn size(&self) -> usize {
        match self {
            Self::Classic(puzzle) => puzzle.size(),
            Self::Regions(puzzle) => puzzle.size(),
        }
    }

    pub fn regions(&self) -> Option<&RegionPuzzle> {
        match self {
            Self::Classic(_) => None,
            Self::Regions(puzzle) => Some(puzzle),
        }
    }

    pub fn stars(&self) -> Option<usize> {
        self.regions().map(RegionPuzzle::stars)
    }

    /// The nearest game that has puzzles made for it.
    pub fn kind(&self) -> Kind {
        match self.stars() {
            None => Kind::Classic,
            Some(1) => Kind::Regions,
            Some(_) => Kind::TwoStars,
        }
    }

    pub fn queens_needed(&self) -> usize {
        self.size() * self.stars().unwrap_or(1)
    }

    /// Whether it is a classic board with no clues.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Classic(puzzle) if puzzle.is_blank())
    }

    pub fn is_given(&self, square: Square) -> bool {
        matches!(self, Self::Classic(puzzle) if puzzle.given().has_queen(square))
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        matches!(self, Self::Classic(puzzle) if puzzle.is_blocked(square))
    }

    pub fn is_solved_by(&self, queens: &Placement) -> bool {
        match self {
            Self::Classic(puzzle) => puzzle.check(queens, puzzle.size()).is_ok(),
            Self::Regions(puzzle) => puzzle.check(queens).is_ok(),
        }
    }

    /// Whether `queens` leave no room for another on an empty square.
    pub fn rules_out(&self, queens: &Placement, square: Square) -> bool {
        match self {
            Self::Classic(_) => !queens.is_safe(square),
            Self::Regions(puzzle) => puzzle.attacks(queens, square),
        }
    }

    /// The groups of queens that cannot all stay.
    pub fn clashes(&self, queens: &Placement) -> Vec<Vec<Square>> {
        match self {
            Self::Classic(_) => queens.conflicts().map(|(a, b)| vec![a, b]).collect(),
            Self::Regions(puzzle) => (puzzle.breaches(queens).into_iter())
                .filter_map(|breach| match breach {
                    Breach::Touch(a, b) => Some(vec![a, b]),
                    Breach::TooMany { queens, .. } => Some(queens),
                    _ => None,
                })
                .collect(),
        }
    }
}
