//! Tagging and pushing from the scratch clone, and making sure of the result.

use anyhow::{Context, Result, bail};

use super::history::Release;
use super::job::Job;
use super::process::{Explain, Run};
use super::steps::Steps;
use crate::console::timed;

pub const UNCHANGED: &str = "Nothing was pushed or published, and your checkout is as it was";

/// Tags the commit that is checked out.
pub fn tag(job: &Job, steps: &Steps, tag: &str) -> Result<Release> {
    timed(format!("Tagging {tag}"), || {
        steps.run("tag")?;
        // A later run must recognise whatever is pushed, or it would bump again.
        Release::read(&job.project, &job.scratch.repo, tag)?.with_context(|| {
            format!(
                "{tag} is not an annotated tag of the manifest's version: check `tag-name` and \
                 `tag-message` in release.toml"
            )
        })
    })
    .explain(format!(
        "cannot tag the release. {UNCHANGED}: fix the cause and run this again"
    ))
}

/// Pushes one ref of the clone, by its full name, and nothing else.
pub fn alone(job: &Job, name: &str) -> Result<()> {
    let remote = &job.project.remote;
    let push = [
        "push",
        "--no-follow-tags",
        remote,
        &format!("{name}:{name}"),
    ];
    verified(job, name, "", || job.scratch.repo.git(push).run())
}

/// Succeeds if the remote has the clone's ref `name` after `push`, whatever git reported: its
/// reply can be lost. `advice` ends the message of a failure.
pub fn verified(
    job: &Job,
    name: &str,
    advice: &str,
    push: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let (repo, remote) = (&job.scratch.repo, &job.project.remote);
    timed(format!("Pushing to the remote `{remote}`"), || {
        let id = repo.git(["rev-parse", name]).read()?;
        let pushed = push();
        let listing = repo.git(["ls-remote", remote, name]).read();
        let listing = listing.explain(format!(
            "cannot tell whether the push to `{remote}` landed. Nothing was published: run this \
             again, and it finishes the release or starts afresh"
        ))?;
        if listing.starts_with(&id) {
            return Ok(());
        }
        let failure = format!(
            "the push to `{remote}` failed. {UNCHANGED}: fix the cause and run this again{advice}"
        );
        pushed.explain(&failure)?;
        bail!(failure)
    })
}
