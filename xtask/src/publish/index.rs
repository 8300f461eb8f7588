//! Reads the crate's file in a registry's own index, which lists every version ever uploaded.
//!
//! Cargo cannot be asked instead: it would read a mirror that replaces the registry, and it fails
//! on a version that is yanked or has a yanked dependency. The crate tame-index (0.28) fetches
//! nothing itself, so it would replace only the reading of two fields.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use semver::Version;
use serde_json::Value;

use super::cargo_config::CargoConfig;
use super::git::Repo;
use super::layout::CRATE;
use super::process::{self, Run};
use crate::console::say;

/// The default of cargo's `net.retry`.
const RETRIES: u32 = 3;
/// Three such pauses outlast the ten seconds for which a CDN keeps serving an error.
const RETRY_SECONDS: u64 = 4;

pub struct Entry {
    pub version: Version,
    pub yanked: bool,
}

impl Entry {
    /// Registries ignore build metadata.
    pub fn is(&self, version: &Version) -> bool {
        self.version.cmp_precedence(version).is_eq()
    }
}

/// Identifies an index without giving away its address, which may hold a secret.
pub fn hash(address: &str, checkout: &Path) -> Result<String> {
    process::command("git", checkout)
        .args(["hash-object", "--stdin"])
        .stdin(process::input(address.trim_end_matches('/'))?)
        .read()
}

/// `address` is as cargo's configuration spells it. `token` is called only for a private index.
pub fn entries(
    address: &str,
    config: &CargoConfig,
    token: impl Fn() -> Result<String>,
) -> Result<Vec<Entry>> {
    let file = format!("{}/{}/{CRATE}", &CRATE[..2], &CRATE[2..4]);
    let text = match address.strip_prefix("sparse+") {
        Some(url) => over_http(url.trim_end_matches('/'), &file, config, token)?,
        None => over_git(address, &file, retries(config))?,
    };
    let entry = |line: &str| {
        let entry: Value = line.parse().ok()?;
        Some(Entry {
            version: entry["vers"].as_str()?.parse().ok()?,
            yanked: entry["yanked"] == true,
        })
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let entries: Option<_> = lines.map(entry).collect();
    entries.with_context(|| format!("its {file} is not a list of versions"))
}

fn over_http(
    url: &str,
    file: &str,
    config: &CargoConfig,
    token: impl Fn() -> Result<String>,
) -> Result<String> {
    // Without this file, a wrong address would pass for a registry that lacks the crate.
    let is_private = match get(&format!("{url}/config.json"), None, config)? {
        (200, about) => about.parse::<Value>()?["auth-required"] == true,
        (401, _) => true,
        (status, _) => bail!("its config.json gave HTTP status {status}"),
    };
    let token = is_private.then(token).transpose()?;
    match get(&format!("{url}/{file}"), token, config)? {
        (200, text) => Ok(text),
        (404 | 410 | 451, _) => Ok(String::new()),
        (status, _) => bail!("its {file} gave HTTP status {status}"),
    }
}

fn retries(config: &CargoConfig) -> u32 {
    let configured = config.get("net.retry").and_then(|text| text.parse().ok());
    configured.unwrap_or(RETRIES)
}

/// The status and the body. Cargo is built on curl, so proxies and certificates work alike.
fn get(url: &str, token: Option<String>, config: &CargoConfig) -> Result<(u16, String)> {
    let authorization = token.map(|token| format!("Authorization: {token}\n"));
    let headers = "Cache-Control: no-cache\n".to_owned() + &authorization.unwrap_or_default();
    // Curl empties a file before it tries again, which it cannot do with its standard output.
    let folder = tempfile::tempdir()?;
    let body = folder.path().join("body");
    fs::write(&body, "")?;

    let mut curl = process::command("curl", config.folder());
    curl.args(["--disable", "--silent", "--show-error", "--location"])
        .args(["--max-time", "60", "--header", "@-"])
        // After a broken connection, a 429 or an outage's 5xx. `Retry-After` sets the pause.
        .args([
            "--retry",
            &retries(config).to_string(),
            "--retry-all-errors",
        ])
        .args(["--retry-delay", &RETRY_SECONDS.to_string()])
        .args(["--retry-max-time", "120"])
        .args(["--write-out", "%{http_code}", "--url", url, "--output"])
        .arg(&body);
    let checkout = Repo::at(config.folder().to_owned());
    let proxy_of_git = || checkout.git(["config", "http.proxy"]).read().ok();
    if let Some(proxy) = config.get("http.proxy").or_else(proxy_of_git) {
        curl.args(["--proxy", &proxy]);
    }
    if let Some(certificates) = config.get("http.cainfo") {
        curl.args(["--cacert", &certificates]);
    }
    // Other users can see a program's arguments, but not its input.
    let status = curl.stdin(process::input(&headers)?).read()?;
    let body = String::from_utf8_lossy(&fs::read(body)?).into_owned();
    Ok((status.parse()?, body))
}

fn over_git(url: &str, file: &str, mut retries: u32) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let index = Repo::at(folder.path().to_owned());
    let clone = ["clone", "--quiet", "--depth=1", "--", url, "."];
    while let Err(error) = index.git(clone).read() {
        ensure!(retries > 0, error);
        retries -= 1;
        say!("Cannot clone the index, so trying again.");
        thread::sleep(Duration::from_secs(RETRY_SECONDS));
    }
    let path = |file| folder.path().join(file);
    ensure!(path("config.json").exists(), "it has no config.json");
    match path(file).exists() {
        true => Ok(fs::read_to_string(path(file))?),
        false => Ok(String::new()),
    }
}
