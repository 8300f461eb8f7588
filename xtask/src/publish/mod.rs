//! `cargo xtask publish`: releases nqueens-core, or finishes a release that was interrupted.
//!
//! A release has one point of no return: the atomic push of the branch and the tag. Everything
//! before it happens in a scratch clone (`start`), so there is nothing to roll back. Everything
//! after it can be worked out from the remote's tags and the registry, and done again (`finish`).

mod bump;
mod cargo_config;
mod checks;
mod console;
mod finish;
mod git;
mod git_config;
mod history;
mod metadata;
mod process;
mod project;
mod registry;
mod scratch;
mod settings;
mod start;
mod steps;
mod tool;

use anyhow::{Result, bail};
use semver::Version;

use bump::Bump;
use console::say;
use history::History;
use project::Project;
use scratch::Scratch;

/// The one crate that is published.
const CRATE: &str = "nqueens-core";
/// Its manifest, from the workspace's root.
const MANIFEST: &str = "nqueens-core/Cargo.toml";
const CHANGELOG: &str = "nqueens-core/CHANGELOG.md";

#[derive(clap::Args)]
pub struct Args {
    /// Which part of the version to raise
    #[arg(long, value_enum, default_value_t = Bump::Patch)]
    bump: Bump,
    /// Run every check, show the plan and the diff, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Open the commit message in git's editor
    #[arg(long)]
    edit: bool,
    /// Do not ask first, even on a terminal
    #[arg(long, short)]
    yes: bool,
    /// The registry to publish to [default: cargo's default registry]
    #[arg(long, value_name = "NAME")]
    registry: Option<String>,
    /// The git remote to push to [default: push-remote in release.toml]
    #[arg(long, value_name = "NAME")]
    remote: Option<String>,
    /// Give up a pushed version that the registry will never accept, and release the next one
    #[arg(long, value_name = "VERSION")]
    abandon: Option<Option<Version>>,
}

pub fn run(args: Args) -> Result<()> {
    let project = Project::open(&args)?;
    let scratch = Scratch::create(&project)?;
    let history = History::fetch(&project, &scratch)?;

    let unfinished = match history.newest() {
        Some(release) if !project.registry.has(&release.version, &scratch)? => release,
        _ => return start::release(&args, &project, &scratch, &history, None),
    };
    // The same command again must not abandon the version that it has just pushed in place of
    // the abandoned one.
    let abandon = match &args.abandon {
        None => false,
        Some(Some(version)) if *version == unfinished.version => true,
        Some(Some(version)) if history.contains(version) => false,
        Some(Some(version)) => bail!(
            "cannot abandon {version}: the unfinished release is {}",
            unfinished.version
        ),
        Some(None) => match history.previous() {
            Some(previous) if !project.registry.has(&previous.version, &scratch)? => {
                say!(
                    "{} is already abandoned. To give up {1} as well, pass `--abandon {1}`.",
                    previous.version,
                    unfinished.version
                );
                false
            }
            _ => true,
        },
    };
    if abandon {
        start::release(&args, &project, &scratch, &history, Some(unfinished))
    } else {
        finish::resume(&args, &project, &scratch, unfinished)
    }
}
