//! What a notation is told of the file so far, and what it answers.

use super::caption::Caption;
use super::draft::Draft;
use super::error::{ParseError, Parsed, refuse};
use super::marks::Marks;
use super::options::ReadOptions;
use super::row::Spacing;
use crate::regions::RegionPuzzle;

/// What a notation makes of the next records.
pub(super) enum Reading {
    NotMine,
    /// They belong to a board, but change nothing in it.
    Skipped,
    Board(Draft),
    Regions(Regions),
    Size(StatedSize),
}

/// A region puzzle, before its stars are settled.
#[derive(Debug)]
pub(super) struct Regions {
    pub(super) puzzle: RegionPuzzle,
    pub(super) stars: Option<u64>,
    pub(super) line: usize,
}

/// A line such as `n = 8`: the size of the board below it, or else an empty board.
#[derive(Clone, Copy, Debug)]
pub(super) struct StatedSize {
    pub(super) size: u64,
    pub(super) line: usize,
}

/// What a grid tells of the lines right below it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    pub(super) size: usize,
    pub(super) last_line: usize,
    pub(super) spacing: Spacing,
    pub(super) has_coordinates: bool,
    pub(super) has_empty_cells: bool,
    pub(super) begins_blank: bool,
    /// The marks of its free squares.
    pub(super) free_marks: u8,
}

/// The last line that was skipped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Title {
    pub(super) line: usize,
    pub(super) is_comment: bool,
    /// Whether it says that the squares below it are not queens by row and column: `Blocked:`.
    pub(super) denies_queens: bool,
}

#[derive(Debug)]
pub(super) struct Context {
    pub(super) options: ReadOptions,
    pub(super) marks: Marks,
    /// The last size that a line stated.
    pub(super) stated_size: Option<u64>,
    /// A line `stars = 2`: the number, and the line.
    pub(super) stated_stars: Option<(u64, usize)>,
    pub(super) has_used_diagonals: bool,
    pub(super) last_grid: Option<Outline>,
    pub(super) above: Above,
}

/// The text since the last board.
#[derive(Debug, Default)]
pub(super) struct Above {
    pub(super) title: Option<Title>,
    /// A size that it speaks of, as in `a 10x10 board`.
    pub(super) size: Option<u64>,
    /// The refusal of a title such as `Puzzle b2`, which may stand only above a whole board.
    pub(super) square_in_title: Option<ParseError>,
}

impl Context {
    pub(super) fn new(options: ReadOptions) -> Parsed<Self> {
        Ok(Self {
            options,
            marks: Marks::new(options)?,
            stated_size: None,
            stated_stars: None,
            has_used_diagonals: false,
            last_grid: None,
            above: Above::default(),
        })
    }

    /// The size for squares and pairs, if the file or the user gave one.
    pub(super) fn size(&self) -> Option<u64> {
        (self.stated_size).or(self.options.size.map(|size| size as u64))
    }

    pub(super) fn title_above(&self, line: usize) -> Option<Title> {
        self.above.title.filter(|title| title.line + 1 == line)
    }

    /// Refuses squares or pairs, which do not show a whole board, if the words around them say that
    /// there is more to it. `size` is what they would be read as.
    pub(super) fn check_words(&self, caption: Caption, size: u64, line: usize) -> Parsed {
        if let Some(error) = &self.above.square_in_title {
            return Err(error.clone());
        }
        if let Some(title) = self.above.title.filter(|title| title.denies_queens) {
            return refuse!(
                title.line,
                "this line says that the squares below it are not queens by row and column: write \
                 the board as a grid, or as JSON"
            );
        }
        match caption.size.or(self.above.size) {
            Some(named) if named != size && self.size().is_none() => refuse!(
                line,
                "this would be a board of size {size}, but the text speaks of size {named}: put \
                 `n = {named}` on a line of its own, or use --size"
            ),
            _ => Ok(()),
        }
    }
}
