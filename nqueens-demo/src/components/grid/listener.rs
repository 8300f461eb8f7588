//! What the pointer and the keys do on a grid.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use nqueens_core::Square;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::game::{Gesture, Input};

/// iOS sends no context menu for a long press, so one is timed here.
const LONG_PRESS_MS: u32 = 450;

/// The latest press of a pointer. It outlasts the release, since the click comes after that.
pub struct Press {
    gesture: Gesture,
    is_mouse: bool,
    is_down: bool,
    /// Dropping it calls off the long press.
    timer: Option<Timeout>,
}

/// Turns events into input at once, and not through a message, which Yew may put off until
/// after the next event. Each method gives `None` for an event that it does not take.
pub struct Listener {
    pub grid: NodeRef,
    pub size: usize,
    pub takes_swipes: bool,
    pub press: Rc<RefCell<Option<Press>>>,
    pub on_input: Callback<Input>,
}

impl Listener {
    pub fn on<E: 'static>(self: &Rc<Self>, take: fn(&Self, &E) -> Option<()>) -> Callback<E> {
        let listener = self.clone();
        Callback::from(move |event| _ = take(&listener, &event))
    }

    /// Where the pointer is, in squares.
    fn point(&self, event: &PointerEvent) -> Option<(f64, f64)> {
        let board = self.grid.cast::<Element>()?.get_bounding_client_rect();
        let scale = self.size as f64 / board.width();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        Some(((x - board.left()) * scale, (y - board.top()) * scale))
    }

    pub fn pointer_down(&self, event: &PointerEvent) -> Option<()> {
        // A second finger means a pinch, which cancels the first one's press.
        if self
            .press
            .take()
            .is_some_and(|press| press.is_down && !press.is_mouse && !event.is_primary())
        {
            return None;
        }
        let square = square_of(event).filter(|_| event.button() == 0)?;
        let is_mouse = event.pointer_type() == "mouse";
        let (press, on_input) = (Rc::downgrade(&self.press), self.on_input.clone());
        let hold = move || {
            let input =
                (press.upgrade()).and_then(|press| press.borrow_mut().as_mut()?.gesture.hold());
            input.into_iter().for_each(|input| on_input.emit(input));
        };
        self.press.replace(Some(Press {
            gesture: Gesture::new(self.size, square, self.point(event)?),
            is_mouse,
            is_down: true,
            timer: (!is_mouse).then(|| Timeout::new(LONG_PRESS_MS, hold)),
        }));
        Some(())
    }

    pub fn pointer_move(&self, event: &PointerEvent) -> Option<()> {
        // A mouse may have been released outside the board.
        if event.buttons() == 0 {
            return self.pointer_up(event);
        }
        let mut press = self.press.borrow_mut();
        // A finger that scrolls the page is reported for a moment before the browser takes it.
        let drags = |press: &&mut Press| {
            press.is_down && (press.is_mouse || self.takes_swipes || press.gesture.is_spent())
        };
        let gesture = &mut press.as_mut().filter(drags)?.gesture;
        let inputs = gesture.move_to(self.point(event)?);
        drop(press);
        inputs
            .into_iter()
            .for_each(|input| self.on_input.emit(input));
        Some(())
    }

    pub fn pointer_up(&self, _: &PointerEvent) -> Option<()> {
        let mut press = self.press.borrow_mut();
        let press = press.as_mut()?;
        (press.is_down, press.timer) = (false, None);
        Some(())
    }

    pub fn click(&self, event: &MouseEvent) -> Option<()> {
        // A screen reader's click follows no press, and has a count of 0.
        let input = match self.press.take().filter(|_| event.detail() > 0) {
            Some(press) => press.gesture.click()?,
            None => Input::Press(square_of(event)?),
        };
        self.on_input.emit(input);
        Some(())
    }

    pub fn context_menu(&self, event: &MouseEvent) -> Option<()> {
        event.prevent_default();
        let held = (self.press.borrow_mut().as_mut()).map(|press| press.gesture.hold());
        (self.on_input).emit(held.unwrap_or_else(|| square_of(event).map(Input::Cross))?);
        Some(())
    }

    pub fn key(&self, event: &KeyboardEvent) -> Option<()> {
        self.press.borrow_mut().take_if(|press| !press.is_down);
        let square = square_of(event)?;
        let Square { row, col } = square;
        let last = self.size - 1;
        let press = |input| {
            // A held key would flicker the piece and fill the history.
            if !event.repeat() {
                self.on_input.emit(input);
            }
        };
        let go = |row, col| focus(&self.grid, Square::new(row, col));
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
            _ => return None,
        }
        event.prevent_default();
        Some(())
    }
}

/// Keeps a drag from the browser. It would take a quick one for a fling, though nothing scrolls,
/// and spend the next tap on stopping that.
pub fn prevent_flings(grid: &Element, press: Rc<RefCell<Option<Press>>>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(grid, "touchmove", options, move |event| {
        let is_drag = |press: &Press| press.is_down && press.gesture.is_spent();
        if event.cancelable() && press.borrow().as_ref().is_some_and(is_drag) {
            event.prevent_default();
        }
    })
}

pub fn focus(grid: &NodeRef, Square { row, col }: Square) {
    let selector = format!("[data-row='{row}'][data-col='{col}']");
    let grid = grid.cast::<Element>();
    if let Some(cell) = grid.and_then(|grid| grid.query_selector(&selector).ok()?) {
        cell.unchecked_into::<HtmlElement>().focus().ok();
    }
}

pub fn square_of(event: &Event) -> Option<Square> {
    let cell: Element = event.target_dyn_into()?;
    let line = |name| cell.get_attribute(name)?.parse().ok();
    Some(Square::new(line("data-row")?, line("data-col")?))
}
