//! Chooses the writer for a board. Each streams through a small buffer, whatever the size.

use std::fmt;

use super::output::Output;
use super::{Picture, json, plain};
use crate::any::Game;
use crate::limits::{MAX_GRID_SIZE, MAX_SIZE};
use crate::name::display_and_parse_by_name;
use crate::regions::RegionPuzzle;
use crate::{Error, Placement, Puzzle, Solution};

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
    /// The puzzle, or `None` for an empty classic board.
    pub(super) ground: Option<Game<'a>>,
    /// The queens to show, in place of the puzzle's own.
    pub(super) queens: Option<&'a Placement>,
    pub(super) format: Format,
}

/// What the formats of text write.
enum Content<'a> {
    Queens(&'a Placement, Option<&'a Puzzle>),
    Regions(&'a RegionPuzzle),
}

impl<'a> Formatted<'a> {
    /// It takes a puzzle, some queens or both.
    pub(crate) fn new(
        ground: Option<Game<'a>>,
        queens: Option<&'a Placement>,
        format: Format,
    ) -> Result<Self, Error> {
        let formatted = Self {
            ground,
            queens,
            format,
        };
        if let (Some(game), Some(queens)) = (ground, queens)
            && (game.size() != queens.size() || queens.queens().any(|it| game.is_blocked(it)))
        {
            let cause = "the puzzle has another size, or blocks a square that holds a queen";
            return Err(Error::invalid(cause));
        }
        formatted.check_format().map(|()| formatted)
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
    pub fn on(self, puzzle: &'a Puzzle) -> Result<Self, Error> {
        match self.content() {
            Content::Queens(queens, _) => Self::new(Some(puzzle.game()), Some(queens), self.format),
            Content::Regions(_) => Err(Error::invalid("regions cannot go on a classic puzzle")),
        }
    }

    fn content(&self) -> Content<'a> {
        match (self.ground, self.queens) {
            (Some(Game::Regions(puzzle)), _) => Content::Regions(puzzle),
            (Some(Game::Classic(it)), queens) => {
                Content::Queens(queens.unwrap_or(it.given()), Some(it))
            }
            (None, queens) => Content::Queens(queens.expect("there is a puzzle, or queens"), None),
        }
    }

    fn check_format(&self) -> Result<(), Error> {
        let cause = match (self.content(), self.format) {
            (Content::Regions(_), Format::Columns) => {
                "a column list cannot show regions: use grid, json or puzzlink"
            }
            (Content::Regions(puzzle), Format::PuzzLink) if !puzzle.is_connected() => {
                "a puzz.link address cannot hold a region in several pieces: use grid or json"
            }
            (Content::Regions(puzzle), Format::PuzzLink) if puzzle.has_holes() => {
                "a puzz.link address cannot hold holes: use grid or json"
            }
            (Content::Queens(queens, _), _) if queens.size() == 0 => {
                "a board of size 0 cannot be written"
            }
            (Content::Queens(..), Format::PuzzLink) => {
                "a puzz.link address holds only a region puzzle"
            }
            (Content::Regions(_), _) | (_, Format::Svg) => return Ok(()),
            (Content::Queens(queens, _), _) if queens.queens().len() > MAX_SIZE => {
                return Err(Error::limit(format_args!(
                    "a board file holds at most {MAX_SIZE} queens"
                )));
            }
            (Content::Queens(queens, _), Format::Grid) if queens.size() > MAX_GRID_SIZE => {
                return Err(Error::limit(format_args!(
                    "size {} is past the limit of {MAX_GRID_SIZE} for a grid: use columns or json",
                    queens.size()
                )));
            }
            (Content::Queens(_, Some(puzzle)), Format::Columns) if puzzle.blocked().len() > 0 => {
                "a column list cannot show blocked squares: use grid or json"
            }
            (Content::Queens(queens, _), Format::Columns) => return fits_column_list(queens),
            _ => return Ok(()),
        };
        Err(Error::invalid(cause))
    }
}

fn fits_column_list(board: &Placement) -> Result<(), Error> {
    let mut neighbours = board.queens().zip(board.queens().skip(1));
    if let Some((queen, _)) = neighbours.find(|(queen, next)| queen.row == next.row) {
        return Err(Error::invalid(format_args!(
            "a column list cannot show the several queens of row {}: use grid or json",
            queen.row
        )));
    }
    let columns = board.queens().map(|queen| queen.col);
    if columns.len() == board.size() && plain::flat_matrix_size(columns).is_some() {
        return Err(Error::invalid(
            "this column list would look like a matrix: use grid or json",
        ));
    }
    Ok(())
}

impl fmt::Display for Formatted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out = &mut Output::new(f);
        match (self.format, self.content()) {
            (Format::Svg, _) => Picture::new(self.ground, self.queens, &[]).write(out),
            (Format::Json, Content::Queens(queens, ground)) => {
                json::write(out, json::classic(queens, ground))
            }
            (Format::Json, Content::Regions(puzzle)) => json::write(out, json::regions(puzzle)),
            (Format::Columns, Content::Queens(queens, _)) => plain::columns(out, queens),
            (Format::PuzzLink, Content::Regions(puzzle)) => plain::address(out, puzzle),
            (_, Content::Queens(queens, ground)) => plain::grid(out, queens, ground),
            (_, Content::Regions(puzzle)) => plain::letters(out, puzzle),
        }?;
        out.flush()
    }
}

impl Solution {
    /// The solution in a format. Only an address, or a grid past [`MAX_GRID_SIZE`], is refused.
    pub fn display(&self, format: Format) -> Result<Formatted<'_>, Error> {
        self.0.display(format)
    }
}

impl Placement {
    /// The queens in a format, if it can hold them.
    pub fn display(&self, format: Format) -> Result<Formatted<'_>, Error> {
        Formatted::new(None, Some(self), format)
    }
}
