//! The refusals. Each names its cause and its cure.

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use semver::Version;

use super::destination::Destination;
use super::history::Release;
use super::job::Job;
use super::layout::{CRATE, MANIFEST};
use super::process::{Explain, Run};
use super::project::Project;
use super::scratch::Scratch;
use super::{compatibility, metadata};
use crate::console::timed;
use crate::manual;

const MAX_PACKAGE_MIB: u64 = 10;

pub fn checkout_is_ready(project: &Project) -> Result<()> {
    let wanted = &project.settings.branch;
    match project.checkout.branch()? {
        Some(branch) if branch == *wanted => {}
        Some(branch) => {
            bail!("releases are made from `{wanted}`, not `{branch}`: run `git switch {wanted}`")
        }
        None => bail!("HEAD is detached: run `git switch {wanted}`"),
    }
    let status = ["status", "--porcelain", "--untracked-files=normal"];
    let changes = project.checkout.git(status).read()?;
    ensure!(
        changes.is_empty(),
        "the working tree is dirty: commit or stash these uncommitted changes\n{changes}"
    );
    Ok(())
}

pub fn remote_is_not_ahead(job: &Job, head: &str) -> Result<()> {
    let Job {
        project,
        scratch,
        history,
        ..
    } = job;
    if let Some(tip) = &history.tip {
        ensure!(
            scratch.repo.is_ancestor(tip, head)?,
            "the remote `{}` is ahead, with commits that this checkout lacks: run `{}`",
            project.remote,
            project.pull_command()
        );
    }
    Ok(())
}

pub fn identity_is_set(project: &Project) -> Result<()> {
    for role in ["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"] {
        // Left to itself, git may make an address up from the host's name.
        let ask = ["-c", "user.useConfigOnly=true", "var", role];
        ensure!(
            project.checkout.git(ask).succeeds()?,
            "git has no identity to commit with: run `git config user.name NAME` and \
             `git config user.email ADDRESS`"
        );
    }
    Ok(())
}

pub fn version_is_free(job: &Job, version: &Version) -> Result<()> {
    let Job {
        project,
        scratch,
        history,
        ..
    } = job;
    let (remote, registry) = (&project.remote, &project.registry);
    ensure!(
        !job.is_published(version),
        "{CRATE} {version} is already in the registry `{}`: choose another --bump, or commit a \
         later version in {MANIFEST}",
        registry.name
    );
    let tag = project.settings.tag(version);
    let tag_ref = format!("refs/tags/{tag}");
    ensure!(
        scratch.repo.resolve(&tag_ref)?.is_none(),
        "the tag {tag} already exists on the remote `{remote}`: choose another --bump or, if the \
         tag is a mistake, run `git push {remote} :{tag_ref}`"
    );
    ensure!(
        project.checkout.resolve(&tag_ref)?.is_none(),
        "the tag {tag} already exists locally: choose another --bump, or run `git tag -d {tag}`"
    );
    // Only the highest release is ever resumed.
    if let Some(newest) = history.newest().filter(|newest| newest.version > *version) {
        bail!(
            "{version} is lower than the last release, {}: choose another --bump, or commit a \
             later version in {MANIFEST}",
            newest.version
        );
    }
    Ok(())
}

/// Refuses to go on with an unfinished release unless this run's registry is certainly its own.
pub fn registry_is_its_own(job: &Job, release: &Release) -> Result<()> {
    let (registry, version) = (&job.project.registry, &release.version);
    let name = &registry.name;
    let Some(begun) = Destination::of(release, &job.scratch.repo)? else {
        return job.args.registry.as_ref().map(drop).with_context(|| {
            format!(
                "{CRATE} {version} is not in the registry `{name}`, and its commit does not record \
                 which registry it was meant for. Name that one with `--registry NAME` \
                 (`--registry crates-io` for crates.io)"
            )
        });
    };
    ensure!(
        begun.is(registry) || begun.name == *name,
        "the release of {version} was begun for the registry `{0}`, not `{name}`: finish it \
         first, with `--registry {0}`",
        begun.name
    );
    ensure!(
        begun.is(registry),
        "the release of {version} was begun for a registry `{name}` whose index had another \
         address: set `registries.{name}.index` back to it, and run this again"
    );
    Ok(())
}

pub fn metadata_is_acceptable(scratch: &Scratch) -> Result<()> {
    let problems = metadata::problems(metadata::package(&scratch.metadata()?)?);
    ensure!(
        problems.is_empty(),
        "the upload would be rejected for its metadata: correct {MANIFEST} and commit\n  {}",
        problems.join("\n  ")
    );
    Ok(())
}

/// The slow checks, on what is staged in the scratch clone. `current` is the version before it.
pub fn code_is_fit(job: &Job, current: &Version, version: &Version) -> Result<()> {
    compatibility::check(job, current, version)?;
    timed(format!("Testing {CRATE}"), || tests_pass(&job.scratch))?;
    package_builds(job, version)
}

fn tests_pass(scratch: &Scratch) -> Result<()> {
    scratch
        .cargo(["test", "--quiet", "--locked", "--all-features"])
        .run()
        .explain(format!(
            "the tests of {CRATE} fail: make `cargo test -p {CRATE} --all-features` pass, and commit"
        ))?;
    scratch.scrub()
}

pub fn package_builds(job: &Job, version: &Version) -> Result<()> {
    let (scratch, registry) = (&job.scratch, job.project.registry.name.as_str());
    let flags = [
        "--quiet",
        "--locked",
        "--allow-dirty",
        "--registry",
        registry,
    ];
    let cure = format!(
        "the package does not build on its own, or cargo refuses it: fix the error above \
         (`cargo package -p {CRATE} --list` shows the packaged files), and commit"
    );
    timed("Building the package on its own", || {
        // The dry run does all that publishing does but upload. `package` leaves the .crate file,
        // whose size is checked.
        for command in [["publish", "--dry-run"], ["package", "--all-features"]] {
            scratch.cargo(command).args(flags).run().explain(&cure)?;
        }
        Ok(())
    })?;
    let unpacked = format!("package/{CRATE}-{version}");
    manual::links::check_package(&scratch.build_dir().join(&unpacked))?;
    let file = format!("{unpacked}.crate");
    ensure!(
        fs::metadata(scratch.build_dir().join(file))?.len() <= MAX_PACKAGE_MIB << 20,
        "the package is over the {MAX_PACKAGE_MIB} MiB that crates.io accepts: list its large \
         files under `exclude` in {MANIFEST}, and commit"
    );
    Ok(())
}
