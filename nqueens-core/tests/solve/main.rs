//! The solver front, the heuristics and their traces.

mod auto;
mod construct;
mod control;
mod evolve;
mod local;
mod oracle;
mod properties;
mod trace;
