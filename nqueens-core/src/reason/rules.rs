//! The ways in which a player reasons. No deduction makes another false, so their order does not
//! change how far they get.

use super::field::{Cell, DeadEnd, Family, Field};
use super::grade::Difficulty;

/// The rules of each grade short of look-ahead, simplest first, beyond the last free cell.
pub(super) fn families<F: Field>(limit: Difficulty) -> &'static [Family] {
    use Family::{Band, Carried, Confinement, Pair, Unit};
    match limit {
        Difficulty::Easy if F::STUDY_GRADE > Difficulty::Easy => &[],
        Difficulty::Easy => &[Unit],
        _ => &[Unit, Confinement, Pair, Band, Carried],
    }
}

/// Applies the rules short of look-ahead, up to `limit`, and returns the hardest that it took.
pub(crate) fn deduce<F: Field>(field: &mut F, limit: Difficulty) -> Result<Difficulty, DeadEnd> {
    settle(field, families::<F>(limit))
}

/// Applies some rules for as long as they decide anything, and returns the hardest that it took.
pub(crate) fn settle(field: &mut impl Field, rules: &[Family]) -> Result<Difficulty, DeadEnd> {
    settle_until(field, rules, |_| false)
}

/// Whether the rules up to `limit` decide the cell. They stop as soon as they have.
pub(crate) fn decides<F: Field>(field: &mut F, limit: Difficulty, cell: Cell) -> bool {
    let is_decided = |field: &F| !field.is_free(cell);
    settle_until(field, families::<F>(limit), is_decided).is_ok() && is_decided(field)
}

fn settle_until<F: Field>(
    field: &mut F,
    rules: &[Family],
    is_done: impl Fn(&F) -> bool,
) -> Result<Difficulty, DeadEnd> {
    let mut hardest = Difficulty::Easy;
    'simplest: loop {
        fill_last_free(field)?;
        if field.is_solved() || is_done(field) {
            return Ok(hardest);
        }
        for &family in rules {
            if apply_all(field, family)? {
                hardest = hardest.max(family.difficulty::<F>());
                continue 'simplest;
            }
        }
        return Ok(hardest);
    }
}

fn fill_last_free(field: &mut impl Field) -> Result<(), DeadEnd> {
    while let Some((_, cell)) = field.last_free() {
        field.place(cell)?;
    }
    Ok(())
}

/// Applies a rule wherever it shows anything, and tells whether it did.
fn apply_all(field: &mut impl Field, family: Family) -> Result<bool, DeadEnd> {
    let mut has_decided = false;
    for focus in field.foci(family) {
        let study = field.look(focus)?;
        has_decided |= !study.is_blank();
        for cell in study.needed {
            if field.is_free(cell) {
                field.place(cell)?;
            }
        }
        for cell in study.eliminated {
            if field.is_free(cell) {
                field.cross(cell)?;
            }
        }
    }
    Ok(has_decided)
}
