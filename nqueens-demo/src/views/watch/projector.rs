//! The layout for a projector. It fills the page, and the screen too where the browser can.

use gloo_events::EventListener;
use yew::Callback;

use crate::browser;

/// The layout is on for as long as this lives.
pub struct Projector {
    _listener: EventListener,
}

impl Projector {
    /// `on_left` hears when the user leaves full screen by the browser's own means.
    pub fn start(on_left: Callback<()>) -> Self {
        let document = browser::document();
        if document.fullscreen_enabled()
            && let Some(page) = document.document_element()
        {
            page.request_fullscreen().ok();
        }
        let _listener = EventListener::new(&document, "fullscreenchange", move |_| {
            if browser::document().fullscreen_element().is_none() {
                on_left.emit(());
            }
        });
        Self { _listener }
    }
}

impl Drop for Projector {
    fn drop(&mut self) {
        let document = browser::document();
        if document.fullscreen_element().is_some() {
            document.exit_fullscreen();
        }
    }
}
