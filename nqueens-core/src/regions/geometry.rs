//! Squares and their neighbours.

use crate::Square;

/// The squares of a board, in reading order.
pub(super) fn all_squares(size: usize) -> impl Iterator<Item = Square> {
    (0..size).flat_map(move |row| (0..size).map(move |col| Square::new(row, col)))
}

/// The squares that share a side with this one.
pub(super) fn beside(square: Square, size: usize) -> impl Iterator<Item = Square> {
    let Square { row, col } = square;
    let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(above, col), (row, left), (row, col + 1), (row + 1, col)]
        .into_iter()
        .filter(move |&(row, col)| row < size && col < size)
        .map(Square::from)
}

/// Whether two different squares share a side or a corner.
pub(crate) fn touch(first: Square, second: Square) -> bool {
    first != second && first.row.abs_diff(second.row) <= 1 && first.col.abs_diff(second.col) <= 1
}
