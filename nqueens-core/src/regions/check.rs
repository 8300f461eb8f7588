//! The rules, as plainly as they can be written. Each function takes queens of the puzzle's size.

use super::geometry::touch;
use super::puzzle::RegionPuzzle;
use crate::board::BoardNames;
use crate::{Breach, Names, Placement, Square, Unit};

impl RegionPuzzle {
    /// The rules that the queens break, however the game goes on.
    pub(crate) fn clashes(&self, board: &Placement) -> impl Iterator<Item = Breach> {
        let in_holes = board.queens().filter(|&queen| self.is_blocked(queen));
        let touching = board.queens().flat_map(move |first| {
            let others =
                (board.queens()).filter(move |&other| first < other && touch(first, other));
            others.map(move |second| Breach::Touch(first, second))
        });
        let crowded = self
            .tallies(board)
            .filter(|(.., queens)| queens.len() > self.stars());
        let crowded = crowded.map(|(unit, name, queens)| Breach::TooMany {
            unit,
            name,
            queens,
            expected: self.stars(),
        });
        in_holes.map(Breach::Blocked).chain(touching).chain(crowded)
    }

    /// The rows, columns and regions that have too few queens.
    pub(crate) fn gaps(&self, board: &Placement) -> impl Iterator<Item = Breach> {
        let short = self
            .tallies(board)
            .filter(|(.., queens)| queens.len() < self.stars());
        short.map(|(unit, name, queens)| Breach::too_few(unit, name, queens.len(), self.stars()))
    }

    /// Each unit, with its name and its queens.
    fn tallies(&self, board: &Placement) -> impl Iterator<Item = (Unit, String, Vec<Square>)> {
        let kinds = [Unit::Row, Unit::Column, Unit::Region].into_iter();
        kinds
            .flat_map(|kind| (0..self.size()).map(kind))
            .map(|unit| {
                let name = BoardNames::by_index(self.labels()).unit(unit);
                (unit, name, self.queens_in(unit, board.queens()).collect())
            })
    }

    /// The queens on other squares that touch this one, or that fill its row, column or region.
    pub(crate) fn ruling_out(&self, board: &Placement, square: Square) -> Vec<Square> {
        if !square.is_on_board(self.size()) {
            return Vec::new();
        }
        let others = || board.queens().filter(|&queen| queen != square);
        let is_full = |&unit: &Unit| self.queens_in(unit, others()).count() >= self.stars();
        let full: Vec<Unit> = self.units_at(square).filter(is_full).collect();
        let fills = |queen| self.units_at(queen).any(|unit| full.contains(&unit));
        others()
            .filter(|&it| touch(it, square) || fills(it))
            .collect()
    }

    pub(super) fn queens_in(
        &self,
        unit: Unit,
        queens: impl Iterator<Item = Square>,
    ) -> impl Iterator<Item = Square> {
        queens.filter(move |&queen| self.units_at(queen).any(|own| own == unit))
    }
}
