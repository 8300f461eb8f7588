//! The wasm module with every view. `assets/start.js` loads it when one is asked for.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start(game: Option<String>) {
    nqueens_demo::app::start_with_all_views(game);
}

fn main() {}
