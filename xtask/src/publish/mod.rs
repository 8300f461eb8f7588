//! `cargo xtask publish`: releases nqueens-core, or finishes a release that was interrupted.
//!
//! A release has one point of no return: the push of its tag. Everything before it happens in a
//! scratch clone (`start`), so there is nothing to roll back. Everything after it can be worked
//! out from the remote and the registry, and done again (`finish`). On a protected branch the
//! release commit arrives first, by a pull request, and is tagged afterwards (`merged`).

mod args;
mod cargo_config;
mod changelog;
mod checks;
mod compatibility;
mod destination;
mod finish;
mod git;
mod git_config;
mod history;
mod index;
mod job;
mod layout;
mod manifests;
mod merged;
mod metadata;
mod plan;
mod process;
mod project;
mod push;
mod registry;
mod scratch;
mod settings;
mod start;
mod steps;
mod upload;
mod version;

use anyhow::{Result, bail};

use crate::console::say;
pub use args::Args;
use history::Release;
use job::Job;

pub fn run(args: Args) -> Result<()> {
    let job = Job::open(args)?;
    if let Some(release) = job.history.merged.as_ref()
        && !job.is_finished(release)
    {
        return match is_named_to_abandon(&job, release)? {
            true => abandon(&job, release),
            false => merged::release(&job, release),
        };
    }
    match job.history.newest() {
        Some(release) if !job.is_finished(release) => match abandons(&job, release)? {
            true => abandon(&job, release),
            false => finish::resume(&job, release),
        },
        _ => start::release(&job, None),
    }
}

/// The next version goes where this one was meant to, unless `--registry` says otherwise.
fn abandon(job: &Job, release: &Release) -> Result<()> {
    if job.args.registry.is_none() {
        checks::registry_is_its_own(job, release)?;
    }
    start::release(job, Some(release))
}

/// The same command again must not abandon the version that it has just pushed in place of the
/// abandoned one.
fn abandons(job: &Job, unfinished: &Release) -> Result<bool> {
    if job.args.abandon != Some(None) {
        return is_named_to_abandon(job, unfinished);
    }
    match job.history.previous() {
        Some(previous) if !job.is_published(&previous.version) => {
            say!(
                "This may be a repeat, as {} is not in the registry either. To give up {1}, pass \
                 `--abandon {1}`.",
                previous.version,
                unfinished.version
            );
            Ok(false)
        }
        _ => Ok(true),
    }
}

fn is_named_to_abandon(job: &Job, unfinished: &Release) -> Result<bool> {
    match &job.args.abandon {
        Some(Some(version)) if *version == unfinished.version => Ok(true),
        Some(Some(version)) if !job.history.contains(version) => bail!(
            "cannot abandon {version}: the unfinished release is {}",
            unfinished.version
        ),
        _ => Ok(false),
    }
}
