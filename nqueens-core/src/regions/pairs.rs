//! Line pairs. Two queens in two neighbouring rows are at least two columns apart, so the pair is
//! like one line that needs the queens of both. Where it has just room, each of its slots holds one.

use std::ops::Range;

use super::board::Board;
use super::layout::{self, Cells, FIRST_COLUMN};
use super::room::slots;
use crate::reason::{Cell, DeadEnd, Study};
use crate::{Action, Rule};

impl Board<'_> {
    /// The free cells of each slot of one line, or of two neighbours.
    pub(super) fn slots(&self, lines: Range<usize>) -> impl Iterator<Item = Cells> + use<> {
        let cells = self.free.and(&Cells::of_lines(lines.clone()));
        let is_rows = lines.start < FIRST_COLUMN;
        let places = if is_rows {
            cells.columns()
        } else {
            cells.rows()
        };
        slots(places).map(move |slot| match is_rows {
            true => cells.and(&Cells::crossing(u32::MAX, slot)),
            false => cells.and(&Cells::crossing(slot, u32::MAX)),
        })
    }

    /// How many more queens the lines have room for than they need. `None` if they have too little.
    pub(super) fn spare_room(&self, lines: Range<usize>) -> Option<usize> {
        let cells = self.free.and(&Cells::of_lines(lines.clone()));
        let places = match lines.start {
            FIRST_COLUMN.. => cells.rows(),
            _ => cells.columns(),
        };
        slots(places).count().checked_sub(self.needs(lines))
    }

    /// What each slot of the pair shows, if each holds a queen.
    fn study_slots(&self, first: usize) -> impl Iterator<Item = Study> {
        let is_tight = self.spare_room(first..first + 2) == Some(0);
        let slots = is_tight.then(|| self.slots(first..first + 2));
        (slots.into_iter().flatten()).map(|slot| self.study(&slot, 1).unwrap_or_default())
    }

    pub(super) fn study_pair(&self, first: usize) -> Result<Study, DeadEnd> {
        let mut study = Study::default();
        if self.spare_room(first..first + 2).ok_or(DeadEnd(first))? == 0 {
            for found in self.study_slots(first) {
                study.needed.extend(found.needed);
                study.eliminated.extend(found.eliminated);
            }
        }
        Ok(study)
    }

    pub(super) fn study_best_slot(&self, first: usize) -> Study {
        let worth = |study: &Study| (study.needed.len(), study.eliminated.len());
        (self.study_slots(first).max_by_key(worth)).unwrap_or_default()
    }

    pub(super) fn explain_pair(&self, first: usize, action: Action, cells: &[Cell]) -> Rule {
        let found: Vec<_> = self.study_slots(first).map(|it| it.of(action)).collect();
        let (mut left, mut used) = (cells.to_vec(), Vec::new());
        let decides = |slot: usize, cell: &Cell| found[slot].contains(cell);
        let worth = |slot, left: &[Cell]| left.iter().filter(|cell| decides(slot, cell)).count();
        while let Some(slot) = (0..found.len()).max_by_key(|&slot| worth(slot, &left))
            && worth(slot, &left) > 0
        {
            left.retain(|cell| !decides(slot, cell));
            used.push(slot);
        }
        let squares = |slot: Cells| slot.iter().map(layout::square).collect();
        Rule::LinePair {
            lines: [first, first + 1].map(layout::unit),
            queens: self.needs(first..first + 2),
            slots: self.slots(first..first + 2).map(squares).collect(),
            used,
        }
    }
}
