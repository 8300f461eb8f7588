//! What Play and the editor ask of the worker, and what it answers.

use nqueens_core::{Difficulty, Square};
use serde::{Deserialize, Serialize};

use crate::game::{Draft, Hint, Kind, Position, Sighting};

#[derive(Debug, Serialize, Deserialize)]
pub enum Task {
    Puzzle {
        /// `None` for a classic board.
        stars: Option<usize>,
        size: usize,
        #[serde(with = "as_text")]
        level: Difficulty,
        seed: u32,
    },
    /// The puzzle of the day YYYYMMDD.
    Daily {
        kind: Kind,
        day: u32,
    },
    Hint(#[serde(with = "as_text")] Position),
    /// With a seed.
    Complete(#[serde(with = "as_text")] Position, u32),
    Grade(#[serde(with = "as_text")] Draft),
    /// Makes a draft of text in any form that the core reads.
    Read {
        text: String,
        /// For a grid of regions that does not say.
        stars: usize,
    },
    Screenshot {
        #[serde(with = "serde_bytes")]
        rgba: Vec<u8>,
        width: usize,
        height: usize,
    },
}

/// Each `String` is words for the player.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// With its difficulty score.
    Puzzle(#[serde(with = "as_text")] Position, Option<u32>, String),
    Hint(Hint),
    Solution(#[serde(with = "as_text")] Position, String),
    Grade(Verdict),
    Draft(#[serde(with = "as_text")] Draft, String),
    Screenshot(#[serde(with = "as_text")] Draft, Sighting),
    /// Why there is none of those.
    Refusal(String),
}

/// How many answers a board has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    None,
    /// One, which reasoning of this level reaches, and its difficulty score.
    Reasoned(#[serde(with = "as_text")] Difficulty, Option<u32>),
    /// One, which takes a search.
    Search,
    /// With the queens of two of them, each as (row, column).
    Several([Vec<(usize, usize)>; 2]),
}

pub(super) fn pairs(squares: impl IntoIterator<Item = Square>) -> Vec<(usize, usize)> {
    squares.into_iter().map(Square::into).collect()
}

/// Sends a value as the text that it displays as and parses from.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&value.to_string())
    }

    pub fn deserialize<'de, T, D>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        (String::deserialize(from)?.parse()).map_err(de::Error::custom)
    }
}
