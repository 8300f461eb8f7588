//! A new release, up to the push. Until that lands, only the scratch clone changes.

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use semver::Version;

use super::console::{confirm, say};
use super::history::{History, Release};
use super::process::{Explain, Run};
use super::project::Project;
use super::scratch::Scratch;
use super::steps::Steps;
use super::{Args, CHANGELOG, CRATE, MANIFEST, bump, checks, finish};

const UNCHANGED: &str = "Nothing was pushed or published, and your checkout is as it was";

pub fn release(
    args: &Args,
    project: &Project,
    scratch: &Scratch,
    history: &History,
    abandoned: Option<&Release>,
) -> Result<()> {
    checks::checkout_is_ready(project)?;
    let head = project.checkout.resolve("HEAD")?;
    let head = head.context("the branch has no commits: commit the workspace first")?;
    if abandoned.is_none() {
        if let Some(release) = just_released(scratch, history, &head)? {
            if !args.dry_run && release.commit != head {
                finish::update_checkout(project, scratch, release);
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
    checks::remote_is_not_ahead(project, scratch, history, &head)?;
    checks::identity_is_set(project)?;
    project.registry.require_token()?;

    scratch.switch(&project.settings.branch, &head)?;
    let current = bump::manifest_version(&fs::read_to_string(scratch.path(MANIFEST))?)?;
    let version = args.bump.apply(&current)?;
    checks::version_is_free(project, scratch, history, &version)?;
    checks::metadata_is_acceptable(scratch)?;

    let draft = Draft {
        project,
        scratch,
        steps: Steps::new(project, scratch)?,
        tag: project.settings.tag(&version),
        version,
    };
    let tree = draft.edit_files(abandoned)?;
    draft.check_files()?;
    draft.show_plan(&current, history, abandoned)?;
    if args.dry_run {
        let diff = ["diff", "--cached", "--no-color", "--no-ext-diff"];
        say!("{}\n", scratch.repo.git(diff).read()?);
        say!("Dry run: every check passed, and nothing has changed.");
        return Ok(());
    }
    confirm(args, &format!("Release {CRATE} {}?", draft.version))?;

    let release = draft.commit_and_tag(args.edit, &tree).explain(format!(
        "cannot commit and tag the release. {UNCHANGED}: fix the cause and run this again"
    ))?;
    draft.push()?;
    finish::publish(project, scratch, &draft.steps, &release)
}

/// The newest release, if neither the remote nor the checkout has anything after it. A checkout
/// that is one commit short of it started that release, and was stopped before it caught up.
fn just_released<'a>(
    scratch: &Scratch,
    history: &'a History,
    head: &str,
) -> Result<Option<&'a Release>> {
    let (Some(release), Some(tip)) = (history.newest(), &history.tip) else {
        return Ok(None);
    };
    let parent = scratch.repo.resolve(&format!("{}^", release.commit))?;
    let is_here = release.commit == head || parent.as_deref() == Some(head);
    Ok((is_here && scratch.repo.is_ancestor(tip, &release.commit)?).then_some(release))
}

fn has_notes(changelog: &str, version: &Version) -> bool {
    let heading = format!("## {version} ");
    let section = changelog
        .lines()
        .skip_while(|line| !line.starts_with(&heading));
    let mut notes = section.skip(1).take_while(|line| !line.starts_with("## "));
    notes.any(|line| !line.trim().is_empty())
}

/// A release that exists only in the scratch clone.
struct Draft<'a> {
    project: &'a Project,
    scratch: &'a Scratch,
    steps: Steps<'a>,
    version: Version,
    tag: String,
}

impl Draft<'_> {
    /// Stages the release's changes, and gives the id of the resulting tree.
    fn edit_files(&self, abandoned: Option<&Release>) -> Result<String> {
        bump::write(self.scratch, &self.version)?;
        self.steps.run("replace").explain(
            "cannot update the changelog and the docs: make them fit the replacements in \
             release.toml, and commit",
        )?;
        if let Some(abandoned) = abandoned {
            bump::mark_abandoned(self.scratch, &abandoned.version)?;
        }
        self.scratch.repo.git(["add", "--update"]).read()?;
        self.scratch.repo.git(["write-tree"]).read()
    }

    fn check_files(&self) -> Result<()> {
        checks::tests_pass(self.scratch)?;
        checks::package_builds(self.project, self.scratch, &self.version)
    }

    fn show_plan(
        &self,
        current: &Version,
        history: &History,
        abandoned: Option<&Release>,
    ) -> Result<()> {
        let Self { version, tag, .. } = self;
        let (project, repo) = (self.project, &self.scratch.repo);
        let (branch, remote) = (&project.settings.branch, &project.remote);
        let files = repo.git(["diff", "--cached", "--name-only"]).read()?;
        let unpushed = repo
            .git(["rev-list", "--count", "HEAD"])
            .args(history.tip.iter().map(|tip| format!("^{tip}")))
            .read()?;

        say!("\nPlan:");
        if let Some(Release { version, tag, .. }) = abandoned {
            say!("  abandon  {version}, which keeps its tag {tag} and is never published");
        }
        if current == version {
            say!("  keep     {CRATE} at {version}");
        } else {
            say!("  bump     {CRATE} {current} -> {version}");
        }
        say!("  commit   {}", files.replace('\n', ", "));
        say!("  tag      {tag}");
        say!("  push     {branch} and {tag} to the remote `{remote}`, atomically");
        if unpushed != "0" {
            say!("           with {unpushed} earlier commit(s) that the remote lacks");
        }
        let registry = &project.registry.name;
        say!("  publish  {CRATE} {version} to the registry `{registry}`\n");
        if history.newest().is_none() && current != version {
            say!("No release is tagged yet. `--bump none` would release {current} itself.\n");
        }
        let changelog = fs::read_to_string(self.scratch.path(CHANGELOG)).unwrap_or_default();
        if abandoned.is_none() && !has_notes(&changelog, version) {
            say!("The changelog says nothing about {version}.\n");
        }
        Ok(())
    }

    fn commit_and_tag(&self, edit_message: bool, checked_tree: &str) -> Result<Release> {
        let repo = &self.scratch.repo;
        self.steps.run("commit")?;
        if edit_message {
            repo.git(["commit", "--quiet", "--amend", "--edit"]).run()?;
        }
        repo.git(["reset", "--quiet"]).read()?;
        self.scratch.scrub()?;
        if repo.resolve("HEAD^{tree}")?.as_deref() != Some(checked_tree) {
            say!("A git hook changed the release commit, so it is checked again.");
            checks::metadata_is_acceptable(self.scratch)?;
            self.check_files()?;
        }
        self.steps.run("tag")?;
        // A later run must recognise whatever is pushed, or it would bump again.
        Release::read(self.project, repo, &self.tag)?.with_context(|| {
            format!(
                "{} is not an annotated tag of version {}: check `tag-name` and `tag-message` in \
                 release.toml",
                self.tag, self.version
            )
        })
    }

    /// Succeeds if the remote has the tag afterwards, whatever git reported: its reply can be lost.
    fn push(&self) -> Result<()> {
        let (repo, remote) = (&self.scratch.repo, &self.project.remote);
        let tag_ref = format!("refs/tags/{}", self.tag);
        let tag_id = repo.git(["rev-parse", &tag_ref]).read()?;
        let pushed = self.steps.run("push");
        let listing = repo.git(["ls-remote", remote, &tag_ref]).read();
        let listing = listing.explain(format!(
            "cannot tell whether the push to `{remote}` landed. Nothing was published: run this \
             again, and it finishes the release or starts afresh"
        ))?;
        if listing.starts_with(&tag_id) {
            let tracking = self.project.tracking_ref();
            repo.git(["update-ref", &tracking, "HEAD"]).read()?;
            return Ok(());
        }
        let failure =
            format!("the push to `{remote}` failed. {UNCHANGED}: fix the cause and run this again");
        pushed.explain(&failure)?;
        bail!(failure)
    }
}
