//! Exact search: complete a puzzle or prove that it cannot be done.
//!
//! The open squares of a puzzle's `setup` form a `grid`, and a search plays on a `position` of it.
//!
//! | Module | Job |
//! |---|---|
//! | `queries` | The public type |
//! | `completions`, `endgame` | Counting and listing |
//! | `race` | One board: takes out cells by `dominance`, and splits the rest into parts |
//! | `part` | Shares the work on one part among the next three |
//! | `quick` | A `tree` search of cheap nodes, with its `branching` and an occasional `bound` |
//! | `guided` | A `tree` search that follows the linear `relaxation`, tightened by `rings` |
//! | `shuffle` | Local search, for boards to beat |

mod bound;
mod branching;
mod completions;
mod dominance;
mod endgame;
mod grid;
mod guided;
mod part;
mod position;
mod queries;
mod quick;
mod race;
mod relaxation;
mod rings;
mod setup;
mod shuffle;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use position::{Mark, Position};
pub use queries::{Exact, Most};
