//! Reads cargo's configuration, which stable cargo has no command to print.
//!
//! The crate cargo-config2 (0.1.49) reads neither `include` nor the credentials file. To miss an
//! included `registry.default` is to publish to crates.io.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use toml_edit::{DocumentMut, Value};

use super::settings::read_toml;

const MAX_INCLUDE_DEPTH: usize = 16;

#[derive(Clone)]
pub struct CargoConfig {
    folder: PathBuf,
    /// The files that apply in `folder`, the strongest first.
    files: Vec<DocumentMut>,
}

impl CargoConfig {
    pub fn load(folder: &Path) -> Result<Self> {
        let home = env::var_os("CARGO_HOME")
            .filter(|home| !home.is_empty())
            .map(|home| folder.join(home))
            .or_else(|| Some(env::home_dir()?.join(".cargo")));
        let credentials = home.iter().map(|home| home.join("credentials"));
        let local = folder.ancestors().map(|each| each.join(".cargo/config"));
        let global = home.iter().map(|home| home.join("config"));

        let mut config = Self {
            folder: folder.to_owned(),
            files: Vec::new(),
        };
        for bare in credentials.chain(local).chain(global) {
            let names = [bare.clone(), bare.with_extension("toml")];
            if let Some(path) = names.iter().find(|path| path.is_file()) {
                config.add(path, 0)?;
            }
        }
        Ok(config)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn add(&mut self, path: &Path, depth: usize) -> Result<()> {
        ensure!(
            depth < MAX_INCLUDE_DEPTH,
            "{} includes itself",
            path.display()
        );
        let file = read_toml(path)?;
        let includes = file.get("include").cloned();
        self.files.push(file);
        let includes = includes.and_then(|item| item.into_value().ok());
        let entries = includes.iter().filter_map(Value::as_array).flatten();
        let included: Vec<_> = entries
            .filter_map(|entry| match entry.as_inline_table() {
                Some(table) => table.get("path")?.as_str(),
                None => entry.as_str(),
            })
            .filter_map(|name| Some(path.parent()?.join(name)))
            .filter(|path| path.is_file())
            .collect();
        included
            .iter()
            .rev()
            .try_for_each(|path| self.add(path, depth + 1))
    }

    /// The values of a dotted key, the strongest first, with lists flattened.
    pub fn values(&self, key: &str) -> Vec<String> {
        let mut values: Vec<_> = env::var(variable(key)).into_iter().collect();
        for file in &self.files {
            let item = key
                .split('.')
                .try_fold(file.as_item(), |item, part| item.get(part));
            match item.and_then(|item| item.as_value()) {
                Some(Value::String(text)) => values.push(text.value().clone()),
                Some(Value::Boolean(flag)) => values.push(flag.value().to_string()),
                Some(Value::Integer(number)) => values.push(number.value().to_string()),
                Some(Value::Array(list)) => {
                    values.extend(list.iter().filter_map(Value::as_str).map(str::to_owned));
                }
                _ => {}
            }
        }
        values
    }

    /// The value in force, unless it is empty.
    pub fn get(&self, key: &str) -> Option<String> {
        let strongest = self.values(key).into_iter().next();
        strongest.filter(|value| !value.trim().is_empty())
    }
}

/// The environment variable that sets a dotted key.
pub fn variable(key: &str) -> String {
    format!("CARGO_{}", key.to_uppercase().replace(['.', '-'], "_"))
}
