//! Reads a region puzzle, and a player's marks, from the pixels of a screenshot.
//!
//! 1. `lines`, `spacing` and `locate` find evenly spaced lines that cross: a `grid`.
//! 2. `frame` and `corners` tell whether it is a whole `board`, or one that is cut off.
//! 3. `regions` groups its squares, by their colours and by the walls between them.
//! 4. `blot` measures the ink in each square, and `marks` tells queens from crosses.
//!
//! `reading` runs those steps, which know nothing of the rules. This file applies the rules.

mod blot;
mod board;
mod corners;
mod frame;
mod grid;
mod image;
mod lines;
mod locate;
mod marks;
mod reading;
mod regions;
mod spacing;

use std::fmt::Display;
use std::ops::Range;

use self::image::Image;
use self::marks::Mark;
use self::reading::{Reading, Refusal};
use crate::limits::{MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE, MAX_REGION_SIZE};
use crate::regions::RegionPuzzle;
use crate::{Control, Error, ErrorKind, Marks, Placement, Setting, Square};

/// What a screenshot of Queens or Star Battle shows: the puzzle, and the player's marks.
///
/// The picture may be a whole page or a crop, light or dark, with coloured regions or walls. What
/// is not plain is refused, with a message that says what to do. Photographs and holes are not read.
///
/// ```
/// use nqueens_core::{Control, Screenshot};
///
/// // Any decoder gives such pixels. Here: squares of 40 pixels between black lines, on white.
/// let rows = ["AAAAA", "BBBAA", "CCBDA", "CEBDD", "EEBDD"];
/// let pixel = |x: usize, y: usize| match (x.checked_sub(20), y.checked_sub(20)) {
///     (Some(x @ ..202), Some(y @ ..202)) if x % 40 < 2 || y % 40 < 2 => [0, 0, 0, 255],
///     (Some(x @ ..202), Some(y @ ..202)) => {
///         [50 * (rows[y / 40].as_bytes()[x / 40] - b'A'), 180, 220, 255]
///     }
///     _ => [255; 4],
/// };
/// let rgba: Vec<u8> = (0..240 * 240).flat_map(|at| pixel(at % 240, at / 240)).collect();
///
/// let control = Control::new();
/// let shot = Screenshot::read(&rgba, 240, 240, None, &control)?;
/// assert_eq!(*shot.puzzle(), rows.join("\n").parse()?);
/// println!("{}", shot.puzzle().next_step(&shot.marks()?, &control)?);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Screenshot {
    puzzle: RegionPuzzle,
    marks: Result<Marks, Error>,
    colours: Vec<[u8; 3]>,
    bounds: [Range<usize>; 2],
}

impl Screenshot {
    /// Reads a picture from its rows of pixels, top first, with four bytes for each: red, green,
    /// blue and alpha.
    ///
    /// Without `stars`, it takes the one number of stars that gives exactly one answer. If there is
    /// none, the error's [`setting`](Error::setting) is [`Setting::Stars`]. That search, which is
    /// slow only on the largest boards, is what `control` can stop.
    pub fn read(
        rgba: &[u8],
        width: usize,
        height: usize,
        stars: Option<usize>,
        control: &Control,
    ) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        let image = Image::new(rgba, width, height).ok_or_else(|| {
            Error::invalid(format_args!(
                "{} bytes are not a picture of {width}×{height} pixels, with four for each",
                rgba.len()
            ))
        })?;
        let reading = reading::read(&image, MAX_REGION_SIZE)?;
        let puzzle = puzzle(&reading, stars, control)?;
        Ok(Self {
            marks: marks(&reading, &puzzle),
            puzzle,
            colours: reading.colours,
            bounds: reading.bounds,
        })
    }

    /// Refuses a picture past the [`limits`](crate::limits), so that it need not be decoded.
    pub fn check_size(width: usize, height: usize) -> Result<(), Error> {
        if width.max(height) <= MAX_PICTURE_SIDE && width * height <= MAX_PICTURE_PIXELS {
            return Ok(());
        }
        Err(Error::limit(format_args!(
            "a picture of {width}×{height} pixels is past the limit of {} megapixels, or of \
             {MAX_PICTURE_SIDE} a side: crop it to the board",
            MAX_PICTURE_PIXELS / 1_000_000
        )))
    }

    /// The puzzle, with its regions labelled from `A` in reading order.
    pub fn puzzle(&self) -> &RegionPuzzle {
        &self.puzzle
    }

    /// The queens or stars, and the crosses or dots. If they are unclear, the puzzle still stands.
    pub fn marks(&self) -> Result<Marks, Error> {
        self.marks.clone()
    }

    /// The colour of each region in the picture. Where walls part them, all may be one.
    pub fn colours(&self) -> &[[u8; 3]] {
        &self.colours
    }

    /// The pixels that the board covers: across, then down.
    pub fn bounds(&self) -> [Range<usize>; 2] {
        self.bounds.clone()
    }
}

fn puzzle(
    reading: &Reading,
    stars: Option<usize>,
    control: &Control,
) -> Result<RegionPuzzle, Error> {
    let size = reading.size;
    let regions = RegionPuzzle::new(reading.regions.chunks(size), stars.unwrap_or(1))?.lettered();
    if stars.is_some() && !reading.may_be_cut {
        return Ok(regions);
    }
    let mut proper = Vec::new();
    for stars in stars.map_or(1..=RegionPuzzle::most_stars(size), |stars| stars..=stars) {
        let puzzle = regions.clone().with_stars(stars)?;
        let mut answers = puzzle.answers(&[], None, control);
        if answers.advance()?.is_some() && answers.advance()?.is_none() {
            proper.push(puzzle);
        }
    }
    match (proper.pop(), proper.is_empty()) {
        (Some(puzzle), true) => Ok(puzzle),
        (None, _) if reading.may_be_cut => Err(unreadable(format_args!(
            "the {size}×{size} board does not have exactly one answer, so it may be cut off: take \
             a picture with a margin all around it"
        ))),
        (last, _) => Err(unreadable(format_args!(
            "the {size}×{size} board has exactly one answer with {} number of stars: state the \
             stars to take it as it is",
            last.map_or("no", |_| "more than one")
        ))
        .cured_by(Setting::Stars(None))),
    }
}

fn marks(reading: &Reading, puzzle: &RegionPuzzle) -> Result<Marks, Error> {
    let size = reading.size;
    let square = |index: usize| Square::new(index / size, index % size);
    let marks = reading.marks.as_ref().map_err(|&index| {
        let Square { row, col } = square(index);
        unreadable(format_args!(
            "the mark in row {}, column {} (from 1) is unclear: take a picture with nothing over \
             the board",
            row + 1,
            col + 1
        ))
    })?;
    let with = |mark| {
        (0..marks.len())
            .filter(move |&at| marks[at] == mark)
            .map(square)
    };
    // Large dots pass for queens, and tiny queens for dots.
    let are_crosses_the_answer = puzzle.check(&Placement::with_queens(size, with(Mark::Cross))?);
    if with(Mark::Queen).count() > size * (puzzle.stars() + 1) || are_crosses_the_answer.is_ok() {
        let cause = "it is unclear which marks are queens: take a picture without them";
        return Err(unreadable(cause));
    }
    Marks::new(Placement::with_queens(size, with(Mark::Queen))?).with_crosses(with(Mark::Cross))
}

fn unreadable(cause: impl Display) -> Error {
    Error::new(ErrorKind::Parse, cause)
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoBoard => unreadable(
                "no board found: take a screenshot that shows one whole Queens or Star Battle board",
            ),
            Refusal::SeveralBoards => unreadable("there are several boards: crop to one board"),
            Refusal::CutOff => unreadable(
                "the board is cut off: take a picture of all of it, with a margin all around",
            ),
            Refusal::NotSquare { rows, columns } => unreadable(format_args!(
                "the board is cut off or covered, with {rows} rows and {columns} columns in view: \
                 take a picture of one whole board"
            )),
            Refusal::TooLarge => Self::limit(format_args!(
                "the grid is past the limit of {MAX_REGION_SIZE} squares a side: crop to one board"
            )),
            Refusal::UnclearRegions { size } => unreadable(format_args!(
                "the {size}×{size} board does not clearly show {size} regions: take a sharper \
                 picture, with nothing over the board"
            )),
        }
    }
}
