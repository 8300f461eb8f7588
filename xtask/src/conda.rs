//! Programs from conda-forge, such as the toolchains that rustup cannot supply.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::workspace;

/// A set of conda-forge's packages, in a folder of the tool cache.
pub struct Environment {
    prefix: PathBuf,
}

impl Environment {
    pub fn named(name: &str) -> Result<Self> {
        let prefix = workspace::cache_dir()?.join(name);
        Ok(Self { prefix })
    }

    /// The folder of its programs.
    pub fn bin(&self) -> PathBuf {
        self.prefix.join("bin")
    }

    pub fn is_installed(&self) -> bool {
        self.marker().exists()
    }

    /// Installs the packages unless they are there. False means that micromamba is missing.
    pub fn ensure(&self, sh: &Shell, packages: &[String]) -> Result<bool> {
        if self.is_installed() {
            return Ok(true);
        }
        let Ok(micromamba) = which::which("micromamba") else {
            return Ok(false);
        };
        eprintln!("Getting {} from conda-forge", packages.join(" and "));
        let prefix = &self.prefix;
        sh.remove_path(prefix)?;
        cmd!(sh, "{micromamba} create --quiet --yes --prefix {prefix}")
            .args(["--override-channels", "--channel", "conda-forge"])
            .args(packages)
            .run()?;
        sh.write_file(self.marker(), "")?;
        Ok(true)
    }

    /// Written last, so that an interrupted installation is not taken for a whole one.
    fn marker(&self) -> PathBuf {
        self.prefix.join("installed")
    }
}
