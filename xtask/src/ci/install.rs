//! The command, installed as users install it, and run away from the checkout.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::instructions;
use crate::manual::links;

pub fn check(sh: &Shell) -> Result<()> {
    let root = sh.current_dir();
    // Its own target folder, so that the package can be found and dependencies are built once.
    let target = root.join("target/install");
    let packages = target.join("package");
    sh.remove_path(&packages)?;
    cmd!(
        sh,
        "cargo package -p nqueens-core --allow-dirty --no-verify --target-dir {target}"
    )
    .run()?;
    let is_archive = |file: &_| Path::extension(file).is_some_and(|extension| extension == "crate");
    let archive = sh
        .read_dir(&packages)?
        .into_iter()
        .find(|file| is_archive(file));
    let archive = archive.context("cargo package made no archive")?;

    let scratch = sh.create_temp_dir()?;
    let _outside = sh.push_dir(scratch.path());
    let package = sh.create_dir("package")?;
    cmd!(sh, "tar -xzf {archive} -C {package} --strip-components=1").run()?;
    for file in [
        "README.md",
        "CHANGELOG.md",
        "LICENSE-MIT",
        "LICENSE-APACHE",
        "examples/count.rs",
    ] {
        ensure!(package.join(file).is_file(), "the package lacks {file}");
    }
    instructions::check(&package, &root)?;
    links::check_package(&package)?;
    for link in links::in_readme(&package) {
        // crates.io would look for a relative link in a repository, which the manifest may not name.
        ensure!(
            link.starts_with("https://"),
            "the README's link to {link} is not absolute"
        );
    }
    install_and_count(sh, &target, &["--path", "package"])?;

    // A source archive has no repository to install from.
    if root.join(".git").exists() {
        cmd!(sh, "git clone --quiet {root} clone").run()?;
        let url = format!("file://{}", scratch.path().join("clone").display());
        install_and_count(sh, &target, &["--git", &url, "nqueens-core"])?;
    } else {
        eprintln!("This is no git checkout, so `cargo install --git` was not tried.");
    }
    Ok(())
}

fn install_and_count(sh: &Shell, target: &Path, source: &[&str]) -> Result<()> {
    let prefix = sh.create_temp_dir()?;
    let prefix = prefix.path();
    cmd!(
        sh,
        "cargo install {source...} --features cli --locked --debug --root {prefix}"
    )
    .env("CARGO_TARGET_DIR", target)
    .run()?;
    let count = cmd!(sh, "{prefix}/bin/nqueens count 8").read()?;
    ensure!(
        count == "92",
        "the installed command counted {count} for n=8"
    );
    Ok(())
}
