//! Each notation takes tokens, and gives a board, an error or "not mine".

pub mod chess;
pub mod grid;
pub mod list;
pub mod named;
pub mod pairs;
pub mod regions;
