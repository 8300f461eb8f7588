//! Pinned programs from crates.io, built once into the tool cache.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::console::timed;
use crate::workspace;

pub struct Tool {
    pub name: &'static str,
    pub version: &'static str,
    pub install_flags: &'static [&'static str],
    /// What building it takes, for the message when that fails.
    pub needs: &'static str,
}

pub const CARGO_RELEASE: Tool = Tool {
    name: "cargo-release",
    version: "1.1.6",
    // Its default features build an OpenSSL that it never uses, which takes Perl and Make.
    install_flags: &["--no-default-features", "--features", "vendored-libgit2"],
    needs: "Rust 1.92 or later and a C compiler",
};

pub const SEMVER_CHECKS: Tool = Tool {
    name: "cargo-semver-checks",
    version: "0.51.0",
    install_flags: &[],
    needs: "Rust 1.93 or later and a C compiler",
};

/// The tools run for seconds, so they are built the quickest way. The settings for dependencies
/// overrule cargo-semver-checks' manifest, which would optimise them even in a debug build.
const QUICK_BUILD: [&str; 5] = [
    "--debug",
    "--config=profile.dev.debug=false",
    "--config=profile.dev.debug-assertions=false",
    "--config=profile.dev.package.'*'.debug-assertions=false",
    "--config=profile.dev.package.'*'.opt-level=0",
];

impl Tool {
    /// The program's path, after installing it if it is missing.
    pub fn ensure(&self) -> Result<PathBuf> {
        let Self { name, version, .. } = self;
        let folder = workspace::cache_dir()?.join(format!("{name}-{version}"));
        let program = folder.join(format!("bin/{name}{}", env::consts::EXE_SUFFIX));
        if !program.is_file() {
            let doing = format!(
                "Installing {name} {version} into {}. This takes a few minutes, once",
                folder.display()
            );
            timed(doing, || self.install(&folder, &program))?;
        }
        Ok(program)
    }

    fn install(&self, folder: &Path, program: &Path) -> Result<()> {
        let Self { name, version, .. } = self;
        // The registry is named because `registry.default` may be the one being published to.
        let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["install", name, "--version", version])
            .args(["--registry", "crates-io", "--locked"])
            .args(QUICK_BUILD)
            .args(self.install_flags)
            .arg("--root")
            .arg(folder)
            .status()
            .context("cannot run cargo")?;
        ensure!(
            status.success() && program.is_file(),
            "cannot install {name} {version}, which needs crates.io, {}",
            self.needs
        );
        Ok(())
    }
}
