//! Asks about all the solutions of a board, without listing them.
//!
//! `cargo run --release --example census`

use nqueens_core::{Counter, Error, Puzzle, Symmetry};

const SIZE: usize = 12;

fn main() -> Result<(), Error> {
    let (counter, board) = (Counter::new(), Puzzle::new(SIZE)?);
    let total = counter.count_puzzle(&board)?;
    let symmetric = counter.count_symmetric(SIZE, Symmetry::Rotate180)?;
    println!("{total} solutions, of which a half turn leaves {symmetric} unchanged");
    println!(
        "{} ways to place 3 queens",
        counter.count_placements(&board, 3)?
    );

    if let Some(drawn) = counter.random_solution(&board, 7)?
        && let Some(rank) = counter.rank(&board, &drawn)?
    {
        println!("drawn at random: {drawn}, with {rank} before it");
    }

    println!("the solutions with a queen on each square:");
    for row in counter.per_square(&board)? {
        println!("{row:4?}");
    }
    Ok(())
}
