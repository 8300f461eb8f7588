//! A position as text. It holds the squares themselves and no seed, so it outlives any change
//! to the puzzle generator.

use std::fmt;
use std::str::FromStr;

use nqueens_core::Square;

use super::board_text::optional_field;
use super::{Cell, Draft, Move, Origin, Position};
use crate::fields::{Fields, Problem};
use crate::notation::{name, pack, unpack};

const KEYS: [&str; 5] = ["puzzle", "daily", "painted", "queens", "crosses"];

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let start = match self.origin() {
            Origin::Free => format!("n={size}"),
            Origin::Puzzle(level) => format!("n={size}&puzzle={level}"),
            Origin::Daily(day) => format!("n={size}&daily={day}"),
        };
        let text = start
            + if self.is_painted() { "&painted=1" } else { "" }
            + &self.map().fields_after_size()
            + &optional_field("queens", pack(self.player_queens(), size))
            + &optional_field("crosses", pack(self.crosses().iter().copied(), size));
        f.write_str(&text)
    }
}

impl FromStr for Position {
    type Err = Problem;

    /// Reads a position by playing it, so that only what can be played can be read.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let fields = Fields::parse(text, &[&Draft::KEYS[..], &KEYS].concat())?;
        let (draft, origin) = (Draft::from_fields(&fields)?, origin(&fields)?);
        let mut position = match fields.flag("painted")? {
            Some(true) => Self::painted(&draft, origin)?,
            _ => Self::start(draft.board()?, origin),
        };
        let (size, needed) = (position.size(), position.queens_needed());
        let squares = |key| {
            let list = fields.read(key, |list| unpack(list, size));
            list.map(Option::unwrap_or_default)
        };
        let too_many = || format!("it has more than {needed} queens");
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
    let level = |name: &str| name.parse().ok();
    let day = |text: &str| {
        let day: u32 = text.parse().ok()?;
        let is_date = (1..=12).contains(&(day / 100 % 100)) && (1..=31).contains(&(day % 100));
        ((1000..=9999).contains(&(day / 10_000)) && is_date).then_some(day)
    };
    let daily = fields.read("daily", day)?.map(Origin::Daily);
    let puzzle = fields.read("puzzle", level)?.map(Origin::Puzzle);
    Ok(daily.or(puzzle).unwrap_or(Origin::Free))
}
