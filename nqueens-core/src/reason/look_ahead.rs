//! Finds a short chain of easy deductions from a supposed queen to a dead end.
//!
//! The very shortest chain often rules out a square that does not matter, and a dozen such hints
//! in a row are a chore. So a chain may be a little longer if the simpler rules can go on from it.

use std::cmp::Reverse;

use super::field::{Cell, DeadEnd, Field};
use super::needless::try_drop_needless;
use super::rules::{Deduction, Kind, deduce, follow_easy};
use crate::{Control, Difficulty, Stopped};

/// Trimming a chain costs the square of its length, so only this many of the best are trimmed.
const TRIMMED_CHAINS: usize = 24;

/// A chain after which the simpler rules are still stuck counts as this many steps longer.
const STUCK_PENALTY: usize = 2;

/// A queen on `cell`, and then the `chain`, leave `unit` no room.
pub(super) struct Refutation {
    pub cell: Cell,
    pub chain: Vec<Deduction>,
    pub unit: usize,
    /// How many other cells the simpler rules decide once this one is out.
    cells_decided: usize,
}

pub(super) fn best(
    field: &mut impl Field,
    control: &Control,
) -> Result<Option<Refutation>, Stopped> {
    if field.is_wide_open() {
        return Ok(None);
    }
    let start = field.now();
    let (cells, mut found) = (field.free_cells(), Vec::new());
    for &cell in &cells {
        control.check()?;
        let mut chain = Vec::new();
        let mut log = |deduction| chain.push(deduction);
        let ending = (field.place(cell)).and_then(|()| follow_easy(field, &mut log));
        field.go_back(start);
        if let Err(DeadEnd(unit)) = ending {
            let _ = (field.cross(cell)).and_then(|()| deduce(field, Difficulty::Medium));
            let cells_decided = cells.len() - 1 - field.free_cells().len();
            field.go_back(start);
            found.push(Refutation {
                cell,
                chain,
                unit,
                cells_decided,
            });
            found.sort_by_cached_key(Refutation::cost);
            found.truncate(TRIMMED_CHAINS);
        }
    }
    for refutation in &mut found {
        refutation.trim(field, control)?;
    }
    Ok(found.into_iter().min_by_key(Refutation::cost))
}

impl Refutation {
    /// The chain, as the steps in which it is told.
    pub(super) fn groups(&self) -> impl Iterator<Item = &[Deduction]> {
        self.chain.chunk_by(|one, next| {
            (one.kind, one.unit) == (next.kind, next.unit) && one.kind != Kind::Needed
        })
    }

    fn cost(&self) -> (usize, Reverse<usize>, usize) {
        let steps = self.groups().count() + STUCK_PENALTY * usize::from(self.cells_decided == 0);
        (steps, Reverse(self.cells_decided), self.chain.len())
    }

    /// Drops the deductions that the dead end does not rest on.
    fn trim(&mut self, field: &mut impl Field, control: &Control) -> Result<(), Stopped> {
        let (start, cell, unit) = (field.now(), self.cell, &mut self.unit);
        try_drop_needless(&mut self.chain, |chain| {
            control.check()?;
            let ending = replay(field, cell, chain, *unit);
            field.go_back(start);
            *unit = ending.unwrap_or(*unit);
            Ok(ending.is_some())
        })
    }
}

/// The unit that is left no room at the end of the chain, if each deduction holds in its turn.
/// Where a count of free cells shows none, only the `suspect` is looked at closely.
fn replay(
    field: &mut impl Field,
    cell: Cell,
    chain: &[Deduction],
    suspect: usize,
) -> Option<usize> {
    let mut ending = field.place(cell);
    for &deduction in chain {
        let Deduction { kind, unit, cell } = deduction;
        ending.ok()?;
        let holds = match kind {
            Kind::LastFree => field.is_free(cell) && field.free_in(unit).len() == field.need(unit),
            Kind::Needed => field.study(unit).ok()?.needed.contains(&cell),
            Kind::Elimination => field.study(unit).ok()?.eliminated.contains(&cell),
        };
        ending = holds.then(|| deduction.apply(field))?;
    }
    let DeadEnd(unit) = ending.and_then(|()| field.study(suspect)).err()?;
    Some(unit)
}
