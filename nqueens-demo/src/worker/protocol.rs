//! The messages between the page and the worker. They are never stored, so they have no version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::browse::{Answer, Query};
use super::{Clues, Film, Frame, Overview};
use crate::game::Level;

/// Positions travel as the text that links hold.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Puzzle {
        size: usize,
        level: Level,
        seed: u32,
    },
    /// The puzzle of the day YYYYMMDD.
    Daily(u32),
    Hint {
        position: String,
    },
    Complete {
        position: String,
        seed: u32,
    },
    Browse(Query),
    /// A short count, so that the browser has optimised the counter before a long one.
    WarmUp,
    /// A puzzle to watch a search on.
    Clues {
        size: usize,
        seed: u32,
    },
    /// The first frame of a film comes after its [`Overview`].
    Frame {
        film: Film,
        step: u32,
    },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Position { text: String, news: String },
    Advice(Advice),
    Progress { permille: u32 },
    Browse(Answer),
    Clues(Clues),
    Overview(Overview),
    Frame(Frame),
    Failed(String),
}

impl Reply {
    /// For a message that cannot be read, as when the site was updated under an open page.
    pub fn out_of_date() -> Self {
        Self::Failed("This page is out of date. Please reload it.".into())
    }
}

/// A hint, with the squares to point at, each as (row, column).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub text: String,
    /// The argument behind `text`, where it takes more than a sentence.
    pub steps: Vec<String>,
    pub targets: Vec<(usize, usize)>,
    pub because: Vec<(usize, usize)>,
    pub ruled_out: Vec<(usize, usize)>,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
