//! A position as text. It holds the squares themselves and no seed, so it outlives any change
//! to the puzzle generator.

use nqueens_core::{Puzzle, Square};

use super::{Cell, Level, Move, Origin, Position, SIZES};
use crate::fields::{Fields, Problem};
use crate::notation::{name, pack, unpack};

const KEYS: [&str; 7] = [
    "n", "puzzle", "daily", "given", "blocked", "queens", "crosses",
];

impl Position {
    pub fn to_text(&self) -> String {
        let size = self.size();
        let mut text = match self.origin() {
            Origin::Free => format!("n={size}"),
            Origin::Puzzle(level) => format!("n={size}&puzzle={}", level.key()),
            Origin::Daily(day) => format!("n={size}&daily={day}"),
        };
        for (key, squares) in [
            ("given", pack(self.puzzle().given().queens(), size)),
            ("blocked", pack(self.puzzle().blocked(), size)),
            ("queens", pack(self.player_queens(), size)),
            ("crosses", pack(self.crosses().iter().copied(), size)),
        ] {
            if !squares.is_empty() {
                text += &format!("&{key}={squares}");
            }
        }
        text
    }

    /// Reads a position by playing it, so that only what can be played can be read.
    pub fn from_text(text: &str) -> Result<Self, Problem> {
        let fields = Fields::parse(text, &KEYS)?;
        let size = fields.size(SIZES)?;
        let squares = |key| {
            let list = fields.read(key, |list| unpack(list, size));
            list.map(Option::unwrap_or_default)
        };
        let (given, blocked) = (squares("given")?, squares("blocked")?);
        let too_many = || format!("it has more than {size} queens");
        if given.len() > size {
            return Err(too_many());
        }
        let puzzle = Self::empty(size).puzzle().clone();
        let puzzle: Puzzle = (puzzle.with_queens(given))
            .and_then(|puzzle| puzzle.with_blocked(blocked))
            .map_err(|_| "a given queen stands on a blocked square")?;

        let mut position = Self::start(puzzle, origin(&fields)?);
        let queen: fn(Square) -> Move = Move::Queen;
        for (key, mark) in [("queens", queen), ("crosses", Move::Cross)] {
            for square in squares(key)? {
                if position.cell(square) != Cell::Empty {
                    return Err(format!("it uses {} twice", name(square, size)));
                }
                position = position.after(&mark(square)).map_err(|_| too_many())?;
            }
        }
        Ok(position)
    }
}

fn origin(fields: &Fields) -> Result<Origin, Problem> {
    let level = |key| Level::ALL.into_iter().find(|level| level.key() == key);
    let day = |text: &str| {
        let day: u32 = text.parse().ok()?;
        let is_date = (1..=12).contains(&(day / 100 % 100)) && (1..=31).contains(&(day % 100));
        ((1000..=9999).contains(&(day / 10_000)) && is_date).then_some(day)
    };
    let daily = fields.read("daily", day)?.map(Origin::Daily);
    let puzzle = fields.read("puzzle", level)?.map(Origin::Puzzle);
    Ok(daily.or(puzzle).unwrap_or(Origin::Free))
}
