//! The board that is played on: a picture, under a WAI-ARIA grid that takes the input.

use nqueens_core::Square;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::components::board;
use crate::game::{Cell, Position, speech};
use crate::worker::Advice;

pub enum Input {
    /// A click, a tap, Enter or Space.
    Press(Square),
    /// A right click, a long press or X.
    Cross(Square),
    Hint,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub advice: Option<Advice>,
    pub shade_attacks: bool,
    pub on_input: Callback<Input>,
}

pub struct Focused(Square);

pub struct Grid {
    /// The one square that Tab stops at.
    cursor: Square,
    element: NodeRef,
}

impl Component for Grid {
    type Message = Focused;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            cursor: Square::new(0, 0),
            element: NodeRef::default(),
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        let last = ctx.props().position.size() - 1;
        let cursor = Square::new(self.cursor.row.min(last), self.cursor.col.min(last));
        // An undo can shrink the board from under the focus.
        let element = self.element.cast::<Element>();
        if cursor != self.cursor && element.is_some_and(|e| e.matches(":focus-within") == Ok(true))
        {
            focus(&self.element, cursor);
        }
        self.cursor = cursor;
        true
    }

    fn update(&mut self, _: &Context<Self>, Focused(square): Focused) -> bool {
        std::mem::replace(&mut self.cursor, square) != square
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props {
            position, on_input, ..
        } = ctx.props();
        let size = position.size();
        let cell = |square: Square| {
            html! {
                <div
                    role="gridcell"
                    tabindex={if square == self.cursor { "0" } else { "-1" }}
                    aria-label={speech::label(position, square)}
                    data-row={square.row.to_string()}
                    data-col={square.col.to_string()}
                />
            }
        };
        let row = |row| {
            html! { <div role="row">{ for (0..size).map(|col| cell(Square::new(row, col))) }</div> }
        };
        let on_square = |input: fn(Square) -> Input| {
            on_input.filter_reform(move |event: MouseEvent| {
                event.prevent_default();
                square_of(&event).map(input)
            })
        };
        let (onclick, oncontextmenu) = (on_square(Input::Press), on_square(Input::Cross));
        let focused = |event: FocusEvent| square_of(&event).map(Focused);
        // Not through a message, which Yew may put off until after the next key.
        let (grid, on_key) = (self.element.clone(), on_input.clone());
        let onkeydown = move |event: KeyboardEvent| {
            if take_key(&event, &grid, size, &on_key).is_some() {
                event.prevent_default();
            }
        };
        let content = html! {
            <>
                { picture(ctx.props()) }
                <div
                    ref={&self.element}
                    role="grid"
                    aria-label={format!("Board, {size} by {size}")}
                    onclick={move |event| { onclick.emit(event); }}
                    oncontextmenu={move |event| { oncontextmenu.emit(event); }}
                    onfocusin={ctx.link().batch_callback(focused)}
                    {onkeydown}
                >
                    { for (0..size).map(row) }
                </div>
            </>
        };
        board::framed(size, position.is_won(), content)
    }
}

/// `None` if the key is not the grid's.
fn take_key(
    event: &KeyboardEvent,
    grid: &NodeRef,
    size: usize,
    on_input: &Callback<Input>,
) -> Option<()> {
    let square = square_of(event)?;
    let Square { row, col } = square;
    let last = size - 1;
    let press = |input| {
        // A held key would flicker the piece and fill the history.
        if !event.repeat() {
            on_input.emit(input);
        }
    };
    let go = |row, col| focus(grid, Square::new(row, col));
    match (event.key().as_str(), event.ctrl_key()) {
        _ if event.alt_key() || event.meta_key() => return None,
        ("Home", true) => go(0, 0),
        ("End", true) => go(last, last),
        (_, true) => return None,
        ("ArrowUp", _) => go(row.saturating_sub(1), col),
        ("ArrowDown", _) => go((row + 1).min(last), col),
        ("ArrowLeft", _) => go(row, col.saturating_sub(1)),
        ("ArrowRight", _) => go(row, (col + 1).min(last)),
        ("Home", _) => go(row, 0),
        ("End", _) => go(row, last),
        ("PageUp", _) => go(0, col),
        ("PageDown", _) => go(last, col),
        ("Enter" | " ", _) => press(Input::Press(square)),
        ("x" | "X", _) => press(Input::Cross(square)),
        ("h" | "H", _) => press(Input::Hint),
        _ => return None,
    }
    Some(())
}

fn focus(grid: &NodeRef, Square { row, col }: Square) {
    let selector = format!("[data-row='{row}'][data-col='{col}']");
    let grid = grid.cast::<Element>();
    if let Some(cell) = grid.and_then(|grid| grid.query_selector(&selector).ok()?) {
        let cell: HtmlElement = wasm_bindgen::JsCast::unchecked_into(cell);
        cell.focus().ok();
    }
}

fn square_of(event: &Event) -> Option<Square> {
    let cell: Element = event.target_dyn_into()?;
    let line = |name| cell.get_attribute(name)?.parse().ok();
    Some(Square::new(line("data-row")?, line("data-col")?))
}

fn picture(props: &Props) -> Html {
    let position = &props.position;
    let (size, queens) = (position.size(), position.queens());
    let is_open = |&square: &Square| matches!(position.cell(square), Cell::Empty | Cell::Cross);
    let shaded: Vec<_> = (queens.attacked_squares())
        .filter(|square| props.shade_attacks && !position.is_won() && is_open(square))
        .collect();
    let advice = props.advice.clone().unwrap_or_default();
    let squares = |pairs: Vec<(usize, usize)>| pairs.into_iter().map(Square::from).collect();
    let because: Vec<_> = squares(advice.because);
    let queen = |square: Square, is_in_conflict| {
        let class = match position.cell(square) {
            Cell::Given => "given",
            _ if is_in_conflict => "conflict",
            _ => "own",
        };
        board::queen(square.row * size + square.col, square, class)
    };
    let layers = html! {
        <>
            { board::shade(&shaded) }
            { board::tint("because", &because) }
            { board::stamps("#blocked", position.puzzle().blocked().collect()) }
            { board::stamps("#cross", position.crosses().to_vec()) }
            { board::stamps("#ruled-out", squares(advice.ruled_out)) }
            { board::queens_in_play(queens, queen) }
            { board::stamps("#target", squares(advice.targets)) }
        </>
    };
    board::diagram(size, layers)
}
