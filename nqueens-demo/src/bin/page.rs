//! The wasm module of a first visit. `assets/start.js` starts and stops it.

use nqueens_demo::app;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start() {
    app::start_with_first_views();
}

#[wasm_bindgen]
pub fn stop() -> Option<String> {
    app::stop()
}

fn main() {}
