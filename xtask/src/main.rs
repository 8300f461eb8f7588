//! The workspace's own commands. `main` only dispatches: each command is a module.

mod bench;
mod ci;
mod conda;
mod console;
mod manual;
mod publish;
mod site;
mod system;
mod tool;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The workspace's own commands")]
enum Command {
    /// Run every check and test, setting up what they need
    Ci(ci::Args),
    /// Time nqueens beside a baseline and any rivals, checking every answer
    Bench(bench::Args),
    /// Build the demo and serve it on loopback
    Serve(site::ServeArgs),
    /// Write the demo as a static site
    Dist(site::DistArgs),
    /// Release nqueens-core, or finish a release that was interrupted
    Publish(publish::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Ci(args) => ci::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Serve(args) => site::serve(args),
        Command::Dist(args) => site::dist(args),
        Command::Publish(args) => publish::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
