//! The window, and small things that are asked of it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Blob, Document, Event, FocusOptions, HtmlElement, Url, Window};

/// How long a file stays on offer, for a browser that first asks where to put it.
const DOWNLOAD_MS: u32 = 600_000;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// A global value of type `T`, made on first use. A view keeps settings here, so that they are
/// still there when it is opened again.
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

pub fn is_touch_screen() -> bool {
    (window().match_media("(pointer: coarse)").ok().flatten()).is_some_and(|query| query.matches())
}

/// The first element that the selector matches.
pub fn find(selector: &str) -> Option<HtmlElement> {
    (document().query_selector(selector).ok()?).map(JsCast::unchecked_into)
}

/// Moves the focus, and leaves the page scrolled as it is.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

/// If the focus went with an element that was removed, gives it to what the selector matches.
pub fn catch_focus(selector: &str) {
    let is_dropped = (document().active_element()).is_none_or(|one| one.tag_name() == "BODY");
    if let Some(element) = find(selector).filter(|_| is_dropped) {
        focus(&element);
    }
}

/// Has the browser save `text` as a file.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&address)).forget();
    Some(())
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

/// Sends an event to whatever listens on the window.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        window().dispatch_event(&event).ok();
    }
}
