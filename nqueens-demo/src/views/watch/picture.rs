//! The board at one step of a search.

use nqueens_core::{Placement, Square};
use yew::prelude::*;

use crate::components::board;
use crate::notation::{name_all, rank};
use crate::worker::{Film, Frame, Mood};

fn squares(pairs: &[(usize, usize)]) -> Vec<Square> {
    pairs.iter().copied().map(Square::from).collect()
}

pub fn draw(film: &Film, frame: &Frame, is_animated: bool) -> Html {
    let size = film.size;
    let Ok(queens) = Placement::with_queens(size, frame.queens.iter().copied()) else {
        return Html::default();
    };
    let touched = squares(&frame.touched);
    let attacker = frame.attacker.map(Square::from);
    let attack: Vec<_> = attacker.into_iter().zip(touched.first().copied()).collect();
    let moves: Vec<_> = frame
        .moves
        .iter()
        .map(|&[from, to]| (from.into(), to.into()))
        .collect();
    let move_class = match frame.mood {
        Mood::Uphill => "move uphill",
        Mood::Refused => "move refused",
        _ => "move",
    };
    let queen = |square: Square, is_in_conflict| {
        // A queen of the search keeps her row, so that is what makes her the same as before.
        let (key, class) = if frame.given.contains(&(square.row, square.col)) {
            (size * (square.row + 1) + square.col, "given")
        } else if is_in_conflict || attacker == Some(square) {
            (square.row, "conflict")
        } else {
            (square.row, "own")
        };
        board::queen(key, square, class)
    };
    let layers = html! {
        <>
            { board::stamps("#blocked", squares(&film.clues.blocked)) }
            { board::tint("inherited", &inherited(size, frame)) }
            { board::tint(attacker.map_or("touched", |_| "in-conflict"), &touched) }
            { board::attack_lines("attack", &attack) }
            { board::attack_lines(move_class, &moves) }
            { board::stamps("#cross", squares(&frame.crossed)) }
            { board::queens_in_play(&queens, &squares(&film.clues.blocked), queen) }
            <g class="row-conflicts">{ row_conflicts(frame) }</g>
        </>
    };
    html! {
        <div role="img" aria-label={label(&queens, frame)} class={(!is_animated).then_some("still")}>
            { board::framed(size, frame.mood == Mood::Solved, board::diagram(size, layers)) }
        </div>
    }
}

fn label(queens: &Placement, frame: &Frame) -> String {
    let mut label = match name_all(queens.queens(), queens.size()).as_str() {
        "" => "An empty board".into(),
        names => format!("Queens on {names}"),
    };
    if let Some(&((row, _), _)) = frame.row_conflicts.first() {
        label += &format!(". Conflicts along row {}:", rank(row, queens.size()));
        label.extend(
            frame
                .row_conflicts
                .iter()
                .map(|(_, count)| format!(" {count}")),
        );
    }
    label
}

/// The rows that a child has taken from its second parent.
fn inherited(size: usize, frame: &Frame) -> Vec<Square> {
    let rows = (0..size).filter(|&row| {
        frame
            .family
            .is_some_and(|family| family.is_from_second_parent(row))
    });
    rows.flat_map(|row| (0..size).map(move |col| Square::new(row, col)))
        .collect()
}

/// A number on each square of the row at hand. The queen's own is in a corner, out of her way.
fn row_conflicts(frame: &Frame) -> Html {
    let fewest = frame.row_conflicts.iter().map(|&(_, count)| count).min();
    let badge = |&((row, col), count): &((usize, usize), usize)| {
        let inset = if frame.queens.contains(&(row, col)) {
            28
        } else {
            50
        };
        let transform = format!("translate({} {})", 100 * col + inset, 100 * row + inset);
        html! {
            <g {transform} class={(Some(count) == fewest).then_some("fewest")}>
                <circle r="30" /><text class={(count > 9).then_some("two-digits")}>{ count }</text>
            </g>
        }
    };
    frame.row_conflicts.iter().map(badge).collect()
}
