//! The ways in which a player reasons. No deduction makes another false, so their order does not
//! change how far they get.

use super::field::{Cell, DeadEnd, Field};
use super::grade::Difficulty;
use crate::{Control, Stopped};

/// One cell that is decided by looking at one unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deduction {
    pub kind: Kind,
    pub unit: usize,
    pub cell: Cell,
}

/// Each is the [`Rule`](crate::Rule) of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    LastFree,
    Needed,
    Elimination,
}

impl Deduction {
    pub(super) fn apply(self, field: &mut impl Field) -> Result<(), DeadEnd> {
        match self.kind {
            Kind::LastFree | Kind::Needed => field.place(self.cell),
            Kind::Elimination => field.cross(self.cell),
        }
    }
}

/// Applies the easy rules for as long as they decide anything, and tells `log` of each deduction.
pub(super) fn follow_easy<F: Field>(
    field: &mut F,
    log: &mut impl FnMut(Deduction),
) -> Result<(), DeadEnd> {
    loop {
        while let Some((unit, cell)) = field.last_free() {
            let kind = Kind::LastFree;
            log(Deduction { kind, unit, cell });
            field.place(cell)?;
        }
        if F::STUDY_GRADE > Difficulty::Easy || !study_units(field, log)? {
            return Ok(());
        }
    }
}

/// Acts on the first unit that shows anything, and tells whether one did.
fn study_units(field: &mut impl Field, log: &mut impl FnMut(Deduction)) -> Result<bool, DeadEnd> {
    for unit in 0..field.unit_count() {
        let study = field.study(unit)?;
        let (kind, cells) = if !study.needed.is_empty() {
            (Kind::Needed, study.needed)
        } else if !study.eliminated.is_empty() {
            (Kind::Elimination, study.eliminated)
        } else {
            continue;
        };
        for cell in cells {
            let deduction = Deduction { kind, unit, cell };
            log(deduction);
            deduction.apply(field)?;
        }
        return Ok(true);
    }
    Ok(false)
}

/// Applies the rules short of look-ahead, up to `limit`, and returns the hardest that it took.
pub(crate) fn deduce<F: Field>(field: &mut F, limit: Difficulty) -> Result<Difficulty, DeadEnd> {
    let mut hardest = Difficulty::Easy;
    loop {
        follow_easy(field, &mut |_| {})?;
        if limit == Difficulty::Easy || field.is_solved() {
            return Ok(hardest);
        }
        let is_medium = F::STUDY_GRADE == Difficulty::Medium;
        if !(is_medium && study_units(field, &mut |_| {})?) {
            let Some(confinement) = field.confinement()? else {
                return Ok(hardest);
            };
            (confinement.out.into_iter()).try_for_each(|cell| field.cross(cell))?;
        }
        hardest = Difficulty::Medium;
    }
}

/// Whether `cell` is free, but a queen there, and then the easy rules, lead to a dead end.
fn is_refuted(field: &mut impl Field, cell: Cell) -> bool {
    if !field.is_free(cell) {
        return false;
    }
    let start = field.now();
    let is_out = (field
        .place(cell)
        .and_then(|()| follow_easy(field, &mut |_| {})))
    .is_err();
    field.go_back(start);
    is_out
}

/// The easiest reasoning, up to `limit`, that finishes the position. If there is any, the position
/// has exactly one answer.
pub(crate) fn play_out(
    field: &mut impl Field,
    limit: Difficulty,
    control: &Control,
) -> Result<Option<Difficulty>, Stopped> {
    let Ok(mut hardest) = deduce(field, limit) else {
        return Ok(None);
    };
    while !field.is_solved() {
        if limit < Difficulty::Hard || field.is_wide_open() {
            return Ok(None);
        }
        hardest = Difficulty::Hard;
        let mut is_stuck = true;
        for cell in field.free_cells() {
            control.check()?;
            if is_refuted(field, cell) {
                is_stuck = false;
                if field.cross(cell).is_err() || deduce(field, limit).is_err() {
                    return Ok(None);
                }
            }
        }
        if is_stuck {
            return Ok(None);
        }
    }
    Ok(Some(hardest))
}
