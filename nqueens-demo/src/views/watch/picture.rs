//! The board at one step of a search.

use nqueens_core::{Placement, Square};
use yew::prelude::*;

use crate::components::board;
use crate::notation::name_all;
use crate::worker::{Branch, Frame};

pub fn draw(size: usize, frame: &Frame, is_animated: bool) -> Html {
    let Ok(queens) = Placement::with_queens(size, frame.queens.iter().copied()) else {
        return Html::default();
    };
    let touched: Vec<_> = frame.touched.iter().copied().map(Square::from).collect();
    let attacker = frame.attacker.map(Square::from);
    let attack: Vec<_> = attacker.into_iter().zip(touched.first().copied()).collect();
    let queen = |square: Square, is_in_conflict| {
        let is_red = is_in_conflict || attacker == Some(square);
        // Queens keep their rows, so the row is what makes one the same queen as before.
        board::queen(square.row, square, if is_red { "conflict" } else { "own" })
    };
    let layers = html! {
        <>
            { board::tint(attacker.map_or("touched", |_| "in-conflict"), &touched) }
            { board::attack_lines("attack", &attack) }
            { board::stamps("#cross", rejected(frame)) }
            { board::queens_in_play(&queens, queen) }
        </>
    };
    let label = match name_all(queens.queens(), size).as_str() {
        "" => "An empty board".into(),
        names => format!("Queens on {names}"),
    };
    html! {
        <div role="img" aria-label={label} class={(!is_animated).then_some("still")}>
            { board::framed(size, frame.is_solved, board::diagram(size, layers)) }
        </div>
    }
}

/// The squares rejected so far in the row that is being filled.
fn rejected(frame: &Frame) -> Vec<Square> {
    let row = frame.tree.len().saturating_sub(1);
    let branches = frame.tree.last().into_iter().flatten().enumerate();
    branches
        .filter(|&(_, &branch)| branch == Branch::Rejected)
        .map(|(col, _)| Square::new(row, col))
        .collect()
}
