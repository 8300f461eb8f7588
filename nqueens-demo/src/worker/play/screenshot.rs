//! Reading the pixels of a screenshot.

use nqueens_core::{Control, Screenshot, Setting};

use super::task::Answer;
use crate::game::{Cell, Draft, Sighting, squares};

pub fn read(rgba: &[u8], width: usize, height: usize) -> Answer {
    let read = |stars| Screenshot::read(rgba, width, height, stars, &Control::new());
    // A board without one answer is shown all the same, since the player can repair it.
    let shot = read(None).or_else(|error| match error.setting() {
        Some(Setting::Stars(_)) => read(Some(1)),
        _ => Err(error),
    });
    let shot = match shot {
        Ok(shot) => shot,
        Err(error) => return Answer::Refusal(format!("That could not be read: {error}.")),
    };
    let (puzzle, marks) = (shot.puzzle(), shot.marks());
    let mark = |square| match &marks {
        Ok(marks) if marks.has_queen(square) => Cell::Queen,
        Ok(marks) if marks.has_cross(square) => Cell::Cross,
        _ => Cell::Empty,
    };
    let [across, down] = shot.bounds();
    let seen = Sighting {
        marks: squares(puzzle.size()).map(mark).collect(),
        lacks_marks: marks.is_err(),
        colours: shot.colours().into(),
        bounds: [across.start, down.start, across.end, down.end],
    };
    Answer::Screenshot(Draft::of(&puzzle.clone().into()), seen)
}
