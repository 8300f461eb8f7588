//! Finds the mark to take back, when a puzzle has an answer but the player's position has none.

use super::needless::try_drop_needless;
use super::playable::{Mark, Playable};
use super::step::Rule;
use crate::{Control, Error, Placement, Square};

/// A mark that cannot stay, and why. `answer` is any answer of the puzzle.
pub(super) fn take_back(
    game: &impl Playable,
    marks: &[Mark],
    answer: &Placement,
    control: &Control,
) -> Result<Option<(Mark, Rule)>, Error> {
    let allows = |marks: &[Mark]| -> Result<bool, Error> {
        let is_known = marks.iter().all(|mark| mark.agrees_with(answer));
        Ok(is_known || game.answer(marks, None, control)?.is_some())
    };
    let queens: Vec<Square> = marks.iter().filter_map(Mark::queen).collect();
    let visible_fault = |mark: Mark| game.visible_fault(mark.queen()?, &queens);
    let blame = |mark: Mark, others: &[Mark]| {
        let dead_end = || Rule::DeadEnd {
            queens: others.iter().filter_map(Mark::queen).collect(),
            crosses: others.iter().filter_map(Mark::cross).collect(),
        };
        Some((mark, visible_fault(mark).unwrap_or_else(dead_end)))
    };

    // A fault that the player can see comes before one that takes a search.
    let mut suspects = Vec::new();
    for &mark in marks {
        control.check()?;
        suspects.extend(visible_fault(mark).map(|_| mark));
    }
    if suspects.is_empty() {
        suspects = marks.to_vec();
    }

    // A mark that is wrong by itself comes before one that only clashes with others.
    for &mark in &suspects {
        if !allows(&[mark])? {
            return Ok(blame(mark, &[]));
        }
    }
    try_drop_needless(&mut suspects, |rest| allows(rest).map(|fits| !fits))?;
    let without = |marks: &[Mark], mark| -> Vec<Mark> {
        marks.iter().copied().filter(|&one| one != mark).collect()
    };
    let mut blamed = None;
    for &mark in &suspects {
        blamed = blame(mark, &without(&suspects, mark));
        // Prefer a mark whose removal alone makes the position solvable.
        if allows(&without(marks, mark))? {
            break;
        }
    }
    Ok(blamed)
}
