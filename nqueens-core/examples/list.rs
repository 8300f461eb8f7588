//! Lists the twelve essentially different solutions of the chessboard.
//!
//! `cargo run --example list`

use std::collections::BTreeSet;

fn main() -> Result<(), nqueens_core::Error> {
    for solution in nqueens_core::unique_solutions(8)? {
        let images = BTreeSet::from(solution.symmetries());
        println!("{solution} stands for {} solutions", images.len());
    }
    Ok(())
}
