//! The Web Worker's wasm module. `assets/solver.js` hands it each message.

use std::cell::RefCell;

use nqueens_demo::worker::{Reply, Service, decode, encode};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static SERVICE: RefCell<Service> = RefCell::new(Service::new(now));
}

#[wasm_bindgen]
extern "C" {
    /// By value: a view would make the browser copy all of wasm's memory.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn send(reply: Reply) {
    post_message(encode(&reply));
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) {
    match decode(request) {
        Some(request) => SERVICE.with_borrow_mut(|service| service.answer(request, send)),
        None => send(Reply::out_of_date()),
    }
}

fn main() {}
