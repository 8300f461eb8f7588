//! What Play and the editor ask of the worker. Boards travel as the text that links hold.

use serde::{Deserialize, Serialize};

use crate::game::{Hint, Kind, Level};

#[derive(Debug, Serialize, Deserialize)]
pub enum Task {
    Puzzle {
        kind: Kind,
        size: usize,
        level: Level,
        seed: u32,
    },
    /// The puzzle of the day YYYYMMDD.
    Daily {
        kind: Kind,
        day: u32,
    },
    Hint {
        position: String,
    },
    Complete {
        position: String,
        seed: u32,
    },
    Grade {
        draft: String,
    },
    /// Makes a draft of text in any form that the core reads.
    Read {
        text: String,
        /// For a grid of regions that does not say.
        stars: usize,
    },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Puzzle {
        position: String,
        news: String,
    },
    Hint(Hint),
    Solution {
        position: String,
        news: String,
    },
    Grade(Verdict),
    Draft {
        draft: String,
        news: String,
    },
    /// Why there is none of those.
    Refusal(String),
}

/// How many answers a board has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    None,
    /// With its level, if reasoning alone reaches the answer.
    One(Option<Level>),
    /// With the queens of two of them, each as (row, column).
    Several([Vec<(usize, usize)>; 2]),
}

pub(super) fn pairs(
    squares: impl IntoIterator<Item = nqueens_core::Square>,
) -> Vec<(usize, usize)> {
    squares.into_iter().map(|one| (one.row, one.col)).collect()
}
