mod evolution;

use std::time::Duration;

use clap::{ValueEnum, ValueHint};
use nqueens_core::{
    Control, Exact, Format, GiveUpReason, Method, Outcome, Placement, Puzzle, Solution, Solver,
};

use crate::boards::{FormatArg, Printer};
use crate::failure::{Failure, Result};
use crate::input::{BOARD_HELP, Board};
use crate::{deadline, signals, values};
use evolution::EvolutionArgs;

const EXAMPLES: &str = "\
Examples:
  nqueens solve 8
  nqueens solve puzzle.txt --format svg > answer.svg
  nqueens solve 1000000 --seed 7 > random.txt
  nqueens solve blocked.param --queens max --timeout 60
  nqueens solve 50 --method evolve --no-repair --fitness 2> fitness.csv";

/// After the time limit, a search with a best board to show gets time to stop and to print it.
const GRACE_WITH_A_BEST: Duration = Duration::from_secs(2);
const GRACE: Duration = Duration::from_millis(200);

/// Find one solution of an empty board (size up to 100000000) or of a puzzle
///
/// The exit code is 0 if one was found, 1 if it is proven that there is none, and 3 if the search
/// gave up.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = BOARD_HELP, value_parser = Board::parser(), value_hint = ValueHint::FilePath)]
    board: Board,

    /// How to search
    #[arg(long, value_name = "M", default_value = "auto")]
    method: MethodName,

    /// Ask for a random solution; the same seed gives the same one
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,

    /// Place this many queens, the given ones included, or as many as fit
    #[arg(long, value_name = "K|max", value_parser = Queens::parse)]
    queens: Option<Queens>,

    /// Give up after this long, reading and writing included
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    evolution: EvolutionArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MethodName {
    /// Picks a method, and turns to exact search if a heuristic stalls
    Auto,
    /// Finds a solution, or proves that there is none
    Exact,
    /// A formula: one board for each size
    Construct,
    /// Local search, for random solutions and huge puzzles
    Local,
    /// A genetic algorithm
    Evolve,
}

#[derive(Clone, Copy, PartialEq)]
enum Queens {
    Exactly(usize),
    Max,
}

impl Queens {
    fn parse(text: &str) -> std::result::Result<Self, String> {
        match text {
            "max" => Ok(Self::Max),
            _ if values::looks_whole(text) => values::amount(text).map(Self::Exactly),
            _ => Err("it must be a whole number, or max".into()),
        }
    }
}

impl Args {
    pub fn run(self) -> Result {
        self.check_flags()?;
        let control = signals::control();
        if let Some(limit) = self.timeout {
            let has_a_best = self.queens == Some(Queens::Max) || self.method == MethodName::Evolve;
            let grace = if has_a_best { GRACE_WITH_A_BEST } else { GRACE };
            deadline::enforce(limit, grace, control.clone())?;
        }
        let puzzle = self.board.load()?;
        let mut printer = self.format.printer(puzzle.size())?;
        if let Some((first, second)) = puzzle.given().conflicts().next() {
            return Err(Failure::No(format!(
                "no solution: the given queens on {first} and {second} attack each other"
            )));
        }
        let ending = match self.queens {
            Some(queens) if queens != Queens::Exactly(puzzle.size()) => {
                self.place(queens, &puzzle, control, &mut printer)
            }
            _ => printer.solution(&self.solve(&puzzle, control)?, &puzzle),
        };
        printer.flush().and(ending)
    }

    fn check_flags(&self) -> Result {
        if self.evolution.are_given() && self.method != MethodName::Evolve {
            let cause = "the settings of evolution, and --fitness, need --method evolve";
            return Err(Failure::refused(cause));
        }
        if self.seed.is_some() && self.method == MethodName::Construct {
            let cause = "--seed cannot apply to --method construct, which has one board a size";
            return Err(Failure::refused(cause));
        }
        Ok(())
    }

    fn solve(&self, puzzle: &Puzzle, control: Control) -> Result<Solution> {
        let mut solver = Solver::new().control(control).method(match self.method {
            MethodName::Auto => Method::Auto,
            MethodName::Exact => Method::Exact,
            MethodName::Construct => Method::Construct,
            MethodName::Local => Method::Local,
            MethodName::Evolve => Method::Evolve,
        });
        if let Some(seed) = self.seed {
            solver = solver.seed(seed);
        }
        let outcome = self.evolution.apply(solver).solve(puzzle);
        match outcome.map_err(Failure::refused)? {
            Outcome::Found(solution) => Ok(solution),
            Outcome::Impossible => Err(Failure::No("no solution: proven impossible".into())),
            Outcome::GaveUp { best, reason, .. } => {
                let reason = match reason {
                    GiveUpReason::Stopped => self.ran_out(),
                    reason => reason.to_string(),
                };
                // On standard output, a script could take the best board for a solution.
                let best = best.as_ref().map(|best| best.display(Format::Columns));
                Err(Failure::GaveUp(match best {
                    Some(Ok(best)) => format!("{reason}\nbest board, not a solution: {best}"),
                    _ => format!("{reason}; nothing is proven"),
                }))
            }
        }
    }

    fn place(
        &self,
        queens: Queens,
        puzzle: &Puzzle,
        control: Control,
        printer: &mut Printer,
    ) -> Result {
        if !matches!(self.method, MethodName::Auto | MethodName::Exact) {
            return Err(Failure::refused(
                "--queens needs --method auto or exact: the others put a queen in every row",
            ));
        }
        let impossible = |why| Err(Failure::No(format!("no solution: {why}")));
        let (size, given) = (puzzle.size(), puzzle.given().queens().len());
        match queens {
            Queens::Exactly(wanted) if wanted > size => {
                return impossible(format!("{wanted} queens cannot fit in {size} rows"));
            }
            Queens::Exactly(wanted) if wanted < given => {
                return impossible(format!("the puzzle gives more queens than {wanted}"));
            }
            _ => {}
        }
        let mut exact = match Exact::new(puzzle) {
            Ok(exact) => exact.control(control),
            Err(_) if self.method == MethodName::Auto => {
                return self.place_from_a_solution(queens, puzzle, control, printer);
            }
            Err(error) => return Err(Failure::refused(error)),
        };
        if let Some(seed) = self.seed {
            exact = exact.seed(seed);
        }
        match queens {
            Queens::Max => self.place_most(&exact, puzzle, printer),
            Queens::Exactly(wanted) => match exact.place(wanted) {
                Ok(Some(board)) => printer.placement(board, puzzle),
                Ok(None) => impossible(format!("proven impossible with --queens {wanted}")),
                Err(_) => Err(Failure::GaveUp(self.ran_out())),
            },
        }
    }

    fn place_most(&self, exact: &Exact, puzzle: &Puzzle, printer: &mut Printer) -> Result {
        let most = signals::deferred(|| exact.place_most());
        let most = most.expect("the given queens do not attack each other");
        let best = format!("the best board has {} queens", most.best.queens().len());
        printer.placement(most.best, puzzle)?;
        match signals::received() {
            Some(_) => Err(signals::stopped(&best)),
            None if most.proven => Ok(()),
            None => Err(Failure::GaveUp(format!(
                "{}; {best}, and more may fit",
                self.ran_out()
            ))),
        }
    }

    /// For boards too large for exact search: any part of a full solution is safe.
    fn place_from_a_solution(
        &self,
        queens: Queens,
        puzzle: &Puzzle,
        control: Control,
        printer: &mut Printer,
    ) -> Result {
        let solution = self.solve(puzzle, control).map_err(|failure| match failure {
            Failure::No(_) => Failure::refused(
                "the board has no full solution, and is past the limit of exact search for fewer \
                 queens",
            ),
            other => other,
        })?;
        let Queens::Exactly(wanted) = queens else {
            return printer.solution(&solution, puzzle);
        };
        let given = puzzle.given();
        let others = solution.queens().filter(|&queen| !given.has_queen(queen));
        let board =
            Placement::with_queens(puzzle.size(), given.queens().chain(others).take(wanted));
        printer.placement(board.map_err(Failure::refused)?, puzzle)
    }

    fn ran_out(&self) -> String {
        deadline::ran_out(self.timeout.unwrap_or_default())
    }
}
