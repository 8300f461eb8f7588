//! Region puzzles, and the grades and steps of both games, against plain oracles.

mod boards;
mod generating;
mod oracle;
mod player;
mod puzzles;
mod search;
mod steps;
mod writing;
