//! Undo, redo and saving. Every change is a move, so every change can be undone.

use super::{Move, Position, Refusal};
use crate::fields::{Fields, Problem, VERSION};
use crate::notation::{name, unpack};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    start: Position,
    /// Each move as a line of the save, with the position that it led to.
    moves: Vec<(String, Position)>,
    /// How many of them have been made; the rest can be redone.
    made: usize,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            moves: Vec::new(),
            made: 0,
        }
    }

    pub fn position(&self) -> &Position {
        let last = self.moves[..self.made].last();
        last.map_or(&self.start, |(_, position)| position)
    }

    pub fn play(&mut self, step: &Move) -> Result<(), Refusal> {
        let next = self.position().after(step)?;
        let line = match *step {
            Move::Queen(square) => format!("Q{}", name(square, next.size())),
            Move::Cross(square) => format!("X{}", name(square, next.size())),
            Move::Set(_) => next.to_text(),
        };
        self.moves.truncate(self.made);
        self.moves.push((line, next));
        self.made += 1;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.made > 0
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    /// Tells whether there was a move to undo.
    pub fn undo(&mut self) -> bool {
        let can = self.can_undo();
        self.made -= usize::from(can);
        can
    }

    /// Tells whether there was a move to redo.
    pub fn redo(&mut self) -> bool {
        let can = self.can_redo();
        self.made += usize::from(can);
        can
    }

    /// A header, the first position, and a line for each move.
    pub fn to_save(&self) -> String {
        let (moves, made, start) = (self.moves.len(), self.made, self.start.to_text());
        let mut save = format!("v={VERSION}&moves={moves}&made={made}\n{start}\n");
        for (line, _) in &self.moves {
            save.push_str(line);
            save.push('\n');
        }
        save
    }

    pub fn from_save(save: &str) -> Result<Self, Problem> {
        let mut lines = save.lines();
        let header = Fields::parse(lines.next().unwrap_or_default(), &["moves", "made"])?;
        let mut game = Self::new(Position::from_text(lines.next().unwrap_or_default())?);
        for line in lines {
            let step = read_move(line, game.position().size())?;
            game.play(&step).map_err(|_| "a move is impossible")?;
        }
        let moves = game.moves.len() as u64;
        let is_whole = save.ends_with('\n') && header.number("moves")? == Some(moves);
        match header.number("made")? {
            Some(made) if is_whole && made <= moves => game.made = made as usize,
            _ => return Err("it is incomplete".into()),
        }
        Ok(game)
    }
}

fn read_move(line: &str, size: usize) -> Result<Move, Problem> {
    let square = line.get(1..).and_then(|rest| unpack(rest, size));
    match (line.get(..1), square.as_deref()) {
        (Some("Q"), Some(&[square])) => Ok(Move::Queen(square)),
        (Some("X"), Some(&[square])) => Ok(Move::Cross(square)),
        _ => Position::from_text(line).map(Move::Set),
    }
}
