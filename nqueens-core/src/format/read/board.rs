use super::error::Note;
use crate::board::check_queens;
use crate::{BoardError, Placement, Puzzle, Solution, SolutionError, Square};

/// Stands for the column of a row that has no queen.
pub(super) const NO_QUEEN: u32 = u32::MAX;

/// A board as a [`BoardReader`](crate::BoardReader) found it: well formed, but not yet checked.
///
/// A column list, or a full board with its queens in order, takes four bytes a row, so a huge one
/// is cheap to check.
///
/// ```
/// use nqueens_core::{BoardReader, SolutionError};
///
/// let mut reader = BoardReader::new();
/// let mut boards: Vec<_> = reader.feed(b"Two queens\n1 3 - -").collect();
/// boards.extend(reader.finish());
/// let board = boards.remove(0)?;
/// assert_eq!((board.line(), board.size()), (2, 4));
/// assert_eq!(board.check(None, None), Err(SolutionError::EmptyRow(2)));
/// assert_eq!(board.check(None, Some(2)), Ok(()));
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ParsedBoard {
    pub(super) line: usize,
    /// The size and the blocked squares, none of which holds a queen.
    pub(super) ground: Puzzle,
    pub(super) queens: Queens,
    pub(super) notes: Vec<Note>,
}

/// Queens in reading order: first those that came one a row from the top, then the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct Queens {
    pub(super) columns: Vec<u32>,
    pub(super) rest: Vec<(u32, u32)>,
}

impl Queens {
    pub(super) fn iter(&self) -> impl Iterator<Item = Square> + Clone {
        let by_row = (0..).zip(self.columns.iter().copied());
        by_row
            .filter(|&(_, col)| col != NO_QUEEN)
            .chain(self.rest.iter().copied())
            .map(|(row, col)| Square::new(row as usize, col as usize))
    }

    /// For a square of a board.
    pub(super) fn contains(&self, square: Square) -> bool {
        let (row, col) = (square.row as u32, square.col as u32);
        self.columns.get(square.row) == Some(&col) || self.rest.binary_search(&(row, col)).is_ok()
    }
}

impl ParsedBoard {
    /// The line on which the board begins, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.ground.size()
    }

    /// The queens, in reading order.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        self.queens.iter()
    }

    /// What looks like a mistake in the board, though it was read.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Gives the verdict of [`Puzzle::check`] in linear time, without a copy of the board.
    ///
    /// Without a puzzle, any queens will do. Without a number of queens, each row needs one.
    pub fn check(
        &self,
        against: Option<&Puzzle>,
        queens: Option<usize>,
    ) -> Result<(), SolutionError> {
        let size = self.size();
        if let Some(puzzle) = against {
            puzzle.check_clues(size, self.queens(), |square| self.queens.contains(square))?;
        }
        check_queens(size, self.queens(), queens.unwrap_or(size))
    }

    /// Walks the blocked squares rather than the queens, since most huge boards have none.
    pub(super) fn check_unblocked(&self) -> Result<(), BoardError> {
        let mut blocked = self.ground.blocked();
        match blocked.find(|&square| self.queens.contains(square)) {
            Some(square) => Err(BoardError::QueenOnBlockedSquare(square)),
            None => Ok(()),
        }
    }

    /// The board as a puzzle whose given queens are its queens.
    pub fn into_puzzle(self) -> Puzzle {
        let given = Puzzle::from(self.placement());
        let puzzle = given.with_blocked(self.ground.blocked());
        puzzle.expect("the reader refuses a queen on a blocked square")
    }

    /// The board as a solution, if it is one.
    pub fn into_solution(self) -> Result<Solution, SolutionError> {
        self.check(None, None)?;
        let Queens { mut columns, rest } = self.queens;
        columns.extend(rest.iter().map(|&(_, col)| col));
        Ok(Solution::from_valid_columns(columns))
    }

    pub(in crate::format) fn into_placement(self) -> Result<Placement, &'static str> {
        match self.ground.blocked().len() {
            0 => Ok(self.placement()),
            _ => Err("the board has blocked squares, which only a puzzle can hold"),
        }
    }

    fn placement(&self) -> Placement {
        Placement::from_sorted(self.size(), self.queens().collect())
    }
}
