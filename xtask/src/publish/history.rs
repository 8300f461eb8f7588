//! The releases that have been pushed, read from the remote's tags.

use anyhow::Result;
use semver::Version;

use super::git::Repo;
use super::process::{Explain, Run};
use super::project::Project;
use super::scratch::Scratch;
use super::{MANIFEST, bump};

/// An annotated tag on a commit whose manifest has the tag's version.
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
    /// The highest version first.
    releases: Vec<Release>,
}

impl History {
    /// Fetches the remote's branch and tags into the scratch clone, which has no other tags.
    pub fn fetch(project: &Project, scratch: &Scratch) -> Result<Self> {
        let (repo, remote) = (&scratch.repo, &project.remote);
        let tracking = project.tracking_ref();
        // A pattern, unlike a name, may match nothing.
        let branch = format!("+refs/heads/{}*:{tracking}*", project.settings.branch);
        repo.git(["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"])
            .args([remote, &branch, "+refs/tags/*:refs/tags/*"])
            .read()
            .explain(format!(
                "the remote `{remote}` is unreachable: check the connection and its address \
                 (`git remote -v`), and run this again"
            ))?;

        let tip = repo.resolve(&tracking)?;
        let mut releases = Vec::new();
        if let Some(tip) = &tip {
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
        Ok(Self { tip, releases })
    }

    /// The only release that can be unfinished: pushing it finished or abandoned the others.
    pub fn newest(&self) -> Option<&Release> {
        self.releases.first()
    }

    pub fn previous(&self) -> Option<&Release> {
        self.releases.get(1)
    }

    pub fn contains(&self, version: &Version) -> bool {
        self.releases.iter().any(|each| each.version == *version)
    }
}

fn version_at(repo: &Repo, commit: &str) -> Result<Option<Version>> {
    let manifest = repo.file_at(commit, MANIFEST)?;
    Ok(manifest.and_then(|text| bump::manifest_version(&text).ok()))
}
