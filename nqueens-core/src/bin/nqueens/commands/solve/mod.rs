mod args;
mod stats;

use std::sync::Arc;
use std::time::Duration;

use nqueens_core::solving::{Generation, GiveUpReason};
use nqueens_core::{
    AnyPuzzle, Breach, Control, Format, Method, Names, Outcome, Placement, Puzzle, Solver,
};
use serde_json::json;

use crate::boards::Printer;
use crate::each::GRACE;
use crate::failure::{Failure, Result};
use crate::input::classic;
use crate::progress::{self, SEARCHING};
use crate::{methods, signals, stderr, values};
pub use args::Args;
use args::{Queens, no_solution};
use stats::Report;

/// After the time limit, a search with a best board to show gets longer to stop and print it.
const GRACE_FOR_BEST_BOARD: Duration = Duration::from_millis(650);

/// Past this size, a best board takes too long to gather and print for a signal to wait for it.
const MAX_SIZE_FOR_BEST_BOARD: usize = 10_000_000;

const CONSTRUCTED_FROM_SIZE: usize = 4;

impl Args {
    pub fn run(self) -> Result {
        self.check_flags()?;
        if self.batch.each {
            return self.solve_each();
        }
        let report = Report::new(self.method);
        let ending = self.search(&report);
        if self.stats {
            report.print_after(ending)
        } else {
            ending
        }
    }

    fn solve_each(self) -> Result {
        if self.format.is_given() && !self.format.is(Format::Json) {
            return Err(Failure::refused(
                "--each prints JSON, and no other --format",
            ));
        }
        let args = Arc::new(self);
        let shared = args.clone();
        args.batch.run(&args.board, move |puzzle, control| {
            match puzzle.solve_with(&shared.solver(control))? {
                Outcome::Found(answer) => Ok(json!({ "queens": Vec::from_iter(answer.queens()) })),
                Outcome::Impossible => Ok(json!({ "queens": null })),
                Outcome::GaveUp { reason, .. } => Err(shared.gave_up(reason, "")),
            }
        })
    }

    fn search(&self, report: &Report) -> Result {
        let grace = match self.queens == Some(Queens::Max) || self.method == Method::Evolve {
            true => GRACE_FOR_BEST_BOARD,
            false => GRACE,
        };
        let control = self.batch.control(grace);
        let puzzle = self.board.load()?;
        let mut printer = self.format.answer_printer(&puzzle)?;
        check_given(&puzzle, &self.names.of(&puzzle))?;
        let solver = |control| report.listen_to(self.solver(control));
        let answer = match self.queens {
            _ if self.uniform => self.draw(&puzzle, control)?,
            None => self.solve(solver, control, &puzzle)?,
            Some(queens) => match (queens, classic(&puzzle, "--queens")?) {
                (Queens::Exactly(wanted), board) if wanted != board.size() => {
                    self.place(&solver(control), wanted, board)?
                }
                (Queens::Max, board) if !self.is_constructed(board) => {
                    let ending = self.place_most(&solver(control), &puzzle, &mut printer);
                    return printer.flush().and(ending);
                }
                _ => self.solve(solver, control, &puzzle)?,
            },
        };
        printer.answer(&puzzle, answer)?;
        printer.flush()
    }

    /// Whether a full solution comes at once. That takes a fifth of the memory of placing queens.
    fn is_constructed(&self, puzzle: &Puzzle) -> bool {
        let is_plain = self.method == Method::Auto && self.seed.is_none();
        is_plain && puzzle.is_blank() && puzzle.size() >= CONSTRUCTED_FROM_SIZE
    }

    fn check_flags(&self) -> Result {
        if self.fitness && self.method != Method::Evolve {
            return Err(Failure::refused("--fitness needs --method evolve"));
        }
        self.evolution.check(self.method)?;
        methods::check_seed(self.method, self.seed)
    }

    fn solver(&self, control: Control) -> Solver {
        let mut solver = Solver::new().control(control).method(self.method);
        if let Some(seed) = self.seed {
            solver = solver.seed(seed);
        }
        if self.fitness {
            solver = solver.on_generation(print_fitness);
        }
        solver.evolution(self.evolution.settings())
    }

    fn solve(
        &self,
        solver: impl FnOnce(Control) -> Solver,
        control: Control,
        puzzle: &AnyPuzzle,
    ) -> Result<Placement> {
        let search = |control| puzzle.solve_with(&solver(control));
        // Evolution's lines of fitness would run into a progress bar, and a huge search is slow to
        // let go of its memory after a signal.
        let outcome = match self.fitness || puzzle.size() > MAX_SIZE_FOR_BEST_BOARD {
            true => search(control),
            false => progress::watch_under(SEARCHING, control, search)?,
        };
        match outcome? {
            Outcome::Found(answer) => Ok(answer),
            Outcome::Impossible => Err(no_solution("proven impossible")),
            Outcome::GaveUp { best, reason, .. } => {
                // On standard output, a script could take the best board for a solution.
                let Some(Ok(best)) = best.as_ref().map(|best| best.display(Format::Columns)) else {
                    return Err(self.gave_up(reason, "; nothing is proven"));
                };
                Err(self.gave_up(reason, &format!("\nbest board, not a solution: {best}")))
            }
        }
    }

    fn draw(&self, puzzle: &AnyPuzzle, control: Control) -> Result<Placement> {
        let seed = self.seed.unwrap_or_else(values::new_seed);
        let drawn =
            progress::watch_under(SEARCHING, control, |it| puzzle.random_answer(seed, &it))?;
        let drawn = drawn.map_err(|error| match error.is_stopped() {
            true => self.gave_up(GiveUpReason::Stopped, "; nothing is proven"),
            false => Failure::Refused(format!(
                "--uniform: {error}; --seed alone gives a random solution, with unequal chances"
            )),
        })?;
        let drawn = drawn.ok_or_else(|| no_solution("proven impossible"))?;
        if self.seed.is_none() {
            stderr::say(format_args!("seed: {seed}"));
        }
        Ok(drawn)
    }

    fn place(&self, solver: &Solver, wanted: usize, puzzle: &Puzzle) -> Result<Placement> {
        let (size, given) = (puzzle.size(), puzzle.given().queens().len());
        match solver.place(puzzle, wanted)? {
            Outcome::Found(board) => Ok(board),
            Outcome::Impossible => Err(no_solution(&if wanted > size {
                format!("{wanted} queens cannot fit in {size} rows")
            } else if wanted < given {
                format!("the puzzle gives more queens than {wanted}")
            } else {
                format!("proven impossible with --queens {wanted}")
            })),
            Outcome::GaveUp { reason, .. } => Err(self.gave_up(reason, "; nothing is proven")),
        }
    }

    fn place_most<'a>(
        &self,
        solver: &Solver,
        any: &'a AnyPuzzle,
        printer: &mut Printer<'a>,
    ) -> Result {
        let puzzle = classic(any, "--queens")?;
        let outcome = match puzzle.size() {
            ..=MAX_SIZE_FOR_BEST_BOARD => signals::deferred(|| solver.place_most(puzzle)),
            _ => solver.place_most(puzzle),
        };
        let (best, unproven) = match outcome? {
            Outcome::Found(board) => (Some(board), None),
            Outcome::Impossible => return Err(no_solution("proven impossible")),
            Outcome::GaveUp { best, reason, .. } => (best, Some(reason)),
        };
        if best.is_none() && signals::received().is_some() {
            return Err(signals::stopped("no queen was placed yet"));
        }
        // The given queens are known to be safe, so they are a board too.
        let best = best.unwrap_or_else(|| puzzle.given().clone());
        let state = format!("the best board has {} queens", best.queens().len());
        printer.answer(any, best)?;
        match (signals::received(), unproven) {
            (Some(_), _) => Err(signals::stopped(&state)),
            (None, None) => Ok(()),
            (None, Some(reason)) => {
                Err(self.gave_up(reason, &format!("; {state}, and more may fit")))
            }
        }
    }
}

/// Names two given queens that attack each other. Unlike a list of all pairs, this is linear.
fn check_given(puzzle: &AnyPuzzle, names: &impl Names) -> Result {
    match puzzle
        .as_classic()
        .map(|it| it.check(it.given()))
        .transpose()
    {
        Err(Breach::Attack(first, second)) => Err(no_solution(&format!(
            "the given queens on {} and {} attack each other",
            names.square(first),
            names.square(second)
        ))),
        _ => Ok(()),
    }
}

fn print_fitness(now: Generation) {
    if now.number == 0 {
        stderr::say("generation,best_fitness,mean_fitness,best_conflicts,mean_conflicts");
    }
    stderr::say(format_args!(
        "{},{},{:.2},{},{:.2}",
        now.number, now.best_fitness, now.mean_fitness, now.best_conflicts, now.mean_conflicts
    ));
}
