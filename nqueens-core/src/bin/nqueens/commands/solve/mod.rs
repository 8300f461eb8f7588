mod args;
mod regions;
mod stats;
mod uniform;

use std::time::Duration;

use nqueens_core::{
    AnyPuzzle, Control, Format, Generation, GiveUpReason, Method, Outcome, Puzzle, Solution,
    SolutionError, SolveError, Solver,
};

use crate::boards::Printer;
use crate::failure::{Failure, Result};
use crate::{deadline, methods, signals, stderr};
pub use args::Args;
use args::{Queens, no_solution};
use stats::Report;

/// After the time limit, a search with a best board to show gets longer to stop and print it.
const GRACE_FOR_BEST_BOARD: Duration = Duration::from_millis(650);
const GRACE: Duration = Duration::from_millis(200);

/// Past this size, a best board takes too long to gather and print for a signal to wait for it.
const MAX_SIZE_FOR_BEST_BOARD: usize = 10_000_000;

const CONSTRUCTED_FROM_SIZE: usize = 4;

impl Args {
    pub fn run(self) -> Result {
        self.check_flags()?;
        let report = Report::new(self.method);
        let ending = self.search(&report);
        if self.stats {
            report.print_after(ending)
        } else {
            ending
        }
    }

    fn search(&self, report: &Report) -> Result {
        let control = signals::control();
        if let Some(limit) = self.timeout {
            let prints_best_board =
                self.queens == Some(Queens::Max) || self.method == Method::Evolve;
            let grace = if prints_best_board {
                GRACE_FOR_BEST_BOARD
            } else {
                GRACE
            };
            deadline::enforce(limit, grace, control.clone())?;
        }
        let puzzle = match self.board.load_any()? {
            AnyPuzzle::Classic(puzzle) => puzzle,
            AnyPuzzle::Regions(puzzle) => return regions::print(self, &puzzle, control, report),
        };
        let mut printer = self.format.printer(puzzle.size())?;
        check_given(&puzzle)?;
        if self.uniform {
            let timed_out = || self.gave_up(GiveUpReason::Stopped, "; nothing is proven");
            let drawn = uniform::draw(&puzzle, self.seed, control, timed_out)?;
            printer.solution(
                &drawn.ok_or_else(|| no_solution("proven impossible"))?,
                &puzzle,
            )?;
            return printer.flush();
        }
        let solver = report.listen_to(self.solver(control));
        let ending = match self.queens {
            Some(Queens::Exactly(wanted)) if wanted != puzzle.size() => {
                self.place(&solver, wanted, &puzzle, &mut printer)
            }
            Some(Queens::Max) if !self.is_constructed(&puzzle) => {
                self.place_most(&solver, &puzzle, &mut printer)
            }
            _ => printer.solution(&self.solve(&solver, &puzzle)?, &puzzle),
        };
        printer.flush().and(ending)
    }

    /// Whether a full solution comes at once. It takes a quarter of a placement's memory.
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

    fn solve(&self, solver: &Solver, puzzle: &Puzzle) -> Result<Solution> {
        match solver.solve(puzzle).map_err(explained)? {
            Outcome::Found(solution) => Ok(solution),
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

    fn place(
        &self,
        solver: &Solver,
        wanted: usize,
        puzzle: &Puzzle,
        printer: &mut Printer,
    ) -> Result {
        let (size, given) = (puzzle.size(), puzzle.given().queens().len());
        match solver.place(puzzle, wanted).map_err(explained)? {
            Outcome::Found(board) => printer.placement(&board, puzzle),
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

    fn place_most(&self, solver: &Solver, puzzle: &Puzzle, printer: &mut Printer) -> Result {
        let outcome = match puzzle.size() {
            ..=MAX_SIZE_FOR_BEST_BOARD => signals::deferred(|| solver.place_most(puzzle)),
            _ => solver.place_most(puzzle),
        };
        let (best, unproven) = match outcome.map_err(explained)? {
            Outcome::Found(board) => (Some(board), None),
            Outcome::Impossible => return Err(no_solution("proven impossible")),
            Outcome::GaveUp { best, reason, .. } => (best, Some(reason)),
        };
        if best.is_none() && signals::received().is_some() {
            return Err(signals::stopped("no queen was placed yet"));
        }
        // The given queens are known to be safe, so they are a board too.
        let best = best.as_ref().unwrap_or(puzzle.given());
        printer.placement(best, puzzle)?;
        let state = format!("the best board has {} queens", best.queens().len());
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
fn check_given(puzzle: &Puzzle) -> Result {
    let blank = Puzzle::new(puzzle.size()).map_err(Failure::refused)?;
    match blank.check(puzzle.given(), puzzle.size()) {
        Err(SolutionError::Attack(first, second)) => Err(no_solution(&format!(
            "the given queens on {first} and {second} attack each other"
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

/// Puts a refusal in the command line's terms.
fn explained(error: SolveError) -> Failure {
    match error {
        SolveError::FillsEveryRow => Failure::refused(
            "--queens needs --method auto or exact: the others put a queen in every row",
        ),
        SolveError::Exact(_) | SolveError::Size(..) => {
            Failure::Refused(format!("{error}: use --method auto"))
        }
        _ => Failure::refused(error),
    }
}
