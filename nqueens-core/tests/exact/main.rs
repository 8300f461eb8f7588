//! Exact search, puzzles and hints, against brute forces that share no code with them.

mod boards;
mod hints;
mod large;
mod oracle;
mod packing;
mod player;
mod puzzles;
mod search;
mod stopping;
