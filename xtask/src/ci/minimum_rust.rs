//! Proves the manifest's `rust-version` by compiling with that very Rust.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::ending::Ending;
use crate::conda::Environment;

const VERSION: &str = env!("CARGO_PKG_RUST_VERSION");

pub fn check(sh: &Shell) -> Result<Ending> {
    let Some(bin) = from_rustup(sh).map_or_else(|| from_conda(sh), |bin| Ok(Some(bin)))? else {
        let reason = format!("neither rustup nor micromamba could supply Rust {VERSION}");
        return Ok(Ending::NotRun(reason));
    };
    cmd!(
        sh,
        "{bin}/cargo check --locked --workspace --all-targets --features nqueens-core/cli"
    )
    .env("RUSTC", bin.join("rustc"))
    .env("CARGO_TARGET_DIR", "target/minimum-rust")
    .run()?;
    Ok(Ending::Passed)
}

/// The folder of that version's `cargo` and `rustc`.
fn from_rustup(sh: &Shell) -> Option<PathBuf> {
    let find = || {
        cmd!(sh, "rustup which cargo --toolchain {VERSION}")
            .ignore_stderr()
            .read()
            .ok()
    };
    let install = || {
        cmd!(
            sh,
            "rustup toolchain install {VERSION} --profile minimal --no-self-update"
        )
        .run()
        .ok()
    };
    let cargo = find().or_else(|| install().and_then(|()| find()))?;
    Some(PathBuf::from(cargo).parent()?.to_owned())
}

fn from_conda(sh: &Shell) -> Result<Option<PathBuf>> {
    let rust = Environment::named(&format!("rust-{VERSION}"))?;
    let is_there = rust.ensure(sh, &[format!("rust={VERSION}")])?;
    Ok(is_there.then(|| rust.bin()))
}
