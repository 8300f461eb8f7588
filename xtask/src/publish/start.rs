//! A new release, up to the push. Until that lands, only the scratch clone changes.

use std::fs;

use anyhow::{Context, Result, ensure};
use semver::Version;

use super::destination::Destination;
use super::history::Release;
use super::job::Job;
use super::layout::{CHANGELOG, CRATE, MANIFEST};
use super::process::{Explain, Run};
use super::push::{self, UNCHANGED};
use super::steps::Steps;
use super::{changelog, checks, finish, manifests, plan};
use crate::console::{confirm, say, timed};

pub fn release(job: &Job, abandoned: Option<&Release>) -> Result<()> {
    let Job {
        args,
        project,
        scratch,
        ..
    } = job;
    checks::checkout_is_ready(project)?;
    let head = project.checkout.resolve("HEAD")?;
    let head = head.context("the branch has no commits: commit the workspace first")?;
    if abandoned.is_none() {
        if let Some(release) = just_released(job, &head)? {
            if !args.dry_run && release.commit != head {
                finish::update_checkout(job, release);
            }
            say!(
                "There is nothing to release: {CRATE} {} is published, and no commit follows {}.",
                release.version,
                release.tag
            );
            return Ok(());
        }
        ensure!(
            args.abandon.is_none(),
            "there is no unfinished release to abandon: run this without --abandon"
        );
    }
    scratch.switch(&project.settings.branch, &head)?;
    let current = manifests::manifest_version(&fs::read_to_string(scratch.path(MANIFEST))?)?;
    let version = args.bump.apply(&current)?;
    if args.pull_request && awaits_merge(job, &version)? {
        say!("The release commit of {version} is already pushed, and waits to be merged.");
        say_how_to_merge(job, &version);
        return Ok(());
    }
    timed(format!("Checking that {version} can be released"), || {
        checks::remote_is_not_ahead(job, &head)?;
        checks::identity_is_set(project)?;
        project.registry.require_token()?;
        checks::version_is_free(job, &version)?;
        checks::metadata_is_acceptable(scratch)
    })?;

    let scratch_release = ScratchRelease {
        job,
        steps: Steps::new(job)?,
        current,
        version,
    };
    let ScratchRelease {
        current, version, ..
    } = &scratch_release;
    timed(format!("Writing {version} into the files"), || {
        scratch_release.edit_files(abandoned)
    })?;
    checks::code_is_fit(job, current, version)?;
    plan::show(job, current, version, abandoned)?;
    if args.dry_run {
        let diff = ["diff", "--cached", "--no-color", "--no-ext-diff"];
        say!("{}\n", scratch.repo.git(diff).read()?);
        say!("Dry run: every check passed, and nothing has changed.");
        return Ok(());
    }
    confirm(args.yes, &format!("Release {CRATE} {version}?"))?;

    scratch_release.commit().explain(format!(
        "cannot commit the release. {UNCHANGED}: fix the cause and run this again"
    ))?;
    match args.pull_request {
        true => scratch_release.push_for_review(),
        false => scratch_release.push_and_publish(),
    }
}

/// The newest release, if neither the remote nor the checkout has anything after it. A checkout
/// that is one commit short of it started that release, and was stopped before it caught up.
fn just_released<'a>(job: &'a Job, head: &str) -> Result<Option<&'a Release>> {
    let Job {
        scratch, history, ..
    } = job;
    let (Some(release), Some(tip)) = (history.newest(), &history.tip) else {
        return Ok(None);
    };
    let parent = scratch.repo.resolve(&format!("{}^", release.commit))?;
    let is_here = release.commit == head || parent.as_deref() == Some(head);
    Ok((is_here && scratch.repo.is_ancestor(tip, &release.commit)?).then_some(release))
}

fn awaits_merge(job: &Job, version: &Version) -> Result<bool> {
    let (remote, settings) = (&job.project.remote, &job.project.settings);
    ensure!(
        job.history.tip.is_some(),
        "the remote `{remote}` has no branch to merge into: run `git push {remote} {}`",
        settings.branch
    );
    let branch = format!("refs/heads/{}", settings.pull_request_branch(version));
    let listing = job
        .scratch
        .repo
        .git(["ls-remote", remote, &branch])
        .read()?;
    // A branch may be left over from a release that is finished.
    Ok(!listing.is_empty() && !job.history.contains(version))
}

fn say_how_to_merge(job: &Job, version: &Version) {
    let (remote, settings) = (&job.project.remote, &job.project.settings);
    let (base, branch) = (&settings.branch, settings.pull_request_branch(version));
    say!(
        "Nothing is tagged or published yet. Next:\n  \
         1. Open a pull request: gh pr create --base {base} --head {branch} --fill\n  \
         2. Merge, squash or rebase it.\n  \
         3. Run the same command again, to tag and publish {version}.\n\
         To withdraw it, or to start afresh, run `git push {remote} :{branch}`."
    );
}

/// A release that exists only in the scratch clone.
struct ScratchRelease<'a> {
    job: &'a Job,
    steps: Steps<'a>,
    current: Version,
    version: Version,
}

impl ScratchRelease<'_> {
    /// Stages the release's changes.
    fn edit_files(&self, abandoned: Option<&Release>) -> Result<()> {
        let (scratch, version) = (&self.job.scratch, &self.version);
        manifests::write(scratch, version)?;
        self.steps.run("replace").explain(
            "cannot update the changelog and the docs: make them fit the replacements in \
             release.toml, and commit",
        )?;
        if let Some(abandoned) = abandoned {
            changelog::mark_abandoned(scratch, &abandoned.version)?;
        }
        ensure!(
            !self.job.args.pull_request
                || changelog::section(&changelog::read(scratch), version).is_some(),
            "a merged release is known by its heading in {CHANGELOG}: make the replacements in \
             release.toml write `{}- DATE`, and commit",
            changelog::heading(version)
        );
        Destination::record(&self.job.project.registry, version, &scratch.repo)?;
        scratch.repo.git(["add", "--update"]).read().map(drop)
    }

    fn commit(&self) -> Result<()> {
        let Job { args, scratch, .. } = self.job;
        let repo = &scratch.repo;
        if args.edit {
            changelog::offer_to_edit(scratch, &self.version)?;
        }
        let checked_tree = repo.git(["write-tree"]).read()?;
        timed("Committing", || self.steps.run("commit"))?;
        if args.edit {
            repo.git(["commit", "--quiet", "--amend", "--edit"]).run()?;
        }
        repo.git(["reset", "--quiet"]).read()?;
        scratch.scrub()?;
        if repo.resolve("HEAD^{tree}")? != Some(checked_tree) {
            say!("A git hook changed the release commit, so it is checked again.");
            checks::metadata_is_acceptable(scratch)?;
            checks::code_is_fit(self.job, &self.current, &self.version)?;
        }
        Ok(())
    }

    fn push_and_publish(&self) -> Result<()> {
        let (job, settings) = (self.job, &self.job.project.settings);
        let release = push::tag(job, &self.steps, &settings.tag(&self.version))?;
        let advice = format!(
            ". If `{}` is protected, add --pull-request",
            settings.branch
        );
        let tag_ref = format!("refs/tags/{}", release.tag);
        push::verified(job, &tag_ref, &advice, || self.steps.run("push"))?;
        let tracking = job.project.tracking_ref();
        job.scratch
            .repo
            .git(["update-ref", &tracking, "HEAD"])
            .read()?;
        finish::publish(job, &self.steps, &release)
    }

    fn push_for_review(&self) -> Result<()> {
        let job = self.job;
        let branch = job.project.settings.pull_request_branch(&self.version);
        job.scratch.switch(&branch, "HEAD")?;
        push::alone(job, &format!("refs/heads/{branch}"))?;
        say!("Pushed the release commit to the branch {branch}.");
        say_how_to_merge(job, &self.version);
        Ok(())
    }
}
