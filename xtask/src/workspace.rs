//! Where things are: the workspace being worked on, and the cache of installed tools.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use xshell::{Shell, cmd};

/// The root of the workspace that holds the current folder.
pub fn root() -> Result<PathBuf> {
    let sh = Shell::new()?;
    let manifest = cmd!(
        sh,
        "cargo locate-project --workspace --message-format plain"
    )
    .read()
    .context("run this inside the nqueens workspace")?;
    let manifest = PathBuf::from(manifest);
    Ok(manifest
        .parent()
        .context("the manifest has no folder")?
        .to_owned())
}

/// Where installed tools are kept: outside `target/`, so that `cargo clean` spares them.
pub fn cache_dir() -> Result<PathBuf> {
    let folder = match env::var_os("NQUEENS_CACHE_DIR").filter(|value| !value.is_empty()) {
        Some(folder) => folder.into(),
        None => etcetera::choose_base_strategy()
            .context("there is no home folder to cache tools in: set NQUEENS_CACHE_DIR")?
            .cache_dir()
            .join("nqueens"),
    };
    Ok(std::path::absolute(folder)?)
}
