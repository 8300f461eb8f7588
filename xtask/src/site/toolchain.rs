//! A cargo that can build for wasm: the user's own if possible, otherwise conda-forge's.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::conda::Environment;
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

        let conda = Environment::named(&format!("rust-wasm-{CONDA_RUST}"))?;
        let use_own = has_target(&sh) || (!conda.is_installed() && add_target(&sh));
        if use_own {
            let cargo = "cargo".into();
            return Ok(Self {
                sh,
                cargo,
                target_dir,
            });
        }
        let packages =
            ["rust", &format!("rust-std-{TARGET}")].map(|name| format!("{name}={CONDA_RUST}"));
        ensure!(
            conda.ensure(&sh, &packages)?,
            "the Rust target {TARGET} is missing: run `rustup target add {TARGET}`, \
             or put micromamba on PATH to get it from conda-forge"
        );
        // Cargo finds rustc and clippy through PATH, and they must be the ones with the target.
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [conda.bin()].into_iter();
        sh.set_var(
            "PATH",
            env::join_paths(folders.chain(env::split_paths(&path)))?,
        );
        sh.set_var("RUSTC", conda.bin().join("rustc"));
        sh.set_var("CARGO", conda.bin().join("cargo"));
        Ok(Self {
            sh,
            cargo: conda.bin().join("cargo"),
            target_dir: target_dir.join("web-conda"),
        })
    }

    /// Builds the page's two modules and the worker, and gives their wasm files.
    pub fn build(&self) -> Result<[PathBuf; 3]> {
        self.cargo("build", "")
            .args(["--bin", "page", "--bin", "full_page"])
            .run()?;
        self.cargo("build", WORKER_FLAGS)
            .args(["--bin", "worker", "--no-default-features"])
            .run()?;
        let folder = self.target_dir.join(TARGET).join("web");
        Ok(["page.wasm", "full_page.wasm", "worker.wasm"].map(|name| folder.join(name)))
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
    which::which("rustup").is_ok()
        && cmd!(sh, "rustup target add {TARGET}").run().is_ok()
        && has_target(sh)
}
