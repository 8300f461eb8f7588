//! What all the ways to fill one unit have in common.
//!
//! A filling is a choice of free cells for the queens that the unit still needs, such that none
//! touch and no unit gets too many. A few fillings are usually enough to show that a large unit
//! decides nothing, so they are looked for one at a time and never listed.

use super::layout::{Cells, Layout, UNITS};
use crate::limits::MAX_STARS;
use crate::reason::{Cell, DeadEnd, Study};

pub(super) struct Fillings<'a> {
    layout: &'a Layout,
    free: &'a Cells,
    need: &'a [u8; UNITS],
    unit: usize,
}

/// Queens that are supposed: a filling, and perhaps one more outside the unit.
#[derive(Clone, Copy, Default)]
struct Queens {
    cells: [Cell; MAX_STARS + 1],
    count: usize,
}

impl Queens {
    fn with(mut self, cell: Cell) -> Self {
        self.cells[self.count] = cell;
        self.count += 1;
        self
    }

    fn cells(&self) -> &[Cell] {
        &self.cells[..self.count]
    }
}

impl<'a> Fillings<'a> {
    pub(super) fn new(
        layout: &'a Layout,
        free: &'a Cells,
        need: &'a [u8; UNITS],
        unit: usize,
    ) -> Self {
        Self {
            layout,
            free,
            need,
            unit,
        }
    }

    pub(super) fn study(&self) -> Result<Study, DeadEnd> {
        let own = self.free.and(&self.layout.members[self.unit]);
        match self.need[self.unit].into() {
            1 => Ok(self.study_last_queen(&own)),
            need => self.study_queens(&own, need),
        }
    }

    /// The cells outside the unit that clash with every one of its `own`.
    fn study_last_queen(&self, own: &Cells) -> Study {
        let mut suspects = self.free.without(own);
        for cell in own.iter() {
            suspects = suspects.and(&self.ruled_out_by(Queens::default(), cell));
            if suspects.is_empty() {
                return Study::default();
            }
        }
        Study {
            needed: Vec::new(),
            eliminated: suspects.iter().collect(),
        }
    }

    fn study_queens(&self, own: &Cells, need: usize) -> Result<Study, DeadEnd> {
        let none = Queens::default();
        let first = self.fill(none, own, need).ok_or(DeadEnd(self.unit))?;
        let mut study = Study::default();

        // The suspects are the cells that every filling so far rules out.
        let mut suspects = self.free.and(&self.ruled_out_by_all(first.cells()));
        for &cell in first.cells() {
            let mut rest = *own;
            rest.remove(cell);
            match self.fill(none, &rest, need) {
                Some(other) => suspects = suspects.and(&self.ruled_out_by_all(other.cells())),
                None => study.needed.push(cell),
            }
        }
        loop {
            let Some(cell) = suspects.iter().next() else {
                return Ok(study);
            };
            let is_own = own.contains(cell);
            let rest = own.without(&self.ruled_out_by(none, cell));
            match self.fill(none.with(cell), &rest, need - usize::from(is_own)) {
                Some(queens) => {
                    let filling = &queens.cells()[usize::from(!is_own)..];
                    suspects = suspects.and(&self.ruled_out_by_all(filling));
                }
                None => study.eliminated.push(cell),
            }
            suspects.remove(cell);
        }
    }

    /// The `queens` and `more` of the `candidates`, none of which they rule out.
    fn fill(&self, queens: Queens, candidates: &Cells, more: usize) -> Option<Queens> {
        let mut later = *candidates;
        candidates.iter().find_map(|cell| {
            if more == 1 {
                return Some(queens.with(cell));
            }
            later.remove(cell);
            let rest = later.without(&self.ruled_out_by(queens, cell));
            self.fill(queens.with(cell), &rest, more - 1)
        })
    }

    /// The cells that a queen on `cell`, added to `others`, takes or rules out.
    #[inline(always)]
    fn ruled_out_by(&self, others: Queens, cell: Cell) -> Cells {
        let mut cells = Cells::around(cell);
        for (kind, unit) in self.layout.units_at(cell).into_iter().enumerate() {
            let shares = |&&other: &&Cell| self.layout.units_at(other)[kind] == unit;
            if 1 + others.cells().iter().filter(shares).count() == usize::from(self.need[unit]) {
                cells = cells.or(&self.layout.members[unit]);
            }
        }
        cells
    }

    fn ruled_out_by_all(&self, filling: &[Cell]) -> Cells {
        let (mut cells, mut before) = (Cells::default(), Queens::default());
        for &cell in filling {
            cells = cells.or(&self.ruled_out_by(before, cell));
            before = before.with(cell);
        }
        filling.iter().for_each(|&cell| cells.remove(cell));
        cells
    }
}
