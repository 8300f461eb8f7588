//! The boards that can be played.

use std::ops::RangeInclusive;

use nqueens_core::Square;
use nqueens_core::limits::MAX_REGION_SIZE;

/// The sizes of a classic board.
pub const SIZES: RangeInclusive<usize> = 4..=16;
pub const REGION_SIZES: RangeInclusive<usize> = 4..=MAX_REGION_SIZE;

/// Every square of a board, in reading order.
pub fn squares(size: usize) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |index| Square::new(index / size, index % size))
}
