//! Our side of `cargo xtask bench --regions`, which times the library without start-up or reading.
//!
//! Each line of standard input is a region puzzle: its stars, a space, and its rows with `/` between
//! them. Each line of output has, between tabs, the nanoseconds that it took to find up to two
//! answers, how many that gave, the full count, the grade, and the first answer's squares.

use std::error::Error;
use std::io;
use std::time::Instant;

use nqueens_core::Control;
use nqueens_core::regions::RegionPuzzle;

fn main() -> Result<(), Box<dyn Error>> {
    let mut puzzles = Vec::new();
    for line in io::stdin().lines() {
        let line = line?;
        let (stars, rows) = line.split_once(' ').ok_or("expected STARS ROWS")?;
        let rows = rows.split('/').map(str::chars);
        puzzles.push(RegionPuzzle::new(rows, stars.parse()?)?);
    }
    let control = Control::new();
    let mut searches = Vec::new();
    for puzzle in &puzzles {
        let start = Instant::now();
        let answers: Result<Vec<_>, _> = puzzle.solutions(&control).take(2).collect();
        searches.push((start.elapsed().as_nanos(), answers?));
    }
    for (puzzle, (nanoseconds, answers)) in puzzles.iter().zip(searches) {
        let (count, grade) = (puzzle.count(&control)?, puzzle.grade(&control)?);
        let queens = answers.iter().take(1).flat_map(|answer| answer.queens());
        let squares = queens.map(|queen| (queen.row * puzzle.size() + queen.col).to_string());
        let (found, squares) = (answers.len(), squares.collect::<Vec<_>>().join(" "));
        println!("{nanoseconds}\t{found}\t{count}\t{grade}\t{squares}");
    }
    Ok(())
}
