//! Reads a puzzle with given queens and a blocked square, and prints each way to complete it.
//!
//! `cargo run --example complete`

use nqueens_core::{Control, Puzzle};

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
    for solution in puzzle.solutions(&Control::new()) {
        println!("{}\n", solution?);
    }
    Ok(())
}
