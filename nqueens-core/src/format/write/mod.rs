//! The writers. Each streams through a small buffer, whatever the size of the board.

mod output;
mod plain;
mod svg;

use std::fmt;

use super::{MAX_BLOCKED_IN_FILE, MAX_GRID_SIZE, flat_matrix_size};
use crate::name::display_and_parse_by_name;
use crate::{MAX_SIZE, Placement, Puzzle, SizeError, Solution};
use output::{Output, Squares};

/// A way to write a board. All but [`Svg`](Self::Svg) read back.
///
/// ```
/// use nqueens_core::{Format, Solution};
///
/// let solution: Solution = "1 3 0 2".parse()?;
/// assert_eq!(solution.display(Format::Grid)?.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// assert_eq!(
///     solution.display(Format::Json)?.to_string(),
///     r#"{"version":1,"size":4,"queens":[[0,1],[1,3],[2,0],[3,2]]}"#
/// );
/// assert_eq!("json".parse(), Ok(Format::Json));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One line a row: `Q` for a queen, `.` for a free square and `#` for a blocked one. A region
    /// puzzle has a letter for each region, after a line `stars = K` where K is not 1.
    Grid,
    /// One line: each row's column, from 0, or `-` for a row with no queen.
    Columns,
    /// One line: an object with `version`, `size`, `queens` and, if there are any, `blocked`. A
    /// region puzzle has `version`, `size`, `regions` and, where it is not 1, `stars`.
    Json,
    /// A picture.
    Svg,
    /// An address that opens a region puzzle at puzz.link.
    PuzzLink,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Grid,
        Self::Columns,
        Self::Json,
        Self::Svg,
        Self::PuzzLink,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Columns => "columns",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::PuzzLink => "puzzlink",
        }
    }
}

display_and_parse_by_name!(Format, "format");

/// Why a board cannot be written in a [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// The board has size 0, which no board file has.
    #[error("a board of size 0 cannot be written")]
    Empty,
    /// A grid would be larger than [`MAX_GRID_SIZE`].
    #[error("{0} for a grid: use columns or json")]
    GridSize(SizeError),
    /// A column list cannot show blocked squares.
    #[error("a column list cannot show blocked squares: use grid or json")]
    BlockedSquares,
    /// A column list cannot show several queens in this row.
    #[error("a column list cannot show the several queens of row {0}: use grid or json")]
    CrowdedRow(usize),
    /// The column list would look like a matrix of 0 and 1, and so would not read back.
    #[error("this column list would look like a matrix: use grid or json")]
    LikeMatrix,
    /// There are more than [`MAX_SIZE`] queens or [`MAX_BLOCKED_IN_FILE`] blocked squares.
    #[error(
        "a board file holds at most {MAX_SIZE} queens and {MAX_BLOCKED_IN_FILE} blocked squares"
    )]
    TooManySquares,
    /// For [`Formatted::on`]: the puzzle has another size, or blocks a square that holds a queen.
    #[error("the puzzle has another size, or blocks a square that holds a queen")]
    WrongPuzzle,
    /// A column list cannot show regions.
    #[error("a column list cannot show regions: use grid, json or puzzlink")]
    Regions,
    /// A puzz.link address cannot hold a classic board.
    #[error("a puzz.link address holds only a region puzzle")]
    NoRegions,
    /// A puzz.link address cannot hold a region that is in several pieces.
    #[error("a puzz.link address cannot hold a region in several pieces: use grid or json")]
    SplitRegion,
}

/// A board in a [`Format`], written piece by piece as it is displayed.
///
/// The text has no final line end. Put a blank line between grids.
///
/// ```
/// use std::io::Write;
/// use nqueens_core::Format;
///
/// let mut file = Vec::new();
/// for solution in nqueens_core::solutions(4)? {
///     writeln!(file, "{}", solution.display(Format::Columns)?)?;
/// }
/// assert_eq!(file, b"1 3 0 2\n2 0 3 1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Formatted<'a> {
    board: Board<'a>,
    format: Format,
    /// The puzzle whose blocked squares are shown, in place of the board's own.
    ground: Option<&'a Puzzle>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Board<'a> {
    Solution(&'a Solution),
    Placement(&'a Placement),
    Puzzle(&'a Puzzle),
}

impl Board<'_> {
    /// Calls `visit` with the size, the queens and the blocked squares.
    pub(super) fn with_parts<T>(self, visit: impl FnOnce(usize, Squares, Squares) -> T) -> T {
        let none = &mut std::iter::empty();
        match self {
            Self::Solution(board) => visit(board.size(), &mut board.queens(), none),
            Self::Placement(board) => visit(board.size(), &mut board.queens(), none),
            Self::Puzzle(board) => visit(
                board.size(),
                &mut board.given().queens(),
                &mut board.blocked(),
            ),
        }
    }
}

impl<'a> Formatted<'a> {
    pub(super) fn unchecked(board: Board<'a>, format: Format) -> Self {
        Self {
            board,
            format,
            ground: None,
        }
    }

    /// Shows the queens among the blocked squares of `puzzle`, without copying either.
    ///
    /// ```
    /// use nqueens_core::{Format, Puzzle, Solution};
    ///
    /// let puzzle = Puzzle::new(4)?.with_blocked([(0, 2)])?;
    /// let answer: Solution = "1 3 0 2".parse()?;
    /// let grid = answer.display(Format::Grid)?.on(&puzzle)?;
    /// assert_eq!(grid.to_string(), ".Q#.\n...Q\nQ...\n..Q.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on(mut self, puzzle: &'a Puzzle) -> Result<Self, FormatError> {
        self.ground = Some(puzzle);
        let fits = self.with_parts(|size, queens, blocked| {
            let mut queens = queens.peekable();
            let mut taken = blocked.filter(|&square| {
                while queens.next_if(|&queen| queen < square).is_some() {}
                queens.peek() == Some(&square)
            });
            size == puzzle.size() && taken.next().is_none()
        });
        if !fits {
            return Err(FormatError::WrongPuzzle);
        }
        self.checked()
    }

    fn checked(self) -> Result<Self, FormatError> {
        self.with_parts(|size, queens, blocked| match self.format {
            _ if size == 0 => Err(FormatError::Empty),
            Format::Svg => Ok(()),
            Format::PuzzLink => Err(FormatError::NoRegions),
            _ if queens.len() > MAX_SIZE || blocked.len() > MAX_BLOCKED_IN_FILE => {
                Err(FormatError::TooManySquares)
            }
            Format::Grid => SizeError::check(size, MAX_GRID_SIZE).map_err(FormatError::GridSize),
            Format::Columns if blocked.len() > 0 => Err(FormatError::BlockedSquares),
            Format::Columns | Format::Json => Ok(()),
        })?;
        match (self.format, self.board) {
            (Format::Columns, Board::Placement(queens)) => fits_column_list(queens)?,
            (Format::Columns, Board::Puzzle(puzzle)) => fits_column_list(puzzle.given())?,
            _ => {}
        }
        Ok(self)
    }

    fn with_parts<T>(self, visit: impl FnOnce(usize, Squares, Squares) -> T) -> T {
        self.board
            .with_parts(|size, queens, own| match self.ground {
                Some(puzzle) => visit(size, queens, &mut puzzle.blocked()),
                None => visit(size, queens, own),
            })
    }
}

fn fits_column_list(board: &Placement) -> Result<(), FormatError> {
    let mut neighbours = board.queens().zip(board.queens().skip(1));
    if let Some((queen, _)) = neighbours.find(|(queen, next)| queen.row == next.row) {
        return Err(FormatError::CrowdedRow(queen.row));
    }
    let columns = board.queens().map(|queen| queen.col);
    if columns.len() == board.size() && flat_matrix_size(columns).is_some() {
        return Err(FormatError::LikeMatrix);
    }
    Ok(())
}

impl fmt::Display for Formatted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out = &mut Output::new(f);
        self.with_parts(|size, queens, blocked| match self.format {
            Format::Grid => plain::grid(out, size, queens, blocked),
            Format::Columns => plain::columns(out, size, queens),
            Format::Json => plain::json(out, size, queens, blocked),
            Format::Svg => svg::picture(out, size, queens, blocked),
            Format::PuzzLink => unreachable!("`checked` refuses it"),
        })?;
        out.flush()
    }
}

impl Solution {
    /// The solution in a format. Only an address, or a grid past [`MAX_GRID_SIZE`], is refused.
    pub fn display(&self, format: Format) -> Result<Formatted<'_>, FormatError> {
        Formatted::unchecked(Board::Solution(self), format).checked()
    }
}

impl Placement {
    /// The queens in a format, if it can hold them.
    pub fn display(&self, format: Format) -> Result<Formatted<'_>, FormatError> {
        Formatted::unchecked(Board::Placement(self), format).checked()
    }
}

impl Puzzle {
    /// The puzzle in a format, if it can hold it.
    ///
    /// ```
    /// use nqueens_core::{Format, FormatError, Puzzle};
    ///
    /// let puzzle = Puzzle::new(2)?.with_queens([(0, 1)])?.with_blocked([(1, 0)])?;
    /// assert_eq!(puzzle.display(Format::Grid)?.to_string(), ".Q\n#.");
    /// assert_eq!(puzzle.display(Format::Columns).unwrap_err(), FormatError::BlockedSquares);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn display(&self, format: Format) -> Result<Formatted<'_>, FormatError> {
        Formatted::unchecked(Board::Puzzle(self), format).checked()
    }
}
