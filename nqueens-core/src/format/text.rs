//! `Display` and `FromStr` for the board types. What one writes, the other reads.

use std::fmt;
use std::str::FromStr;

use super::{BoardReader, Format, Formatted, ReadOptions};
use crate::any::Game;
use crate::regions::RegionPuzzle;
use crate::{AnyPuzzle, ParseError, Placement, Puzzle, Solution, Square};

/// The largest board that `Display` draws as a grid.
const MAX_DISPLAYED_GRID: usize = 64;

/// The one board of a text, with its line. It may have size 0, since `Display` writes that.
fn read(text: &str, mut options: ReadOptions) -> Result<(AnyPuzzle, usize), ParseError> {
    options.allows_size_zero = true;
    let board = BoardReader::new(text.as_bytes(), options).only()?;
    Ok((board.puzzle, board.line))
}

fn read_classic(text: &str, options: ReadOptions) -> Result<(Puzzle, usize), ParseError> {
    match read(text, options)? {
        (AnyPuzzle::Classic(puzzle), line) => Ok((puzzle, line)),
        (_, line) => Err(ParseError::new(
            line,
            "this is a region puzzle, not a classic board",
        )),
    }
}

fn grid_or_json<'a>(
    size: usize,
    ground: Option<Game<'a>>,
    queens: Option<&'a Placement>,
) -> Formatted<'a> {
    let format = match size {
        1..=MAX_DISPLAYED_GRID => Format::Grid,
        _ => Format::Json,
    };
    Formatted {
        ground,
        queens,
        format,
    }
}

/// A column list, such as `1 3 0 2`.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ground, queens, format) = (None, Some(&self.0), Format::Columns);
        Formatted {
            ground,
            queens,
            format,
        }
        .fmt(f)
    }
}

/// A grid for sizes 1 to 64, and JSON for the others.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid_or_json(self.size(), None, Some(self)).fmt(f)
    }
}

macro_rules! display_puzzles {
    ($($puzzle:ty),*) => {$(
        /// A grid for sizes 1 to 64, and JSON for the others.
        impl fmt::Display for $puzzle {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                grid_or_json(self.size(), Some(self.game()), None).fmt(f)
            }
        }
    )*};
}

display_puzzles!(Puzzle, RegionPuzzle, AnyPuzzle);

/// Reads one board of any kind, and checks that it is a solution.
///
/// ```
/// use nqueens_core::Solution;
///
/// assert_eq!("[2, 4, 1, 3]".parse::<Solution>()?.to_string(), "1 3 0 2");
/// assert_eq!(
///     "0 1 2 3".parse::<Solution>().unwrap_err().to_string(),
///     "line 1: the queens on (0, 0) and (1, 1) attack each other"
/// );
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
impl FromStr for Solution {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (board, line) = read_classic(text, ReadOptions::new().answers())?;
        Self::try_from(board.into_given()).map_err(|error| ParseError::new(line, error))
    }
}

/// Reads one board of any kind. Blocked squares are refused, since they would be lost.
impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (board, line) = read_classic(text, ReadOptions::new().answers())?;
        Self::try_from(board).map_err(|error| ParseError::new(line, error))
    }
}

/// Reads one board of any kind: a grid, a column list, JSON, chess notation or a CSPLib file.
///
/// ```
/// use nqueens_core::Puzzle;
///
/// let puzzle: Puzzle = "
///     . Q . .
///     . . . .
///     . . . #
///     . . . .".parse()?;
/// assert!(puzzle.given().has_queen((0, 1)) && puzzle.is_blocked((2, 3)));
/// assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(read_classic(text, ReadOptions::new())?.0)
    }
}

/// Reads one classic board or region puzzle. A [`BoardReader`] takes options, files and streams.
impl FromStr for AnyPuzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(read(text, ReadOptions::new())?.0)
    }
}

/// Reads a grid of labels, JSON or a puzz.link address.
///
/// ```
/// use nqueens_core::regions::RegionPuzzle;
///
/// let puzzle: RegionPuzzle = "AABB\nACBB\nCCDB\nCDDD".parse()?;
/// assert_eq!("https://puzz.link/p?starbattle/4/4/1/b70998".parse(), Ok(puzzle));
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
impl FromStr for RegionPuzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match read(text, ReadOptions::new())? {
            (AnyPuzzle::Regions(puzzle), _) => Ok(puzzle),
            (_, line) => Err(ParseError::new(
                line,
                "this is a classic board, with no regions",
            )),
        }
    }
}

/// Reads `(row, col)`, from 0, with round brackets, square brackets or none.
///
/// ```
/// use nqueens_core::Square;
///
/// assert_eq!("(1, 2)".parse(), Ok(Square::new(1, 2)));
/// assert_eq!("1,2".parse(), Ok(Square::new(1, 2)));
/// ```
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let within = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        let pair = within('(', ')').or(within('[', ']')).unwrap_or(text);
        let square = pair.split_once(',').and_then(|(row, col)| {
            Some(Self::new(
                row.trim().parse().ok()?,
                col.trim().parse().ok()?,
            ))
        });
        square.ok_or_else(|| ParseError::new(1, "a square is (row, col), both counted from 0"))
    }
}
