//! `cargo xtask ci`: every check and test, each setting up what it needs.

mod cluster;
mod ending;
mod install;
mod instructions;
mod minimum_rust;
mod platforms;
mod workflows;

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::console::timed;
use crate::{manual, site, system, workspace};
use ending::Ending;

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
    /// The GitHub workflows, with actionlint
    Workflows,
    /// Clippy with warnings denied, with all features and with none
    Clippy,
    /// The API docs, with warnings denied
    Docs,
    /// Plain `cargo test`: the library, the command and the site's logic
    Test,
    /// xtask's own tests, with releases to registries on loopback
    Xtask,
    /// The commands and Rust snippets in the docs
    Manual,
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
    /// The library, the command, xtask and their tests, compiled for Windows and macOS
    Platforms,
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
                // With DOCS_RS, the build script follows edits to the pages of the guide.
                docs.env("RUSTDOCFLAGS", "-D warnings")
                    .env("DOCS_RS", "1")
                    .run()?;
            }
            Self::Test => {
                // Cargo drops the command's tests in silence if `cli` is off, unless they are named.
                cmd!(sh, "cargo test --locked --no-run --test cli").run()?;
                cmd!(sh, "cargo test --locked").run()?;
            }
            Self::Xtask => {
                // The release tests build their registry server, which links OpenSSL.
                system::require_library("openssl", "libssl-dev")?;
                system::require_program(&["curl"], &["curl"])?;
                cmd!(sh, "cargo test -p xtask").run()?;
            }
            Self::Workflows => return workflows::check(sh),
            Self::Manual => manual::check(sh)?,
            Self::Parallel => return cluster::parallel(sh),
            Self::Slurm => return cluster::slurm(sh),
            Self::Demo => site::check()?,
            Self::Install => install::check(sh)?,
            Self::MinimumRust => return minimum_rust::check(sh),
            Self::Platforms => return platforms::check(sh),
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
    let (mut summary, mut all_ran) = (Vec::new(), true);
    for step in steps {
        let about = step.to_possible_value().context("a step has no name")?;
        let (name, help) = (
            about.get_name(),
            about.get_help().cloned().unwrap_or_default(),
        );
        println!();
        let start = Instant::now();
        let ending = timed(format!("{name}: {help}"), || step.run(&sh));
        summary.push(
            match ending.with_context(|| format!("the step {name} failed"))? {
                Ending::Passed => format!("{name:<13} passed in {} s", start.elapsed().as_secs()),
                Ending::NotRun(reason) => {
                    all_ran = false;
                    format!("{name:<13} NOT RUN: {reason}")
                }
            },
        );
    }
    println!("\n{}", summary.join("\n"));
    ensure!(all_ran || !args.strict, "a step cannot run here: see above");
    Ok(())
}
