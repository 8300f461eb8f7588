//! The solver front, the heuristics and their traces.

mod auto;
mod breeding;
mod construct;
mod control;
mod evolve;
mod local;
mod oracle;
mod place;
mod properties;
mod textbook;
mod trace;
