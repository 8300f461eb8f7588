//! Picks the simplest deduction that applies, and makes a [`Step`] of it.

use std::sync::Arc;

use super::chain::Chain;
use super::field::{Cell, Family, Field, Focus};
use super::grade::Difficulty;
use super::look_ahead;
use super::rules::families;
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
            return Ok(Some(self.of(Focus::LastFree(unit), Action::Place, &cells)));
        }
        let families = families::<F>(Difficulty::Medium);
        if let Some(step) = families.iter().find_map(|&family| self.by(family)) {
            return Ok(Some(step));
        }
        let chain = look_ahead::best(&mut self.field, control)?;
        Ok(chain.map(|chain| self.of_chain(&chain)))
    }

    /// Of single units, one that gives a queen comes first, and then one with few free cells.
    fn by(&mut self, family: Family) -> Option<Step> {
        let mut findings = self.field.foci(family).into_iter().filter_map(|focus| {
            let study = self.field.look_once(focus).ok()?;
            let (action, cells) = match study.needed.first() {
                Some(&cell) => (Action::Place, vec![cell]),
                None => (Action::Cross, study.eliminated),
            };
            let free = match focus {
                _ if cells.is_empty() => return None,
                Focus::Unit(unit) => self.field.free_in(unit).len(),
                _ => 0,
            };
            Some(((action == Action::Cross, free), focus, action, cells))
        });
        let (_, focus, action, cells) = match family {
            Family::Band => findings.next()?,
            _ => findings.min_by_key(|finding| finding.0)?,
        };
        Some(self.of(focus, action, &cells))
    }

    fn of(&self, focus: Focus, action: Action, cells: &[Cell]) -> Step {
        let (rule, difficulty) = match focus {
            Focus::LastFree(unit) => {
                let unit = self.field.unit(unit);
                (Rule::LastFree { unit }, Difficulty::Easy)
            }
            Focus::Unit(unit) => (self.of_one_unit(unit, action, cells), F::STUDY_GRADE),
            _ => {
                let rule = self.field.explain(focus, action, cells);
                (rule.expect("a field explains its own"), Difficulty::Medium)
            }
        };
        self.step(action, cells, rule, difficulty)
    }

    fn of_one_unit(&self, number: usize, action: Action, cells: &[Cell]) -> Rule {
        let (unit, queens) = (self.field.unit(number), self.field.need(number));
        let mut rest = self.field.free_in(number);
        if action == Action::Cross {
            return Rule::Elimination { unit, queens };
        } else if rest.len() == queens {
            return Rule::LastFree { unit };
        }
        rest.retain(|cell| !cells.contains(cell));
        let blocks = cover(&self.squares(&rest), queens - cells.len(), self.size);
        let blocks = blocks.unwrap_or_default();
        Rule::Needed { unit, blocks }
    }

    fn of_chain(&mut self, found: &Chain) -> Step {
        let start = self.field.now();
        let _ = self.field.place(found.cell);
        let mut chain = Vec::new();
        for link in &found.links {
            chain.push(self.of(link.focus, link.action, link.only.as_deref().unwrap_or(&[])));
            // The last link may fail with the dead end, which is expected.
            let _ = link.apply(&mut self.field, &mut Vec::new());
        }
        let count = self
            .field
            .explain(found.ending, Action::Cross, &[])
            .map(Box::new);
        self.field.go_back(start);
        let unit = self.field.unit(match found.ending {
            Focus::Band(band) => band.first,
            Focus::LastFree(unit) | Focus::Unit(unit) | Focus::Pair(unit) => unit,
            Focus::Confinement | Focus::Carried(_) => unreachable!("these are no links"),
        });
        let rule = Rule::LookAhead { chain, unit, count };
        self.step(Action::Cross, &[found.cell], rule, Difficulty::Hard)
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
