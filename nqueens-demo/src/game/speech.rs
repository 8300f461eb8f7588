//! The game in words, for the status line and for screen readers.

use nqueens_core::Square;

use super::{Cell, Level, Origin, Position, Refusal};
use crate::notation::{counted, name, name_all};

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
    }
}

pub fn title(position: &Position) -> String {
    match position.origin() {
        Origin::Free if position.puzzle().is_blank() => "Free play".into(),
        Origin::Free => "Puzzle".into(),
        Origin::Puzzle(grade) => format!("{} puzzle", level(grade)),
        Origin::Daily(day) => {
            let month = MONTHS[(day as usize / 100 % 100 + 11) % 12];
            format!("Daily puzzle, {} {month} {}", day % 100, day / 10_000)
        }
    }
}

/// A square's name, what stands on it, and what attacks it.
pub fn label(position: &Position, square: Square) -> String {
    let size = position.size();
    let (content, attack) = match position.cell(square) {
        Cell::Blocked => return format!("{}, blocked", name(square, size)),
        Cell::Empty => ("empty", "attacked by"),
        Cell::Cross => ("crossed out", "attacked by"),
        Cell::Queen => ("queen", "in conflict with"),
        Cell::Given => ("given queen", "in conflict with"),
    };
    let attackers = name_all(position.queens().attackers(square), size);
    match attackers.as_str() {
        "" => format!("{}, {content}, safe", name(square, size)),
        _ => format!("{}, {content}, {attack} {attackers}", name(square, size)),
    }
}

/// How the game stands.
pub fn verdict(position: &Position) -> String {
    let size = position.size();
    let left = counted(position.queens_left() as u64, "queen");
    if position.is_won() {
        format!("Solved! {size} queens, and none attacks another.")
    } else if let conflicts @ 1.. = position.invalid_moves() {
        format!("{conflicts} queens are in conflict.")
    } else if *position != position.cleared() {
        format!("{left} left to place.")
    } else if position.puzzle().is_blank() {
        format!("Place {left} so that no two share a row, a column or a diagonal.")
    } else if position.puzzle().blocked().len() == 0 {
        format!("Add {left} to the dark ones, so that none attacks another.")
    } else {
        format!("Add {left}, off the blocked squares, so that none attacks another.")
    }
}

/// What a move on `square` did, given the positions around it, and how the game stands.
pub fn after_move(before: &Position, after: &Position, square: Square) -> String {
    let size = after.size();
    let place = name(square, size);
    let attackers = name_all(after.queens().attackers(square), size);
    let deed = match (before.cell(square), after.cell(square)) {
        _ if after.is_won() => return verdict(after),
        (_, Cell::Queen) if attackers.is_empty() => format!("Queen on {place}."),
        (_, Cell::Queen) => format!("Conflict: the queen on {place} attacks {attackers}."),
        (_, Cell::Cross) => format!("Crossed out {place}."),
        (Cell::Cross, _) => format!("Removed the cross from {place}."),
        _ => format!("Removed the queen from {place}."),
    };
    format!("{deed} {}", verdict(after))
}

pub fn refusal(position: &Position, refusal: Refusal) -> String {
    let size = position.size();
    match refusal {
        Refusal::Given(square) => {
            let place = name(square, size);
            format!("The queen on {place} is given, and cannot be moved.")
        }
        Refusal::Blocked(square) => format!("No queen may stand on {}.", name(square, size)),
        Refusal::NoQueensLeft => format!("All {size} queens are on the board. Remove one first."),
        Refusal::OffBoard | Refusal::NoChange => verdict(position),
    }
}
