//! The messages between the page and the worker. They are never stored, so they have no version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::browse::messages as browse;
use super::{Clues, Film, Frame, Overview, play};

/// What a job gives, or why it failed.
pub(super) type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Where replies go.
pub trait Outbox: Fn(Reply) + Clone + Send + Sync + 'static {}
impl<T: Fn(Reply) + Clone + Send + Sync + 'static> Outbox for T {}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Play(play::Task),
    Browse(browse::Query),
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
    Play(play::Answer),
    Progress { permille: u32 },
    Browse(browse::Answer),
    Clues(Clues),
    Overview(Overview),
    Frame(Box<Frame>),
    Failed(String),
}

impl Reply {
    /// For a message that cannot be read, as when the site was updated under an open page.
    pub fn out_of_date() -> Self {
        Self::Failed("This page is out of date. Please reload it.".into())
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
