//! The scratch clone, where a release is prepared and from which it is published.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::git::Repo;
use super::layout::MANIFEST;
use super::process::{self, Run};
use super::project::Project;
use super::{git_config, metadata};

pub struct Scratch {
    pub repo: Repo,
    /// Holds the clone and this run's other files. No two runs share it, as a killed run's
    /// children may still be working.
    folder: PathBuf,
    /// `target/publish`, which outlives the run.
    home: PathBuf,
    checkout: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Clones the checkout's history, with no tags and no files checked out.
    pub fn create(project: &Project) -> Result<Self> {
        let home = project.target_dir.join("publish");
        let runs = home.join("runs");
        fs::create_dir_all(&home).with_context(|| format!("cannot create {}", home.display()))?;
        let lock = File::create(home.join("lock"))?;
        // A file system without locks only loses this courtesy: the atomic push picks one winner.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another `cargo xtask publish` is running here: wait for it to end");
        }
        discard_runs(&home);
        fs::create_dir_all(&runs)?;
        let folder = tempfile::Builder::new().prefix("").tempdir_in(runs)?.keep();
        process::on_interrupt({
            let home = home.clone();
            move || discard_runs(&home)
        })?;
        let scratch = Self {
            repo: Repo::at(folder.join("clone")),
            folder,
            home,
            checkout: project.checkout.folder().to_owned(),
            _lock: lock,
        };

        project
            .checkout
            .git(["clone", "--quiet", "--shared", "--no-checkout", "--no-tags"])
            .args(["--template=", "--origin=checkout", "."])
            .arg(scratch.repo.folder())
            .read()?;
        scratch.repo.git(["remote", "remove", "checkout"]).read()?;
        git_config::copy(&project.checkout, &scratch.repo, &project.remote)?;
        Ok(scratch)
    }

    /// Checks out `commit` as `branch`.
    pub fn switch(&self, branch: &str, commit: &str) -> Result<()> {
        self.repo
            .git(["checkout", "--quiet", "--force", "-B", branch, commit])
            .read()?;
        Ok(())
    }

    /// Undoes whatever tests and hooks left in the clone's files, back to what is staged.
    pub fn scrub(&self) -> Result<()> {
        self.repo.git(["checkout-index", "-afu"]).read()?;
        self.repo.git(["clean", "-ffdxq"]).read()?;
        Ok(())
    }

    /// A path inside the clone.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.repo.folder().join(relative)
    }

    /// Writes a file beside the clone.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        write(self.folder.join(name), text)
    }

    /// Writes a file that outlives the run.
    pub fn keep(&self, name: &str, text: &str) -> Result<PathBuf> {
        write(self.home.join(name), text)
    }

    /// Kept between runs, so that dependencies are built once. It is not the checkout's own target
    /// folder, where cargo would mistake the clone's builds for the checkout's.
    pub fn build_dir(&self) -> PathBuf {
        self.home.join("build")
    }

    /// A cargo command on the clone's copy of the crate.
    pub fn cargo<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = process::cargo(&self.checkout);
        self.aim(command.args(args), &self.path(MANIFEST));
        command
    }

    /// What cargo says of the clone's workspace.
    pub fn metadata(&self) -> Result<Value> {
        Ok(self.cargo(metadata::COMMAND).read()?.parse()?)
    }

    /// Aims cargo, or one of its plug-ins, at a manifest of this run's. It runs in the checkout,
    /// because cargo finds its configuration from the current folder.
    pub fn aim(&self, command: &mut Command, manifest: &Path) {
        command
            .current_dir(&self.checkout)
            .env("CARGO_TARGET_DIR", self.build_dir())
            .env("CARGO_BUILD_BUILD_DIR", self.build_dir())
            .arg("--manifest-path")
            .arg(manifest);
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        discard_runs(&self.home);
    }
}

fn write(path: PathBuf, text: &str) -> Result<PathBuf> {
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

/// Moves the clones away before deleting them, so that no stray child can package half of one.
/// Whatever resists is tried again next time.
fn discard_runs(home: &Path) {
    let trash = home.join("trash");
    let _ = fs::remove_dir_all(&trash);
    let _ = fs::rename(home.join("runs"), &trash);
    let _ = fs::remove_dir_all(&trash);
}
