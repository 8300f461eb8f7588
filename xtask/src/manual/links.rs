//! The links of the packaged README, which is the crate's page on crates.io and on docs.rs.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Options, Parser, Tag};

/// Where docs.rs shows the files of the package.
const PACKAGED_FILES: &str = "https://docs.rs/crate/nqueens-core/latest/source/";
/// Where it shows the pages that the package's build script makes into modules.
const GUIDE: &str = "https://docs.rs/nqueens-core/latest/nqueens_core/guide/";

/// Refuses an unpacked package that lacks a file or a guide module which its README links to.
pub fn check_package(package: &Path) -> Result<()> {
    for link in in_readme(package) {
        let link = link.split('#').next().unwrap_or_default();
        if let Some(file) = link.strip_prefix(PACKAGED_FILES) {
            require_file(package, file)?;
        } else if let Some(path) = link.strip_prefix(GUIDE) {
            let module = path.trim_end_matches("index.html").trim_end_matches('/');
            if !module.is_empty() {
                require_guide_module(package, module)?;
            }
        }
    }
    Ok(())
}

/// The build script lists the guide's pages, and writes a page's `-` as `_`.
fn require_guide_module(package: &Path, module: &str) -> Result<()> {
    let script = fs::read_to_string(package.join("build.rs")).unwrap_or_default();
    let page = module.replace('_', "-");
    ensure!(
        !module.contains('-') && script.contains(&format!("\"{page}\"")),
        "the README links to the module `guide::{module}`, which build.rs does not make"
    );
    require_file(package, &format!("docs/{page}.md"))
}

fn require_file(package: &Path, file: &str) -> Result<()> {
    ensure!(
        package.join(file).exists(),
        "the README links to {file}, which the package lacks. The crate's `docs` is a symbolic \
         link: on Windows, clone with `git clone -c core.symlinks=true`"
    );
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

    #[test]
    fn a_guide_link_needs_its_page_both_listed_and_packaged() -> Result<()> {
        let package = tempfile::tempdir()?;
        let write = |file, text: &str| fs::write(package.path().join(file), text);
        fs::create_dir(package.path().join("docs"))?;
        write("build.rs", r#"["exact-search", "absent"]"#)?;
        write("docs/exact-search.md", "")?;
        write("docs/unlisted.md", "")?;
        for (path, exists) in [
            ("", true),
            ("exact_search/", true),
            ("exact_search/index.html#limits", true),
            ("exact-search/", false),
            ("absent/", false),
            ("unlisted/", false),
        ] {
            write("README.md", &format!("[Page]({GUIDE}{path})"))?;
            assert_eq!(check_package(package.path()).is_ok(), exists, "{path}");
        }
        Ok(())
    }
}
