use nqueens_core::{Error, Event, Method, Puzzle, Trace};
use serde::Serialize;

use crate::failure::{Failure, Result};
use crate::input::{BoardArgs, classic};
use crate::methods::{self, EvolutionArgs};
use crate::stdout::{self, Stdout};
use crate::values;

const EXAMPLES: &str = "\
Examples:
  nqueens trace 4
  nqueens trace 8 | grep -c '\"place\"'
  nqueens trace puzzle.txt --method min-conflicts --seed 1 --limit 100
  nqueens trace 8 --method evolve --population 6 --no-repair";

const METHODS: &[Method] = &[
    Method::Backtrack,
    Method::MinConflicts,
    Method::Anneal,
    Method::Local,
    Method::Evolve,
];

/// Print each step of a search as a line of JSON (size up to 1000)
///
/// Backtracking goes on through every solution. The other methods end with the event "solved", or
/// with "gave_up" and exit code 3.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// How to search
    #[arg(long, value_name = "M", default_value = "backtrack", value_parser = methods::parser(METHODS))]
    method: Method,

    /// Pick the run: it is the one that `solve` makes with this seed [default: 0]
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,

    /// Stop after this many events
    #[arg(long, value_name = "K", value_parser = values::whole)]
    limit: Option<u64>,

    #[command(flatten)]
    evolution: EvolutionArgs,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    event: Event,
    /// Evolution's events do not tell where the queens stand, so the board goes with each.
    #[serde(flatten)]
    board: Option<Shown>,
}

#[derive(Serialize)]
struct Shown {
    columns: Vec<usize>,
    conflicts: u64,
}

impl Args {
    pub fn run(self) -> Result {
        self.evolution.check(self.method)?;
        methods::check_seed(self.method, self.seed)?;
        let mut trace = self.start(classic(&self.board.load()?, "trace")?)?;
        let mut stdout = Stdout::new();
        for _ in 0..self.limit.unwrap_or(u64::MAX) {
            let Some(event) = trace.next() else { break };
            let has_board = self.method == Method::Evolve && event != Event::GaveUp;
            let board = has_board.then(|| Shown {
                columns: trace.board().queens().map(|queen| queen.col).collect(),
                conflicts: trace.conflicts(),
            });
            let line = stdout::json(&Line { event, board });
            stdout.write(format_args!("{line}\n"))?;
            if event == Event::GaveUp {
                stdout.flush()?;
                return Err(Failure::GaveUp("nothing is proven".into()));
            }
        }
        stdout.flush()
    }

    fn start(&self, puzzle: &Puzzle) -> std::result::Result<Trace, Error> {
        let seed = self.seed.unwrap_or(0);
        match self.method {
            Method::MinConflicts => Trace::min_conflicts(puzzle, seed),
            Method::Anneal => Trace::annealing(puzzle, seed),
            Method::Local => Trace::local_search(puzzle, seed),
            Method::Evolve => Trace::breeding(puzzle, seed, self.evolution.settings()),
            _ => Trace::backtracking(puzzle),
        }
    }
}
