//! A release from the push onwards. Any clone can do this part, any number of times.

use anyhow::{Result, ensure};

use super::checks;
use super::history::Release;
use super::job::Job;
use super::layout::CRATE;
use super::process::{Explain, Run};
use super::project::Project;
use super::scratch::Scratch;
use super::steps::Steps;
use super::upload::Answer;
use crate::console::{confirm, say, timed};

/// Finishes a release that is pushed but not published, whatever state the checkout is in.
pub fn resume(job: &Job, release: &Release) -> Result<()> {
    let Job {
        args,
        project,
        scratch,
        ..
    } = job;
    let Release { version, tag, .. } = release;
    let registry = &project.registry.name;
    checks::registry_is_its_own(job, release)?;
    say!(
        "Found an unfinished release, so resuming it: {tag} is on the remote `{}`, but the \
         registry `{registry}` does not list {CRATE} {version}. There is no bump.",
        project.remote
    );
    project.registry.require_token()?;
    scratch.switch(&project.settings.branch, &release.commit)?;
    let steps = Steps::new(job)?;

    say!(
        "\nPlan:\n  publish  {CRATE} {version} to the registry `{registry}`, from {tag} ({:.12})\n",
        release.commit
    );
    if args.dry_run {
        checks::metadata_is_acceptable(scratch)
            .and_then(|()| checks::package_builds(job, version))
            .explain(Answer::Rejected.advice(release, registry))?;
        say!("Dry run: every check passed, and nothing has changed.");
        return Ok(());
    }
    confirm(args.yes, &format!("Publish {CRATE} {version}?"))?;
    publish(job, &steps, release)
}

/// Uploads `release`, which is pushed, and checked out in the scratch clone.
pub fn publish(job: &Job, steps: &Steps, release: &Release) -> Result<()> {
    update_checkout(job, release);
    let Release { version, tag, .. } = release;
    let registry = &job.project.registry.name;

    let answer = timed(format!("Publishing to the registry `{registry}`"), || {
        job.scratch.scrub()?;
        steps.upload()
    })
    .explain(Answer::Inconclusive.advice(release, registry))?;
    // The index has the last word: an upload can land although its reply is lost.
    let entries = job.project.registry.entries();
    let entries = entries.explain(answer.advice(release, registry))?;
    ensure!(
        entries.iter().any(|entry| entry.is(version)),
        answer.advice(release, registry)
    );
    if answer != Answer::Accepted {
        say!("The upload reported an error, but the registry has it.");
    }
    say!("Released {CRATE} {version}: tagged {tag}, pushed, and published to `{registry}`.");
    Ok(())
}

/// Brings a pushed release into the checkout where that harms nothing. The release does not
/// depend on it, so a failure is only a note.
pub fn update_checkout(
    Job {
        project, scratch, ..
    }: &Job,
    release: &Release,
) {
    if let Err(error) = fast_forward(project, scratch, release) {
        say!(
            "Your checkout does not have {} yet, and its files are as you left them. Run `{}` on \
             `{}` when you are ready. The reason: {error:#}",
            release.tag,
            project.pull_command(),
            project.settings.branch
        );
    }
}

fn fast_forward(project: &Project, scratch: &Scratch, release: &Release) -> Result<()> {
    let checkout = &project.checkout;
    let change = |args: &[&str]| {
        let mut command = checkout.git(args.iter().copied());
        // Out of reach of Ctrl-C, which would leave the checkout half updated.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.read()
    };
    let (tag, tracking) = (format!("refs/tags/{}", release.tag), project.tracking_ref());
    change(&[
        "fetch",
        "--no-tags",
        "--no-prune",
        "--no-recurse-submodules",
        &scratch.repo.folder().to_string_lossy(),
        &format!("{tag}:{tag}"),
        &format!("+{tracking}:{tracking}"),
    ])?;
    let branch = &project.settings.branch;
    if checkout.is_ancestor(&release.commit, &format!("refs/heads/{branch}"))? {
        return Ok(());
    }
    ensure!(
        checkout.branch()?.as_ref() == Some(branch),
        "it is not on that branch"
    );
    change(&[
        "merge",
        "--ff-only",
        "--no-autostash",
        "--no-overwrite-ignore",
        &release.commit,
    ])?;
    Ok(())
}
