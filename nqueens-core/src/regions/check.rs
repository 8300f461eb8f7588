//! The rules, as plainly as they can be written.

use super::geometry::touch;
use super::puzzle::RegionPuzzle;
use crate::reason::Unit;
use crate::{Placement, Square};

/// A rule of a [`RegionPuzzle`] that some queens break.
///
/// ```
/// use nqueens_core::Placement;
/// use nqueens_core::regions::RegionPuzzle;
///
/// let puzzle: RegionPuzzle = "AABB\nACBB\nCCDB\nCDDD".parse()?;
/// let breach = puzzle.check(&Placement::with_queens(4, [(0, 1), (1, 2)])?).unwrap_err();
/// assert_eq!(breach.to_string(), "the queens on (0, 1) and (1, 2) touch");
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Breach {
    /// The board is not of the puzzle's size.
    #[error("the board has size {found}, but the puzzle has size {expected}")]
    WrongSize {
        /// The puzzle's size.
        expected: usize,
        /// The board's size.
        found: usize,
    },
    /// Two queens touch, at a side or a corner.
    #[error("the queens on {0} and {1} touch")]
    Touch(Square, Square),
    /// A row, column or region has more queens than the puzzle has stars.
    #[error("{name} has {}", wrong_number(queens.len(), *expected))]
    #[non_exhaustive]
    TooMany {
        /// The row, column or region.
        unit: Unit,
        /// Its name, such as `region B`.
        name: String,
        /// Its queens.
        queens: Vec<Square>,
        /// The puzzle's stars.
        expected: usize,
    },
    /// A row, column or region has fewer queens than the puzzle has stars.
    #[error("{name} has {}", wrong_number(*found, *expected))]
    #[non_exhaustive]
    TooFew {
        /// The row, column or region.
        unit: Unit,
        /// Its name, such as `region B`.
        name: String,
        /// The number of its queens.
        found: usize,
        /// The puzzle's stars.
        expected: usize,
    },
}

impl RegionPuzzle {
    /// Checks that the queens are an answer, and names the first of their
    /// [`breaches`](Self::breaches) if not.
    pub fn check(&self, queens: &Placement) -> Result<(), Breach> {
        self.breaches(queens).into_iter().next().map_or(Ok(()), Err)
    }

    /// Every rule that the queens break: those that touch, then units with too many, then units
    /// with too few, which is no mistake in a game in progress.
    pub fn breaches(&self, queens: &Placement) -> Vec<Breach> {
        if queens.size() != self.size() {
            return vec![Breach::WrongSize {
                expected: self.size(),
                found: queens.size(),
            }];
        }
        let (mut breaches, mut too_few) = (Vec::new(), Vec::new());
        for first in queens.queens() {
            let touching = (queens.queens()).filter(|&other| first < other && touch(first, other));
            breaches.extend(touching.map(|second| Breach::Touch(first, second)));
        }
        let kinds = [Unit::Row, Unit::Column, Unit::Region];
        for unit in kinds
            .into_iter()
            .flat_map(|kind| (0..self.size()).map(kind))
        {
            let queens: Vec<Square> = self.queens_in(unit, queens.queens()).collect();
            let (found, expected) = (queens.len(), self.stars());
            let name = format!("{} {}", unit.noun(), unit.name(self.labels()));
            if found > expected {
                breaches.push(Breach::TooMany {
                    unit,
                    name,
                    queens,
                    expected,
                });
            } else if found < expected {
                too_few.push(Breach::TooFew {
                    unit,
                    name,
                    found,
                    expected,
                });
            }
        }
        breaches.append(&mut too_few);
        breaches
    }

    /// Whether the queens on other squares rule this one out: one touches it, or they fill its
    /// row, column or region. False if the square or the queens are not of this board.
    pub fn attacks(&self, queens: &Placement, square: impl Into<Square>) -> bool {
        let square = square.into();
        if queens.size() != self.size() || self.region(square).is_none() {
            return false;
        }
        let others = || queens.queens().filter(|&queen| queen != square);
        let is_full = |unit| self.queens_in(unit, others()).count() >= self.stars();
        others().any(|queen| touch(queen, square)) || self.units_at(square).into_iter().any(is_full)
    }

    pub(super) fn queens_in(
        &self,
        unit: Unit,
        queens: impl Iterator<Item = Square>,
    ) -> impl Iterator<Item = Square> {
        queens.filter(move |&queen| self.units_at(queen).contains(&unit))
    }
}

fn wrong_number(queens: usize, expected: usize) -> String {
    match queens {
        0 => "no queen".into(),
        1 => format!("1 queen, not {expected}"),
        _ => format!("{queens} queens, not {expected}"),
    }
}
