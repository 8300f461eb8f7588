//! The three views, and the editor.

mod editor;
mod play;
mod solutions;
mod watch;

pub use editor::Editor;
pub use play::Play;
pub use solutions::Solutions;
pub use watch::Watch;
