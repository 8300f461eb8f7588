//! A broken rule of either game, as data and in words.

use std::fmt;

use super::{BoardNames, Names, Square, Unit};
use crate::{Error, ErrorKind};

/// A rule that some queens break. It displays as a clause, with squares as `(row, col)`.
///
/// ```
/// use nqueens_core::{AnyPuzzle, Breach, Placement};
///
/// let puzzle: AnyPuzzle = "AABB\nACBB\nCCDB\nCDDD".parse()?;
/// let breach = puzzle.check(&Placement::with_queens(4, [(0, 1), (1, 2)])?).unwrap_err();
/// assert!(matches!(breach, Breach::Touch(..)));
/// assert_eq!(breach.to_string(), "the queens on (0, 1) and (1, 2) touch");
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Breach {
    /// The board is not of the puzzle's size.
    WrongSize {
        /// The puzzle's size.
        expected: usize,
        /// The board's size.
        found: usize,
    },
    /// The board has size 0, and such a board has no solutions.
    EmptyBoard,
    /// A queen that the puzzle gives is not there.
    MissingGiven(Square),
    /// A queen stands on a blocked square, or in a hole of a region puzzle.
    Blocked(Square),
    /// Two queens of a classic puzzle attack each other.
    Attack(Square, Square),
    /// Two queens of a region puzzle touch, at a side or a corner.
    Touch(Square, Square),
    /// A row, column or region has more queens than the puzzle has stars.
    #[non_exhaustive]
    TooMany {
        /// The row, column or region.
        unit: Unit,
        /// Its number, or its label.
        name: String,
        /// Its queens.
        queens: Vec<Square>,
        /// The number that it should have.
        expected: usize,
    },
    /// A row, column or region has too few queens.
    #[non_exhaustive]
    TooFew {
        /// The row, column or region.
        unit: Unit,
        /// Its number, or its label.
        name: String,
        /// The number of its queens.
        found: usize,
        /// The number that it should have.
        expected: usize,
    },
    /// The board has not the number of queens that was asked for.
    WrongQueenCount {
        /// The number asked for.
        expected: usize,
        /// The number on the board.
        found: usize,
    },
}

impl Breach {
    pub(crate) fn too_few(unit: Unit, name: String, found: usize, expected: usize) -> Self {
        Self::TooFew {
            unit,
            name,
            found,
            expected,
        }
    }

    /// The queens that cannot all stay. There are none where the board only lacks something.
    pub fn queens(&self) -> Vec<Square> {
        match *self {
            Self::Blocked(queen) => vec![queen],
            Self::Attack(first, second) | Self::Touch(first, second) => vec![first, second],
            Self::TooMany { ref queens, .. } => queens.clone(),
            _ => Vec::new(),
        }
    }

    /// The clause, with other names for squares and units.
    pub fn describe(&self, names: &impl Names) -> String {
        self.words(names, |unit, _| names.unit(unit))
    }

    fn words(&self, names: &dyn Names, unit_name: impl Fn(Unit, &str) -> String) -> String {
        let at = |square: &Square| names.square(*square);
        let wrong_number = |unit: Unit, name: &str, found: usize, expected: usize| {
            let queens = match found {
                0 => "no queen".into(),
                1 => format!("1 queen, not {expected}"),
                _ => format!("{found} queens, not {expected}"),
            };
            format!("{} {} has {queens}", unit.noun(), unit_name(unit, name))
        };
        match self {
            Self::WrongSize { expected, found } => {
                format!("the board has size {found}, but the puzzle has size {expected}")
            }
            Self::EmptyBoard => "a board of size 0 has no solutions".into(),
            Self::MissingGiven(square) => format!("the given queen on {} is missing", at(square)),
            Self::Blocked(square) => {
                format!("square {} is blocked and also holds a queen", at(square))
            }
            Self::Attack(one, other) => {
                format!(
                    "the queens on {} and {} attack each other",
                    at(one),
                    at(other)
                )
            }
            Self::Touch(one, other) => format!("the queens on {} and {} touch", at(one), at(other)),
            Self::TooMany {
                unit,
                name,
                queens,
                expected,
            } => wrong_number(*unit, name, queens.len(), *expected),
            Self::TooFew {
                unit,
                name,
                found,
                expected,
            } => wrong_number(*unit, name, *found, *expected),
            Self::WrongQueenCount { expected, found } => {
                format!("the number of queens is {found}, not {expected}")
            }
        }
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(&BoardNames::by_index(&[]), |_, name| name.into()))
    }
}

impl std::error::Error for Breach {}

impl From<Breach> for Error {
    fn from(breach: Breach) -> Self {
        Self::new(ErrorKind::Breach, breach)
    }
}
