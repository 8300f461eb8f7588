//! Several boards in one picture, since an SVG file has room for only one.

use nqueens_core::{Format, Placement, Puzzle};

use crate::failure::{Failure, Result};
use crate::stdout::Stdout;

/// The sheet's size comes first in the file, so its boards cannot be streamed.
const MAX_BOARDS: usize = 1000;
const BOARD_PIXELS: usize = 240;
const GAP_PIXELS: usize = 16;

pub fn print(solutions: impl Iterator<Item = Placement>, puzzle: &Puzzle) -> Result {
    let solutions: Vec<_> = solutions.take(MAX_BOARDS + 1).collect();
    if solutions.len() > MAX_BOARDS {
        return Err(Failure::Refused(format!(
            "a picture holds at most {MAX_BOARDS} boards, and there are more: use --limit"
        )));
    }
    let across = solutions.len().saturating_sub(1).isqrt() + 1;
    let offset = |boards: usize| GAP_PIXELS + boards * (BOARD_PIXELS + GAP_PIXELS);
    let (width, height) = (offset(across), offset(solutions.len().div_ceil(across)));

    let mut stdout = Stdout::new();
    stdout.write(format_args!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n"
    ))?;
    for (index, solution) in solutions.iter().enumerate() {
        let queens = solution.display(Format::Svg).map_err(Failure::refused)?;
        let picture = queens.on(puzzle).map_err(Failure::refused)?.to_string();
        let (x, y) = (offset(index % across), offset(index / across));
        let pixels = width_of(&picture).expect("the library's pictures have a width");
        // A document's ids must be distinct.
        let picture = picture.replace("nq-", &format!("nq{index}-"));
        stdout.write(format_args!(
            "<svg x=\"{x}\" y=\"{y}\" width=\"{BOARD_PIXELS}\" height=\"{BOARD_PIXELS}\" \
             viewBox=\"0 0 {pixels} {pixels}\">\n{picture}</svg>\n"
        ))?;
    }
    stdout.write("</svg>\n")?;
    stdout.flush()
}

fn width_of(picture: &str) -> Option<usize> {
    let (_, value) = picture.split_once(" width=\"")?;
    value.split('"').next()?.parse().ok()
}
