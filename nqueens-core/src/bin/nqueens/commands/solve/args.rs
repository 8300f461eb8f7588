//! The flags of `solve`, and its ways of ending without a board.

use nqueens_core::Method;
use nqueens_core::solving::GiveUpReason;

use crate::boards::FormatArg;
use crate::each::{EachArgs, needs_each};
use crate::failure::Failure;
use crate::input::BoardArgs;
use crate::methods::{self, EvolutionArgs};
use crate::names::NamesArg;
use crate::{deadline, values};

const EXAMPLES: &str = "\
Examples:
  nqueens solve 8
  nqueens solve puzzle.txt --format svg > answer.svg
  nqueens solve 1000000 --seed 7 > random.txt
  nqueens solve blocked.param --queens max --timeout 60
  nqueens solve 1000 --method min-conflicts --seed 1 --stats
  nqueens solve 50 --method evolve --no-repair --fitness 2> fitness.csv";

/// Find one solution of an empty board (size up to 100000000) or of a puzzle
///
/// The exit code is 0 if one was found, 1 if it is proven that there is none, and 3 if the search
/// gave up.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("threads", needs_each))]
#[command(mut_arg("each", |it| it.conflicts_with_all(["uniform", "queens", "stats", "fitness"])))]
pub struct Args {
    #[command(flatten)]
    pub(super) board: BoardArgs,

    /// How to search
    #[arg(long, value_name = "M", default_value = "auto", value_parser = methods::parser(Method::ALL))]
    pub(super) method: Method,

    /// Ask for a random solution; the same seed gives the same one
    #[arg(long, value_name = "S", value_parser = values::whole)]
    pub(super) seed: Option<u64>,

    /// Draw the solution with equal chances for all (any board that can be counted)
    #[arg(long, conflicts_with_all = ["method", "queens", "stats"])]
    pub(super) uniform: bool,

    /// Place this many queens, the given ones included, or as many as fit
    #[arg(long, value_name = "K|max", value_parser = Queens::parse)]
    pub(super) queens: Option<Queens>,

    #[command(flatten)]
    pub(super) batch: EachArgs,

    /// End standard error with a line of JSON: the method, its steps and its seconds
    #[arg(long)]
    pub(super) stats: bool,

    #[command(flatten)]
    pub(super) format: FormatArg,

    #[command(flatten)]
    pub(super) names: NamesArg,

    #[command(flatten)]
    pub(super) evolution: EvolutionArgs,

    /// Print each generation's best and mean fitness on standard error
    #[arg(long, help_heading = methods::EVOLUTION_HEADING)]
    pub(super) fitness: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Queens {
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
    pub(super) fn gave_up(&self, reason: GiveUpReason, sequel: &str) -> Failure {
        let reason = match reason {
            GiveUpReason::Stopped => deadline::ran_out(self.batch.timeout.unwrap_or_default()),
            reason => reason.to_string(),
        };
        Failure::GaveUp(reason + sequel)
    }
}

pub(super) fn no_solution(why: &str) -> Failure {
    Failure::No(format!("no solution: {why}"))
}
