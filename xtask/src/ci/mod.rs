//! `cargo xtask ci`: every check and test, each setting up what it needs.

mod cluster;
mod install;
mod minimum_rust;

use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{site, workspace};

#[derive(clap::Args)]
pub struct Args {
    /// The steps to run; all of them by default
    steps: Vec<Step>,
    /// Fail where this machine cannot run a step, instead of saying so and going on
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Step {
    /// rustfmt
    Format,
    /// Clippy with warnings denied, with all features and with none
    Clippy,
    /// The API docs, with warnings denied
    Docs,
    /// The workspace's tests, releases to a registry on loopback among them
    Test,
    /// Shards under GNU parallel
    Parallel,
    /// Shards under Slurm, on a cluster of one node
    Slurm,
    /// The demo: wasm clippy, eslint, the type check and the browser tests
    Demo,
    /// The command, installed from the package and from git, outside the checkout
    Install,
    /// The core and the demo, on the minimum Rust version
    MinimumRust,
}

/// How a step ended, short of failing.
enum Ending {
    Passed,
    /// This machine cannot run it, for this reason.
    NotRun(String),
}

const FUZZ: &str = "--manifest-path=nqueens-core/fuzz/Cargo.toml";

impl Step {
    fn run(self, sh: &Shell) -> Result<Ending> {
        match self {
            Self::Format => {
                cmd!(sh, "cargo fmt --all --check").run()?;
                cmd!(sh, "cargo fmt {FUZZ} --check").run()?;
            }
            Self::Clippy => {
                let everything = [
                    "--workspace",
                    "--all-features",
                    "--all-targets",
                    "--test=cluster",
                ];
                cmd!(sh, "cargo clippy --locked {everything...} -- -D warnings").run()?;
                cmd!(sh, "cargo clippy -p nqueens-core --no-default-features --all-targets -- -D warnings").run()?;
                // Nothing is linked, so libFuzzer need not be built, which would take a C++ compiler.
                cmd!(sh, "cargo clippy {FUZZ} --target-dir=target -- -D warnings")
                    .env("CUSTOM_LIBFUZZER_PATH", "unused/libunused.a")
                    .run()?;
            }
            Self::Docs => {
                let docs = cmd!(
                    sh,
                    "cargo doc -p nqueens-core --lib --all-features --no-deps"
                );
                docs.env("RUSTDOCFLAGS", "-D warnings").run()?;
            }
            Self::Test => {
                // The release tests build their registry server, which links OpenSSL.
                site::system::require_library("openssl", "libssl-dev")?;
                cmd!(sh, "cargo test -p nqueens-core --features cli").run()?;
                cmd!(sh, "cargo test -p nqueens-demo").run()?;
                cmd!(sh, "cargo test -p xtask").run()?;
            }
            Self::Parallel => return cluster::parallel(sh),
            Self::Slurm => return cluster::slurm(sh),
            Self::Demo => site::check()?,
            Self::Install => install::check(sh)?,
            Self::MinimumRust => return minimum_rust::check(sh),
        }
        Ok(Ending::Passed)
    }
}

pub fn run(args: Args) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(workspace::root()?);
    let steps = if args.steps.is_empty() {
        Step::value_variants()
    } else {
        &args.steps
    };
    let mut summary = Vec::new();
    for step in steps {
        let name = step
            .to_possible_value()
            .context("a step has no name")?
            .get_name()
            .to_owned();
        eprintln!("\n=== {name}");
        let start = Instant::now();
        summary.push(
            match step
                .run(&sh)
                .with_context(|| format!("the step {name} failed"))?
            {
                Ending::Passed => format!("{name:<13} passed in {} s", start.elapsed().as_secs()),
                Ending::NotRun(reason) if args.strict => {
                    bail!("the step {name} cannot run: {reason}")
                }
                Ending::NotRun(reason) => format!("{name:<13} NOT RUN: {reason}"),
            },
        );
    }
    println!("\n{}", summary.join("\n"));
    Ok(())
}
