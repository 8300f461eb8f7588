//! The maintainer's checkout, and where its releases go.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::args::Args;
use super::cargo_config::CargoConfig;
use super::git::Repo;
use super::metadata;
use super::process::{self, Explain, Run};
use super::registry::Registry;
use super::settings::Settings;
use crate::workspace;

pub struct Project {
    pub checkout: Repo,
    pub settings: Settings,
    pub remote: String,
    pub registry: Registry,
    pub target_dir: PathBuf,
}

impl Project {
    pub fn open(args: &Args) -> Result<Self> {
        let root = workspace::root()?;
        let checkout = Repo::at(root.clone());
        let in_a_clone = "the workspace is not the top of a git repository: release from a clone";
        let prefix = checkout.git(["rev-parse", "--show-prefix"]).read();
        ensure!(prefix.explain(in_a_clone)?.is_empty(), in_a_clone);
        let settings = Settings::load(&root)?;

        let remote = args.remote.clone().or(settings.remote.clone());
        let remote = remote.unwrap_or("origin".to_owned());
        let remotes = checkout.git(["remote"]).read()?;
        ensure!(
            remotes.lines().any(|name| name == remote),
            "there is no git remote `{remote}`: add it with `git remote add {remote} URL`, or \
             choose another with --remote"
        );

        let workspace: Value = process::cargo(&root)
            .args(metadata::COMMAND)
            .read()?
            .parse()?;
        let target_dir = workspace["target_directory"].as_str();
        let target_dir = target_dir.context("cargo names no target folder")?.into();
        let chosen = args.registry.clone().or(settings.registry.clone());
        let allowed = &metadata::package(&workspace)?["publish"];
        let registry = Registry::choose(chosen, allowed, CargoConfig::load(&root)?)?;
        Ok(Self {
            checkout,
            settings,
            remote,
            registry,
            target_dir,
        })
    }

    /// The ref that mirrors the remote's release branch.
    pub fn tracking_ref(&self) -> String {
        format!("refs/remotes/{}/{}", self.remote, self.settings.branch)
    }

    /// The command that brings the remote's commits into the checkout.
    pub fn pull_command(&self) -> String {
        format!("git pull --rebase {} {}", self.remote, self.settings.branch)
    }
}
