//! The files of the site: the demo's assets, three wasm modules and their glue.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::layout::{self, Files, INDEX};
use super::toolchain::Toolchain;
use crate::workspace;

const PAGE_MODULE: &str = "page_bg.wasm";

/// Each file's contents, by path.
pub struct Site(pub Files);

impl Site {
    pub fn build(toolchain: &Toolchain) -> Result<Self> {
        let root = workspace::root()?;
        let sh = Shell::new()?;
        sh.change_dir(&root);
        let glue = tempfile::tempdir()?;
        let glue = glue.path();
        for wasm in toolchain.build()? {
            cmd!(sh, "cargo run --package xtask --features bindgen")
                .args(["--bin", "bindgen", "--"])
                .args([&wasm, glue])
                .quiet()
                .run()?;
        }
        let mut files = Files::new();
        for folder in [&root.join("nqueens-demo/assets"), glue] {
            for file in sh.read_dir(folder)? {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                if !name.starts_with('.') {
                    files.insert(name.into_owned(), sh.read_binary_file(&file)?);
                }
            }
        }
        layout::join_style_sheets(&mut files)?;
        layout::arrange(files).map(Self)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let earlier = versions_in(folder)?;
        // The first release had no version folders.
        let holds_demo = !earlier.is_empty() || folder.join(PAGE_MODULE).exists();
        for (name, contents) in &self.0 {
            let file = folder.join(name);
            let is_foreign = fs::read(&file).is_ok_and(|old| !holds_demo && old != *contents);
            ensure!(
                !is_foreign,
                "{} is not the demo's and would be overwritten: choose another --out",
                file.display()
            );
        }
        // In order of name, so a folder that is being served has the files before their index.
        for (name, contents) in &self.0 {
            let file = folder.join(name);
            prepare_folder(file.parent().unwrap_or(folder))?;
            fs::write(&file, contents)
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        for version in earlier {
            let is_this = |name: &String| folder.join(name) == version.join(INDEX);
            if !self.0.keys().any(is_this) {
                fs::remove_dir_all(version)?;
            }
        }
        Ok(())
    }
}

/// The version folders that earlier runs wrote.
fn versions_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_version = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        layout::is_version_folder(&name) && path.join(PAGE_MODULE).exists()
    };
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    Ok(paths.filter(is_version).collect())
}

pub fn prepare_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(wasm: &str) -> Site {
        Site(layout::tests::arranged(wasm))
    }

    #[test]
    fn an_earlier_demo_is_replaced_and_other_files_stay() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let folder = folder.path();
        fs::create_dir(folder.join("app-0123456789abcdef"))?;
        let mine = ["CNAME", "app-0123456789abcdef/notes"].map(|name| folder.join(name));
        for file in &mine {
            fs::write(file, "mine")?;
        }
        for wasm in ["old", "new", "new"] {
            site(wasm).write(folder)?;
            assert_eq!(versions_in(folder)?.len(), 1);
            for (name, contents) in site(wasm).0 {
                assert_eq!(fs::read(folder.join(name))?, contents);
            }
        }
        assert!(mine.iter().all(|file| file.exists()));
        Ok(())
    }

    #[test]
    fn the_first_release_is_replaced() -> Result<()> {
        let folder = tempfile::tempdir()?;
        for name in [INDEX, PAGE_MODULE] {
            fs::write(folder.path().join(name), "old")?;
        }
        site("new").write(folder.path())?;
        assert_eq!(fs::read(folder.path().join(INDEX))?, site("new").0[INDEX]);
        Ok(())
    }

    #[test]
    fn another_site_is_not_overwritten() -> Result<()> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("index.html"), "mine")?;
        let error = site("new").write(folder.path()).unwrap_err();
        assert!(error.to_string().contains("index.html is not the demo's"));
        assert_eq!(fs::read(folder.path().join("index.html"))?, b"mine");
        assert_eq!(fs::read_dir(folder.path())?.count(), 1);
        Ok(())
    }
}
