//! A puzzle of either game.

use crate::board::BoardNames;
use crate::regions::RegionPuzzle;
use crate::{Notation, Puzzle, Square, Unit};

/// A puzzle of either game, as a file may hold. It has the same methods as [`Puzzle`] and
/// [`RegionPuzzle`], so a program need not ask which it is.
///
/// ```
/// use nqueens_core::{AnyPuzzle, Control};
///
/// for text in ["1 3 - -", "AABB\nACBB\nCCDB\nCDDD"] {
///     let puzzle: AnyPuzzle = text.parse()?;
///     let answer = puzzle.solve(&Control::new())?.unwrap();
///     assert_eq!(puzzle.check(&answer), Ok(()));
/// }
/// # Ok::<(), nqueens_core::Error>(())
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
        self.game().size()
    }

    /// The queens in each row: 1 in the classic game.
    pub fn stars(&self) -> usize {
        self.as_regions().map_or(1, RegionPuzzle::stars)
    }

    /// Whether the square can hold no queen: it is blocked, or a hole between the regions.
    pub fn is_blocked(&self, square: impl Into<Square>) -> bool {
        self.game().is_blocked(square.into())
    }

    /// Whether the puzzle gives a queen on the square.
    pub fn is_given(&self, square: impl Into<Square>) -> bool {
        (self.as_classic()).is_some_and(|puzzle| puzzle.given().has_queen(square))
    }

    /// The region of a square, from 0. `None` in the classic game, in a hole, and off the board.
    pub fn region(&self, square: impl Into<Square>) -> Option<usize> {
        self.as_regions()?.region(square)
    }

    /// For the jobs that only the classic game has.
    pub fn as_classic(&self) -> Option<&Puzzle> {
        match self {
            Self::Classic(puzzle) => Some(puzzle),
            Self::Regions(_) => None,
        }
    }

    /// For what only a region puzzle has, such as its labels and colours.
    pub fn as_regions(&self) -> Option<&RegionPuzzle> {
        match self {
            Self::Classic(_) => None,
            Self::Regions(puzzle) => Some(puzzle),
        }
    }

    pub(crate) fn game(&self) -> Game<'_> {
        match self {
            Self::Classic(puzzle) => puzzle.game(),
            Self::Regions(puzzle) => puzzle.game(),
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

/// A borrowed puzzle. What serves both games is written once, on this.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Game<'a> {
    Classic(&'a Puzzle),
    Regions(&'a RegionPuzzle),
}

impl Puzzle {
    pub(crate) fn game(&self) -> Game<'_> {
        Game::Classic(self)
    }
}

impl RegionPuzzle {
    pub(crate) fn game(&self) -> Game<'_> {
        Game::Regions(self)
    }
}

impl<'a> Game<'a> {
    pub(crate) fn size(self) -> usize {
        match self {
            Self::Classic(puzzle) => puzzle.size(),
            Self::Regions(puzzle) => puzzle.size(),
        }
    }

    pub(crate) fn is_blocked(self, square: Square) -> bool {
        match self {
            Self::Classic(puzzle) => puzzle.is_blocked(square),
            Self::Regions(puzzle) => puzzle.is_blocked(square),
        }
    }

    pub(crate) fn is_in(self, unit: Unit, square: Square) -> bool {
        match (unit, self) {
            (Unit::Row(row), _) => square.row == row,
            (Unit::Column(col), _) => square.col == col,
            (Unit::Region(region), Self::Regions(puzzle)) => puzzle.region(square) == Some(region),
            (Unit::Region(_), Self::Classic(_)) => false,
        }
    }

    pub(crate) fn names(self, notation: Notation) -> BoardNames<'a> {
        let labels = match self {
            Self::Classic(_) => &[],
            Self::Regions(puzzle) => &puzzle.labels()[..],
        };
        BoardNames {
            notation,
            size: self.size(),
            labels,
        }
    }
}
