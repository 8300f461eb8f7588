//! What the view says about a list of solutions.

use nqueens_core::{Placement, Square};
use yew::prelude::*;

use crate::components::board;
use crate::notation::{grouped, name_all};
use crate::route::Show;
use crate::worker::browse::{Board, LARGEST_LISTED, List};

/// " with a queen on a8", or nothing for an empty board.
pub fn narrowing(board: &Board) -> String {
    let squares = name_all(board.queens(), board.size);
    match board.given.len() {
        0 => String::new(),
        1 => format!(" with a queen on {squares}"),
        _ => format!(" with queens on {squares}"),
    }
}

pub fn title(list: &List) -> String {
    match (list.is_unique, list.board.given.is_empty()) {
        (true, _) => "Unique solutions".into(),
        (false, true) => "All solutions".into(),
        (false, false) => format!("Solutions{}", narrowing(&list.board)),
    }
}

pub fn note(size: usize, show: Show) -> Option<String> {
    Some(match show {
        _ if size > LARGEST_LISTED => format!(
            "Above size {LARGEST_LISTED} there are too many solutions to count in a browser, \
             but finding one is quick. Some are then more likely to be found than others."
        ),
        Show::All => return None,
        Show::Unique => "Solutions that differ only by a turn or a flip count as one.".into(),
        Show::Random => "Every solution is equally likely. Sizes go up to 1,000,000.".into(),
    })
}

/// What stands in place of a gallery that would be empty.
pub fn why_none(board: &Board, total: Option<u64>) -> Option<Html> {
    let size = board.size;
    let advice = "Every other size has at least one.";
    let (reason, advice) = match size {
        2 => (
            "A queen on any square attacks the other three, so there is no room for a second.",
            advice,
        ),
        3 => (
            "The middle row needs a queen. In the centre she attacks every square. At either \
             side she leaves only the two far corners, and those attack each other.",
            advice,
        ),
        _ if total == Some(0) => (
            "The other queens cannot all find safe squares.",
            "Remove a queen from the heat map.",
        ),
        _ => return None,
    };
    let (queens, title) = match size {
        2 | 3 => (
            vec![(1, 0)],
            format!("A {size} × {size} board has no solution"),
        ),
        _ => (
            board.given.clone(),
            format!("There is no solution{}", narrowing(board)),
        ),
    };
    let queens = Placement::with_queens(size, queens).ok()?;
    let is_attacked = |&square: &Square| queens.queens().any(|queen| queen.attacks(square));
    let attacked: Vec<_> = board.squares().filter(is_attacked).collect();
    let layers = html! {
        <>{ board::shade(&attacked) }{ board::stamps("#queen", queens.queens().collect()) }</>
    };
    Some(html! {
        <section class="card none">
            <span class="thumbnail">{ board::diagram(size, layers) }</span>
            <h3>{ title }</h3>
            <p>{ reason }</p>
            <p>{ advice }</p>
        </section>
    })
}

/// "185 ms", "12 seconds", "3 minutes".
pub fn duration(milliseconds: u64) -> String {
    match milliseconds {
        0..10_000 => format!("{} ms", grouped(milliseconds.max(1))),
        10_000..120_000 => format!("{} seconds", (milliseconds + 500) / 1000),
        _ => format!("{} minutes", (milliseconds + 30_000) / 60_000),
    }
}
