//! `solve`, for a region puzzle.

use std::time::Instant;

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Control, GiveUpReason, Method};

use super::args::{Args, no_solution};
use super::stats::Report;
use crate::failure::{Failure, Result};
use crate::progress::{self, SEARCHING};
use crate::{signals, stderr, values};

pub fn print(args: &Args, puzzle: &RegionPuzzle, control: Control, report: &Report) -> Result {
    let is_exact = matches!(args.method, Method::Auto | Method::Exact);
    Failure::only_for_classic(&[
        (args.queens.is_some(), "--queens"),
        (!is_exact, &format!("--method {}", args.method)),
    ])?;
    let mut printer = args.format.answer_printer(puzzle)?;
    let seed = args.seed.or_else(|| args.uniform.then(values::new_seed));
    let search = |control: Control| {
        let (mut answers, start) = (puzzle.answers(&control), Instant::now());
        match seed {
            Some(seed) if args.uniform => return puzzle.random_answer(seed, &control),
            Some(seed) => answers = answers.seed(seed),
            None => {}
        }
        let found = answers.next().transpose();
        report.record(Method::Exact, answers.nodes(), start.elapsed());
        found
    };
    let found = signals::deferred(|| progress::show_as(SEARCHING.doing, control, 0, search))?;
    if signals::received().is_some() {
        return Err(signals::stopped(SEARCHING.unfinished));
    }
    let found = found.map_err(|_| args.gave_up(GiveUpReason::Stopped, "; nothing is proven"))?;
    let answer = found.ok_or_else(|| no_solution("proven impossible"))?;
    if let (None, Some(picked)) = (args.seed, seed) {
        stderr::say(format_args!("seed: {picked}"));
    }
    printer.answer(&answer, puzzle)?;
    printer.flush()
}
