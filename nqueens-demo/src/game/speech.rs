//! The game in words, for the status line and for screen readers.

use nqueens_core::Breach;
use nqueens_core::{AnyPuzzle, Square, Unit};

use super::{Cell, Draft, Ending, Game, Kind, Origin, Paint, Position, Refusal, Score, squares};
use crate::notation::{capitalised, counted, duration, file, name, name_all, rank, region};

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

/// More squares than this are counted, and not named.
const MOST_NAMED: usize = 4;

pub fn date(day: u32) -> String {
    let month = MONTHS[(day as usize / 100 % 100 + 11) % 12];
    format!("{} {month} {}", day % 100, day / 10_000)
}

pub fn title(position: &Position) -> String {
    match position.origin() {
        Origin::Free if position.is_blank() => "Free play".into(),
        Origin::Free => "Puzzle".into(),
        Origin::Puzzle(level) => format!("{} puzzle", capitalised(level)),
        Origin::Daily(day) => format!("Daily, {}", date(day)),
    }
}

/// "8 × 8", "Queens, 8 × 8", "Star Battle, 2 stars, 10 × 10".
pub fn shape(board: &AnyPuzzle) -> String {
    draft_shape(&Draft::of(board))
}

pub fn draft_shape(draft: &Draft) -> String {
    let (size, game) = (draft.size(), Kind::with_stars(draft.stars()).name());
    match draft.stars() {
        None => format!("{size} × {size}"),
        Some(1) => format!("{game}, {size} × {size}"),
        Some(stars) => format!("{game}, {stars} stars, {size} × {size}"),
    }
}

/// The whole rules of a position's game.
pub fn rules(position: &Position) -> String {
    let size = position.size();
    let Some(stars) = position.map().stars() else {
        return format!(
            "Place {size} queens so that no two share a row, a column or a diagonal. \
             Dark queens are given, and hatched squares are blocked."
        );
    };
    let each = counted(stars as u64, "queen");
    let holes = match position.map().all(Paint::Blocked).is_empty() {
        true => "",
        false => " Hatched squares are holes, and take none.",
    };
    format!("Put {each} in each row, column and region. No two may touch, even at a corner.{holes}")
}

/// For each square in reading order: its name, what stands on it, what attacks it, and its region.
pub fn labels(position: &Position) -> Vec<String> {
    let in_conflict = position.in_conflict();
    let label = |square| label(position, square, in_conflict.contains(&square));
    squares(position.size()).map(label).collect()
}

fn label(position: &Position, square: Square, is_in_conflict: bool) -> String {
    let (size, board, queens) = (position.size(), position.board(), position.queens());
    let place = name(square, size);
    let content = match position.cell(square) {
        Cell::Blocked => return format!("{place}, blocked"),
        Cell::Empty => "empty",
        Cell::Cross => "crossed out",
        Cell::Queen => "queen",
        Cell::Given => "given queen",
    };
    let by = |words: &str, names: String| (!names.is_empty()).then(|| format!("{words} {names}"));
    let danger = match board {
        _ if queens.has_queen(square) && !is_in_conflict => None,
        _ if is_in_conflict => by("in conflict with", name_all(position.rivals(square), size)),
        AnyPuzzle::Classic(_) => by(
            "attacked by",
            name_all(board.attackers(queens, square), size),
        ),
        AnyPuzzle::Regions(_) => {
            (!board.attackers(queens, square).is_empty()).then(|| "ruled out".into())
        }
    };
    let label = format!(
        "{place}, {content}, {}",
        danger.as_deref().unwrap_or("safe")
    );
    match position.map().region(square) {
        Some(index) => format!("{label}, region {}", region(index)),
        None => label,
    }
}

/// How the game stands.
pub fn verdict(position: &Position) -> String {
    let (size, board) = (position.size(), position.board());
    let left = counted(position.queens_left() as u64, "queen");
    let each = board
        .as_regions()
        .map(|puzzle| puzzle.stars())
        .map(|stars| counted(stars as u64, "queen"));
    if position.is_won() {
        match each {
            Some(each) => format!("Solved! Each row, column and region has {each}."),
            None => format!("Solved! {size} queens, and none attacks another."),
        }
    } else if let conflicts @ 1.. = position.invalid_moves() {
        format!("{conflicts} queens are in conflict.")
    } else if position.has_marks() {
        format!("{left} left to place.")
    } else if each.is_some() {
        rules(position)
    } else if position.is_blank() {
        format!("Place {left} so that no two share a row, a column or a diagonal.")
    } else if squares(size).any(|square| board.is_blocked(square)) {
        format!("Add {left}, off the blocked squares, so that none attacks another.")
    } else {
        format!("Add {left} to the dark ones, so that none attacks another.")
    }
}

/// What differs between two positions, in sentences.
pub fn change(before: &Position, after: &Position) -> String {
    if before.board() != after.board() {
        return format!("{}, {}.", title(after), shape(after.board()));
    }
    let size = after.size();
    let mut sentences = Vec::new();
    let mut tell = |was: Option<Cell>, is: Cell, one: &str, several: &str| {
        let is_changed = |&square: &Square| {
            let (old, new) = (before.cell(square), after.cell(square));
            old != new && new == is && was.is_none_or(|was| was == old)
        };
        let changed: Vec<_> = squares(size).filter(is_changed).collect();
        sentences.push(match changed.len() {
            0 => return,
            1 => format!("{one} {}.", name_all(changed, size)),
            2..=MOST_NAMED => format!("{several} {}.", name_all(changed, size)),
            count => format!("{several} {count} squares."),
        });
    };
    tell(
        Some(Cell::Queen),
        Cell::Empty,
        "Removed the queen from",
        "Removed the queens from",
    );
    tell(
        Some(Cell::Cross),
        Cell::Empty,
        "Removed the cross from",
        "Removed the crosses from",
    );
    tell(None, Cell::Queen, "Queen on", "Queens on");
    tell(None, Cell::Cross, "Crossed out", "Crossed out");
    sentences.join(" ")
}

/// What a move did, given the positions around it, and how the game stands.
pub fn after_move(before: &Position, after: &Position) -> String {
    if after.is_won() {
        return verdict(after);
    }
    let placed = after
        .player_queens()
        .find(|&one| !before.queens().has_queen(one));
    let deed = placed.and_then(|queen| conflict(after, queen));
    format!(
        "{} {}",
        deed.unwrap_or_else(|| change(before, after)),
        verdict(after)
    )
}

fn conflict(position: &Position, queen: Square) -> Option<String> {
    let size = position.size();
    let fault = match position.board() {
        AnyPuzzle::Classic(_) => {
            let rivals = Some(position.rivals(queen)).filter(|rivals| !rivals.is_empty())?;
            format!("attacks {}", name_all(rivals, size))
        }
        AnyPuzzle::Regions(puzzle) => {
            let mut breaches = puzzle.breaches(position.queens()).into_iter();
            breaches.find_map(|breach| match breach {
                Breach::Touch(a, b) if a == queen || b == queen => Some(format!(
                    "touches {}",
                    name(if a == queen { b } else { a }, size)
                )),
                Breach::TooMany { unit, queens, .. } if queens.contains(&queen) => {
                    let (count, unit) = (queens.len(), unit_name(unit, position));
                    Some(format!("makes {count} in {unit}"))
                }
                _ => None,
            })?
        }
    };
    Some(format!(
        "Conflict: the queen on {} {fault}.",
        name(queen, size)
    ))
}

fn unit_name(unit: Unit, position: &Position) -> String {
    match unit {
        Unit::Row(row) => format!("row {}", rank(row, position.size())),
        Unit::Column(col) => format!("column {}", file(col)),
        Unit::Region(index) => format!("region {}", position.region_letter(index)),
        _ => "one unit".into(),
    }
}

pub fn refusal(position: &Position, refusal: Refusal) -> String {
    let size = position.size();
    match refusal {
        Refusal::Given(square) => {
            let place = name(square, size);
            format!("The queen on {place} is given, and cannot be moved.")
        }
        Refusal::Blocked(square) => format!("No queen may stand on {}.", name(square, size)),
        Refusal::NoQueensLeft => {
            let all = position.queens_needed();
            format!("All {all} queens are on the board. Remove one first.")
        }
        Refusal::OffBoard | Refusal::NoChange => verdict(position),
    }
}

/// A few words for the list of games.
pub fn progress(game: &Game) -> String {
    let position = game.position();
    match game.score.ending {
        Some(Ending::Shown) if position.is_won() => "Solution shown".into(),
        _ if position.is_won() => "Solved".into(),
        _ => format!("{} left", position.queens_left()),
    }
}

/// "in 2:31 with no hints". A player who hides the timer is not told the time.
pub fn effort(score: Score, tells_time: bool) -> String {
    let hints = match score.hints {
        0 => "no hints".into(),
        hints => counted(hints, "hint"),
    };
    match tells_time {
        true => format!("in {} with {hints}", duration(score.milliseconds)),
        false => format!("with {hints}"),
    }
}

/// A solved puzzle's result, which gives no square away.
pub fn result(game: &Game, streak: usize, tells_time: bool) -> String {
    let position = game.position();
    let (title, shape) = (title(position), shape(position.board()));
    let result = format!(
        "♛ N-queens · {title} · {shape} · Solved {}",
        effort(game.score, tells_time)
    );
    match streak {
        _ if game.began_with_marks() => format!("{result} · from a shared position"),
        0 | 1 => result,
        days => format!("{result} · {days} days in a row"),
    }
}

pub fn paint(paint: Paint) -> String {
    match paint {
        Paint::Nothing => "empty".into(),
        Paint::Given => "given queen".into(),
        Paint::Blocked => "blocked".into(),
        Paint::Region(index) => format!("region {}", region(index)),
    }
}

/// What differs between two drafts.
pub fn repainting(before: &Draft, after: &Draft) -> String {
    let size = after.size();
    let changed: Vec<_> = squares(size)
        .filter(|&one| before.at(one) != after.at(one))
        .collect();
    match changed[..] {
        _ if before.size() != size => format!("The size is {size}."),
        _ if before.stars() != after.stars() => "The game has changed.".into(),
        [] => String::new(),
        [square] => format!("{}: {}.", name(square, size), paint(after.at(square))),
        _ => format!("{} squares changed.", changed.len()),
    }
}
