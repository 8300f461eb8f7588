#![doc = include_str!("../README.md")]
#![warn(missing_docs, missing_debug_implementations)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod any;
mod board;
mod census;
mod control;
mod count;
mod enumerate;
mod error;
mod format;
mod generate;
pub mod limits;
mod name;
mod random;
mod reason;
pub mod regions;
mod screenshot;
mod sheet;
mod solve;
mod trace;
mod verbs;
mod version;

pub use any::AnyPuzzle;
pub use board::{
    AsMarks, AttackLine, Breach, ChessName, Marks, Names, Notation, Placement, Puzzle, Solution,
    Square, Symmetry, Unit,
};
pub use census::count_unique;
pub(crate) use control::Stopped;
pub use control::{Control, Progress};
pub use count::{Counter, Shard, Tally, count};
pub use enumerate::{Placements, Solutions, solutions, unique_solutions};
pub use error::{Error, ErrorKind, ParseError, Setting};
pub use format::{BoardReader, Format, Formatted, ParsedBoard, Picture, ReadOptions};
pub use generate::{Generated, Generator, generate};
pub use reason::{Action, Advice, Difficulty, Grade, Rule, Step};
pub use screenshot::Screenshot;
pub use sheet::Sheet;
pub use solve::exact::Exact;
pub use solve::{Event, Evolution, Method, Outcome, Solver, solve};
pub use trace::Trace;

/// The settings and reports of a [`Counter`].
pub mod counting {
    pub use crate::count::{Estimate, MergeError, Scheme, Simd};
    pub use crate::verbs::Counted;
}

/// The reports of a [`Solver`], of [`Exact`] search and of [`rate`](AnyPuzzle::rate).
pub mod solving {
    pub use crate::reason::{Rating, Share};
    pub use crate::solve::exact::Most;
    pub use crate::solve::{Generation, GiveUpReason, Stats};
}

/// The manual's pages for programmers.
#[cfg(all(doc, not(doctest)))]
pub mod guide {
    include!(concat!(env!("OUT_DIR"), "/guide.rs"));
}
