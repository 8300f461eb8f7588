//! The links of the packaged README, which is the crate's page on crates.io and on docs.rs.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Options, Parser, Tag};

/// Where docs.rs shows the files of the package.
const PACKAGED_FILES: &str = "https://docs.rs/crate/nqueens-core/latest/source/";

/// Refuses an unpacked package that lacks a file which its README links to.
pub fn check_package(package: &Path) -> Result<()> {
    for link in in_readme(package) {
        if let Some(file) = link.strip_prefix(PACKAGED_FILES) {
            ensure!(
                package.join(file).exists(),
                "the README links to {file}, which the package lacks. The crate's `docs` is a \
                 symbolic link: on Windows, clone with `git clone -c core.symlinks=true`"
            );
        }
    }
    Ok(())
}

pub fn in_readme(package: &Path) -> Vec<String> {
    let readme = fs::read_to_string(package.join("README.md")).unwrap_or_default();
    Parser::new_ext(&readme, Options::ENABLE_TABLES)
        .filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(dest_url.into_string())
            }
            _ => None,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_to_a_file_that_is_not_packaged_is_refused() -> Result<()> {
        let package = tempfile::tempdir()?;
        let readme = format!("| Page |\n|---|\n| [Flags]({PACKAGED_FILES}cli.md) |\n");
        fs::write(package.path().join("README.md"), readme)?;
        assert!(check_package(package.path()).is_err());
        fs::write(package.path().join("cli.md"), "")?;
        check_package(package.path())
    }
}
