//! The three views.

mod play;
mod solutions;
mod watch;

pub use play::Play;
pub use solutions::Solutions;
pub use watch::Watch;
