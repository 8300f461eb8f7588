//! Exact search: complete a puzzle or prove that it cannot be done.
//!
//! The open squares of a puzzle's `setup` form a `grid`. A depth-first `search` plays on a
//! `position` of that grid, guided by `branching` and cut short by the `bound`. Counting and
//! listing hand the last rows to the `endgame`. `queries` holds the public type.

mod bound;
mod branching;
mod completions;
mod endgame;
mod error;
mod grid;
mod position;
mod queries;
mod race;
mod search;
mod setup;

pub use completions::Completions;
pub(crate) use error::Unready;
pub use error::{ExactError, MAX_EXACT_FREE_ROWS, MAX_EXACT_OPEN_SQUARES};
pub(crate) use position::{Mark, Position};
pub use queries::{Exact, Most};
