//! Every solution of a board, or every board with so many queens, lazily and in order.

mod placements;
mod solutions;

pub use placements::Placements;
pub use solutions::{Solutions, solutions, unique_solutions};
