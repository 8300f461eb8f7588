//! The `nqueens` command. Each subcommand has a file in `commands/`; the rules of queens are all
//! in the library, and files, terminals, clocks and signals are all here.

mod background;
mod boards;
mod checkpoint;
mod commands;
mod deadline;
mod each;
mod entries;
mod failure;
mod input;
mod lock;
mod methods;
mod names;
mod parallel;
mod progress;
mod record;
mod screenshot;
mod signals;
mod stderr;
mod stdout;
mod units;
mod values;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;
use crate::failure::{Failure, Result};

fn main() -> ExitCode {
    let exit_code = run().map_or_else(Failure::report, |()| 0);
    signals::raise_again();
    ExitCode::from(exit_code)
}

fn run() -> Result {
    signals::install().map_err(|error| Failure::about("cannot handle signals", error))?;
    match Cli::try_parse() {
        Ok(cli) => cli.run(),
        // Left to print this itself, clap would pass on any terminal escapes in the arguments.
        Err(error) if error.use_stderr() => Err(Failure::Usage(error.to_string())),
        Err(help) => help.print().map_err(stdout::failed),
    }
}
