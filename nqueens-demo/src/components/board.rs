//! Drawing boards as SVG, in which a square is 100 units wide.

use nqueens_core::{Breach, Placement, Puzzle, Solution, Square};
use yew::prelude::*;

use crate::notation::{file, rank};

/// A board in its frame, with the names of its files and ranks.
pub fn framed(size: usize, is_solved: bool, content: Html) -> Html {
    let span = |text: String| html! { <span>{ text }</span> };
    let ranks = (0..size).map(|row| span(rank(row, size).to_string()));
    let files = (0..size).map(|col| span(file(col).to_string()));
    html! {
        <div class={if is_solved { "frame solved" } else { "frame" }}>
            <div class="ranks" aria-hidden="true">{ for ranks }</div>
            <div class="files" aria-hidden="true">{ for files }</div>
            <div class="board">{ content }</div>
        </div>
    }
}

/// The dark squares, with `layers` over them.
pub fn diagram(size: usize, layers: Html) -> Html {
    let side = 100 * size;
    // Where a stripe across meets a stripe down, the even-odd rule leaves a light square.
    let stripes: String = (100..side)
        .step_by(200)
        .map(|at| format!("M0 {at}h{side}v100H0zM{at} 0v{side}h100V0z"))
        .collect();
    drawing(
        size,
        html! { <><path class="dark-squares" d={stripes} />{ layers }</> },
    )
}

/// `layers` alone, for a board with no dark squares.
pub fn drawing(size: usize, layers: Html) -> Html {
    let side = 100 * size;
    html! {
        <svg class="diagram" viewBox={format!("0 0 {side} {side}")} aria-hidden="true">
            { layers }
        </svg>
    }
}

pub fn thumbnail(solution: &Solution) -> Html {
    let queens = crowns("small-queens", &solution.queens().collect::<Vec<_>>());
    html! { <span class="thumbnail">{ diagram(solution.size(), queens) }</span> }
}

/// Bold queens, for where the theme's own would be a smudge.
pub fn crowns(class: &'static str, squares: &[Square]) -> Html {
    html! { <path {class} d={at_each(squares, "m20 88-15-67 28 22 17-35 17 35 28-22-15 67z")} /> }
}

/// The outline of squares, as a path.
pub fn cells(squares: &[Square]) -> String {
    at_each(squares, "h100v100h-100z")
}

/// Colours squares.
pub fn tint(class: &'static str, squares: &[Square]) -> Html {
    html! { <path {class} d={cells(squares)} /> }
}

/// Colours squares and puts a dot on each, so that colour is not the only sign.
pub fn shade(squares: &[Square]) -> Html {
    let dots = at_each(squares, "m50 50h.1");
    html! { <>{ tint("attacked", squares) }<path class="dots" d={dots} /></> }
}

/// A path that draws `shape` from the top left corner of each square.
pub fn at_each(squares: &[Square], shape: &str) -> String {
    let draw = |square: &Square| format!("M{} {}{shape}", 100 * square.col, 100 * square.row);
    squares.iter().map(draw).collect()
}

/// Draws one of the pictures in `index.html` on each square.
pub fn stamps(href: &'static str, squares: Vec<Square>) -> Html {
    let stamp = |square: Square| {
        let [x, y] = [square.col, square.row].map(|line| (100 * line).to_string());
        html! { <use {href} {x} {y} /> }
    };
    squares.into_iter().map(stamp).collect()
}

/// A queen that slides when one with the same key is drawn on another square.
pub fn queen(key: usize, square: Square, class: &'static str) -> Html {
    let (x, y) = (100 * square.col, 100 * square.row);
    html! {
        <g {key} class="piece" style={format!("transform:translate({x}px,{y}px)")}>
            <use href="#queen" {class} />
        </g>
    }
}

/// The lines along which queens attack.
pub fn attack_lines(class: &'static str, pairs: &[(Square, Square)]) -> Html {
    let centre = |square: Square| format!("{} {}", 100 * square.col + 50, 100 * square.row + 50);
    let line = |&(from, to): &(Square, Square)| format!("M{}L{}", centre(from), centre(to));
    html! { <path {class} d={pairs.iter().map(line).collect::<String>()} /> }
}

/// The queens, with those in conflict on red, joined by lines, and each with a warning sign.
/// A queen on a `blocked` square is in conflict too. `draw` is given a square and whether its queen
/// is in conflict.
pub fn queens_in_play(
    board: &Placement,
    blocked: &[Square],
    draw: impl Fn(Square, bool) -> Html,
) -> Html {
    let pair = |breach| match breach {
        Breach::Attack(one, other) => Some((one, other)),
        _ => None,
    };
    let breaches = Puzzle::from(board.clone()).breaches(board);
    let pairs: Vec<_> = breaches.into_iter().filter_map(pair).collect();
    let is_paired = |at: &Square| pairs.iter().any(|(one, other)| at == one || at == other);
    let in_conflict: Vec<_> = board
        .queens()
        .filter(|one| is_paired(one) || blocked.contains(one))
        .collect();
    html! {
        <>
            { tint("in-conflict", &in_conflict) }
            { attack_lines("attack", &pairs) }
            <g>{ for board.queens().map(|one| draw(one, in_conflict.contains(&one))) }</g>
            { stamps("#warning", in_conflict) }
        </>
    }
}
