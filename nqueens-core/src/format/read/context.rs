//! What a notation is told of the file so far, and what it answers.

use super::builder::BoardBuilder;
use super::caption::Caption;
use super::error::{ParseError, Parsed, refuse};
use super::marks::Marks;
use super::options::ReadOptions;
use crate::regions::RegionPuzzle;

/// A number that the file states, and its line.
pub type Stated = (u64, usize);

/// What a notation makes of the next records.
pub enum Reading {
    NotMine,
    /// They belong to a board, but change nothing in it.
    Skipped,
    Board(BoardBuilder),
    /// A region puzzle, whose stars are settled at the end of the file, and its line.
    Regions(RegionPuzzle, usize),
    /// A line such as `n = 8`: the size of the board below it, or else an empty board.
    Size(Stated),
}

#[derive(Debug, Default)]
pub struct Context {
    pub options: ReadOptions,
    pub marks: Marks,
    /// The last size that a line stated.
    pub stated_size: Option<u64>,
    pub stars: Option<Stated>,
    pub has_used_diagonals: bool,
    pub above: Above,
}

/// The text since the last board.
#[derive(Debug, Default)]
pub struct Above {
    pub lines: usize,
    /// The last line of it, and whether that is a comment.
    pub title: Option<(usize, bool)>,
    /// Whether that line says that the squares below are not queens by row and column: `Blocked:`.
    pub denies_queens: bool,
    /// A size that it speaks of, as in `a 10x10 board`.
    pub size: Option<u64>,
    /// The refusal of a title such as `Puzzle b2`, which may stand only above a whole board.
    pub square_in_title: Option<ParseError>,
    /// Whether a code fence has closed in it, so that any prose may follow.
    pub has_closed_fence: bool,
}

impl Context {
    /// The size for squares and pairs, if the file or the user gave one.
    pub fn size(&self) -> Option<u64> {
        (self.stated_size).or(self.options.size.map(|size| size as u64))
    }

    pub fn has_title(&self, line: usize) -> bool {
        self.above.title.is_some_and(|(title, _)| title + 1 == line)
    }

    pub fn set_stars(&mut self, stars: u64, line: usize) -> Parsed {
        match self.stars.replace((stars, line)) {
            Some((other, above)) if other != stars => {
                refuse!(line, "this gives {stars} stars, but line {above} {other}")
            }
            _ => Ok(()),
        }
    }

    /// Refuses squares or pairs, which do not show a whole board, if the words around them say that
    /// there is more to it. `size` is what they would be read as.
    pub fn check_words(&self, caption: Caption, size: u64, line: usize) -> Parsed {
        self.above.square_in_title.clone().map_or(Ok(()), Err)?;
        match (self.above.title, caption.size.or(self.above.size)) {
            (Some((title, _)), _) if self.above.denies_queens => refuse!(
                title,
                "this line says that the squares below it are not queens by row and column: write \
                 the board as a grid, or as JSON"
            ),
            (_, Some(named)) if named != size && self.size().is_none() => refuse!(
                line,
                "this would be a board of size {size}, but the text speaks of size {named}: put \
                 `n = {named}` on a line of its own, or use --size"
            ),
            _ => Ok(()),
        }
    }
}
