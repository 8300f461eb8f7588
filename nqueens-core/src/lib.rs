#![doc = include_str!("../README.md")]
#![warn(missing_docs, missing_debug_implementations)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod board;
mod control;
mod count;
mod enumerate;
mod format;
mod generate;
mod random;
mod solve;
mod trace;

pub use board::{
    BoardError, MAX_SIZE, Placement, Puzzle, SizeError, Solution, SolutionError, Square, Symmetry,
};
pub use control::{Control, Progress, Stopped};
pub use count::{
    CountError, Counter, Estimate, MAX_COUNT_SIZE, MergeError, Shard, ShardError, Simd, Tally,
    TallyError, count, count_unique,
};
pub use enumerate::{MAX_LIST_SIZE, Solutions, solutions, unique_solutions};
pub use format::*;
pub use generate::*;
pub use solve::exact::*;
pub use solve::*;
pub use trace::*;
