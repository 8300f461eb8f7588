//! The parts that views share.

pub mod board;
pub mod controls;
mod letter_keys;
mod number_field;
mod share;

pub use letter_keys::letter_keys_switch;
pub use number_field::NumberField;
pub use share::Share;
