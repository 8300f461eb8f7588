//! Follows the textbooks' min-conflicts a move at a time, naming squares as chess does.
//!
//! `cargo run --example trace`

use nqueens_core::{Error, Event, Puzzle, Square, Trace};

const SIZE: usize = 8;

fn main() -> Result<(), Error> {
    let name = |square: Square| square.chess_name(SIZE).expect("it is on the board");
    let mut trace = Trace::min_conflicts(&Puzzle::new(SIZE)?, 1)?;
    while let Some(event) = trace.next() {
        match event {
            Event::Move {
                from,
                to,
                conflicts,
                ..
            } => {
                println!("{} to {}; conflicts: {conflicts}", name(from), name(to));
            }
            Event::Solved => println!("{}", trace.board()),
            _ => {}
        }
    }
    Ok(())
}
