//! What the page needs from the browser, apart from drawing.

mod solver;
mod storage;

pub use solver::Solver;
pub use storage::{Store, load_settings, save_settings};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, KeyboardEvent, Window};

use crate::route::Route;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Goes to a route, as a link would.
pub fn visit(route: &Route) {
    window().location().set_hash(&route.to_hash()).ok();
}

/// Changes the address without telling the app, and without a new entry in the history.
pub fn rewrite_address(route: &Route) {
    if let Ok(history) = window().history() {
        let hash = route.to_hash();
        (history.replace_state_with_url(&JsValue::NULL, "", Some(&hash))).ok();
    }
}

/// [`rewrite_address`] a moment later, unless the result is dropped first. A rewrite is slow
/// enough to hold up a paint, and browsers refuse many in a second.
pub fn rewrite_address_soon(route: Route) -> Timeout {
    let address = hash();
    Timeout::new(150, move || {
        // The user may be on the way to another address, of which the app is yet to hear.
        if hash() == address {
            rewrite_address(&route);
        }
    })
}

pub fn link_to(route: &Route) -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned() + &route.to_hash()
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

/// Offers `handle` each key that is not being typed into a field, with the element that has the
/// focus. It returns whether it took the key.
pub fn on_shortcut(handle: impl Fn(&KeyboardEvent, &Element) -> bool + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(event) = event.dyn_ref::<KeyboardEvent>()
            && let Some(target) = event.target().and_then(|t| t.dyn_into::<Element>().ok())
            && !is_typing(event, &target)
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
