//! Making and grading puzzles.

use std::error::Error;

use nqueens_core::{AnyPuzzle, Control, Difficulty, Generated, Generator, Grade};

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

/// A puzzle of the nearest level that its size allows.
fn make(
    stars: Option<usize>,
    size: usize,
    level: Difficulty,
    seed: u32,
) -> Result<Generated<AnyPuzzle>> {
    let generator = Generator::any(size, stars).difficulty(level);
    Ok(generator.seed(seed.into()).generate()?)
}

pub fn new(stars: Option<usize>, size: usize, wanted: Difficulty, seed: u32) -> Result<Answer> {
    let made = make(stars, size, wanted, seed)?;
    let level = made.difficulty;
    let news = if level == wanted {
        format!("New {level} puzzle.")
    } else {
        format!("This size has no {wanted} puzzle, so this one is {level}.")
    };
    let position = Position::start(made.puzzle, Origin::Puzzle(level));
    Ok(Answer::Puzzle(position, Some(made.score), news))
}

pub fn daily(kind: Kind, day: u32) -> Result<Answer> {
    let (size, level) = match kind {
        Kind::Classic => (10, Difficulty::Medium),
        Kind::Regions => REGIONS_WEEK[weekday(day)],
        Kind::TwoStars => (9, REGIONS_WEEK[weekday(day)].1),
    };
    let made = make(kind.stars(), size, level, day)?;
    let position = Position::start(made.puzzle, Origin::Daily(day));
    let news = format!("Today’s puzzle is {}.", made.difficulty);
    Ok(Answer::Puzzle(position, Some(made.score), news))
}

pub fn grade(board: &AnyPuzzle) -> Result<Answer> {
    let rating = board.rate(&Control::new())?;
    Ok(Answer::Grade(match rating.grade {
        Grade::Reasoned(difficulty) => Verdict::Reasoned(difficulty, rating.score),
        Grade::Search => Verdict::Search,
        Grade::Several(one, other) => Verdict::Several([one, other].map(|all| pairs(all.queens()))),
        Grade::NoAnswer => Verdict::None,
    }))
}
