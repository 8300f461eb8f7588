//! The registry that a release was begun for. An upload cannot be taken back, so a later run must
//! not guess it.
//!
//! It is recorded in a file of the release commit. A tag or a commit message would not do: a pull
//! request has no tag yet, and a squash may drop its message.

use std::fs;

use anyhow::Result;
use semver::Version;
use toml_edit::{DocumentMut, value};

use super::git::Repo;
use super::history::Release;
use super::process::Run;
use super::registry::Registry;

const FILE: &str = "last-release.toml";
const FORMAT: i64 = 1;
const HEADER: &str = "# Written by `cargo xtask publish`, which finishes this release in no other \
                      registry.\n";

pub struct Destination {
    pub name: String,
    /// A name may stand for another registry on another machine, so the index is recorded too.
    index_hash: String,
}

impl Destination {
    /// Stages the record that `version` goes to `registry`.
    pub fn record(registry: &Registry, version: &Version, repo: &Repo) -> Result<()> {
        let mut file = DocumentMut::new();
        file["format"] = value(FORMAT);
        file["version"] = value(version.to_string());
        file["registry"] = value(&registry.name);
        file["index-hash"] = value(&registry.index_hash);
        fs::write(repo.folder().join(FILE), format!("{HEADER}{file}"))?;
        repo.git(["add", "--force", FILE]).read().map(drop)
    }

    /// `None` unless the release's commit has a record of this very version, in a known format.
    pub fn of(release: &Release, repo: &Repo) -> Result<Option<Self>> {
        let text = repo.file_at(&release.commit, FILE)?;
        Ok(text.and_then(|text| Self::parse(&text, &release.version)))
    }

    fn parse(text: &str, version: &Version) -> Option<Self> {
        let file: DocumentMut = text.parse().ok()?;
        let text = |key| Some(file.get(key)?.as_str()?.to_owned());
        let applies =
            file.get("format")?.as_integer()? == FORMAT && text("version")? == version.to_string();
        applies.then_some(Self {
            name: text("registry")?,
            index_hash: text("index-hash")?,
        })
    }

    pub fn is(&self, registry: &Registry) -> bool {
        self.index_hash == registry.index_hash
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::publish::index;

    #[test]
    fn format_1_is_read_for_its_own_version_only() -> Result<()> {
        let text = include_str!("../../tests/fixtures/last-release-v1.toml");
        let version = Version::new(0, 2, 0);
        let read = Destination::parse(text, &version).unwrap();
        assert_eq!(read.name, "crates-io");
        let folder = tempfile::tempdir()?;
        let hash = index::hash("sparse+https://index.crates.io/", folder.path())?;
        assert_eq!(read.index_hash, hash);

        assert!(Destination::parse(text, &Version::new(0, 2, 1)).is_none());
        assert!(Destination::parse(&text.replace("= 1", "= 2"), &version).is_none());
        Ok(())
    }
}
