//! Counts a board in shards, as separate machines would, and adds them up.
//!
//! `cargo run --release --example count`

use nqueens_core::counting::Scheme;
use nqueens_core::{Counter, Puzzle, Shard, Tally};

const SIZE: usize = 14;
const SHARDS: u64 = 4;

fn main() -> Result<(), nqueens_core::Error> {
    println!("in one go: {}", nqueens_core::count(SIZE)?);

    let mut tallies = Vec::new();
    for index in 0..SHARDS {
        let mut tally = Tally::begin(
            &Puzzle::new(SIZE)?,
            Scheme::default(),
            Shard::new(index, SHARDS)?,
        )?;
        let subtotal = Counter::new().resume(&mut tally)?;
        println!("shard {}: {subtotal}", tally.shard());
        tallies.push(tally);
    }
    println!("merged: {}", Tally::merge(&tallies)?);
    Ok(())
}
