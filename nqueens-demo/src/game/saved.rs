//! One game: its moves, each of which can be undone, its score, and the text that saves both.

use super::{History, Kind, Move, Origin, Position, Refusal};
use crate::fields::{Fields, Problem};
use crate::notation::{name, pack, unpack};

/// Version 1 has no order and no score, and one square in each `X` line.
const VERSION_FIELD: &str = "v=2&";
const KEYS: [&str; 6] = ["moves", "made", "order", "ms", "hints", "ending"];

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
    /// Higher for a game that was played more recently.
    pub(super) order: u64,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            history: History::new((start.to_string(), start)),
            score: Score::default(),
            order: 0,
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

    /// The daily puzzle that this is, unless it began from someone else's marks.
    pub fn daily(&self) -> Option<(Kind, u32)> {
        let (position, (_, start)) = (self.position(), &self.history.states()[0]);
        match position.origin() {
            Origin::Daily(day) if !start.has_marks() => Some((Kind::of(position.board()), day)),
            _ => None,
        }
    }

    /// A header, the first position, and a line for each move.
    pub fn to_save(&self) -> String {
        let (states, made, order) = (self.history.states(), self.history.made(), self.order);
        let (moves, ms, hints) = (states.len() - 1, self.score.milliseconds, self.score.hints);
        let mut save =
            format!("{VERSION_FIELD}moves={moves}&made={made}&order={order}&ms={ms}&hints={hints}");
        if let Some(ending) = self.score.ending {
            save = save + "&ending=" + ending.key();
        }
        for (line, _) in states {
            save = save + "\n" + line;
        }
        save + "\n"
    }

    pub fn from_save(save: &str) -> Result<Self, Problem> {
        let mut lines = save.strip_prefix(VERSION_FIELD).unwrap_or(save).lines();
        let header = Fields::parse(lines.next().unwrap_or_default(), &KEYS)?;
        let mut game = Self::new(lines.next().unwrap_or_default().parse()?);
        for line in lines {
            let step = read_move(line, game.position().size())?;
            game.play(&step).map_err(|_| "a move is impossible")?;
        }
        let moves = game.history.made() as u64;
        let is_whole = save.ends_with('\n') && header.number("moves")? == Some(moves);
        match header.number("made")? {
            Some(made) if is_whole && made <= moves => (made..moves).for_each(|_| _ = game.undo()),
            _ => return Err("it is incomplete".into()),
        }
        let endings = [Ending::Solved, Ending::Shown];
        game.order = header.number("order")?.unwrap_or(0);
        game.score = Score {
            milliseconds: header.number("ms")?.unwrap_or(0),
            hints: header.number("hints")?.unwrap_or(0),
            ending: header.read("ending", |key| {
                endings.into_iter().find(|one| one.key() == key)
            })?,
        };
        Ok(game)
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
