//! Finds a random solution with a million queens, under a time limit.
//!
//! `cargo run --release --example huge`

use std::time::{Duration, Instant};

use nqueens_core::{Control, Outcome, Puzzle, Solver};

fn main() -> Result<(), nqueens_core::Error> {
    let deadline = Instant::now() + Duration::from_secs(30);
    let control = Control::new().stop_when(move || Instant::now() >= deadline);
    let solver = Solver::new().seed(7).control(control);
    match solver.solve(&Puzzle::new(1_000_000)?)? {
        Outcome::Found(solution) => {
            for queen in solution.queens().take(5) {
                println!("a queen on {queen}");
            }
            println!("and {} more", solution.size() - 5);
        }
        Outcome::Impossible => println!("there is no solution"),
        _ => println!("the time ran out"),
    }
    Ok(())
}
