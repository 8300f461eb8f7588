//! Keys that work wherever the focus is.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::globals::document;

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
    // A clicker sends the page keys, which do nothing in a field of one line.
    let fields = match &*key {
        "PageUp" | "PageDown" => "textarea",
        _ => "input[type=text], textarea",
    };
    target.matches(fields) == Ok(true) && (edits_number || !target.has_attribute("data-picked"))
}
