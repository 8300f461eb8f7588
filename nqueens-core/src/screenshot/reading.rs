//! The steps from pixels to regions and marks, in order.

use std::ops::Range;

use super::board::Board;
use super::frame::{Extent, extent};
use super::grid::Grid;
use super::image::{Colour, Direction, Image, median_colour};
use super::locate::{LEAST_SIZE, grids};
use super::marks::{Mark, marks};
use super::regions::regions;
use super::spacing::LEAST_PITCH;

/// An unreadable board may be the one that was meant, if it has this share of the other's width.
const RIVAL: f32 = 0.7;

pub(super) struct Reading {
    pub size: usize,
    /// The region of each square, and the colour of each region.
    pub regions: Vec<u8>,
    pub colours: Vec<Colour>,
    /// The mark on each square, or else the first square that is unclear.
    pub marks: Result<Vec<Mark>, usize>,
    /// The board's pixels: across, then down.
    pub bounds: [Range<usize>; 2],
    /// Whether the picture ends too near the board to show that there is no more of it.
    pub may_be_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    NoBoard,
    SeveralBoards,
    CutOff,
    NotSquare { rows: usize, columns: usize },
    TooLarge,
    UnclearRegions { size: usize },
}

/// Reads the one board of at most the `largest` size.
pub(super) fn read(image: &Image, largest: usize) -> Result<Reading, Refusal> {
    let can_halve = image.width.min(image.height) as f32 >= 2.0 * LEAST_PITCH * LEAST_SIZE as f32;
    match read_at_this_scale(image, largest) {
        // The lines of a very large board are too thick to pass for lines.
        Err(Refusal::NoBoard) if can_halve => {
            let mut reading = read(&image.halved(), largest)?;
            reading.bounds = reading.bounds.map(|side| 2 * side.start..2 * side.end);
            Ok(reading)
        }
        settled => settled,
    }
}

fn read_at_this_scale(image: &Image, largest: usize) -> Result<Reading, Refusal> {
    let (mut readings, mut refusals) = (Vec::new(), Vec::new());
    for grid in grids(image) {
        let width = grid.pitch() * grid.rows().max(grid.columns()) as f32;
        match read_grid(image, &grid, largest) {
            Ok(reading) => readings.push((width, reading)),
            Err(Refusal::NoBoard) => {}
            Err(refusal) => refusals.push((width, refusal)),
        }
    }
    let Some((width, reading)) = readings.pop() else {
        return Err(refusals.first().map_or(Refusal::NoBoard, |first| first.1));
    };
    // A page may hold a small example beside the puzzle, or a calendar.
    if !readings.is_empty() || refusals.iter().any(|other| other.0 >= RIVAL * width) {
        return Err(Refusal::SeveralBoards);
    }
    Ok(reading)
}

fn read_grid(image: &Image, grid: &Grid, largest: usize) -> Result<Reading, Refusal> {
    let (size, columns) = (grid.rows(), grid.columns());
    let board = Board::new(image, grid).ok_or(Refusal::NoBoard)?;
    if size.max(columns) > largest {
        return Err(Refusal::TooLarge);
    }
    let extent = extent(&board);
    if extent == Extent::CutOff {
        return Err(Refusal::CutOff);
    } else if size != columns {
        let rows = size;
        return Err(Refusal::NotSquare { rows, columns });
    }
    let regions = regions(&board).ok_or(Refusal::UnclearRegions { size })?;
    let colour = |region: usize| {
        let squares = (0..regions.len()).filter(|&square| usize::from(regions[square]) == region);
        median_colour(squares.map(|square| board.grounds[square]))
    };
    let bounds = |lines: Direction| image.pixels(lines.other(), grid.lines(lines).span());
    Ok(Reading {
        size,
        colours: (0..size).map(colour).collect(),
        regions,
        marks: marks(&board),
        bounds: Direction::BOTH.map(bounds),
        may_be_cut: extent == Extent::Tight,
    })
}
