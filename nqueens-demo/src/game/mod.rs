//! The game: input becomes a [`Move`], a move yields a new [`Position`], and a [`Game`] keeps
//! them all. Nothing here knows about the DOM, and the rules of queens come from the core.

mod history;
mod position;
mod position_text;
pub mod speech;

pub use history::Game;
pub use position::{Cell, Level, Move, Origin, Position, Refusal, SIZES};
