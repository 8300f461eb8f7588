//! The parts that views share.

pub mod board;
pub mod controls;
mod grid;
mod letter_keys;
mod number_field;
pub mod regions;
mod share;
mod status;

pub use grid::Grid;
pub use letter_keys::letter_keys_switch;
pub use number_field::NumberField;
pub use share::Share;
pub use status::Status;
