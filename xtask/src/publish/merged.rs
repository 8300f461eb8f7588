//! A release whose pull request is merged. It lacks only the tag and the upload.

use anyhow::Result;

use super::history::Release;
use super::job::Job;
use super::layout::CRATE;
use super::process::Explain;
use super::steps::Steps;
use super::{checks, finish, plan, push};
use crate::console::{confirm, say};

/// Works from the remote alone, whatever state the checkout is in.
pub fn release(job: &Job, merged: &Release) -> Result<()> {
    let Job {
        project, scratch, ..
    } = job;
    let Release {
        version,
        tag,
        commit,
    } = merged;
    checks::registry_is_its_own(job, merged)?;
    let (branch, remote) = (&project.settings.branch, &project.remote);
    say!(
        "Found a merged release, so finishing it: {CRATE} {version} is on `{branch}` of the remote \
         `{remote}`, without its tag. There is no bump."
    );
    checks::identity_is_set(project)?;
    project.registry.require_token()?;
    checks::version_is_free(job, version)?;
    scratch.switch(branch, commit)?;
    let steps = Steps::new(job)?;
    // The merge may have brought in commits that the release was not checked with.
    checks::metadata_is_acceptable(scratch)
        .and_then(|()| checks::code_is_fit(job, version, version))
        .explain(format!(
            "the merged commit {commit:.12} does not pass the checks. If the cause is in that \
             commit, pull, commit a fix and add `--abandon {version}`"
        ))?;

    let registry = &project.registry.name;
    say!("\nPlan:\n  tag      {tag} on {commit:.12}");
    say!("  push     {tag} to the remote `{remote}`");
    say!("  publish  {CRATE} {version} to the registry `{registry}`\n");
    let later = format!("{commit}..{}", project.tracking_ref());
    plan::show_commits(job, "Later commits, which are not in this release", &later)?;
    if job.args.dry_run {
        say!("Dry run: every check passed, and nothing has changed.");
        return Ok(());
    }
    confirm(job.args.yes, &format!("Release {CRATE} {version}?"))?;

    let release = push::tag(job, &steps, tag)?;
    push::alone(job, &format!("refs/tags/{tag}"))?;
    finish::publish(job, &steps, &release)
}
