//! The command line of `cargo xtask publish`.

use semver::Version;

use super::version::Bump;

#[derive(clap::Args)]
pub struct Args {
    /// Which part of the version to raise
    #[arg(long, value_enum, default_value_t = Bump::Patch)]
    pub bump: Bump,
    /// Run every check, show the plan and the diff, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Open the changelog and the commit message in git's editor
    #[arg(long)]
    pub edit: bool,
    /// Push the release commit to a branch of its own; once that is merged, run this again
    #[arg(long)]
    pub pull_request: bool,
    /// Do not ask first, even on a terminal
    #[arg(long, short)]
    pub yes: bool,
    /// The registry to publish to [default: cargo's default registry]
    #[arg(long, value_name = "NAME")]
    pub registry: Option<String>,
    /// The git remote to push to [default: push-remote in release.toml]
    #[arg(long, value_name = "NAME")]
    pub remote: Option<String>,
    /// Give up a pushed version that the registry will never accept, and release the next one
    #[arg(long, value_name = "VERSION")]
    pub abandon: Option<Option<Version>>,
}
