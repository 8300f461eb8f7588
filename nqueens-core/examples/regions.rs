//! Makes a region puzzle, as in LinkedIn's Queens, and solves it by hints.
//!
//! `cargo run --release --example regions`

use nqueens_core::regions::Generator;
use nqueens_core::{Advice, Control, Difficulty, Error, Format};

fn main() -> Result<(), Error> {
    let generator = Generator::new(7).difficulty(Difficulty::Medium).seed(1);
    let puzzle = generator.generate()?.puzzle;
    println!("{puzzle}\n{}\n", puzzle.display(Format::PuzzLink)?);

    let mut marks = puzzle.start();
    while let Advice::Step(step) = puzzle.next_step(&marks, &Control::new())? {
        println!("{step}");
        marks.apply(&step);
    }
    println!("\n{}", marks.queens());
    Ok(puzzle.check(marks.queens())?)
}
