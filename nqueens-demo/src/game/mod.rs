//! The games: input becomes a [`Move`], a move yields a new [`Position`], a [`Game`] keeps them
//! all, and the [`Shelf`] keeps every game. Nothing here knows about the DOM,
//! and the rules come from the core.

mod backup;
mod board_text;
pub mod calendar;
mod dailies;
mod draft;
mod gesture;
mod hint;
mod history;
mod options;
mod origin;
mod pen;
mod position;
mod position_text;
mod rack;
mod saved;
mod shelf;
mod sighting;
mod sizes;
mod sketch;
pub mod speech;

pub use dailies::Dailies;
pub use draft::{Draft, Paint};
pub use gesture::{Gesture, Input};
pub use hint::Hint;
pub use history::History;
pub use options::{Options, Tap};
pub use origin::{Kind, Origin};
pub use pen::Pen;
pub use position::{Cell, Move, Position, Refusal};
pub use rack::{Rack, Saved, Storage};
pub use saved::{Ending, Game, Score};
pub use shelf::Shelf;
pub use sighting::{Fix, Repair, Sighting};
pub use sizes::{REGION_SIZES, SIZES, squares};
pub use sketch::Sketch;
