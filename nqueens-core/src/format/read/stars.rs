//! The stars that no one stated. Many sets keep two-star puzzles as bare grids, and solving one of
//! those with one star would be a wrong answer.

use super::Parsed;
use crate::regions::RegionPuzzle;
use crate::{Control, ParseError, Setting};

/// The nodes of search that each number of stars gets.
const BUDGET: u128 = 20_000;

/// Refuses a puzzle if one star does not give exactly one answer, and more stars do or may.
pub fn check_one(puzzle: &RegionPuzzle, line: usize) -> Parsed {
    let most = RegionPuzzle::most_stars(puzzle.size());
    if most == 1 || is_unique(puzzle, 1) == Some(true) {
        return Ok(());
    }
    let mut is_unsure = false;
    for stars in 2..=most {
        match is_unique(puzzle, stars) {
            Some(true) => {
                let cause = format!(
                    "the puzzle does not state its stars, and has exactly one answer with {stars} but not with 1"
                );
                return Err(refusal(line, &cause, Some(stars)));
            }
            Some(false) => {}
            None => is_unsure = true,
        }
    }
    match is_unsure {
        true => Err(refusal(
            line,
            "the puzzle does not state its stars, and may have more than 1",
            None,
        )),
        false => Ok(()),
    }
}

fn refusal(line: usize, cause: &str, stars: Option<usize>) -> ParseError {
    let cure = format!(
        "put a line such as `stars = {}` above it",
        stars.unwrap_or(2)
    );
    ParseError::new(line, format_args!("{cause}: {cure}")).cured_by(Setting::Stars(stars))
}

/// `None` if the budget runs out.
fn is_unique(puzzle: &RegionPuzzle, stars: usize) -> Option<bool> {
    let control = Control::new();
    let budgeted = control.clone().on_progress(move |progress| {
        if progress.done > BUDGET {
            control.stop();
        }
    });
    let puzzle = puzzle.clone().with_stars(stars).ok()?;
    let answers: Result<Vec<_>, _> = puzzle.solutions(&budgeted).take(2).collect();
    Some(answers.ok()?.len() == 1)
}
