use std::fmt;
use std::str::FromStr;

use super::Square;
use crate::{Error, ErrorKind};

/// A square's name in chess, such as `c4`: a letter for its column, from `a` to `z`, and a number
/// for its row, from 1 at the bottom. So the square that a name stands for depends on the size.
///
/// ```
/// use nqueens_core::{ChessName, Square};
///
/// let name: ChessName = "c7".parse()?;
/// assert_eq!(name.square(8), Some(Square::new(1, 2)));
/// assert_eq!(name.square(6), None);
/// assert_eq!(Square::new(1, 2).chess_name(4).unwrap().to_string(), "c3");
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChessName {
    /// From 0.
    pub(crate) col: u8,
    /// From 1.
    pub(crate) rank: usize,
}

impl ChessName {
    /// The square of this name on a board of this size, if it has one.
    pub fn square(self, size: usize) -> Option<Square> {
        let square = Square::new(size.checked_sub(self.rank)?, self.col.into());
        square.is_on_board(size).then_some(square)
    }
}

impl Square {
    /// Its name on a board of this size. `None` if it is off the board, or right of column `z`.
    pub fn chess_name(self, size: usize) -> Option<ChessName> {
        (self.is_on_board(size) && self.col < 26).then(|| ChessName {
            col: self.col as u8,
            rank: size - self.row,
        })
    }
}

impl fmt::Display for ChessName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.col), self.rank))
    }
}

/// The letter may be a capital.
impl FromStr for ChessName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let [letter, b'0'..=b'9', ..] = text.as_bytes()
            && letter.is_ascii_alphabetic()
            && let Ok(rank @ 1..) = text[1..].parse()
        {
            let col = letter.to_ascii_lowercase() - b'a';
            return Ok(Self { col, rank });
        }
        let message = "a square's name is a letter and a number from 1, as in c4";
        Err(Error::new(ErrorKind::Parse, message))
    }
}
