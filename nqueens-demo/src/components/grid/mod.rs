//! A board that takes input: a picture, under a WAI-ARIA grid.

mod listener;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use nqueens_core::Square;
use web_sys::Element;
use yew::prelude::*;

use super::board;
use super::controls::button;
use crate::game::Input;
use listener::{Listener, Press, focus, prevent_flings, square_of};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: usize,
    /// What a screen reader says of each square, in reading order.
    pub labels: Vec<String>,
    /// Whether a finger drags over the board, and so cannot scroll the page from it.
    pub takes_swipes: bool,
    #[prop_or_default]
    pub is_solved: bool,
    pub on_input: Callback<Input>,
    /// The picture.
    pub children: Html,
}

/// From this size a board can be zoomed, since a phone makes its squares smaller than a finger.
const SMALLEST_ZOOMED: usize = 12;

pub enum Message {
    Focused(Square),
    Zoom,
}

pub struct Grid {
    /// The one square that Tab stops at.
    cursor: Square,
    is_zoomed: bool,
    element: NodeRef,
    press: Rc<RefCell<Option<Press>>>,
    touches: Option<EventListener>,
}

impl Grid {
    /// Selects the square that Tab stops at.
    pub const CURSOR: &str = "[role=gridcell][tabindex='0']";
}

impl Component for Grid {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            cursor: Square::new(0, 0),
            element: NodeRef::default(),
            press: Rc::default(),
            is_zoomed: false,
            touches: None,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        let last = ctx.props().size - 1;
        let cursor = Square::new(self.cursor.row.min(last), self.cursor.col.min(last));
        // An undo can shrink the board from under the focus.
        let element = self.element.cast::<Element>();
        if cursor != self.cursor && element.is_some_and(|e| e.matches(":focus-within") == Ok(true))
        {
            focus(&self.element, cursor);
        }
        self.cursor = cursor;
        self.is_zoomed &= ctx.props().size >= SMALLEST_ZOOMED;
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Focused(square) => std::mem::replace(&mut self.cursor, square) != square,
            Message::Zoom => {
                self.is_zoomed ^= true;
                true
            }
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if let Some(grid) = self.element.cast::<Element>().filter(|_| is_first) {
            self.touches = Some(prevent_flings(&grid, self.press.clone()));
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let size = props.size;
        let cell = |square: Square| {
            html! {
                <div
                    role="gridcell"
                    tabindex={if square == self.cursor { "0" } else { "-1" }}
                    aria-label={props.labels[square.row * size + square.col].clone()}
                    data-row={square.row.to_string()}
                    data-col={square.col.to_string()}
                />
            }
        };
        let row = |row| {
            html! { <div role="row">{ for (0..size).map(|col| cell(Square::new(row, col))) }</div> }
        };
        let focused = |event: FocusEvent| square_of(&event).map(Message::Focused);
        // A finger moves a zoomed board about, and drags only from a long press.
        let takes_swipes = props.takes_swipes && !self.is_zoomed;
        let input = Rc::new(Listener {
            grid: self.element.clone(),
            size,
            takes_swipes,
            press: self.press.clone(),
            on_input: props.on_input.clone(),
        });
        let content = html! {
            <>
                { props.children.clone() }
                <div
                    ref={&self.element}
                    role="grid"
                    class={takes_swipes.then_some("swiped")}
                    aria-label={format!("Board, {size} by {size}")}
                    onpointerdown={input.on(Listener::pointer_down)}
                    onpointermove={input.on(Listener::pointer_move)}
                    onpointerup={input.on(Listener::pointer_up)}
                    onpointercancel={input.on(Listener::pointer_up)}
                    onclick={input.on(Listener::click)}
                    oncontextmenu={input.on(Listener::context_menu)}
                    onkeydown={input.on(Listener::key)}
                    onfocusin={ctx.link().batch_callback(focused)}
                >
                    { for (0..size).map(row) }
                </div>
            </>
        };
        let (class, picture, label) = match self.is_zoomed {
            true => ("lens zoomed", "minus", "Whole board"),
            false => ("lens", "plus", "Zoom in"),
        };
        html! {
            <div class="viewer" style={format!("--size:{size}")}>
                <div {class}>{ board::framed(size, props.is_solved, content) }</div>
                if size >= SMALLEST_ZOOMED {
                    { button(picture, label, true, ctx.link().callback(|_| Message::Zoom)) }
                }
            </div>
        }
    }
}
