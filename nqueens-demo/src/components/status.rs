//! The line that says what just happened, and keeping it in sight together with the board.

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
    let window = browser::window();
    let place = |selector| Some(browser::find(selector)?.get_bounding_client_rect());
    let (board, status) = (place(".stage .lens")?, place(".stage .status")?);
    let height = window.inner_height().ok()?.as_f64()?;
    let show_bottom = |bottom: f64| window.scroll_by_with_x_and_y(0.0, bottom + MARGIN - height);
    if board.top().min(status.top()) < 0.0 || status.bottom() > height {
        // As near the top as shows the message, which matters more where both do not fit.
        show_bottom(status.bottom());
    }
    // A board beside the message may reach further down.
    let board = place(".stage .lens")?;
    if board.bottom() > height {
        show_bottom(board.bottom());
    }
    // On a zoomed board, a hint's first square comes to the middle.
    let (lens, board) = (browser::find(".lens")?, place(".stage .lens")?);
    let target = place(".hinted > *")?;
    let across = target.left() - board.left() - (board.width() - target.width()) / 2.0;
    let down = target.top() - board.top() - (board.height() - target.height()) / 2.0;
    lens.scroll_by_with_x_and_y(across, down);
    Some(())
}
