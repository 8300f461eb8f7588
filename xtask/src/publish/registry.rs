//! The registry, as cargo sees it.

use anyhow::{Result, bail, ensure};
use semver::Version;
use serde_json::Value;

use super::CRATE;
use super::cargo_config::{CargoConfig, variable};
use super::process::{Explain, Run};
use super::scratch::Scratch;

const CRATES_IO: &str = "crates-io";

pub struct Registry {
    pub name: String,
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
        let index = format!("registries.{name}.index");
        ensure!(
            name == CRATES_IO || config.get(&index).is_some(),
            "cargo knows no registry `{name}`: set `{index}` in its configuration, or {}",
            variable(&index)
        );
        ensure!(
            config.get("net.offline").as_deref() != Some("true"),
            "cargo is set to work offline, so it cannot see the registry: unset `net.offline` and \
             CARGO_NET_OFFLINE"
        );
        Ok(Self { name, config })
    }

    /// Refuses when cargo certainly has no token. A credential provider is trusted to have one.
    pub fn require_token(&self) -> Result<()> {
        let Self { name, config } = self;
        let table = match name.as_str() {
            CRATES_IO => "registry".to_owned(),
            _ => format!("registries.{name}"),
        };
        let mut providers = config.values(&format!("{table}.credential-provider"));
        if providers.is_empty() {
            providers = config.values("registry.global-credential-providers");
        }
        let token = format!("{table}.token");
        ensure!(
            config.get(&token).is_some() || providers.iter().any(|each| each != "cargo:token"),
            "cargo has no token for the registry `{name}`: run `cargo login --registry {name}`, \
             or set {}",
            variable(&token)
        );
        Ok(())
    }

    /// Whether `version` was ever published. No answer is an error, never a no.
    ///
    /// It asks the resolver rather than `cargo info`, to which a yanked version looks like one
    /// that was never uploaded.
    pub fn has(&self, version: &Version, scratch: &Scratch) -> Result<bool> {
        let name = &self.name;
        let quoted_name = toml_edit::Value::from(name);
        let manifest = format!(
            "workspace = {{}}\n\
             package = {{ name = 'probe', edition = '2021' }}\n\
             lib = {{ path = 'lib.rs' }}\n\
             dependencies.{CRATE} = {{ version = '={version}', registry = {quoted_name} }}\n"
        );
        let manifest = scratch.write("Cargo.toml", &manifest)?;
        let answer = scratch
            .cargo_on(&manifest, ["generate-lockfile", "--color=never"])
            .read();
        let answer = match answer {
            Ok(_) => Ok(true),
            Err(complaint) => interpret(&complaint.to_string(), version),
        };
        answer.explain(format!(
            "cannot tell whether the registry `{name}` has {CRATE} {version}: check the \
             connection and run this again"
        ))
    }
}

fn interpret(complaint: &str, version: &Version) -> Result<bool> {
    let no_version = format!("failed to select a version for the requirement `{CRATE} = ");
    let no_crate = [
        format!("no matching package named `{CRATE}`"),
        format!("searched package name: `{CRATE}`"),
    ];
    if complaint.contains(&no_version) {
        let lists_it = complaint.contains(&format!("version {version} is yanked"));
        Ok(lists_it)
    } else if no_crate.iter().any(|phrase| complaint.contains(phrase)) {
        Ok(false)
    } else {
        bail!("{complaint}")
    }
}
