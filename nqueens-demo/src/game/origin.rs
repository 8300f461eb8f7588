//! What sort of game a board is, and where it came from.

use nqueens_core::{AnyPuzzle, Difficulty};
use serde::{Deserialize, Serialize};

/// The games that have a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Classic,
    Regions,
    TwoStars,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Regions, Self::TwoStars];

    /// The nearest game that has a daily puzzle.
    pub fn of(board: &AnyPuzzle) -> Self {
        Self::with_stars(board.as_regions().map(|puzzle| puzzle.stars()))
    }

    pub fn with_stars(stars: Option<usize>) -> Self {
        match stars {
            None => Self::Classic,
            Some(1) => Self::Regions,
            Some(_) => Self::TwoStars,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Regions => "regions",
            Self::TwoStars => "stars",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Regions => "Queens",
            Self::TwoStars => "Star Battle",
        }
    }

    /// The queens in each region, if there are regions.
    pub fn stars(self) -> Option<usize> {
        match self {
            Self::Classic => None,
            Self::Regions => Some(1),
            Self::TwoStars => Some(2),
        }
    }
}

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Free,
    Puzzle(Difficulty),
    /// The puzzle of a day, written as the number YYYYMMDD.
    Daily(u32),
}
