use std::fmt;
use std::hash::{Hash, Hasher};

use super::Square;
use crate::Error;
use crate::limits::{MAX_SIZE, check_size};

/// Any queens on a board: too few, too many, or attacking each other. Whether they are an answer is
/// for a puzzle to [`check`](crate::AnyPuzzle::check), since the two games have different rules.
///
/// ```
/// use nqueens_core::{Placement, Square};
///
/// // Q . . .
/// // . . Q .
/// // . . . .
/// // . . . .
/// let mut board = Placement::with_queens(4, [(1, 2), (0, 0)])?;
/// board.place((2, 0))?;
/// board.remove((0, 0));
/// assert!(board.queens().eq([Square::new(1, 2), Square::new(2, 0)]));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Placement {
    size: usize,
    /// The column of each queen, in reading order and without repeats.
    pub(super) columns: Vec<u32>,
    /// The row of each queen. It is left empty while queen i stands in row i, so a solution takes
    /// four bytes a queen, and 10^8 of them stay within 400 MB.
    rows: Vec<u32>,
}

impl Placement {
    /// An empty board of a size up to [`MAX_SIZE`].
    pub fn new(size: usize) -> Result<Self, Error> {
        check_size(size, MAX_SIZE, "a board")?;
        Ok(Self::from_columns(size, Vec::new()))
    }

    /// A board with these queens, in any order. A square named twice holds one queen.
    pub fn with_queens(
        size: usize,
        queens: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        let mut board = Self::new(size)?;
        for queen in queens {
            board.push(queen.into().on_board(size)?);
        }
        Ok(board.sorted())
    }

    /// For queens known to be on the board, in reading order and without repeats.
    pub(crate) fn from_sorted(size: usize, queens: impl IntoIterator<Item = Square>) -> Self {
        let queens = queens.into_iter();
        let mut board = Self::from_columns(size, Vec::with_capacity(queens.size_hint().0));
        queens.for_each(|queen| board.push(queen));
        debug_assert!(board.queens().is_sorted());
        board
    }

    /// A queen in each of the top rows, for columns known to be on the board.
    pub(crate) fn from_columns(size: usize, columns: Vec<u32>) -> Self {
        let rows = Vec::new();
        Self {
            size,
            columns,
            rows,
        }
    }

    #[inline]
    fn push(&mut self, queen: Square) {
        if !self.rows.is_empty() || queen.row != self.columns.len() {
            self.spell_out_rows();
            self.rows.push(queen.row as u32);
        }
        self.columns.push(queen.col as u32);
    }

    fn spell_out_rows(&mut self) {
        self.rows
            .extend(self.rows.len() as u32..self.columns.len() as u32);
    }

    fn sorted(self) -> Self {
        if self.queens().is_sorted_by(|one, next| one < next) {
            return self;
        }
        let mut queens: Vec<(u32, u32)> = self.rows.into_iter().zip(self.columns).collect();
        queens.sort_unstable();
        queens.dedup();
        let square = |(row, col)| Square::new(row as usize, col as usize);
        Self::from_sorted(self.size, queens.into_iter().map(square))
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The queens, in reading order.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        (0..self.columns.len()).map(|index| self.queen(index))
    }

    /// The queen at an index in reading order.
    #[inline]
    pub(super) fn queen(&self, index: usize) -> Square {
        let row = self.rows.get(index).map_or(index, |&row| row as usize);
        Square::new(row, self.columns[index] as usize)
    }

    /// The index of the queen on the square, or else the index that one would get.
    fn find(&self, square: Square) -> Result<usize, usize> {
        let above = |row: usize| match self.rows.is_empty() {
            true => row.min(self.columns.len()),
            false => self.rows.partition_point(|&other| (other as usize) < row),
        };
        let (start, end) = (above(square.row), above(square.row.saturating_add(1)));
        let in_row = self.columns[start..end].binary_search_by_key(&square.col, |&it| it as usize);
        in_row.map(|at| start + at).map_err(|at| start + at)
    }

    /// Whether the square holds a queen.
    pub fn has_queen(&self, square: impl Into<Square>) -> bool {
        self.find(square.into()).is_ok()
    }

    /// Puts a queen on the square, attacked or not, and tells whether the square was empty.
    pub fn place(&mut self, square: impl Into<Square>) -> Result<bool, Error> {
        let square = square.into().on_board(self.size)?;
        let Err(index) = self.find(square) else {
            return Ok(false);
        };
        self.spell_out_rows();
        self.rows.insert(index, square.row as u32);
        self.columns.insert(index, square.col as u32);
        Ok(true)
    }

    /// Takes the queen off the square, and tells whether there was one.
    pub fn remove(&mut self, square: impl Into<Square>) -> bool {
        let Ok(index) = self.find(square.into()) else {
            return false;
        };
        self.spell_out_rows();
        self.rows.remove(index);
        self.columns.remove(index);
        true
    }
}

impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.columns) == (other.size, &other.columns)
            && (self.rows == other.rows || self.queens().eq(other.queens()))
    }
}

impl Eq for Placement {}

impl Hash for Placement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        self.queens().for_each(|queen| queen.hash(state));
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Placement({}, ", self.size)?;
        let pairs = self.queens().map(<(usize, usize)>::from);
        f.debug_list().entries(pairs).finish()?;
        f.write_str(")")
    }
}
