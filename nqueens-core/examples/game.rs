//! A whole game in the terminal: a new region puzzle, or the board file that is named.

use std::hash::{BuildHasher, RandomState};
use std::{env, error::Error, fs, io};

use nqueens_core::{Advice, AnyPuzzle, ChessName, Control, Generator, Marks, Notation};

fn main() -> Result<(), Box<dyn Error>> {
    let generator = Generator::any(6, Some(1)).seed(RandomState::new().hash_one(()));
    let puzzle: AnyPuzzle = match env::args().nth(1) {
        Some(file) => fs::read_to_string(file)?.parse()?,
        None => generator.generate()?.puzzle,
    };
    let (mut marks, names) = (puzzle.start(), puzzle.names(Notation::Chess));
    while puzzle.check(&marks).is_err() {
        draw(&puzzle, &marks);
        for breach in puzzle.breaches(&marks) {
            println!("Careful: {}.", breach.describe(&names));
        }
        println!("Your move: queen c4, cross c4, clear c4, or hint");
        let line = io::stdin().lines().next().ok_or("the game was left")??;
        let (verb, name) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let name = name.parse::<ChessName>().ok();
        match (verb, name.and_then(|name| name.square(puzzle.size()))) {
            ("queen", Some(square)) => marks.place(square)?,
            ("cross", Some(square)) => marks.cross(square)?,
            ("clear", Some(square)) => marks.clear(square)?,
            ("hint", _) => match puzzle.next_step(&marks, &Control::new())? {
                Advice::Step(step) => {
                    println!("{}", step.summary(&names));
                    marks.apply(&step);
                }
                other => println!("{other}"),
            },
            _ => println!("That is no move on this board."),
        }
    }
    draw(&puzzle, &marks);
    println!("Solved!");
    Ok(())
}

fn draw(puzzle: &AnyPuzzle, marks: &Marks) {
    let size = puzzle.size();
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    for row in 0..size {
        print!("{:2} ", size - row);
        for square in (0..size).map(|col| (row, col)) {
            match puzzle.region(square) {
                _ if marks.has_queen(square) => print!(" ♛"),
                _ if marks.has_cross(square) || puzzle.is_blocked(square) => print!(" ×"),
                region => print!(" {}", region.map_or('·', letter)),
            }
        }
        println!();
    }
    let files = (0..size).flat_map(|col| [' ', letter(col).to_ascii_lowercase()]);
    println!("   {}", String::from_iter(files));
}
