//! Making and grading puzzles.

use std::error::Error;

use nqueens_core::{AnyPuzzle, Control, Difficulty, Generator, Grade};

use super::task::{Answer, Verdict, pairs};
use crate::game::calendar::weekday;
use crate::game::{Kind, Origin, Position};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The size and level of the daily region puzzle, from Monday to Sunday.
const REGIONS_WEEK: [(usize, Difficulty); 7] = [
    (7, Difficulty::Easy),
    (8, Difficulty::Easy),
    (8, Difficulty::Medium),
    (9, Difficulty::Medium),
    (10, Difficulty::Medium),
    (8, Difficulty::Hard),
    (9, Difficulty::Hard),
];

/// A puzzle, and the level that it has: the nearest that its size allows.
fn make(kind: Kind, size: usize, level: Difficulty, seed: u32) -> Result<(AnyPuzzle, Difficulty)> {
    let generator = Generator::any(size, kind.stars()).difficulty(level);
    let made = generator.seed(seed.into()).generate()?;
    Ok((made.puzzle, made.difficulty))
}

pub fn new(kind: Kind, size: usize, wanted: Difficulty, seed: u32) -> Result<Answer> {
    let (board, level) = make(kind, size, wanted, seed)?;
    let news = if level == wanted {
        format!("New {level} puzzle.")
    } else {
        format!("This size has no {wanted} puzzle, so this one is {level}.")
    };
    let position = Position::start(board, Origin::Puzzle(level));
    Ok(Answer::Puzzle(position, news))
}

pub fn daily(kind: Kind, day: u32) -> Result<Answer> {
    let (size, level) = match kind {
        Kind::Classic => (10, Difficulty::Medium),
        Kind::Regions => REGIONS_WEEK[weekday(day)],
        Kind::TwoStars => (9, REGIONS_WEEK[weekday(day)].1),
    };
    let (board, level) = make(kind, size, level, day)?;
    let position = Position::start(board, Origin::Daily(day));
    let news = format!("Today’s puzzle is {level}.");
    Ok(Answer::Puzzle(position, news))
}

pub fn grade(board: &AnyPuzzle) -> Result<Answer> {
    let grade = board.grade(&Control::new())?;
    Ok(Answer::Grade(match grade {
        Grade::Reasoned(difficulty) => Verdict::Reasoned(difficulty),
        Grade::Search => Verdict::Search,
        Grade::Several(one, other) => Verdict::Several([one, other].map(|all| pairs(all.queens()))),
        Grade::NoAnswer => Verdict::None,
    }))
}
