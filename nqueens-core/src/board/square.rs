use std::fmt;

use crate::Error;

/// A square: `(row, col)` from 0, with row 0 on top. Squares sort in reading order.
///
/// ```
/// use nqueens_core::Square;
///
/// assert!(Square::new(0, 0).attacks(Square::new(3, 3)));
/// assert!(!Square::new(0, 0).attacks(Square::new(1, 2)));
/// assert_eq!(Square::from((1, 2)).to_string(), "(1, 2)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Whether queens on the two squares share a row, a column or a diagonal.
    ///
    /// A square does not attack itself, and nothing that stands between two queens shields them.
    pub const fn attacks(self, other: Self) -> bool {
        let rows_apart = self.row.abs_diff(other.row);
        let cols_apart = self.col.abs_diff(other.col);
        (rows_apart == 0) != (cols_apart == 0) || (rows_apart == cols_apart && rows_apart != 0)
    }

    pub(crate) fn is_on_board(self, size: usize) -> bool {
        self.row < size && self.col < size
    }

    pub(crate) fn on_board(self, size: usize) -> Result<Self, Error> {
        match self.is_on_board(size) {
            true => Ok(self),
            false => Err(Error::invalid(format_args!(
                "square {self} is off the {size}×{size} board"
            ))),
        }
    }

    /// The numbers of its row, column, rising and falling diagonal, each below `2 * size`.
    pub(crate) const fn lines(self, size: usize) -> [usize; 4] {
        [
            self.row,
            self.col,
            self.row + self.col,
            size - 1 + self.row - self.col,
        ]
    }
}

impl From<(usize, usize)> for Square {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Square> for (usize, usize) {
    fn from(square: Square) -> Self {
        (square.row, square.col)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
