//! The notations. Each takes records and gives a board, an error or "not mine", and knows no other.

pub(super) mod chess;
pub(super) mod grid;
pub(super) mod list;
pub(super) mod named;
pub(super) mod pairs;
pub(super) mod regions;
