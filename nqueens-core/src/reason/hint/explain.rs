//! Turns deductions into a short argument for one forced square.

use super::reason::{Exclusion, Reason};
use super::verdict::Hint;
use crate::reason::classic::line_at;
use crate::reason::field::Field;
use crate::reason::grade::Difficulty;
use crate::reason::needless::{drop_needless, try_drop_needless};
use crate::reason::rules::{is_refuted, suppose};
use crate::solve::exact::Position;
use crate::{Control, Stopped};

/// The hint for a line's last free square, if there is one.
pub(super) fn at_a_glance(position: &Position) -> Option<Hint> {
    let (line, cell) = position.last_free()?;
    let line = line_at(position, line);
    Some(Hint::Forced {
        square: position.grid().square(cell),
        reason: Reason::LastFree { line },
    })
}

/// The hint for a square that elimination forces or, failing that, look-ahead.
pub(super) fn by_exclusion(
    position: &mut Position,
    control: &Control,
) -> Result<Option<Hint>, Stopped> {
    let start = position.mark();
    for reasoning in [Difficulty::Medium, Difficulty::Hard] {
        let found = exclude_until_forced(position, reasoning, control)?;
        position.undo(start);
        let Some(mut cells) = found else {
            continue;
        };
        try_drop_needless(&mut cells, |cells| {
            control.check()?;
            let holds = cells.iter().all(|&cell| exclude(position, cell, reasoning))
                && position.last_free().is_some();
            position.undo(start);
            Ok(holds)
        })?;
        return Ok(narrate(position, &cells, reasoning));
    }
    Ok(None)
}

/// Rules out `cell` if it is open and a queen there leads to an empty line.
fn exclude(position: &mut Position, cell: u32, reasoning: Difficulty) -> bool {
    let is_out = is_refuted(position, cell, reasoning);
    if is_out {
        position.rule_out(cell);
    }
    is_out
}

/// Rules out cells until some line has one left, and returns them in order.
fn exclude_until_forced(
    position: &mut Position,
    reasoning: Difficulty,
    control: &Control,
) -> Result<Option<Vec<u32>>, Stopped> {
    let mut excluded = Vec::new();
    loop {
        let before = excluded.len();
        // The emptiest lines give the shortest arguments.
        let mut lines: Vec<_> = position.counts().iter().copied().zip(0..).collect();
        lines.sort_unstable();
        for (_, line) in lines {
            for cell in position.open_in(line).collect::<Vec<_>>() {
                control.check()?;
                if exclude(position, cell, reasoning) {
                    excluded.push(cell);
                    if position.last_free().is_some() {
                        return Ok(Some(excluded));
                    }
                }
            }
        }
        if excluded.len() == before {
            return Ok(None);
        }
    }
}

/// Rules out `cells` once more, noting why.
fn narrate(position: &mut Position, cells: &[u32], reasoning: Difficulty) -> Option<Hint> {
    let mut steps = Vec::new();
    for &cell in cells {
        steps.push(exclusion(position, cell, reasoning)?);
        position.rule_out(cell);
    }
    let (line, cell) = position.last_free()?;
    let line = line_at(position, line);
    Some(Hint::Forced {
        square: position.grid().square(cell),
        reason: match reasoning {
            Difficulty::Hard => Reason::LookAhead { line, steps },
            _ => Reason::Elimination { line, steps },
        },
    })
}

fn exclusion(position: &mut Position, cell: u32, reasoning: Difficulty) -> Option<Exclusion> {
    let (start, placed) = (position.mark(), position.queens().len());
    suppose(position, cell, reasoning).err()?;
    let mut forces = position.queens()[placed + 1..].to_vec();
    position.undo(start);

    let mut emptied_by = |forces: &[u32]| {
        let emptied = follow(position, cell, forces);
        position.undo(start);
        emptied
    };
    drop_needless(&mut forces, |forces| emptied_by(forces).is_some());
    let emptied = emptied_by(&forces)?;
    let grid = position.grid();
    Some(Exclusion {
        square: grid.square(cell),
        forces: forces.iter().map(|&cell| grid.square(cell)).collect(),
        empties: line_at(position, emptied),
    })
}

/// The line that is emptied by a queen on `cell` and then `forces`, if each really is forced.
fn follow(position: &mut Position, cell: u32, forces: &[u32]) -> Option<usize> {
    let mut emptied = position.place(cell);
    for &cell in forces {
        let [row, col, ..] = position.grid().lines(cell);
        let is_last = position.counts()[row] == 1 || position.counts()[col] == 1;
        if !(position.is_open(cell) && is_last) {
            return None;
        }
        emptied = position.place(cell);
    }
    emptied
}
