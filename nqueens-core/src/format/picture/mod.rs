//! Boards as SVG, in which a square is one unit wide. Each game draws its own ground and queens, and
//! the `overlay` is the same for both.

mod classic;
mod overlay;
mod regions;

use std::fmt::{self, Write};

use super::output::Output;
use crate::any::Game;
use crate::{Notation, Placement, Square, Step};

const SQUARE_PIXELS: usize = 64;
const MAX_PIXELS: usize = 1024;
const INK: &str = "#23203a";
/// Past this size a square is a few pixels wide, so queens become dots on a plain ground.
const MAX_DETAILED_SIZE: usize = 128;

/// A puzzle of either game as SVG. It is written piece by piece as it is displayed.
///
/// Walls show the regions without colour. Past size 128, only the queens and the blocked squares are
/// drawn, as dots. Marks that are off the puzzle's board are left out.
///
/// ```
/// use nqueens_core::{Advice, AnyPuzzle, Control, Notation};
///
/// let puzzle: AnyPuzzle = "AABB\nACBB\nCCDB\nCDDD".parse()?;
/// let mut marks = puzzle.start();
/// marks.cross((0, 0))?;
/// let Advice::Step(step) = puzzle.next_step(&marks, &Control::new())? else { panic!() };
/// let picture = puzzle.picture(&marks).step(&step).letters(true).coordinates(Notation::Chess);
/// assert!(picture.to_string().starts_with("<svg"));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    size: usize,
    /// `None` for an empty classic board.
    ground: Option<Game<'a>>,
    queens: Option<&'a Placement>,
    crosses: &'a [Square],
    step: Option<&'a Step>,
    letters: Option<bool>,
    coordinates: Option<Notation>,
    /// Keeps its ids apart from those of the other pictures in a document.
    number: Option<usize>,
}

impl<'a> Picture<'a> {
    pub(crate) fn new(
        ground: Option<Game<'a>>,
        queens: Option<&'a Placement>,
        crosses: &'a [Square],
    ) -> Self {
        let size = ground.map(Game::size).or(queens.map(Placement::size));
        Self {
            size: size.unwrap_or(0),
            ground,
            queens,
            crosses,
            step: None,
            letters: None,
            coordinates: None,
            number: None,
        }
    }

    /// Lights a step: its squares are framed, those that its reason names have a dashed frame, and
    /// all but them and its rows, columns and regions is dimmed.
    pub fn step(self, step: &'a Step) -> Self {
        let step = Some(step);
        Self { step, ..self }
    }

    /// Whether each square shows its region's letter. By default they do only where a region is in
    /// several pieces, which walls cannot show.
    pub fn letters(self, are_shown: bool) -> Self {
        let letters = Some(are_shown);
        Self { letters, ..self }
    }

    /// Names the rows and columns in the margin, as this notation does.
    pub fn coordinates(self, notation: Notation) -> Self {
        let coordinates = Some(notation);
        Self {
            coordinates,
            ..self
        }
    }

    /// For one of several pictures in a document, whose ids must be distinct.
    pub(crate) fn numbered(self, number: usize) -> Self {
        let number = Some(number);
        Self { number, ..self }
    }

    /// Several pictures side by side and row by row, as one.
    pub fn gallery(pictures: Vec<Self>) -> impl fmt::Display + use<'a> {
        Gallery(pictures)
    }

    fn pixels(&self) -> usize {
        self.size.saturating_mul(SQUARE_PIXELS).min(MAX_PIXELS)
    }

    fn is_detailed(&self) -> bool {
        self.size <= MAX_DETAILED_SIZE
    }

    /// The queens on the board: the player's, and the puzzle's own.
    fn all_queens(&self) -> impl Iterator<Item = Square> + Clone {
        let (size, marked) = (self.size, self.queens);
        let given = match self.ground {
            Some(Game::Classic(puzzle)) => Some(puzzle.given()),
            _ => None,
        };
        let given = given.into_iter().flat_map(Placement::queens);
        let unmarked = given.filter(move |&it| marked.is_none_or(|board| !board.has_queen(it)));
        let marked = marked.into_iter().flat_map(Placement::queens);
        marked
            .filter(move |it| it.is_on_board(size))
            .chain(unmarked)
    }

    pub(super) fn write(&self, out: &mut Output) -> fmt::Result {
        let pixels = self.pixels();
        let regions = match self.ground {
            Some(Game::Regions(puzzle)) => Some(puzzle),
            _ => None,
        };
        // In tenths of a square. A region puzzle needs one for its outer wall.
        let margin = match self.coordinates.filter(|_| self.is_detailed()) {
            Some(_) => 6,
            None => usize::from(regions.is_some()),
        };
        let corner = if margin == 0 {
            "0".into()
        } else {
            format!("-.{margin}")
        };
        let side = 10 * self.size + 2 * margin;
        let side = format!("{}.{}", side / 10, side % 10);
        let side = side.trim_end_matches(".0");
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{pixels}\" height=\"{pixels}\" \
             viewBox=\"{corner} {corner} {side} {side}\" role=\"img\">"
        )?;
        match regions {
            Some(puzzle) => regions::draw(self, puzzle, out)?,
            None => classic::draw(self, out)?,
        }
        if self.is_detailed() {
            overlay::draw(self, out)?;
        }
        out.text("</svg>")
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Output::new(f);
        self.write(&mut out)?;
        out.flush()
    }
}

struct Gallery<'a>(Vec<Picture<'a>>);

impl fmt::Display for Gallery<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const BOARD_PIXELS: usize = 240;
        const GAP_PIXELS: usize = 16;
        let across = self.0.len().saturating_sub(1).isqrt() + 1;
        let offset = |boards: usize| GAP_PIXELS + boards * (BOARD_PIXELS + GAP_PIXELS);
        let (width, height) = (offset(across), offset(self.0.len().div_ceil(across)));
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\">"
        )?;
        for (index, picture) in self.0.iter().enumerate() {
            let (x, y, pixels) = (
                offset(index % across),
                offset(index / across),
                picture.pixels(),
            );
            writeln!(
                f,
                "<svg x=\"{x}\" y=\"{y}\" width=\"{BOARD_PIXELS}\" height=\"{BOARD_PIXELS}\" \
                 viewBox=\"0 0 {pixels} {pixels}\">\n{}</svg>",
                picture.numbered(index)
            )?;
        }
        f.write_str("</svg>")
    }
}
