//! The solver front, the heuristics and their traces.

mod auto;
mod construct;
mod control;
mod evolve;
mod local;
mod oracle;
mod place;
mod properties;
mod trace;
mod traits;
