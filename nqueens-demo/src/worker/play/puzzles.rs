//! Making, grading and reading puzzles.

use std::error::Error;

use nqueens_core::regions::Generator;
use nqueens_core::{AnyPuzzle, Control, Difficulty, Grade, ReadOptions, generate};

use super::task::{Answer, Verdict, pairs};
use crate::game::calendar::weekday;
use crate::game::{Board, Draft, Kind, Level, Origin, Position, speech};

type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

/// The size and level of the daily region puzzle, from Monday to Sunday.
const REGIONS_WEEK: [(usize, Level); 7] = [
    (7, Level::Easy),
    (8, Level::Easy),
    (8, Level::Medium),
    (9, Level::Medium),
    (10, Level::Medium),
    (8, Level::Hard),
    (9, Level::Hard),
];

fn level_of(difficulty: Difficulty) -> Level {
    match difficulty {
        Difficulty::Easy => Level::Easy,
        Difficulty::Medium => Level::Medium,
        Difficulty::Hard => Level::Hard,
    }
}

/// A puzzle, and the level that it has: the nearest that its size allows.
fn make(kind: Kind, size: usize, level: Level, seed: u32) -> Result<(Board, Level)> {
    let difficulty = match level {
        Level::Easy => Difficulty::Easy,
        Level::Medium => Difficulty::Medium,
        Level::Hard => Difficulty::Hard,
    };
    let Some(stars) = kind.stars() else {
        let made = generate(size, difficulty, seed.into())?;
        return Ok((Board::Classic(made.puzzle), level_of(made.difficulty)));
    };
    let generator = Generator::new(size).stars(stars).difficulty(difficulty);
    let made = generator.seed(seed.into()).generate()?;
    Ok((Board::Regions(made.puzzle), level_of(made.difficulty)))
}

pub fn new(kind: Kind, size: usize, wanted: Level, seed: u32) -> Result<Answer> {
    let (board, level) = make(kind, size, wanted, seed)?;
    let news = if level == wanted {
        format!("New {} puzzle.", level.key())
    } else {
        let (wanted, level) = (wanted.key(), level.key());
        format!("This size has no {wanted} puzzle, so this one is {level}.")
    };
    let position = Position::start(board, Origin::Puzzle(level)).to_text();
    Ok(Answer::Puzzle { position, news })
}

pub fn daily(kind: Kind, day: u32) -> Result<Answer> {
    let (size, level) = match kind {
        Kind::Classic => (10, Level::Medium),
        Kind::Regions => REGIONS_WEEK[weekday(day)],
        Kind::TwoStars => (9, REGIONS_WEEK[weekday(day)].1),
    };
    let (board, level) = make(kind, size, level, day)?;
    let position = Position::start(board, Origin::Daily(day)).to_text();
    let news = format!("Today’s puzzle is {}.", level.key());
    Ok(Answer::Puzzle { position, news })
}

pub fn grade(board: &Board) -> Result<Answer> {
    let grade = match board {
        Board::Classic(puzzle) => puzzle.grade(&Control::new())?,
        Board::Regions(puzzle) => puzzle.grade(&Control::new())?,
    };
    Ok(Answer::Grade(match grade {
        Grade::Reasoned(difficulty) => Verdict::One(Some(level_of(difficulty))),
        Grade::Search => Verdict::One(None),
        Grade::Several(one, other) => Verdict::Several([one, other].map(|all| pairs(all.queens()))),
        Grade::NoAnswer => Verdict::None,
    }))
}

/// `stars` are for a grid of regions that does not state its own. The error is a message for the
/// player.
pub fn read(text: &str, stars: usize) -> Result<Answer, String> {
    let (puzzle, notes) = (ReadOptions::new().stars(stars).read(text))
        .or_else(|_| ReadOptions::new().read(text))
        .map_err(|error| format!("That could not be read: {error}."))?;
    let board = match puzzle {
        AnyPuzzle::Classic(puzzle) => Board::Classic(puzzle),
        AnyPuzzle::Regions(puzzle) => Board::Regions(puzzle),
    };
    let (size, sizes) = (board.size(), Draft::sizes(board.stars()));
    if !sizes.contains(&size) {
        let (least, most) = sizes.into_inner();
        return Err(format!(
            "That board has size {size}, and this game has sizes from {least} to {most}."
        ));
    }
    let mut news = format!("Read a board: {}.", speech::shape(&board));
    news.extend(notes.iter().map(|note| format!(" Note: {note}.")));
    let draft = Draft::of(&board).to_text();
    Ok(Answer::Draft { draft, news })
}
