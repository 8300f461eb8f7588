//! What the readers and the writers must agree on.

/// The largest size of a board that is read or written as a grid.
pub const MAX_GRID_SIZE: usize = 100_000;

/// The most blocked squares that a board file may hold or, as diagonals, stand for.
pub const MAX_BLOCKED_IN_FILE: usize = 20_000_000;

/// The version of the JSON board. It rises only when an older reader would misread a board.
pub(super) const JSON_VERSION: u64 = 1;

/// The size of the matrix of 0 and 1 that these columns may as well be, written on one line.
pub(super) fn flat_matrix_size(mut columns: impl ExactSizeIterator<Item = usize>) -> Option<usize> {
    let entries = columns.len();
    let size = entries.isqrt();
    if size < 4 || size * size != entries {
        return None;
    }
    let ones = columns.try_fold(0, |ones, col| (col < 2).then(|| ones + col))?;
    (1..=size).contains(&ones).then_some(size)
}
