use std::fmt;

use super::Square;

/// The kind of line along which one queen attacks another. It displays as a noun.
///
/// ```
/// use nqueens_core::{AttackLine, Square};
///
/// let corner = Square::new(0, 0);
/// assert_eq!(corner.attack_line(Square::new(3, 3)), Some(AttackLine::Diagonal));
/// assert_eq!(corner.attack_line(Square::new(3, 0)).unwrap().to_string(), "column");
/// assert_eq!(corner.attack_line(Square::new(0, 3)), Some(AttackLine::Row));
/// assert_eq!(corner.attack_line(Square::new(1, 2)), None);
/// assert_eq!(corner.attack_line(corner), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AttackLine {
    /// They share a row.
    Row,
    /// They share a column.
    Column,
    /// They share a diagonal.
    Diagonal,
}

impl Square {
    /// The line along which queens on the two squares [attack](Self::attacks), if they do.
    pub const fn attack_line(self, other: Self) -> Option<AttackLine> {
        if !self.attacks(other) {
            None
        } else if self.row == other.row {
            Some(AttackLine::Row)
        } else if self.col == other.col {
            Some(AttackLine::Column)
        } else {
            Some(AttackLine::Diagonal)
        }
    }
}

impl fmt::Display for AttackLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        })
    }
}
