//! The page's wasm module.

fn main() {
    nqueens_demo::app::start();
}
