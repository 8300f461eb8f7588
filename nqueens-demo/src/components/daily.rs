//! How a daily puzzle stands.

use yew::prelude::*;

use super::controls::icon;
use crate::game::{Kind, Shelf, speech};

/// Its button's class, and what the button says after the game's name.
pub fn state(shelf: &Shelf, kind: Kind, today: u32) -> (&'static str, Html) {
    let is_solved = shelf.dailies().has(kind, today);
    let state = match shelf.daily(kind, today) {
        _ if is_solved => "Solved".into(),
        Some((_, game)) => speech::progress(game),
        None => "New".into(),
    };
    let streak = shelf.dailies().streak(kind, today);
    let unseen = |text: &str| html! { <span class="hidden">{ text }</span> };
    let words = html! {
        <span class="state">
            { unseen("daily:") }{ state }
            if streak > 0 { { icon("flame") }{ format!(" {streak}") }{ unseen("day streak") } }
        </span>
    };
    (
        if is_solved {
            "button daily solved"
        } else {
            "button daily"
        },
        words,
    )
}
