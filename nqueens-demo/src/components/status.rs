//! The line that says what just happened, and keeping it in sight together with the board.

use web_sys::Element;
use yew::prelude::*;

use crate::browser;

/// Pixels left clear at the window's edges.
const MARGIN: f64 = 8.0;

/// What a view last said.
#[derive(Default)]
pub struct Status {
    text: String,
    /// Counts the messages, so that the same words twice are announced twice.
    turn: usize,
    is_to_reveal: bool,
}

impl Status {
    pub fn say(&mut self, text: impl Into<String>) {
        self.text = text.into().trim().to_owned();
        self.turn += 1;
    }

    /// Goes on with what was last said.
    pub fn add(&mut self, text: &str) {
        self.say(format!("{} {text}", self.text));
    }

    /// Has the page scroll to the board and the message, once they are drawn.
    pub fn reveal(&mut self) {
        self.is_to_reveal = true;
    }

    pub fn view(&self) -> Html {
        html! { <div role="status">{ for [html! { <p key={self.turn}>{ &self.text }</p> }] }</div> }
    }

    /// Call it when the view has been drawn.
    pub fn rendered(&mut self) {
        if std::mem::take(&mut self.is_to_reveal) {
            scroll_to_both();
        }
    }
}

fn scroll_to_both() -> Option<()> {
    let (window, document) = (browser::window(), browser::document());
    let place = |selector| {
        Some(Element::get_bounding_client_rect(
            &document.query_selector(selector).ok()??,
        ))
    };
    let (board, status) = (place(".stage .frame")?, place(".stage .status")?);
    let height = window.inner_height().ok()?.as_f64()?;
    let bottom = board.bottom().max(status.bottom());
    if board.top().min(status.top()) < 0.0 || bottom > height {
        // As near the top as shows the message, which matters more where both do not fit.
        window.scroll_by_with_x_and_y(0.0, status.bottom() + MARGIN - height);
    }
    Some(())
}
