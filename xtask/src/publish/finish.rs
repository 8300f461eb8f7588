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
    say!(
        "Found an unfinished release, so resuming it: {tag} is on the remote `{}`, but {CRATE} \
         {version} is not in the registry `{registry}`. There is no bump.",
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
            .explain(what_next(release))?;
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

    let uploaded = timed(format!("Publishing to the registry `{registry}`"), || {
        job.scratch.scrub()?;
        steps.run("publish")
    });
    // The registry has the last word: an upload can land although its reply is lost.
    let entries = job.project.registry.entries().unwrap_or_default();
    if !entries.iter().any(|entry| entry.is(version)) {
        uploaded.explain(what_next(release))?;
        anyhow::bail!(
            "the registry `{registry}` accepted {CRATE} {version} but does not list it yet: run \
             this again in a few minutes, to make sure"
        );
    }
    if uploaded.is_err() {
        say!("The upload reported an error, but the registry has it.");
    }
    say!("Released {CRATE} {version}: tagged {tag}, pushed, and published to `{registry}`.");
    Ok(())
}

fn what_next(Release { version, tag, .. }: &Release) -> String {
    format!(
        "{tag} is pushed, but {CRATE} {version} is not published yet. Run the same command again \
         to finish it. If the registry will never accept it, commit a fix and add \
         `--abandon {version}`"
    )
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
