//! Finding a solution: `Solver` picks among the methods, each of which has a module.
//!
//! `Method::Auto` goes straight to exact search if at most 64 rows are free (up to size 10^7), or if
//! an average row has at most 8 squares that are not blocked. Otherwise it tries the `matching`,
//! local search, the constructed board and exact search, in that order. Past the limits of exact
//! search, local search goes on. Stalls are counted in steps, not seconds, so that a seed gives the
//! same board on every machine.

mod conflicts;
mod construct;
mod event;
mod evolve;
pub(crate) mod exact;
mod halt;
mod local;
mod matching;
mod memory;
mod meter;
mod method;
mod outcome;
mod place;
mod remainder;
mod solver;
mod textbook;

pub use event::Event;
pub use evolve::{Evolution, Generation};
pub use method::{Method, Stats};
pub use outcome::{GiveUpReason, Outcome};
pub use solver::{Solver, solve};

pub(crate) use conflicts::Conflicts;
pub(crate) use evolve::Population;
pub(crate) use halt::Halt;
pub(crate) use local::{LocalSearch, Patience};
pub(crate) use meter::Meter;
pub(crate) use remainder::Remainder;
pub(crate) use textbook::{Annealing, Assignment, Backtracking, MinConflicts, Repair, Tried};
