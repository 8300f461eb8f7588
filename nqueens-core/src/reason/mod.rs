//! Deductions, grades and hints over units, for both kinds of puzzle.

mod unit;

pub use unit::Unit;
