//! The questions that a release asks of a git repository.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::process::{self, Run};

pub struct Repo {
    folder: PathBuf,
}

impl Repo {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn git<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = process::command("git", &self.folder);
        // Even `git status` would otherwise take a lock, which a kill would leave behind.
        command.env("GIT_OPTIONAL_LOCKS", "0").args(args);
        command
    }

    /// The id of the object that `revision` names, if there is one.
    pub fn resolve(&self, revision: &str) -> Result<Option<String>> {
        self.optional(["rev-parse", "--quiet", "--verify", revision])
    }

    /// The branch that is checked out; `None` for a detached HEAD.
    pub fn branch(&self) -> Result<Option<String>> {
        let name = self.git(["branch", "--show-current"]).read()?;
        Ok(Some(name).filter(|name| !name.is_empty()))
    }

    /// Whether `commit` is `descendant` or comes before it.
    pub fn is_ancestor(&self, commit: &str, descendant: &str) -> Result<bool> {
        self.git(["merge-base", "--is-ancestor", commit, descendant])
            .succeeds()
    }

    pub fn file_at(&self, commit: &str, path: &str) -> Result<Option<String>> {
        self.optional(["cat-file", "blob", &format!("{commit}:{path}")])
    }

    fn optional<const N: usize>(&self, args: [&str; N]) -> Result<Option<String>> {
        let output = self.git(args).attempt()?;
        let text = String::from_utf8_lossy(&output.stdout);
        Ok(output.status.success().then(|| text.trim_end().to_owned()))
    }
}
