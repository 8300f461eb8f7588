//! The three ways in which a player reasons, on a position that has a solution.

use super::Difficulty;
use crate::solve::exact::Position;

/// A row or column with one open cell, and that cell.
pub(super) fn last_free(position: &Position) -> Option<(usize, u32)> {
    let line = position.counts().iter().position(|&count| count == 1)?;
    Some((line, position.open_in(line).next()?))
}

/// Puts a queen on `cell` and, for `Hard` reasoning, all the queens that it forces. Stops at a
/// line that is left empty, and returns it.
pub(super) fn suppose(
    position: &mut Position,
    mut cell: u32,
    reasoning: Difficulty,
) -> Option<usize> {
    loop {
        let emptied = position.place(cell);
        if emptied.is_some() || reasoning < Difficulty::Hard {
            return emptied;
        }
        (_, cell) = last_free(position)?;
    }
}

/// Rules out `cell` if it is open and a queen there leads to an empty line.
pub(super) fn exclude(position: &mut Position, cell: u32, reasoning: Difficulty) -> bool {
    if !position.is_open(cell) {
        return false;
    }
    let mark = position.mark();
    let is_out = suppose(position, cell, reasoning).is_some();
    position.undo(mark);
    if is_out {
        position.rule_out(cell);
    }
    is_out
}

/// The easiest reasoning, up to `limit`, that finishes the position. If there is any, the
/// solution is unique. A deduction never spoils another, so their order does not matter.
pub(super) fn grade(mut position: Position, limit: Difficulty) -> Option<Difficulty> {
    let mut reasoning = Difficulty::Easy;
    let cells = 0..position.grid().cell_count() as u32;
    while position.queens().len() < position.grid().side() {
        if let Some((_, cell)) = last_free(&position) {
            position.place(cell);
            continue;
        }
        let mut is_stuck = true;
        if reasoning > Difficulty::Easy {
            for cell in cells.clone() {
                is_stuck &= !exclude(&mut position, cell, reasoning);
            }
        }
        if is_stuck {
            let mut harder = Difficulty::ALL.into_iter().filter(|&next| next > reasoning);
            reasoning = harder.next().filter(|&next| next <= limit)?;
        }
    }
    Some(reasoning)
}
