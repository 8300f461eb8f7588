//! What sort of game a board is, and where it came from.

use std::ops::RangeInclusive;

use nqueens_core::regions::Generator;
use nqueens_core::{Difficulty, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE};
use serde::{Deserialize, Serialize};

/// The games that have puzzles made for them, and a daily one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Classic,
    Regions,
    TwoStars,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Regions, Self::TwoStars];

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
            Self::Regions => "Regions",
            Self::TwoStars => "Two stars",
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

    /// The sizes at which puzzles can be made.
    pub fn sizes(self) -> RangeInclusive<usize> {
        (self.stars().and_then(Generator::sizes)).unwrap_or(MIN_PUZZLE_SIZE..=MAX_PUZZLE_SIZE)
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
