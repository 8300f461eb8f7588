//! Questions about all of a board's solutions, other than how many there are.
//!
//! `ranks` and `draw` answer theirs by a series of counts, and `squares` by one. `symmetric` and
//! `placements` are searches of their own, which run on the counter's threads.

mod draw;
mod placements;
mod ranks;
mod squares;
mod steps;
mod symmetric;

pub use symmetric::count_unique;
