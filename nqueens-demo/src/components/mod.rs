//! The parts that views share.

pub mod board;
pub mod controls;
pub mod daily;
mod grid;
mod later;
mod letter_keys;
mod number_field;
mod recent;
pub mod regions;
mod share;
mod status;
pub mod thumbnail;

pub use grid::Grid;
pub use later::Later;
pub use letter_keys::letter_keys_switch;
pub use number_field::NumberField;
pub use recent::recent_entry;
pub use share::Share;
pub use status::Status;
