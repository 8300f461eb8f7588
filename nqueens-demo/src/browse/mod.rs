//! The state of the Solutions view, apart from its drawing.

mod heat;
mod scroll;
mod shelf;
mod viewport;

pub use heat::Heat;
pub use scroll::Scroll;
pub use shelf::{SPARE, Shelf};
pub use viewport::Viewport;
