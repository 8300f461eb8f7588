//! `cargo install nqueens-core` alone installs nothing, so every instruction must be whole.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const WHOLE: &str = "cargo install nqueens-core --features cli";

/// Checks an unpacked package, and the README of the checkout at `root`.
pub fn check(package: &Path, root: &Path) -> Result<()> {
    let (readme, manifest) = (package.join("README.md"), package.join("Cargo.toml"));
    // crates.io suggests the short command beside these two, and `cargo info` shows the second.
    for page in [&readme, &manifest] {
        let says_it = fs::read_to_string(page)?.contains(WHOLE);
        ensure!(says_it, "{} does not say `{WHOLE}`", page.display());
    }
    let mut pages = vec![readme, package.join("src/lib.rs"), root.join("README.md")];
    for entry in fs::read_dir(package.join("docs"))? {
        pages.push(entry?.path());
    }
    for page in pages {
        let name = page.display();
        let text = fs::read_to_string(&page).with_context(|| format!("cannot read {name}"))?;
        let partial = partial_commands(&text);
        ensure!(
            partial.is_empty(),
            "{name} lacks `--features cli` in {partial:?}"
        );
    }
    Ok(())
}

fn partial_commands(text: &str) -> Vec<&str> {
    let commands = text.match_indices("cargo install");
    commands
        .filter_map(|(start, _)| text[start..].split(['\n', '`', '#']).next())
        .filter(|command| command.contains("nqueens-core") && !command.contains("--features cli"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flag_must_be_in_the_command_itself() {
        let text = format!(
            "{WHOLE}\ncargo install cargo-fuzz\n\
             `cargo install nqueens-core` with `--features cli`\n\
             cargo install --path nqueens-core"
        );
        let expected = [
            "cargo install nqueens-core",
            "cargo install --path nqueens-core",
        ];
        assert_eq!(partial_commands(&text), expected);
    }
}
