//! Local search, after Sosič and Gu: fill the rows greedily, then repair the rest by swaps.
//!
//! A queen is *settled* or *loose*. Settled queens are on allowed squares and never attack each
//! other, so a bit a diagonal is enough to tell whether a square is open. The search is over
//! when no queen is loose.
//!
//! When swaps stop helping, a queen is forced onto a square and displaces her attackers. That leaves
//! local minima such as `0 3 5 2 1 6 4`, where every swap makes things worse.

mod fill;
mod partial;
mod repair;
mod run;
mod state;

pub(crate) use run::Patience;
pub(crate) use state::LocalSearch;
