//! Refuses a version that is too small a step for what has changed in the API.

use anyhow::{Result, bail};
use semver::Version;

use super::job::Job;
use super::layout::{CRATE, MANIFEST};
use super::process::{self, Run};
use super::version::{Bump, Change, allowed_change};
use crate::console::{say, timed};
use crate::tool::SEMVER_CHECKS;

/// cargo-semver-checks' exit code for too large a change. Any other failure is an error.
const TOO_LARGE: i32 = 100;
/// CI tests the comparison with this Rust.
const PINNED_RUST: &str = include_str!("../../../.ci/rust-version");

/// Checks the scratch clone's files, to be released as `version`. `current` is the version that
/// `--bump` starts from.
pub fn check(job: &Job, current: &Version, version: &Version) -> Result<()> {
    let Some(last) = job.baseline(version) else {
        say!("There is no earlier release to compare the API with.");
        return Ok(());
    };
    let allowed = allowed_change(last, version);
    if allowed == Change::Break {
        say!("{version} may break programs written for {last}, so the API is not compared.");
        return Ok(());
    }
    let tag = job.project.settings.tag(last);
    let Some(baseline) = job.scratch.repo.resolve(&format!("refs/tags/{tag}"))? else {
        say!(
            "Warning! {last} is published, but the remote has no tag {tag}, so the API is not \
             compared. Tag the commit that it was published from, and push the tag."
        );
        return Ok(());
    };
    timed(format!("Comparing the API with {last}"), || {
        let Some(items) = changes_beyond(job, &baseline, allowed)? else {
            return Ok(());
        };
        let only_features =
            allowed == Change::Fix && changes_beyond(job, &baseline, Change::Feature)?.is_none();
        let (needed, what) = match only_features {
            true => (Change::Feature, "are more than fixes"),
            false => (Change::Break, "break programs"),
        };
        let (bump, next) = smallest_bump(current, last, needed)?;
        bail!(
            "{version} is too small a step from {last}, as these changes to the API {what}. Undo \
             them, or release {next} with `--bump {bump}`\n\n{items}"
        )
    })
}

/// The tool's list of the items that changed by more than `allowed`, if there are any.
fn changes_beyond(job: &Job, baseline: &str, allowed: Change) -> Result<Option<String>> {
    let scratch = &job.scratch;
    let mut command = process::command(SEMVER_CHECKS.ensure()?, job.project.checkout.folder());
    let release_type = match allowed {
        Change::Fix => "patch",
        Change::Feature => "minor",
        Change::Break => "major",
    };
    command
        .args(["semver-checks", "--package", CRATE, "--all-features"])
        .args(["--baseline-rev", baseline, "--release-type", release_type]);
    scratch.aim(command.arg("--color=never"), &scratch.path(MANIFEST));
    let output = command.attempt()?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    match output.status.code() {
        Some(0) => Ok(None),
        Some(TOO_LARGE) => {
            let clone = scratch.path("").display().to_string();
            Ok(Some(text(&output.stdout).replace(&clone, "")))
        }
        _ if text(&output.stderr).contains("unsupported rustdoc format") => bail!(
            "cargo-semver-checks {0} cannot read the rustdoc format of this Rust, so the API cannot \
             be compared. Release with the Rust that CI uses: `rustup toolchain install {1}`, then \
             `cargo +{1} xtask publish` with the same options. Or raise the version of \
             cargo-semver-checks in xtask/src/tool.rs, and commit\n\n{2}",
            SEMVER_CHECKS.version,
            PINNED_RUST.trim(),
            text(&output.stderr)
        ),
        _ => bail!(
            "cargo-semver-checks cannot compare the API: fix the cause and run this again\n\n{}",
            text(&output.stderr)
        ),
    }
}

fn smallest_bump(
    current: &Version,
    last: &Version,
    needed: Change,
) -> Result<(&'static str, Version)> {
    for (name, bump) in [("patch", Bump::Patch), ("minor", Bump::Minor)] {
        let next = bump.apply(current)?;
        if allowed_change(last, &next) >= needed {
            return Ok((name, next));
        }
    }
    Ok(("major", Bump::Major.apply(current)?))
}
