//! The heat map's squares, and what the pointer and the keys do on them.

use nqueens_core::Square;
use web_sys::Element;
use yew::prelude::*;

use crate::browse::Heat;
use crate::components::controls::icon;
use crate::notation::{counted, name, unpack};

/// On a larger board, or with a larger count, the numbers do not fit in the squares.
const LARGEST_NUMBERED: usize = 13;
const MOST_WRITTEN: u64 = 999;
/// A cell's id is this and its square's name.
const CELL_ID: &str = "heat-";

pub enum Input {
    Point(Square),
    /// Down and to the right.
    Move(isize, isize),
    /// On the square that is pointed at.
    Press,
}

pub fn view(heat: &Heat, cursor: Option<Square>, on_input: Callback<Input>) -> Html {
    let (size, levels, likeliest) = (heat.board.size, heat.levels(), heat.likeliest());
    let cell = |square| {
        cell(
            heat,
            &levels,
            square,
            likeliest.contains(&square),
            cursor == Some(square),
        )
    };
    let row = |row| {
        let cells = (0..size).map(|col| cell(Square::new(row, col)));
        html! { <div role="row">{ for cells }</div> }
    };
    let pointer = |is_press| {
        let on_input = on_input.clone();
        move |event: MouseEvent| {
            if let Some(square) = square_under(&event, size) {
                on_input.emit(Input::Point(square));
                // The second half of a double click would take the queen away again.
                if is_press && event.detail() < 2 {
                    on_input.emit(Input::Press);
                }
            }
        }
    };
    let (onclick, onmouseover) = (pointer(true), pointer(false));
    let onkeydown = move |event| {
        if let Some(input) = take_key(&event) {
            on_input.emit(input);
        }
    };
    html! {
        <div
            role="grid"
            tabindex="0"
            aria-label="Heat map"
            aria-activedescendant={cursor.map(|square| CELL_ID.to_owned() + &name(square, size))}
            style={format!("--size:{size}")}
            {onclick}
            {onmouseover}
            {onkeydown}
        >
            { for (0..size).map(row) }
        </div>
    }
}

fn cell(heat: &Heat, levels: &[u64], square: Square, is_likeliest: bool, is_cursor: bool) -> Html {
    let (board, count) = (&heat.board, heat.count(square));
    let mut words = count.map_or_else(|| "not counted yet".into(), |n| counted(n, "solution"));
    let (mut class, mut style, mut content) = (classes!(), None, Html::default());
    match (count, levels.last()) {
        _ if board.has_queen(square) => {
            class.push("given");
            (words, content) = ("your queen".into(), icon("crown"));
        }
        (Some(count @ 1..), Some(&most)) => {
            // By rank, since the corners lie so far below the rest that all those would look alike.
            let rank = levels.partition_point(|&level| level < count);
            let percent = (100 * rank).checked_div(levels.len() - 1);
            style = Some(format!("--heat:{}%", percent.unwrap_or(50)));
            class.push("warm");
            if board.size <= LARGEST_NUMBERED && most <= MOST_WRITTEN {
                content = count.into();
            }
        }
        (Some(_), _) => class.push("never"),
        (None, _) => {}
    }
    if is_likeliest {
        class.push("likeliest");
        words += ", the most";
    }
    class.push(is_cursor.then_some("cursor"));
    let name = name(square, board.size);
    let (id, label) = (format!("{CELL_ID}{name}"), format!("{name}, {words}"));
    html! { <div role="gridcell" {id} aria-label={label} {class} {style}>{ content }</div> }
}

fn square_under(event: &MouseEvent, size: usize) -> Option<Square> {
    let id = event.target_dyn_into::<Element>()?.id();
    unpack(id.strip_prefix(CELL_ID)?, size)?.pop()
}

fn take_key(event: &KeyboardEvent) -> Option<Input> {
    let input = match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        "ArrowLeft" => Input::Move(0, -1),
        "ArrowRight" => Input::Move(0, 1),
        "ArrowUp" => Input::Move(-1, 0),
        "ArrowDown" => Input::Move(1, 0),
        "Home" => Input::Move(0, isize::MIN),
        "End" => Input::Move(0, isize::MAX),
        "Enter" | " " => Input::Press,
        _ => return None,
    };
    event.prevent_default();
    Some(input)
}
