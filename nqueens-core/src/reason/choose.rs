//! Picks the simplest deduction that applies, and makes a [`Step`] of it.

use std::sync::Arc;

use super::field::{Cell, Field};
use super::grade::Difficulty;
use super::look_ahead::{self, Refutation};
use super::rules::Kind;
use super::step::{Action, Rule, Step};
use crate::version::Version;
use crate::{Control, Square, Stopped};

/// A position that has an answer, and what its steps need to know of the puzzle.
pub(super) struct Chooser<F> {
    pub field: F,
    pub size: usize,
    pub labels: Arc<[String]>,
}

impl<F: Field> Chooser<F> {
    pub(super) fn simplest(&mut self, control: &Control) -> Result<Option<Step>, Stopped> {
        if let Some((unit, _)) = self.field.last_free() {
            let cells = self.field.free_in(unit);
            return Ok(Some(self.of_one_unit(Kind::LastFree, unit, &cells)));
        }
        if let Some(step) = self.by_study().or_else(|| self.by_confinement()) {
            return Ok(Some(step));
        }
        let refutation = look_ahead::best(&mut self.field, control)?;
        Ok(refutation.map(|refutation| self.of_refutation(&refutation)))
    }

    /// A queen comes before a cross, and a unit with few free cells before one with many.
    fn by_study(&mut self) -> Option<Step> {
        let findings = (0..self.field.unit_count()).filter_map(|unit| {
            let study = self.field.study(unit).ok()?;
            let (kind, cells) = match study.needed.first() {
                Some(&cell) => (Kind::Needed, vec![cell]),
                None => (Kind::Elimination, study.eliminated),
            };
            (!cells.is_empty()).then(|| (kind, self.field.free_in(unit).len(), unit, cells))
        });
        let (kind, _, unit, cells) =
            findings.min_by_key(|&(kind, free, ..)| (kind == Kind::Elimination, free))?;
        Some(self.of_one_unit(kind, unit, &cells))
    }

    fn by_confinement(&self) -> Option<Step> {
        let found = self.field.confinement().ok()??;
        let named = |units: &[usize]| units.iter().map(|&unit| self.field.unit(unit)).collect();
        let rule = Rule::Confinement {
            units: named(&found.units),
            within: named(&found.within),
            queens: found.units.iter().map(|&unit| self.field.need(unit)).sum(),
        };
        Some(self.step(Action::Cross, &found.out, rule, Difficulty::Medium))
    }

    fn of_one_unit(&self, kind: Kind, number: usize, cells: &[Cell]) -> Step {
        let (unit, queens) = (self.field.unit(number), self.field.need(number));
        let (action, rule, difficulty) = match kind {
            Kind::LastFree => (Action::Place, Rule::LastFree { unit }, Difficulty::Easy),
            Kind::Elimination => (
                Action::Cross,
                Rule::Elimination { unit, queens },
                F::STUDY_GRADE,
            ),
            Kind::Needed => {
                let mut rest = self.field.free_in(number);
                rest.retain(|cell| !cells.contains(cell));
                let blocks = cover(&self.squares(&rest), queens - 1, self.size).unwrap_or_default();
                (Action::Place, Rule::Needed { unit, blocks }, F::STUDY_GRADE)
            }
        };
        self.step(action, cells, rule, difficulty)
    }

    fn of_refutation(&mut self, refutation: &Refutation) -> Step {
        let start = self.field.now();
        let _ = self.field.place(refutation.cell);
        let mut chain = Vec::new();
        for group in refutation.groups() {
            let cells: Vec<Cell> = group.iter().map(|deduction| deduction.cell).collect();
            chain.push(self.of_one_unit(group[0].kind, group[0].unit, &cells));
            // The chain's last deduction fails with the dead end, which is expected.
            let _ = (group.iter()).try_for_each(|deduction| deduction.apply(&mut self.field));
        }
        self.field.go_back(start);
        let unit = self.field.unit(refutation.unit);
        let rule = Rule::LookAhead { chain, unit };
        self.step(Action::Cross, &[refutation.cell], rule, Difficulty::Hard)
    }

    fn step(&self, action: Action, cells: &[Cell], rule: Rule, difficulty: Difficulty) -> Step {
        Step {
            version: Version,
            action,
            squares: self.squares(cells),
            rule,
            difficulty: Some(difficulty),
            labels: self.labels.clone(),
        }
    }

    fn squares(&self, cells: &[Cell]) -> Vec<Square> {
        let mut squares: Vec<Square> = cells.iter().map(|&cell| self.field.square(cell)).collect();
        squares.sort_unstable();
        squares
    }
}

/// The corners of at most `blocks` 2×2 blocks that cover the squares, which are in reading order.
fn cover(squares: &[Square], blocks: usize, size: usize) -> Option<Vec<Square>> {
    let Some(first) = squares.first() else {
        return Some(Vec::new());
    };
    let others = blocks.checked_sub(1)?;
    [first.col, first.col.saturating_sub(1)]
        .into_iter()
        .find_map(|col| {
            let corner = Square::new(first.row.min(size - 2), col.min(size - 2));
            let is_outside = |at: &Square| {
                at.row.wrapping_sub(corner.row) > 1 || at.col.wrapping_sub(corner.col) > 1
            };
            let rest: Vec<Square> = squares.iter().copied().filter(is_outside).collect();
            Some([vec![corner], cover(&rest, others, size)?].concat())
        })
}
