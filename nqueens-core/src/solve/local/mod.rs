//! Local search, after Sosič and Gu: fill the rows greedily, then repair the rest by swaps.
//!
//! A queen is *settled* or *loose*. Settled queens are on allowed squares and never attack each
//! other, so a bit a diagonal is enough to tell whether a square is open. The search is over
//! when no queen is loose.

mod fill;
mod partial;
mod repair;
mod run;
mod state;

pub(crate) use run::Patience;
pub(crate) use state::LocalSearch;
