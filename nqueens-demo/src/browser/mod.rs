//! What the page needs from the browser, apart from drawing.

mod address;
mod advisor;
mod globals;
mod shortcuts;
mod solver;
mod storage;

pub use address::*;
pub use advisor::Advisor;
pub use globals::*;
pub use shortcuts::{allow_letter_keys, on_shortcut};
pub use solver::{Delivery, SOLVER_FAILED, Solver, on_solver_loaded};
pub use storage::{Store, load_settings, save_settings};
