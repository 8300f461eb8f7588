//! The methods that textbooks teach, written to be followed and not to be fast.
//!
//! Each goes a step at a time, so that the solver and the trace run the same code.

mod anneal;
mod assignment;
mod backtrack;
mod min_conflicts;

pub(crate) use anneal::Annealing;
pub(crate) use assignment::{Assignment, Repair};
pub(crate) use backtrack::{Backtracking, Tried};
pub(crate) use min_conflicts::MinConflicts;
