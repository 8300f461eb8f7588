//! A cargo that can build for wasm: the user's own if possible, otherwise conda-forge's.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::system::find_program;
use crate::workspace;

const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
/// The page is built for size, as the `web` profile says, and the worker for speed.
const WORKER_FLAGS: &str = "-Ctarget-feature=+simd128\x1f-Copt-level=3";

pub struct Toolchain {
    sh: Shell,
    cargo: PathBuf,
    target_dir: PathBuf,
}

impl Toolchain {
    pub fn get() -> Result<Self> {
        let sh = Shell::new()?;
        sh.change_dir(workspace::root()?);
        let metadata = cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?;
        let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
        let target_dir = metadata["target_directory"].as_str();
        let target_dir = PathBuf::from(target_dir.context("cargo names no target folder")?);

        let conda = workspace::cache_dir()?.join(format!("rust-wasm-{CONDA_RUST}"));
        let use_own = has_target(&sh) || (!is_installed(&conda) && add_target(&sh));
        if use_own {
            let cargo = "cargo".into();
            return Ok(Self {
                sh,
                cargo,
                target_dir,
            });
        }
        install_from_conda(&sh, &conda)?;
        // Cargo finds rustc and clippy through PATH, and they must be the ones with the target.
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [conda.join("bin")].into_iter();
        sh.set_var(
            "PATH",
            env::join_paths(folders.chain(env::split_paths(&path)))?,
        );
        sh.set_var("RUSTC", conda.join("bin/rustc"));
        sh.set_var("CARGO", conda.join("bin/cargo"));
        Ok(Self {
            sh,
            cargo: conda.join("bin/cargo"),
            target_dir: target_dir.join("web-conda"),
        })
    }

    /// Builds the page and the worker, and gives their wasm files.
    pub fn build(&self) -> Result<[PathBuf; 2]> {
        self.cargo("build", "").args(["--bin", "page"]).run()?;
        self.cargo("build", WORKER_FLAGS)
            .args(["--bin", "worker", "--no-default-features"])
            .run()?;
        let folder = self.target_dir.join(TARGET).join("web");
        Ok(["page.wasm", "worker.wasm"].map(|name| folder.join(name)))
    }

    /// Lints the demo and the core as the worker sees it, SIMD included.
    pub fn clippy(&self) -> Result<()> {
        let clippy = self.cargo("clippy", WORKER_FLAGS);
        Ok(clippy.args(["--", "-D", "warnings"]).run()?)
    }

    /// The flags replace the user's own, which are meant for the host.
    fn cargo(&self, command: &str, flags: &str) -> Cmd<'_> {
        let (cargo, target_dir) = (&self.cargo, &self.target_dir);
        cmd!(self.sh, "{cargo} {command} --package nqueens-demo")
            .args(["--target", TARGET, "--profile", "web"])
            .env("CARGO_TARGET_DIR", target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", flags)
    }
}

fn has_target(sh: &Shell) -> bool {
    let folder = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read();
    folder.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn add_target(sh: &Shell) -> bool {
    find_program(&["rustup"]).is_some()
        && cmd!(sh, "rustup target add {TARGET}").run().is_ok()
        && has_target(sh)
}

/// Written last, so that an interrupted installation is not taken for a whole one.
fn marker(conda: &Path) -> PathBuf {
    conda.join("installed")
}

fn is_installed(conda: &Path) -> bool {
    marker(conda).exists()
}

fn install_from_conda(sh: &Shell, conda: &Path) -> Result<()> {
    if is_installed(conda) {
        return Ok(());
    }
    let micromamba = find_program(&["micromamba"]).with_context(|| {
        format!(
            "the Rust target {TARGET} is missing: run `rustup target add {TARGET}`, \
             or put micromamba on PATH to get it from conda-forge"
        )
    })?;
    eprintln!("rustup could not add {TARGET}, so getting Rust {CONDA_RUST} from conda-forge");
    sh.remove_path(conda)?;
    cmd!(sh, "{micromamba} create --quiet --yes --prefix {conda}")
        .args(["--override-channels", "--channel", "conda-forge"])
        .arg(format!("rust={CONDA_RUST}"))
        .arg(format!("rust-std-{TARGET}={CONDA_RUST}"))
        .run()?;
    Ok(fs::write(marker(conda), "")?)
}
