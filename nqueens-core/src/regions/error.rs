use std::error::Error;
use std::fmt;

use crate::SizeError;

/// The largest size of a region puzzle: a letter for each region.
pub const MAX_SIZE: usize = 26;

/// The most queens in each row, column and region.
pub const MAX_STARS: usize = 3;

/// Why a [`RegionPuzzle`](super::RegionPuzzle) cannot be made or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionError {
    /// There are no squares.
    Empty,
    /// The board is larger than [`MAX_SIZE`].
    Size(SizeError),
    /// The rows are all of one length, which is not their number.
    NotSquare {
        /// The number of rows.
        rows: usize,
        /// The length of each.
        columns: usize,
    },
    /// A row is too short or too long.
    Ragged {
        /// The row, from 0.
        row: usize,
        /// The number of rows.
        expected: usize,
        /// The row's length.
        found: usize,
    },
    /// There are not as many different labels as rows.
    Labels {
        /// The number of rows.
        expected: usize,
        /// The number of different labels.
        found: usize,
    },
    /// This number of stars is not from 1 to [`MAX_STARS`].
    Stars(usize),
    /// The queens could not help touching, whatever the regions.
    TooManyStars {
        /// The stars asked for.
        stars: usize,
        /// The board's size.
        size: usize,
    },
    /// A region is in several pieces, which a puzz.link address cannot hold.
    Split,
    /// No [`RegionFormat`](super::RegionFormat) has that name.
    UnknownFormat,
}

/// Two neighbouring rows hold `2 * stars` queens with a gap between each two, and so do two
/// neighbouring columns. One star is let through at any size: 2 and 3 simply have no answer.
pub(super) fn least_size(stars: usize) -> usize {
    if stars == 1 { 1 } else { 4 * stars }
}

impl fmt::Display for RegionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("a region puzzle needs at least one square"),
            Self::Size(error) => write!(f, "{error} for a region puzzle"),
            Self::NotSquare { rows, columns } => write!(
                f,
                "a region puzzle is square, but this one is {rows} high and {columns} wide"
            ),
            Self::Ragged {
                row,
                expected,
                found,
            } => write!(
                f,
                "row {row} (from 0) has {found} labels, but a puzzle of {expected} rows needs \
                 {expected} in each"
            ),
            Self::Labels { expected, found } => write!(
                f,
                "a region puzzle of size {expected} needs {expected} regions, but the number of \
                 different labels is {found}"
            ),
            Self::Stars(stars) => {
                write!(f, "a region puzzle has 1 to {MAX_STARS} stars, not {stars}")
            }
            Self::TooManyStars { stars, size } => write!(
                f,
                "too many stars for size {size}: {stars} stars need a size of at least {}",
                least_size(stars)
            ),
            Self::UnknownFormat => f.write_str("the formats are grid, json, puzzlink and svg"),
            Self::Split => f.write_str(
                "a puzz.link address cannot hold a region in several pieces: use grid or json",
            ),
        }
    }
}

impl Error for RegionError {}
