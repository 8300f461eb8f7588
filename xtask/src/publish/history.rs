//! The releases that have been pushed, read from the remote's tags and branch.

use anyhow::Result;
use semver::Version;

use super::git::Repo;
use super::layout::{CHANGELOG, MANIFEST};
use super::process::{Explain, Run};
use super::project::Project;
use super::{changelog, manifests};

/// A commit whose manifest has this version. It is released once it has this annotated tag.
pub struct Release {
    pub version: Version,
    pub tag: String,
    pub commit: String,
}

impl Release {
    /// The release that `tag` marks in `repo`, unless it is some other kind of tag.
    pub fn read(project: &Project, repo: &Repo, tag: &str) -> Result<Option<Self>> {
        let Some(version) = project.settings.version(tag) else {
            return Ok(None);
        };
        let Some(commit) = repo.resolve(&format!("refs/tags/{tag}^{{tag}}^{{commit}}"))? else {
            return Ok(None);
        };
        let is_release = version_at(repo, &commit)?.as_ref() == Some(&version);
        Ok(is_release.then(|| Self {
            version,
            tag: tag.to_owned(),
            commit,
        }))
    }
}

pub struct History {
    /// The commit of the remote's release branch; `None` before the first push.
    pub tip: Option<String>,
    /// A release commit that has reached the branch without its tag, as through a pull request.
    pub merged: Option<Release>,
    /// The highest version first.
    releases: Vec<Release>,
    /// The changelog at `tip`.
    changelog: String,
}

impl History {
    /// Fetches the remote's branch and tags into the scratch clone, which has no other tags.
    pub fn fetch(project: &Project, repo: &Repo) -> Result<Self> {
        let remote = &project.remote;
        let tracking = project.tracking_ref();
        // A pattern, unlike a name, may match nothing.
        let branch = format!("+refs/heads/{}*:{tracking}*", project.settings.branch);
        // In a shallow clone, the oldest commit would seem to have written the whole changelog.
        let is_shallow = repo.git(["rev-parse", "--is-shallow-repository"]).read()? == "true";
        repo.git(["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"])
            .args(is_shallow.then_some("--unshallow"))
            .args([remote, &branch, "+refs/tags/*:refs/tags/*"])
            .read()
            .explain(format!(
                "the remote `{remote}` is unreachable: check the connection and its address \
                 (`git remote -v`), and run this again"
            ))?;

        let tip = repo.resolve(&tracking)?;
        let (mut releases, mut changelog) = (Vec::new(), String::new());
        if let Some(tip) = &tip {
            changelog = repo.file_at(tip, CHANGELOG)?.unwrap_or_default();
            let tip_version = version_at(repo, tip)?;
            let list = ["for-each-ref", "--format=%(refname:strip=2)", "refs/tags"];
            for tag in repo.git(list).read()?.lines() {
                // The version alone still ties a release to a branch that has been rebased.
                if let Some(release) = Release::read(project, repo, tag)?
                    && (tip_version.as_ref() == Some(&release.version)
                        || repo.is_ancestor(&release.commit, tip)?)
                {
                    releases.push(release);
                }
            }
        }
        releases.sort_by(|left, right| right.version.cmp(&left.version));
        let mut history = Self {
            tip,
            merged: None,
            releases,
            changelog,
        };
        history.merged = history.find_merged(project, repo)?;
        Ok(history)
    }

    /// A squash or a rebase changes the commit's id and message, so it is known by what it did: it
    /// gave the branch's changelog a heading for the version in the branch's manifest.
    fn find_merged(&self, project: &Project, repo: &Repo) -> Result<Option<Release>> {
        let Some(tip) = &self.tip else {
            return Ok(None);
        };
        let Some(version) = version_at(repo, tip)?.filter(|version| {
            self.contains(version) && self.newest().is_none_or(|last| last.version < *version)
        }) else {
            return Ok(None);
        };
        let commits = repo
            .git(["log", "--first-parent", "-m", "--no-patch", "--format=%H"])
            .args(["--no-show-signature", "-S", &changelog::heading(&version)])
            .args([tip, "--", CHANGELOG])
            .read()?;
        // The newest is first. A later commit may only have reworded the changelog.
        for commit in commits.lines() {
            let before = repo.file_at(&format!("{commit}^"), CHANGELOG)?;
            if changelog::section(&before.unwrap_or_default(), &version).is_none() {
                return Ok(Some(Release {
                    tag: project.settings.tag(&version),
                    commit: commit.to_owned(),
                    version,
                }));
            }
        }
        Ok(None)
    }

    /// The only release that can be unfinished: pushing it finished or abandoned the others.
    pub fn newest(&self) -> Option<&Release> {
        self.releases.first()
    }

    pub fn previous(&self) -> Option<&Release> {
        self.releases.get(1)
    }

    /// Whether the version has a tag, or a section in the changelog.
    pub fn contains(&self, version: &Version) -> bool {
        self.releases.iter().any(|each| each.version == *version)
            || changelog::section(&self.changelog, version).is_some()
    }
}

fn version_at(repo: &Repo, commit: &str) -> Result<Option<Version>> {
    let manifest = repo.file_at(commit, MANIFEST)?;
    Ok(manifest.and_then(|text| manifests::manifest_version(&text).ok()))
}
