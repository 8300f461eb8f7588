//! `cargo xtask bench`: times nqueens beside a baseline and any rivals, and checks every answer.

mod counts;
mod instances;
mod peer;
mod regions;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{site, workspace};

#[derive(clap::Args)]
pub struct Args {
    /// A rival, as a shell command: 'name=./rival {n}'. With --instances or --families it
    /// takes {file}, {cnf} or {lp} instead. May be repeated
    #[arg(long = "peer", value_name = "NAME=COMMAND", value_parser = peer::parse)]
    peers: Vec<(String, String)>,
    #[command(flatten)]
    counts: counts::Options,
    /// Solve the puzzles in this folder, against its expected.tsv, instead of counting
    #[arg(long, value_name = "DIR")]
    instances: Option<PathBuf>,
    /// Solve generated boards on which a counting argument decides, instead of counting
    #[arg(long, conflicts_with = "instances")]
    families: bool,
    /// The first seed of the random families
    #[arg(long, default_value_t = 0, requires = "families")]
    seed: u64,
    /// Decide which region puzzles in this table have one answer, instead of counting. A rival
    /// takes {cnf}
    #[arg(long, value_name = "FILE", conflicts_with_all = ["instances", "families", "demo"])]
    regions: Option<PathBuf>,
    /// The most seconds that a program gets for one of the instances
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    cap: u64,
    /// Measure the demo in a browser, instead of counting
    #[arg(long, conflicts_with_all = ["instances", "families", "peers"])]
    demo: bool,
}

pub fn run(args: Args) -> Result<()> {
    if let Some(table) = &args.regions {
        return regions::run(table, &build("--example", "levels")?, &args.peers);
    }
    let nqueens = build("--bin", "nqueens")?;
    let cap = Duration::from_secs(args.cap);
    match args.instances {
        None if args.demo => site::bench(&nqueens),
        None if args.families => instances::run_families(args.seed, &nqueens, &args.peers, cap),
        Some(folder) => instances::run(&folder, &nqueens, &args.peers, cap),
        None => counts::run(
            &args.counts,
            &nqueens,
            &build("--example", "baseline")?,
            &args.peers,
        ),
    }
}

/// Builds a program of the core as a user would, and returns its path.
fn build(kind: &str, name: &str) -> Result<PathBuf> {
    let sh = Shell::new()?;
    sh.change_dir(workspace::root()?);
    let format = "--message-format=json-render-diagnostics";
    let messages = cmd!(
        sh,
        "cargo build --release -p nqueens-core --features cli {kind} {name} {format}"
    )
    .read()?;
    messages
        .lines()
        .rev()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .with_context(|| format!("cargo built no program named {name}"))
}
