//! Finds a short chain of easy deductions from a supposed queen to a dead end.

use super::field::{Cell, DeadEnd, Field};
use super::needless::drop_needless;
use super::rules::{Deduction, Kind, follow_easy};
use crate::{Control, Stopped};

/// Trimming a chain costs the square of its length, so only this many of the shortest are trimmed.
const TRIMMED_CHAINS: usize = 24;

/// A queen on `cell`, and then the `chain`, leave `unit` no room.
pub(super) struct Refutation {
    pub cell: Cell,
    pub chain: Vec<Deduction>,
    pub unit: usize,
}

pub(super) fn shortest(
    field: &mut impl Field,
    control: &Control,
) -> Result<Option<Refutation>, Stopped> {
    if field.is_wide_open() {
        return Ok(None);
    }
    let start = field.now();
    let mut found = Vec::new();
    for cell in field.free_cells() {
        control.check()?;
        let mut chain = Vec::new();
        let mut log = |deduction| chain.push(deduction);
        let ending = (field.place(cell)).and_then(|()| follow_easy(field, &mut log));
        field.go_back(start);
        if let Err(DeadEnd(unit)) = ending {
            found.push(Refutation { cell, chain, unit });
            found.sort_by_cached_key(Refutation::length);
            found.truncate(TRIMMED_CHAINS);
        }
    }
    for refutation in &mut found {
        refutation.trim(field, control)?;
    }
    Ok(found.into_iter().min_by_key(Refutation::length))
}

impl Refutation {
    /// The chain, as the steps in which it is told.
    pub(super) fn groups(&self) -> impl Iterator<Item = &[Deduction]> {
        self.chain.chunk_by(|one, next| {
            (one.kind, one.unit) == (next.kind, next.unit) && one.kind != Kind::Needed
        })
    }

    fn length(&self) -> (usize, usize) {
        (self.groups().count(), self.chain.len())
    }

    /// Drops the deductions that the dead end does not rest on.
    fn trim(&mut self, field: &mut impl Field, control: &Control) -> Result<(), Stopped> {
        let (start, cell, unit) = (field.now(), self.cell, &mut self.unit);
        drop_needless(&mut self.chain, |chain| {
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
            Kind::Spoiler => field.study(unit).ok()?.spoilers.contains(&cell),
        };
        ending = holds.then(|| deduction.apply(field))?;
    }
    let DeadEnd(unit) = ending.and_then(|()| field.study(suspect)).err()?;
    Some(unit)
}
