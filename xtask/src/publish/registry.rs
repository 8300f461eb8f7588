//! The registry, as cargo sees it.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::cargo_config::{CargoConfig, variable};
use super::index::{self, Entry};
use super::layout::CRATE;
use super::process::{self, Explain, Run};

const CRATES_IO: &str = "crates-io";
const CRATES_IO_INDEX: &str = "sparse+https://index.crates.io/";

pub struct Registry {
    pub name: String,
    pub index_hash: String,
    index: String,
    config: CargoConfig,
}

impl Registry {
    /// The `chosen` registry, or else the one that `cargo publish` would pick. `allowed` is the
    /// manifest's `publish` list.
    pub fn choose(chosen: Option<String>, allowed: &Value, config: CargoConfig) -> Result<Self> {
        let only_allowed = || match allowed.as_array()?.as_slice() {
            [only] => only.as_str().map(str::to_owned),
            _ => None,
        };
        let name = chosen
            .or_else(|| config.get("registry.default"))
            .or_else(only_allowed)
            .unwrap_or(CRATES_IO.to_owned());
        Self::named(name, config)
    }

    /// Another registry of the same configuration.
    pub fn other(&self, name: &str) -> Result<Self> {
        Self::named(name.to_owned(), self.config.clone())
    }

    fn named(name: String, config: CargoConfig) -> Result<Self> {
        let key = format!("registries.{name}.index");
        let index = match name.as_str() {
            CRATES_IO => CRATES_IO_INDEX.to_owned(),
            _ => config.get(&key).with_context(|| {
                format!(
                    "cargo knows no registry `{name}`: set `{key}` in its configuration, or {}",
                    variable(&key)
                )
            })?,
        };
        ensure!(
            config.get("net.offline").as_deref() != Some("true"),
            "cargo is set to work offline, so it cannot see the registry: unset `net.offline` and \
             CARGO_NET_OFFLINE"
        );
        Ok(Self {
            name,
            index_hash: index::hash(&index, config.folder())?,
            index,
            config,
        })
    }

    /// Refuses when cargo certainly has no token. A credential provider is trusted to have one.
    pub fn require_token(&self) -> Result<()> {
        let (name, token) = (&self.name, self.key("token"));
        let has_provider = self.providers().iter().any(|each| each != "cargo:token");
        ensure!(
            self.config.get(&token).is_some() || has_provider,
            "cargo has no token for the registry `{name}`: run `cargo login --registry {name}`, \
             or set {}",
            variable(&token)
        );
        Ok(())
    }

    /// Every version that was ever published. No answer is an error, never an empty list.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        index::entries(&self.index, &self.config, || self.token()).explain(format!(
            "cannot tell whether the registry `{}` has a release of {CRATE}: check the connection \
             and the address of its index, and run this again",
            self.name
        ))
    }

    /// For an index that cannot be read without one.
    fn token(&self) -> Result<String> {
        let key = self.key("token");
        if let Some(token) = self.config.get(&key) {
            return Ok(token);
        }
        // A provider is one string, or a list of its words.
        let providers = self.providers();
        let mut words = providers.iter().flat_map(|each| each.split_whitespace());
        words.find(|&word| word == "cargo:token-from-stdout");
        let program = words
            .next()
            .with_context(|| format!("it needs a token to be read: set {}", variable(&key)))?;
        process::command(program, self.config.folder())
            .args(words.take_while(|word| !word.starts_with("cargo:")))
            .env("CARGO_REGISTRY_INDEX_URL", &self.index)
            .env("CARGO_REGISTRY_NAME_OPT", &self.name)
            .read()
    }

    fn providers(&self) -> Vec<String> {
        let own = self.config.values(&self.key("credential-provider"));
        match own.is_empty() {
            true => self.config.values("registry.global-credential-providers"),
            false => own,
        }
    }

    /// One of this registry's keys in cargo's configuration.
    fn key(&self, last_part: &str) -> String {
        match self.name.as_str() {
            CRATES_IO => format!("registry.{last_part}"),
            name => format!("registries.{name}.{last_part}"),
        }
    }
}
