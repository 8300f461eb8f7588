//! Exact search and classic puzzles, against brute forces that share no code with them.

mod boards;
mod large;
mod oracle;
mod packing;
mod player;
mod puzzles;
mod search;
mod stopping;
