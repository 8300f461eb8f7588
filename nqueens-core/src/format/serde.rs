//! Serde support, in the shape of the `json` format.

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::{BoardBuilder, check_version};
use super::write::Board;
use super::{JSON_VERSION, ParsedBoard};
use crate::{Placement, Puzzle, Solution, Square};

/// A pair: `[row, col]`.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.col).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <(usize, usize)>::deserialize(deserializer).map(Self::from)
    }
}

struct Queens<'a>(Board<'a>);
struct Blocked<'a>(Board<'a>);

impl Serialize for Queens<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0
            .with_parts(|_, queens, _| serializer.collect_seq(queens))
    }
}

impl Serialize for Blocked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0
            .with_parts(|_, _, blocked| serializer.collect_seq(blocked))
    }
}

fn serialize<S: Serializer>(board: Board, serializer: S) -> Result<S::Ok, S::Error> {
    let (size, blocked) = board.with_parts(|size, _, blocked| (size, blocked.len()));
    // Binary formats find a field by its position, so there none may be left out.
    let with_blocked = blocked > 0 || !serializer.is_human_readable();
    let mut fields = serializer.serialize_struct("Board", 3 + usize::from(with_blocked))?;
    fields.serialize_field("version", &JSON_VERSION)?;
    fields.serialize_field("size", &size)?;
    fields.serialize_field("queens", &Queens(board))?;
    if with_blocked {
        fields.serialize_field("blocked", &Blocked(board))?;
    } else {
        fields.skip_field("blocked")?;
    }
    fields.end()
}

#[derive(Deserialize)]
#[serde(rename = "Board", expecting = "a board with a size and queens")]
struct Stored {
    #[serde(default = "first_version")]
    version: u64,
    size: usize,
    queens: Vec<Square>,
    #[serde(default)]
    blocked: Vec<Square>,
}

fn first_version() -> u64 {
    1
}

fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ParsedBoard, D::Error> {
    let stored = Stored::deserialize(deserializer)?;
    // The deserialiser knows the place, so the line is left out.
    let board = || {
        check_version(stored.version, 1)?;
        let mut builder = BoardBuilder::new(1);
        builder.set_size(stored.size as u64, 1)?;
        for queen in stored.queens {
            builder.add_queen(queen.row as u64, queen.col as u64, 1)?;
        }
        for square in stored.blocked {
            builder.add_blocked(square.row as u64, square.col as u64, 1)?;
        }
        builder.finish()
    };
    board().map_err(|error| D::Error::custom(error.message()))
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(Board::Solution(self), serializer)
    }
}

impl Serialize for Placement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(Board::Placement(self), serializer)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(Board::Puzzle(self), serializer)
    }
}

/// Checks that the board is a solution.
impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let board = deserialize(deserializer)?;
        board.into_solution().map_err(D::Error::custom)
    }
}

/// Refuses blocked squares, since they would be lost.
impl<'de> Deserialize<'de> for Placement {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let board = deserialize(deserializer)?;
        board.into_placement().map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize(deserializer).map(ParsedBoard::into_puzzle)
    }
}
