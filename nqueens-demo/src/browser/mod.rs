//! What the page needs from the browser, apart from drawing.

mod address;
mod solver;
mod storage;

pub use address::*;
pub use solver::{SOLVER_FAILED, Solver, on_solver_loaded};
pub use storage::{Store, load_draft, load_settings, save_draft, save_settings};

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, KeyboardEvent, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The one value of its type, which lasts as long as the page: a view's settings outlive the
/// view in it.
pub fn kept<T: Default + 'static>() -> Rc<RefCell<T>> {
    thread_local! {
        static KEPT: RefCell<Vec<Rc<dyn Any>>> = RefCell::default();
    }
    let found = KEPT.with_borrow(|kept| kept.iter().find_map(|one| one.clone().downcast().ok()));
    found.unwrap_or_else(|| {
        let new = Rc::<RefCell<T>>::default();
        KEPT.with_borrow_mut(|kept| kept.push(new.clone()));
        new
    })
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// The player's own date, as the number YYYYMMDD.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}

pub fn svg_url(svg: &str) -> String {
    let encoded = String::from(js_sys::encode_uri_component(svg));
    format!("data:image/svg+xml,{encoded}")
}

thread_local! {
    static TAKES_LETTERS: Cell<bool> = const { Cell::new(true) };
}

/// Dictation and stray keystrokes set off shortcuts that are one letter, digit or sign, so the
/// user can turn those off (WCAG 2.1.4).
pub fn allow_letter_keys(are_allowed: bool) {
    TAKES_LETTERS.set(are_allowed);
}

fn is_plain_character(event: &KeyboardEvent) -> bool {
    event.key().trim().chars().count() == 1 && !event.ctrl_key() && !event.meta_key()
}

/// Offers `handle` each key that is not being typed into a field, with the element that has the
/// focus. It returns whether it took the key. Plain characters are offered only while they are
/// [allowed](allow_letter_keys).
pub fn on_shortcut(handle: impl Fn(&KeyboardEvent, &Element) -> bool + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(event) = event.dyn_ref::<KeyboardEvent>()
            && let Some(target) = event.target().and_then(|t| t.dyn_into::<Element>().ok())
            && !is_typing(event, &target)
            && (TAKES_LETTERS.get() || !is_plain_character(event))
            && handle(event, &target)
        {
            event.prevent_default();
        }
    })
}

/// A number field whose number has been picked keeps only the keys that would change it.
fn is_typing(event: &KeyboardEvent, target: &Element) -> bool {
    let key = event.key();
    let edits_number = key.parse::<u8>().is_ok() || matches!(&*key, "ArrowUp" | "ArrowDown");
    target.matches("input[type=text], textarea") == Ok(true)
        && (edits_number || !target.has_attribute("data-picked"))
}
