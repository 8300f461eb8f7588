//! The files of the site: the demo's assets, two wasm modules and their glue, in one flat folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::Toolchain;
use crate::workspace;

/// Each file's contents, by name.
pub struct Site(pub BTreeMap<String, Vec<u8>>);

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
        let mut files = BTreeMap::new();
        for folder in [&root.join("nqueens-demo/assets"), glue] {
            for file in sh.read_dir(folder)? {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                if !name.starts_with('.') {
                    files.insert(name.into_owned(), sh.read_binary_file(&file)?);
                }
            }
        }
        Ok(Self(files))
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let holds_demo = folder.join("page_bg.wasm").exists();
        for (name, contents) in &self.0 {
            let file = folder.join(name);
            let is_foreign = fs::read(&file).is_ok_and(|old| !holds_demo && old != *contents);
            ensure!(
                !is_foreign,
                "{} is not the demo's and would be overwritten: choose another --out",
                file.display()
            );
        }
        for (name, contents) in &self.0 {
            let file = folder.join(name);
            fs::write(&file, contents)
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(())
    }
}

pub fn prepare_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(index: &str) -> Site {
        let files = [("index.html", index), ("page_bg.wasm", "wasm")];
        Site(files.map(|(name, text)| (name.into(), text.into())).into())
    }

    #[test]
    fn an_earlier_demo_is_replaced_and_other_files_stay() -> Result<()> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("CNAME"), "mine")?;
        site("old").write(folder.path())?;
        site("new").write(folder.path())?;
        assert_eq!(fs::read(folder.path().join("index.html"))?, b"new");
        assert_eq!(fs::read(folder.path().join("CNAME"))?, b"mine");
        Ok(())
    }

    #[test]
    fn another_site_is_not_overwritten() -> Result<()> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("index.html"), "mine")?;
        let error = site("new").write(folder.path()).unwrap_err();
        assert!(error.to_string().contains("index.html is not the demo's"));
        assert_eq!(fs::read(folder.path().join("index.html"))?, b"mine");
        assert!(!folder.path().join("page_bg.wasm").exists());
        Ok(())
    }
}
