//! The window, and small things that are asked of it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, Event, Window};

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
pub(super) fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        window().dispatch_event(&event).ok();
    }
}
