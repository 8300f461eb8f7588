#![doc = include_str!("../README.md")]
#![warn(missing_docs, missing_debug_implementations)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod board;
mod census;
mod control;
mod count;
mod enumerate;
mod error;
mod format;
mod generate;
mod name;
mod random;
mod reason;
pub mod regions;
mod sheet;
mod solve;
mod trace;

pub use board::{
    AttackLine, BoardError, ChessName, MAX_SIZE, Placement, Puzzle, SizeError, Solution,
    SolutionError, Square, Symmetry,
};
pub use census::count_unique;
pub use control::{Control, Progress, Stopped};
pub use count::{
    CountError, Counter, Estimate, MAX_COUNT_SIZE, MergeError, Scheme, Shard, ShardError, Simd,
    Tally, TallyError, count,
};
pub use enumerate::{MAX_LIST_SIZE, Placements, Solutions, solutions, unique_solutions};
pub use error::Error;
pub use format::{
    AnyPuzzle, BoardReader, Format, FormatError, Formatted, MAX_BLOCKED_IN_FILE, MAX_GRID_SIZE,
    Note, ParseError, ParsedBoard, PuzzleReader, ReadOptions,
};
pub use generate::{
    GenerateError, Generated, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE, generate, generate_series,
};
pub use name::ParseNameError;
pub use reason::{
    Action, Advice, Difficulty, Exclusion, Fault, Grade, Hint, HintError, Line, Marks, Names,
    Reason, Rule, Step, Unit, hint,
};
pub use sheet::Sheet;
pub use solve::exact::{
    Completions, Exact, ExactError, MAX_EXACT_FREE_ROWS, MAX_EXACT_OPEN_SQUARES, Most,
};
pub use solve::{
    Event, Evolution, EvolutionError, Generation, GiveUpReason, MemoryError, Method, Outcome,
    SolveError, Solver, Stats, solve,
};
pub use trace::{MAX_TRACE_SIZE, Trace, TraceError};
