use crate::SizeError;

/// The largest size of a region puzzle: a letter for each region.
pub const MAX_SIZE: usize = 26;

/// The most queens in each row, column and region.
pub const MAX_STARS: usize = 3;

/// Why a [`RegionPuzzle`](super::RegionPuzzle) cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RegionError {
    /// There are no squares.
    #[error("a region puzzle needs at least one square")]
    Empty,
    /// The board is larger than [`MAX_SIZE`].
    #[error("{0} for a region puzzle")]
    Size(SizeError),
    /// The rows are all of one length, which is not their number.
    #[error("a region puzzle is square, but this one is {rows} high and {columns} wide")]
    NotSquare {
        /// The number of rows.
        rows: usize,
        /// The length of each.
        columns: usize,
    },
    /// A row is too short or too long.
    #[error(
        "row {row} (from 0) has {found} labels, but a puzzle of {expected} rows needs {expected} \
         in each"
    )]
    Ragged {
        /// The row, from 0.
        row: usize,
        /// The number of rows.
        expected: usize,
        /// The row's length.
        found: usize,
    },
    /// There are not as many different labels as rows.
    #[error(
        "a region puzzle of size {expected} needs {expected} regions, but the number of different \
         labels is {found}"
    )]
    Labels {
        /// The number of rows.
        expected: usize,
        /// The number of different labels.
        found: usize,
    },
    /// This number of stars is not from 1 to [`MAX_STARS`].
    #[error("a region puzzle has 1 to {MAX_STARS} stars, not {0}")]
    Stars(usize),
    /// The queens could not help touching, whatever the regions.
    #[error("too many stars for size {size}: {stars} stars need a size of at least {}",
        least_size(*stars))]
    TooManyStars {
        /// The stars asked for.
        stars: usize,
        /// The board's size.
        size: usize,
    },
}

/// Two neighbouring rows hold `2 * stars` queens with a gap between each two, and so do two
/// neighbouring columns. One star is let through at any size: 2 and 3 simply have no answer.
pub(super) fn least_size(stars: usize) -> usize {
    if stars == 1 { 1 } else { 4 * stars }
}
