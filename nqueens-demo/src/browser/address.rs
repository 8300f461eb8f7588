//! The address bar and the history, and where each view was left.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::globals::{announce, window};
use crate::fields::Problem;
use crate::route::Route;

/// A rewrite of the address is slow enough to hold up a paint, so it waits this many ms.
const AFTER_PAINT: u32 = 100;
/// Safari refuses more than 100 rewrites in 30 s, so they come at least this many ms apart.
const BETWEEN_REWRITES: u32 = 400;

/// Where a view is, or was when it was left.
struct Place {
    route: Route,
    /// What its entry in the history says.
    address: String,
    /// Whether `address` has still to catch up with `route`.
    is_behind: bool,
}

#[derive(Default)]
struct Places {
    all: Vec<Place>,
    is_rewrite_due: bool,
    last_rewrite: f64,
}

thread_local! {
    static PLACES: RefCell<Places> = RefCell::default();
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The site has no use for a query, which is where trackers go, so a link leaves it out.
pub fn link_to(route: &Route) -> String {
    let address = window().location().href().unwrap_or_default();
    address
        .split(['?', '#'])
        .next()
        .unwrap_or_default()
        .to_owned()
        + &route.to_hash()
}

/// The route that a new address stands for, and what is wrong with the address.
pub fn arrive() -> (Route, Option<Problem>) {
    catch_up();
    remember(hash())
}

/// Takes an address as the place where its view is.
pub fn remember(address: String) -> (Route, Option<Problem>) {
    let (route, problem) = Route::parse(&address);
    PLACES.with_borrow_mut(|places| {
        (places.all).retain(|place| place.route.view() != route.view());
        places.all.push(Place {
            route: route.clone(),
            address,
            is_behind: false,
        });
    });
    (route, problem)
}

/// Notes where the open view now is, as often as it likes. The address follows without a new
/// entry in the history, so the view's tab, Back, Forward and a reload all return there.
pub fn keep(route: Route) {
    PLACES.with_borrow_mut(|places| {
        let mut all = places.all.iter_mut();
        if let Some(place) = all.find(|place| place.route.view() == route.view()) {
            (place.route, place.is_behind) = (route, true);
        }
        if !std::mem::replace(&mut places.is_rewrite_due, true) {
            let since_last = (js_sys::Date::now() - places.last_rewrite) as u32;
            let wait = BETWEEN_REWRITES.saturating_sub(since_last).max(AFTER_PAINT);
            let rewrite = || {
                PLACES.with_borrow_mut(|places| places.is_rewrite_due = false);
                catch_up();
            };
            Timeout::new(wait, rewrite).forget();
        }
    });
}

/// As [`keep`], for a change that even an instant reload must find.
pub fn keep_at_once(route: Route) {
    keep(route);
    catch_up();
}

/// Where the view of that name was left, if it has been open.
pub fn kept_route(view: &str) -> Option<Route> {
    PLACES.with_borrow(|places| {
        let place = places.all.iter().find(|place| place.route.view() == view);
        place.map(|place| place.route.clone())
    })
}

/// Rewrites the address, if it is one that its view has moved on from.
fn catch_up() {
    let address = hash();
    PLACES.with_borrow_mut(|places| {
        let mut all = places.all.iter_mut();
        if let Some(place) = all.find(|place| place.is_behind && place.address == address) {
            if place.route.to_hash() != address {
                rewrite_address(&place.route);
            }
            (place.address, place.is_behind) = (hash(), false);
            places.last_rewrite = js_sys::Date::now();
        }
    });
}

/// Goes to a route, as a link would.
pub fn visit(route: &Route) {
    catch_up();
    window().location().set_hash(&route.to_hash()).ok();
}

/// Goes to a route in place of the present one, which leaves the history.
pub fn replace(route: &Route) {
    rewrite_address(route);
    announce("hashchange");
}

/// Goes to a route that shows a dialog over the present one. Back closes it.
pub fn open_dialog(route: &Route) {
    catch_up();
    if let Ok(history) = window().history() {
        (history.push_state_with_url(&JsValue::TRUE, "", Some(&route.to_hash()))).ok();
    }
    announce("hashchange");
}

/// Goes to the route under a dialog, so that Back does not open the dialog again.
pub fn close_dialog(under: &Route) {
    match window().history() {
        Ok(history) if history.state() == Ok(JsValue::TRUE) => drop(history.back()),
        // The dialog came from a link, so the entry before it is another page.
        _ => replace(under),
    }
}

/// Changes the address without telling the app, and without a new entry in the history.
pub fn rewrite_address(route: &Route) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or_default();
        (history.replace_state_with_url(&state, "", Some(&route.to_hash()))).ok();
    }
}
