//! Keeps the manual true: runs its commands and Rust snippets, and follows the package's links.

mod commands;
pub mod links;
mod page;
mod snippets;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use page::Page;

pub fn check(sh: &Shell) -> Result<()> {
    let mut paths = sh.read_dir("docs")?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.extend(["README.md", "nqueens-core/README.md"].map(|path| sh.current_dir().join(path)));
    let pages: Vec<_> = paths
        .iter()
        .map(|path| Page::read(sh, path))
        .collect::<Result<_>>()?;

    // With the examples, every crate has the features that `cargo test` gave it: none is rebuilt.
    let messages = cmd!(sh, "cargo build --bin nqueens --examples")
        .arg("--message-format=json-render-diagnostics")
        .read()?;
    let nqueens = artifact(&messages, "nqueens")?;
    let library = artifact(&messages, "nqueens_core")?;

    let mut failures = snippets::run(sh, &pages, &library)?;
    for page in &pages {
        failures.extend(commands::run(page, &nqueens)?);
    }
    ensure!(
        failures.is_empty(),
        "the manual is wrong, or breaks the rules in docs/checks.md\n\n{}",
        failures.join("\n\n")
    );
    Ok(())
}

/// The file that cargo built for a target.
fn artifact(messages: &str, target: &str) -> Result<PathBuf> {
    let messages = messages
        .lines()
        .filter_map(|line| line.parse::<Value>().ok());
    messages
        .filter(|message| message["target"]["name"] == target)
        .find_map(|message| Some(message["filenames"][0].as_str()?.into()))
        .with_context(|| format!("cargo built no {target}"))
}
