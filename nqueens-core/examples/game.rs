//! A whole game in the terminal, for a puzzle of either kind.
//!
//! `cargo run --example game` plays a new region puzzle, and `… game puzzle.txt` a board file.

use std::hash::{BuildHasher, RandomState};
use std::{env, fs, io};

use nqueens_core::{Advice, AnyPuzzle, ChessName, Control, Generator, Marks, Notation};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let puzzle: AnyPuzzle = match env::args().nth(1) {
        Some(file) => fs::read_to_string(file)?.parse()?,
        None => {
            Generator::any(6, Some(1))
                .seed(RandomState::new().hash_one(()))
                .generate()?
                .puzzle
        }
    };
    let (mut marks, mut moves) = (puzzle.start(), io::stdin().lines());
    while puzzle.check(&marks).is_err() {
        draw(&puzzle, &marks);
        println!("Your move: queen c4, cross c4, clear c4, or hint");
        let Some(line) = moves.next() else {
            return Ok(());
        };
        if let Err(error) = play(&puzzle, &mut marks, line?.trim()) {
            println!("That is no move: {error}.");
        }
    }
    draw(&puzzle, &marks);
    println!("Solved!");
    Ok(())
}

fn play(puzzle: &AnyPuzzle, marks: &mut Marks, line: &str) -> Result<()> {
    let (verb, name) = line.split_once(' ').unwrap_or((line, ""));
    let square = || -> Result<_> {
        Ok(name
            .parse::<ChessName>()?
            .square(puzzle.size())
            .ok_or("it is off the board")?)
    };
    match verb {
        "queen" => marks.place(square()?)?,
        "cross" => marks.cross(square()?)?,
        "clear" => marks.clear(square()?)?,
        "hint" => match puzzle.next_step(marks, &Control::new())? {
            Advice::Step(step) => {
                println!("{}", step.summary(&puzzle.names(Notation::Chess)));
                marks.apply(&step);
            }
            other => println!("{other}"),
        },
        _ => return Err("it starts with none of those words".into()),
    }
    Ok(())
}

fn draw(puzzle: &AnyPuzzle, marks: &Marks) {
    let (size, letter) = (puzzle.size(), |index: usize| {
        char::from(b'a' + (index % 26) as u8)
    });
    for row in 0..size {
        let cell = |col| match (row, col) {
            square if marks.has_queen(square) => " ♛".into(),
            square if marks.has_cross(square) || puzzle.is_blocked(square) => " ×".into(),
            square => format!(" {}", puzzle.region(square).map_or('·', letter)).to_uppercase(),
        };
        println!(
            "{:2} {}",
            size - row,
            String::from_iter((0..size).map(cell))
        );
    }
    println!(
        "   {}",
        String::from_iter((0..size).map(|col| format!(" {}", letter(col))))
    );
    for breach in puzzle.breaches(marks) {
        println!(
            "Careful: {}.",
            breach.describe(&puzzle.names(Notation::Chess))
        );
    }
}
