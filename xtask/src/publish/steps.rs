//! Runs cargo-release in the scratch clone, one step at a time.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, anyhow};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, value};

use super::job::Job;
use super::layout::CRATE;
use super::process::{self, Run};
use super::project::Project;
use super::scratch::Scratch;
use super::settings::read_toml;
use super::upload::Answer;
use crate::tool::CARGO_RELEASE;

const REPLACEMENTS: &str = "pre-release-replacements";

pub struct Steps<'a> {
    program: PathBuf,
    project: &'a Project,
    scratch: &'a Scratch,
}

impl<'a> Steps<'a> {
    pub fn new(
        Job {
            project, scratch, ..
        }: &'a Job,
    ) -> Result<Self> {
        Ok(Self {
            program: CARGO_RELEASE.ensure()?,
            project,
            scratch,
        })
    }

    /// `step` is `replace`, `commit`, `tag` or `push`.
    pub fn run(&self, step: &str) -> Result<()> {
        let mut command = self.command(step)?;
        if step != "replace" {
            return command.run();
        }
        // Leaves out its warning that the bump is not committed yet.
        command
            .env("CARGO_TERM_COLOR", "never")
            .read()
            .map(drop)
            .map_err(|said| {
                let said = said.to_string();
                anyhow!("{}", &said[said.find("error").unwrap_or(0)..])
            })
    }

    pub fn upload(&self) -> Result<Answer> {
        let failure = process::run_and_record(&mut self.command("publish")?)?;
        Ok(failure.map_or(Answer::Accepted, |printed| {
            Answer::to_failed_upload(&printed)
        }))
    }

    fn command(&self, step: &str) -> Result<Command> {
        let overrides = self.overrides(step)?.to_string();
        let mut command = process::command(&self.program, self.project.checkout.folder());
        command
            .args(["release", step, "--execute", "--no-confirm", "--config"])
            .arg(self.scratch.write("overrides.toml", &overrides)?);
        self.scratch
            .aim(&mut command, &self.scratch.path("Cargo.toml"));
        Ok(command)
    }

    /// What this run lays over release.toml, and over any personal cargo-release settings.
    fn overrides(&self, step: &str) -> Result<DocumentMut> {
        let project = self.project;
        let mut config = DocumentMut::new();
        config["allow-branch"] = value(Array::from_iter([&project.settings.branch]));
        config["push-remote"] = value(&project.remote);
        config["registry"] = value(&project.registry.name);
        config["tag"] = value(true);
        config["publish"] = value(true);
        // With this on, every step would fetch, only to warn of what xtask has checked.
        config["push"] = value(step == "push");
        if step == "replace" {
            config[REPLACEMENTS] = Item::ArrayOfTables(self.replacements()?);
        }
        Ok(config)
    }

    /// release.toml's replacements, with those for the crate's README repeated for every page
    /// that names the crate: cargo-release takes no patterns for files.
    fn replacements(&self) -> Result<ArrayOfTables> {
        let search = ["grep", "--no-color", "-I", "-l", "-z", "-F", CRATE, "--"];
        let found = (self.scratch.repo.git(search))
            .args(["*README.md", "docs/*.md", &format!("{CRATE}/src/lib.rs")])
            .attempt()?;
        let pages = String::from_utf8_lossy(&found.stdout);

        let mut file = read_toml(&self.scratch.path("release.toml"))?;
        let listed = file.remove(REPLACEMENTS);
        let listed = listed.and_then(|item| item.into_array_of_tables().ok());
        let mut rules = ArrayOfTables::new();
        for mut rule in listed.into_iter().flatten() {
            if rule.get("file").and_then(Item::as_str) != Some("README.md") {
                rules.push(rule);
                continue;
            }
            for page in pages.split_terminator('\0') {
                rule["file"] = value(format!("../{page}"));
                rules.push(rule.clone());
            }
        }
        Ok(rules)
    }
}
