//! The keys that run the Watch view, wherever the focus is.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::command::{Change, Command};
use crate::browser;
use crate::route::LAST_STEP;
use crate::worker::Algorithm;

pub const HELP: [(&str, &str); 10] = [
    ("Space", "Play or pause"),
    ("←|→", "A step back or forwards"),
    ("Shift+←|Shift+→", "A generation back or forwards"),
    ("N", "Next solution"),
    ("Home|End", "First or last step"),
    ("−|+", "Slower or faster"),
    ("1|2|3|4|5", "Choose the method"),
    ("[|]", "Smaller or larger board"),
    ("R", "Another run"),
    ("F", "Full screen"),
];

pub fn listen(send: Callback<Command>) -> EventListener {
    browser::on_shortcut(move |event, target| {
        command(event, target).map(|one| send.emit(one)).is_some()
    })
}

fn command(event: &KeyboardEvent, target: &Element) -> Option<Command> {
    let is_on = |selector| target.matches(selector) == Ok(true);
    Some(match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        " " if is_on("summary, button, [type=checkbox]") => return None,
        "ArrowLeft" | "ArrowRight" | "Home" | "End" if is_on("#speed") => return None,
        " " => Command::PlayOrPause,
        "ArrowLeft" if event.shift_key() => Command::PreviousGeneration,
        "ArrowRight" if event.shift_key() => Command::NextGeneration,
        // Presenters' clickers send the page keys.
        "ArrowLeft" | "PageUp" => Command::Step(-1),
        "ArrowRight" | "PageDown" => Command::Step(1),
        "Home" => Command::Seek(0),
        "End" => Command::Seek(LAST_STEP),
        "Escape" => Command::LeaveProjector,
        "n" | "N" => Command::NextSolution,
        "+" | "=" => Command::Faster(1),
        "-" | "_" => Command::Faster(-1),
        "[" => Command::Change(Change::Larger(-1)),
        "]" => Command::Change(Change::Larger(1)),
        "r" | "R" => Command::Change(Change::AnotherRun),
        "f" | "F" => Command::ToggleProjector,
        digit => {
            let index = digit.parse::<usize>().ok()?.checked_sub(1)?;
            Command::Change(Change::Algorithm(*Algorithm::ALL.get(index)?))
        }
    })
}

/// Takes the focus from a button that was clicked with a pointer, so that Space still plays
/// and pauses. A button reached by keyboard keeps it.
pub fn release_focus(event: MouseEvent) {
    let focused = browser::document().active_element();
    if let Some(button) = focused.filter(|one| event.detail() > 0 && one.tag_name() == "BUTTON") {
        button.unchecked_into::<HtmlElement>().blur().ok();
    }
}
