//! `count --estimate`. No script may take its output for a count: the text is never bare digits,
//! and the JSON has no `count`.

use std::time::Duration;

use nqueens_core::{Counter, Puzzle};
use serde_json::json;

use super::run::{Run, ask};
use crate::failure::Result;
use crate::stdout;
use crate::units::{time_unit, with_error};

const SAMPLE_TIME: Duration = Duration::from_secs(5);

pub fn print(
    counter: &Counter,
    puzzle: &Puzzle,
    run: &Run,
    sample_time: Option<Duration>,
) -> Result {
    let clock = || run.start.elapsed();
    let budget = sample_time.unwrap_or(SAMPLE_TIME);
    let size = puzzle.size();
    let estimate = ask(counter, size, |it| {
        it.estimate_puzzle(puzzle, budget, clock)
    })?;
    if run.as_json {
        let figures = json!({
            "solutions": estimate.count,
            "solutions_error": estimate.count_error,
            "core_seconds": estimate.core_seconds,
            "core_seconds_error": estimate.core_seconds_error,
            "samples": estimate.samples,
        });
        return stdout::print_line(run.report(json!({ "estimate": figures })));
    }

    let time_on = |threads: usize| {
        let (unit, length) = time_unit(estimate.core_seconds / threads as f64);
        let scale = length * threads as f64;
        let error = estimate.core_seconds_error / scale;
        let time = with_error(estimate.core_seconds / scale, error);
        format!("about {time} {unit}")
    };
    let mut lines = vec![
        format!(
            "Estimate for size {size} with {}, not a count (samples: {}, in {:.1} s)",
            run.simd,
            estimate.samples,
            clock().as_secs_f64()
        ),
        format!(
            "solutions: about {}",
            with_error(estimate.count, estimate.count_error)
        ),
        format!("time on one core: {}", time_on(1)),
    ];
    if run.threads > 1 {
        let threads = run.threads;
        lines.push(format!("time on {threads} threads: {}", time_on(threads)));
    }
    stdout::print_line(lines.join("\n"))
}
