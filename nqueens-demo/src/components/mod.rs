//! The parts that views share.

pub mod board;
pub mod controls;
mod number_field;
mod share;

pub use number_field::NumberField;
pub use share::Share;
