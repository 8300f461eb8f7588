//! Compiles the library, the command, xtask and their tests for Windows and macOS.
//! Nothing is linked.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::ending::Ending;
use crate::conda::Environment;

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
const CONDA_RUST: &str = "1.96.0";

pub fn check(sh: &Shell) -> Result<Ending> {
    let conda = Environment::named(&format!("rust-platforms-{CONDA_RUST}"))?;
    let rustup = cmd!(sh, "rustup target add").args(TARGETS);
    let check = if !conda.is_installed() && rustup.run().is_ok() {
        cmd!(sh, "cargo check")
    } else {
        let mut packages = vec![format!("rust={CONDA_RUST}")];
        packages.extend(TARGETS.map(|target| format!("rust-std-{target}={CONDA_RUST}")));
        if !conda.ensure(sh, &packages)? {
            let reason = "neither rustup nor micromamba could supply the targets";
            return Ok(Ending::NotRun(reason.into()));
        }
        let bin = conda.bin();
        cmd!(sh, "{bin}/cargo check").env("RUSTC", bin.join("rustc"))
    };
    check
        .args([
            "--locked",
            "--package=nqueens-core",
            "--package=xtask",
            "--features=nqueens-core/cli",
            "--all-targets",
        ])
        .args(TARGETS.map(|target| format!("--target={target}")))
        .env("CARGO_TARGET_DIR", "target/platforms")
        .run()?;
    Ok(Ending::Passed)
}
