//! Reads puzzles of either game from standard input, in any notation, and grades them.
//!
//! `echo 'Qb8 Qd7 Qf6' | cargo run --example read`

use nqueens_core::{BoardReader, Control, Error, ReadOptions};

fn main() -> Result<(), Error> {
    for board in BoardReader::new(std::io::stdin(), ReadOptions::new()) {
        let puzzle = board?.puzzle;
        println!("{puzzle}\ngrade: {}", puzzle.grade(&Control::new())?);
    }
    Ok(())
}
