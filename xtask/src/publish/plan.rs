//! What a new release is about to do, shown before anything changes.

use anyhow::Result;
use semver::Version;

use super::history::Release;
use super::job::Job;
use super::layout::{CRATE, MANIFEST};
use super::process::Run;
use super::{changelog, metadata};
use crate::console::say;

const MAX_COMMITS_SHOWN: usize = 30;

/// The release of `version` is staged in the scratch clone.
pub fn show(
    job: &Job,
    current: &Version,
    version: &Version,
    abandoned: Option<&Release>,
) -> Result<()> {
    let Job {
        project, history, ..
    } = job;
    let (repo, settings, remote) = (&job.scratch.repo, &project.settings, &project.remote);
    let (branch, tag) = (&settings.branch, settings.tag(version));
    let files = repo.git(["diff", "--cached", "--name-only"]).read()?;
    let unpushed = repo
        .git(["rev-list", "--count", "HEAD"])
        .args(history.tip.iter().map(|tip| format!("^{tip}")))
        .read()?;

    say!("\nPlan:");
    if let Some(Release { version, .. }) = abandoned {
        say!("  abandon  {version}, which is never published");
    }
    if current == version {
        say!("  keep     {CRATE} at {version}");
    } else {
        say!("  bump     {CRATE} {current} -> {version}");
    }
    say!("  commit   {}", files.replace('\n', ", "));
    if job.args.pull_request {
        let own_branch = settings.pull_request_branch(version);
        say!("  push     {own_branch} to the remote `{remote}`, to be merged into {branch}");
    } else {
        say!("  tag      {tag}");
        say!("  push     {branch} and {tag} to the remote `{remote}`, atomically");
    }
    if unpushed != "0" {
        say!("           with {unpushed} earlier commit(s) that the remote lacks");
    }
    if !job.args.pull_request {
        let registry = &project.registry.name;
        say!("  publish  {CRATE} {version} to the registry `{registry}`");
    }
    say!("");

    match history.newest() {
        Some(last) => {
            let range = format!("{}..HEAD", last.commit);
            show_commits(job, &format!("Commits since {}", last.tag), &range)?;
        }
        None if current != version => {
            say!("No release is tagged yet. `--bump none` would release {current} itself.\n");
        }
        None => {}
    }
    if abandoned.is_none() && !changelog::has_notes(&job.scratch, version) {
        say!(
            "Warning! The changelog says nothing about {version}. Write under `## Unreleased` and \
             commit, or pass --edit.\n"
        );
    }
    if let Some(last) = &job.finished_elsewhere {
        let registry = &project.registry.name;
        say!("Warning! {last} went to another registry, and {version} goes to `{registry}`.\n");
    }
    warn_of_no_repository(job)
}

/// Registries accept a crate without one, and only its maintainer knows the public address.
fn warn_of_no_repository(job: &Job) -> Result<()> {
    if !metadata::package(&job.scratch.metadata()?)?["repository"].is_null() {
        return Ok(());
    }
    let (checkout, remote) = (&job.project.checkout, &job.project.remote);
    let address = checkout.git(["remote", "get-url", remote]).read()?;
    let cure = match metadata::web_address(&address) {
        Some(page) => format!("If the remote `{remote}` is public, add `repository = \"{page}\"`"),
        None => "Once it has a public address, add that".to_owned(),
    };
    say!(
        "Warning! The crate has no `repository`, so its page will not link to its source. {cure} \
         to [package] in {MANIFEST}, and commit.\n"
    );
    Ok(())
}

/// Lists the commits in `range` under `title`, if there are any.
pub fn show_commits(job: &Job, title: &str, range: &str) -> Result<()> {
    let log = [
        "log",
        "--no-merges",
        "--no-show-signature",
        "--format=%h %s",
    ];
    let commits = job.scratch.repo.git(log).args([range, "--"]).read()?;
    let mut commits = commits.lines().peekable();
    if commits.peek().is_some() {
        say!("{title}:");
        for commit in commits.by_ref().take(MAX_COMMITS_SHOWN) {
            say!("  {commit}");
        }
        match commits.count() {
            0 => say!(""),
            more => say!("  and {more} more\n"),
        }
    }
    Ok(())
}
