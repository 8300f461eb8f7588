//! One game: its moves, each of which can be undone, its score, and the text that saves both.

use nqueens_core::Square;

use super::board_text::optional_field;
use super::{Hint, History, Kind, Move, Origin, Position, REGION_SIZES, Refusal, Saved};
use crate::fields::{Fields, Problem};
use crate::notation::{name, pack, unpack};

/// Version 1 has no order and no score, and one square in each `X` line.
const VERSION_FIELD: &str = "v=2&";
const KEYS: [&str; 9] = [
    "moves", "made", "order", "ms", "hints", "ending", "day", "rating", "hinted",
];
/// Hinted squares are named as on the largest board, since a game of version 1 can change size.
const HINTED_SIZE: usize = *REGION_SIZES.end();

/// How a game first came to its end. Undo does not take that back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Solved,
    Shown,
}

impl Ending {
    fn key(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Shown => "shown",
        }
    }
}

/// What a game took, up to its ending.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub milliseconds: u64,
    pub hints: u64,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Each position, with the line of the save that leads to it.
    history: History<(String, Position)>,
    pub score: Score,
    /// The puzzle's difficulty score, if it was made here.
    pub rating: Option<u32>,
    /// When it was last played, as the number YYYYMMDD, or 0 if that is not known.
    pub day: u32,
    /// The squares that hints have told of.
    hinted: Vec<Square>,
    order: u64,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::new(start)
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            history: History::new((start.to_string(), start)),
            score: Score::default(),
            rating: None,
            day: 0,
            hinted: Vec::new(),
            order: 0,
        }
    }

    pub fn rated(start: Position, rating: Option<u32>) -> Self {
        Self {
            rating,
            ..Self::new(start)
        }
    }

    pub fn position(&self) -> &Position {
        &self.history.now().1
    }

    pub fn play(&mut self, step: &Move) -> Result<(), Refusal> {
        let next = self.position().after(step)?;
        let line = match *step {
            Move::Queen(square) => format!("Q{}", name(square, next.size())),
            Move::Cross(square) => format!("X{}", name(square, next.size())),
            Move::Crosses(ref squares) => format!("X{}", pack(squares.clone(), next.size())),
            Move::Set(_) => next.to_string(),
        };
        if next.is_won() {
            self.score.ending.get_or_insert(Ending::Solved);
        }
        self.history.push((line, next));
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Tells whether there was a move to undo.
    pub fn undo(&mut self) -> bool {
        self.history.undo()
    }

    /// Tells whether there was a move to redo.
    pub fn redo(&mut self) -> bool {
        self.history.redo()
    }

    /// Whether it has any move, even one that was undone.
    pub fn has_moves(&self) -> bool {
        self.history.states().len() > 1
    }

    /// Whether it has no marks and no moves.
    pub fn is_untouched(&self) -> bool {
        !self.has_moves() && !self.position().has_marks()
    }

    /// Whether it is an untouched free board, which is not worth keeping.
    pub fn is_empty_board(&self) -> bool {
        self.is_untouched() && self.position().is_blank()
    }

    /// Whether its time is still being taken: it is a puzzle, and has not ended.
    pub fn is_timed(&self) -> bool {
        let position = self.position();
        self.score.ending.is_none() && !position.is_blank() && !position.is_won()
    }

    /// Takes a reading of the timer. Each window on the game has one, and the latest counts.
    pub fn set_time(&mut self, milliseconds: u64) {
        if self.is_timed() {
            self.score.milliseconds = self.score.milliseconds.max(milliseconds);
        }
    }

    /// Counts a hint, unless earlier ones have told of all its squares.
    pub fn count_hint(&mut self, hint: &Hint) {
        let mut news: Vec<Square> = hint.targets.iter().map(|&one| one.into()).collect();
        news.retain(|one| !self.hinted.contains(one));
        if self.is_timed() && !news.is_empty() {
            self.score.hints += 1;
            self.hinted.extend(news);
        }
    }

    /// Whether it began from a link with someone's marks.
    pub fn began_with_marks(&self) -> bool {
        self.history.states()[0].1.has_marks()
    }

    /// The daily puzzle that this is, unless it began from someone's marks.
    pub fn daily(&self) -> Option<(Kind, u32)> {
        let (position, is_own) = (self.position(), !self.began_with_marks());
        match position.origin() {
            Origin::Daily(day) if is_own => Some((Kind::of(position.board()), day)),
            _ => None,
        }
    }
}

impl Saved for Game {
    const KEY: &str = "nqueens.game";

    fn from_save(save: &str) -> Result<Self, Problem> {
        let mut lines = save.strip_prefix(VERSION_FIELD).unwrap_or(save).lines();
        let header = Fields::parse(lines.next().unwrap_or_default(), &KEYS)?;
        let mut game = Self::new(lines.next().unwrap_or_default().parse()?);
        for line in lines {
            let step = read_move(line, game.position().size())?;
            game.play(&step).map_err(|_| "a move is impossible")?;
        }
        game.history.rewind(&header, save)?;
        let endings = [Ending::Solved, Ending::Shown];
        let small_number = |key| header.read(key, |text| text.parse().ok());
        game.order = header.number("order")?.unwrap_or(0);
        game.day = small_number("day")?.unwrap_or(0);
        game.rating = small_number("rating")?;
        game.hinted =
            (header.read("hinted", |list| unpack(list, HINTED_SIZE))?).unwrap_or_default();
        game.score = Score {
            milliseconds: header.number("ms")?.unwrap_or(0),
            hints: header.number("hints")?.unwrap_or(0),
            ending: header.read("ending", |key| {
                endings.into_iter().find(|one| one.key() == key)
            })?,
        };
        Ok(game)
    }

    /// A header, the first position, and a line for each move.
    fn to_save(&self) -> String {
        let (order, ms, hints) = (self.order, self.score.milliseconds, self.score.hints);
        let number = |number: Option<u32>| number.map(|it| it.to_string()).unwrap_or_default();
        let fields = format!("&order={order}&ms={ms}&hints={hints}")
            + &optional_field("ending", self.score.ending.map_or("", Ending::key).into())
            + &optional_field("day", number(Some(self.day).filter(|&day| day > 0)))
            + &optional_field("rating", number(self.rating))
            + &optional_field("hinted", pack(self.hinted.clone(), HINTED_SIZE));
        self.history.to_save(VERSION_FIELD, &fields)
    }

    fn order(&self) -> u64 {
        self.order
    }

    fn set_order(&mut self, order: u64) {
        self.order = order;
    }

    fn absorb(&mut self, other: &Self) -> bool {
        let agrees = self.history.absorb(&other.history);
        // A score stands once the game has ended, and until then only grows.
        if agrees && self.score.ending.is_none() {
            self.score = Score {
                milliseconds: self.score.milliseconds.max(other.score.milliseconds),
                hints: self.score.hints.max(other.score.hints),
                ending: other.score.ending,
            };
        }
        agrees
    }
}

fn read_move(line: &str, size: usize) -> Result<Move, Problem> {
    let squares = line.get(1..).and_then(|rest| unpack(rest, size));
    match (line.get(..1), squares.as_deref()) {
        (Some("Q"), Some(&[square])) => Ok(Move::Queen(square)),
        (Some("X"), Some(squares)) => Ok(Move::Crosses(squares.to_vec())),
        _ => line.parse().map(Move::Set),
    }
}
