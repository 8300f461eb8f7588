//! The largest jobs that the library takes. Past a limit, a call fails at once with
//! [`ErrorKind::Limit`](crate::ErrorKind::Limit).
//!
//! [`Evolution`](crate::Evolution) and [`Generator::sizes`](crate::Generator::sizes) have their own.

use crate::Error;

/// The size of any board.
pub const MAX_SIZE: usize = 100_000_000;

/// The size of an empty board that is counted. Past about 23 that takes a cluster.
pub const MAX_COUNT_SIZE: usize = 32;

/// The size of a board whose [symmetric solutions](crate::Counter::count_symmetric) are counted.
pub const MAX_SYMMETRIC_SIZE: usize = 64;

/// The size of a board on which [fewer queens than rows](crate::Counter::count_placements) are
/// counted.
pub const MAX_PLACEMENTS_SIZE: usize = 128;

/// The size of a board with clues that is [counted by square](crate::Counter::per_square).
pub const MAX_PER_SQUARE_SIZE: usize = 1024;

/// The size of a board that is listed in order.
pub const MAX_LIST_SIZE: usize = 32;

/// The size of a [`Trace`](crate::Trace).
pub const MAX_TRACE_SIZE: usize = 1000;

/// The rows without a given queen that [`Exact`](crate::Exact) search takes.
pub const MAX_EXACT_FREE_ROWS: usize = 10_000;

/// The squares, neither blocked nor attacked by a given queen, that [`Exact`](crate::Exact) search
/// takes: those of an empty 4096×4096 board. Each costs 40 to 75 bytes.
pub const MAX_EXACT_OPEN_SQUARES: usize = 1 << 24;

/// The size of a board that is read or written as a grid.
pub const MAX_GRID_SIZE: usize = 100_000;

/// The size of a region puzzle: a letter for each region.
pub const MAX_REGION_SIZE: usize = 26;

/// The queens in each row, column and region of a region puzzle.
pub const MAX_STARS: usize = 6;

/// The pixels of a [`Screenshot`](crate::Screenshot).
pub const MAX_PICTURE_PIXELS: usize = 50_000_000;

/// The width or height of a [`Screenshot`](crate::Screenshot): the most that a JPEG file can have.
pub const MAX_PICTURE_SIDE: usize = 65_535;

/// A list of [`breaches`](crate::AnyPuzzle::breaches) or [`faults`](crate::AnyPuzzle::faults) ends
/// after this many, since n queens on one line make n²/2 pairs.
pub const MAX_BREACHES: usize = 10_000;

/// Refuses a size past the limit of some `job`, such as "a trace".
pub(crate) fn check_size(size: usize, limit: usize, job: &str) -> Result<(), Error> {
    if size <= limit {
        return Ok(());
    }
    Err(Error::limit(format_args!(
        "size {size} is past the limit of {limit} for {job}"
    )))
}
