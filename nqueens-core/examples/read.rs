//! Reads a puzzle of either game from standard input, in any notation, and grades it.
//!
//! `echo 'Qb8 Qd7 Qf6' | cargo run --example read`

use std::io::{self, Read};

use nqueens_core::{Control, ReadOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let (puzzle, notes) = ReadOptions::new().read(bytes)?;
    for note in notes {
        eprintln!("note: {note}");
    }
    let grade = puzzle.grade(&Control::new())?;
    println!("{puzzle}\ngrade: {grade}");
    Ok(())
}
