//! Reads a puzzle with given queens and a blocked square, and prints each way to complete it.
//!
//! `cargo run --example complete`

use nqueens_core::{Exact, Puzzle};

const PUZZLE: &str = "
    . . . . . . . .
    . . . . . . . .
    . . . . # . . .
    . Q . . . . . .
    . . . Q . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
";

fn main() -> Result<(), nqueens_core::Error> {
    let puzzle: Puzzle = PUZZLE.parse()?;
    for solution in Exact::new(&puzzle)?.solutions() {
        println!("{}", solution?);
    }
    Ok(())
}
