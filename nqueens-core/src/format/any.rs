use std::fmt;

use crate::Puzzle;
use crate::regions::RegionPuzzle;

/// A puzzle of either game, as a file may hold.
///
/// ```
/// use nqueens_core::AnyPuzzle;
///
/// assert!(matches!("1 3 - -".parse()?, AnyPuzzle::Classic(_)));
/// assert!(matches!("AABB\nACBB\nCCDB\nCDDD".parse()?, AnyPuzzle::Regions(_)));
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyPuzzle {
    /// Given queens and blocked squares.
    Classic(Puzzle),
    /// Regions, each of which holds the same number of queens.
    Regions(RegionPuzzle),
}

impl AnyPuzzle {
    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        match self {
            Self::Classic(puzzle) => puzzle.size(),
            Self::Regions(puzzle) => puzzle.size(),
        }
    }
}

impl From<Puzzle> for AnyPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self::Classic(puzzle)
    }
}

impl From<RegionPuzzle> for AnyPuzzle {
    fn from(puzzle: RegionPuzzle) -> Self {
        Self::Regions(puzzle)
    }
}

/// As the puzzle itself displays.
impl fmt::Display for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(puzzle) => puzzle.fmt(f),
            Self::Regions(puzzle) => puzzle.fmt(f),
        }
    }
}
