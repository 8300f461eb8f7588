//! `solve --uniform`.

use nqueens_core::{Control, CountError, Counter, Puzzle, Solution};

use crate::failure::{Failure, Result};
use crate::{progress, signals, stderr, values};

/// A solution drawn with equal chances, if there is one.
pub fn draw(
    puzzle: &Puzzle,
    seed: Option<u64>,
    control: Control,
    timed_out: impl FnOnce() -> Failure,
) -> Result<Option<Solution>> {
    let picked = seed.unwrap_or_else(values::new_seed);
    let draw = |control| {
        Counter::new()
            .control(control)
            .random_solution(puzzle, picked)
    };
    let drawn = signals::deferred(|| progress::show(control, 0, draw))?;
    if signals::received().is_some() {
        return Err(signals::stopped("no solution was drawn yet"));
    }
    let drawn = drawn.map_err(|error| match error {
        CountError::Stopped => timed_out(),
        _ => Failure::Refused(format!(
            "{error} for --uniform; --seed alone gives a random solution, with unequal chances"
        )),
    })?;
    if seed.is_none() && drawn.is_some() {
        stderr::say(format_args!("seed: {picked}"));
    }
    Ok(drawn)
}
