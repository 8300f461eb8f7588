//! What all the ways to put some queens on some cells have in common: those of a unit, or of a part
//! of one that is known to hold so many.
//!
//! A filling is a choice of those cells such that none touch and no unit gets too many. A few
//! fillings are usually enough to show that a large unit decides nothing, so they are looked for
//! one at a time and never listed.

use super::board::Board;
use super::layout::Cells;
use super::room::room;
use crate::limits::MAX_STARS;
use crate::reason::{Cell, Study};

/// Queens that are supposed: a filling, and perhaps one more outside it.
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

/// Fillings that differ only in their last queen, which may be on any of the cells `last`.
struct Fillings {
    queens: Queens,
    last: Cells,
}

/// What all the fillings so far agree on.
struct Suspects {
    needed: Cells,
    eliminated: Cells,
}

impl Board<'_> {
    /// What follows if at least `queens` are on the free cells `own`. `None` if they cannot be.
    pub(super) fn study(&self, own: &Cells, queens: usize) -> Option<Study> {
        match queens {
            1 => self.study_one_queen(own),
            _ => self.study_queens(own, queens),
        }
    }

    /// The other cells that clash with every one of its `own`.
    fn study_one_queen(&self, own: &Cells) -> Option<Study> {
        let (mut suspects, mut cells) = (self.free.without(own), own.iter());
        let first = cells.next()?;
        suspects = suspects.and(&self.ruled_out_by(&[], first));
        let mut only = Some(first);
        for cell in cells {
            (suspects, only) = (suspects.and(&self.ruled_out_by(&[], cell)), None);
            if suspects.is_empty() {
                return Some(Study::default());
            }
        }
        Some(Study {
            needed: Vec::from_iter(only),
            eliminated: suspects.iter().collect(),
        })
    }

    fn study_queens(&self, own: &Cells, queens: usize) -> Option<Study> {
        let (none, mut study) = (Queens::default(), Study::default());
        let mut suspects = Suspects {
            needed: *own,
            eliminated: *self.free,
        };
        self.clear(&mut suspects, &self.fill(none, *own, queens)?, 0);
        while let Some(cell) = suspects.eliminated.last() {
            let is_own = own.contains(cell);
            let rest = own.without(&self.ruled_out_by(&[], cell));
            match self.fill(none.with(cell), rest, queens - usize::from(is_own)) {
                Some(fillings) => self.clear(&mut suspects, &fillings, usize::from(!is_own)),
                None => study.eliminated.push(cell),
            }
            suspects.eliminated.remove(cell);
        }
        study.eliminated.reverse();
        while let Some(cell) = suspects.needed.first() {
            let mut rest = *own;
            rest.remove(cell);
            match self.fill(none, rest, queens) {
                Some(fillings) => self.clear(&mut suspects, &fillings, 0),
                None => study.needed.push(cell),
            }
            suspects.needed.remove(cell);
        }
        Some(study)
    }

    /// Drops the suspects that the fillings speak against. Their first queens may be `outsiders`.
    fn clear(&self, suspects: &mut Suspects, fillings: &Fillings, outsiders: usize) {
        let queens = &fillings.queens.cells()[outsiders..];
        let (Some(first), Some(last)) = (fillings.last.first(), fillings.last.last()) else {
            return;
        };
        let mut out = (self.ruled_out_by(queens, first)).and(&self.ruled_out_by(queens, last));
        let mut common = Cells::default();
        for (index, &cell) in queens.iter().enumerate() {
            out = out.or(&self.ruled_out_by(&queens[..index], cell));
            common.insert(cell);
        }
        if first == last {
            common.insert(first);
        }
        suspects.needed = suspects.needed.and(&common);
        suspects.eliminated = (suspects.eliminated.and(&out)).without(&common.or(&fillings.last));
    }

    /// The `queens` and `more` of the `candidates`, none of which they rule out.
    fn fill(&self, queens: Queens, mut candidates: Cells, more: usize) -> Option<Fillings> {
        loop {
            let cell = candidates.first()?;
            if more == 1 {
                let last = candidates;
                return Some(Fillings { queens, last });
            }
            let rest = candidates.without(&self.ruled_out_by(queens.cells(), cell));
            if let Some(fillings) = self.fill(queens.with(cell), rest, more - 1) {
                return Some(fillings);
            }
            candidates.remove(cell);
            if room(&candidates, more) < more {
                return None;
            }
        }
    }

    /// The cells that a queen on `cell`, added to `others`, takes or rules out.
    #[inline(always)]
    fn ruled_out_by(&self, others: &[Cell], cell: Cell) -> Cells {
        let mut cells = Cells::around(cell);
        let (units, mut queens) = (self.layout.units_at(cell), [1; 3]);
        for &other in others {
            let theirs = self.layout.units_at(other);
            (0..3).for_each(|kind| queens[kind] += u8::from(theirs[kind] == units[kind]));
        }
        for (unit, queens) in units.into_iter().zip(queens) {
            if queens == self.need[unit] {
                cells = cells.or(&self.layout.members[unit]);
            }
        }
        cells
    }
}
