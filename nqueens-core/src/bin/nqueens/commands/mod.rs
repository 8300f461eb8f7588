//! The subcommands, one file each.

mod book;
mod check;
mod completions;
mod count;
mod grade;
mod hint;
mod list;
mod merge;
mod puzzle;
mod show;
mod solve;
mod trace;

use clap::{CommandFactory, Parser, Subcommand};

use crate::failure::Result;

const EXAMPLES: &str = "\
Examples:
  nqueens count 16                    How many solutions has a 16×16 board?
  nqueens solve 8                     Show one
  nqueens puzzle 8 > puzzle.txt       Make a puzzle with exactly one answer
  nqueens solve puzzle.txt            Complete it
  nqueens hint puzzle.txt --all       Explain it, step by step
  nqueens puzzle 9 --regions          Make a region puzzle, as in LinkedIn's Queens
  nqueens grade many.jsonl --each     A line of JSON for each puzzle of a file
  nqueens solve 1000000 | nqueens check -

Exit codes:
  0 done   1 impossible, or not a solution   2 bad usage, bad file or failed write
  3 gave up   129 hung up   130 interrupted   143 terminated";

/// Count, list, solve, check and generate N-queens boards
#[derive(Parser)]
#[command(name = "nqueens", version, after_help = EXAMPLES)]
// So that -1 is refused as a number, not as an unknown flag.
#[command(mut_subcommands = |command| command.mut_args(take_negative_numbers))]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn take_negative_numbers(argument: clap::Arg) -> clap::Arg {
    let takes_values = argument.get_action().takes_values();
    argument.allow_negative_numbers(takes_values)
}

#[derive(Subcommand)]
enum Command {
    Count(count::Args),
    List(list::Args),
    Solve(solve::Args),
    Trace(trace::Args),
    Check(check::Args),
    Show(show::Args),
    Puzzle(puzzle::Args),
    Grade(grade::Args),
    Hint(hint::Args),
    Book(book::Args),
    Merge(merge::Args),
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self) -> Result {
        match self.command {
            Command::Count(args) => args.run(),
            Command::List(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Trace(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Show(args) => args.run(),
            Command::Puzzle(args) => args.run(),
            Command::Grade(args) => args.run(),
            Command::Hint(args) => args.run(),
            Command::Book(args) => args.run(),
            Command::Merge(args) => args.run(),
            Command::Completions(args) => args.run(Self::command()),
        }
    }
}
