//! What xtask needs to know from release.toml.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use semver::Version;
use toml_edit::DocumentMut;

use super::layout::CRATE;

pub struct Settings {
    pub branch: String,
    pub remote: Option<String>,
    pub registry: Option<String>,
    tag_prefix: String,
    tag_suffix: String,
}

impl Settings {
    pub fn load(root: &Path) -> Result<Self> {
        Self::from_toml(&read_toml(&root.join("release.toml"))?)
    }

    fn from_toml(file: &DocumentMut) -> Result<Self> {
        let text = |key| Some(file.get(key)?.as_str()?.to_owned());
        let branch = file
            .get("allow-branch")
            .and_then(|item| item.as_array())
            .filter(|names| names.len() == 1)
            .and_then(|names| names.get(0)?.as_str())
            .filter(|name| !name.contains(['*', '?', '[', '!']))
            .context("release.toml must name one branch, as in `allow-branch = [\"main\"]`")?;
        let tag = text("tag-name").unwrap_or_default();
        let tag = tag.replace("{{crate_name}}", CRATE);
        let (prefix, suffix) = tag
            .split_once("{{version}}")
            .filter(|(prefix, suffix)| !prefix.contains("{{") && !suffix.contains("{{"))
            .context(
                "release.toml needs a `tag-name` that holds {{version}} once, and no other \
                 placeholder but {{crate_name}}",
            )?;
        Ok(Self {
            branch: branch.to_owned(),
            remote: text("push-remote"),
            registry: text("registry"),
            tag_prefix: prefix.to_owned(),
            tag_suffix: suffix.to_owned(),
        })
    }

    pub fn tag(&self, version: &Version) -> String {
        format!("{}{version}{}", self.tag_prefix, self.tag_suffix)
    }

    /// Where `--pull-request` pushes the release commit.
    pub fn pull_request_branch(&self, version: &Version) -> String {
        format!("release-{}", self.tag(version))
    }

    /// The version that `tag` stands for, if it is named like a release.
    pub fn version(&self, tag: &str) -> Option<Version> {
        let rest = tag.strip_prefix(&self.tag_prefix)?;
        rest.strip_suffix(&self.tag_suffix)?.parse().ok()
    }
}

pub fn read_toml(path: &Path) -> Result<DocumentMut> {
    let context = || format!("cannot read {}", path.display());
    let text = fs::read_to_string(path).with_context(context)?;
    // A parser's full message quotes the line, which in cargo's files may hold a token.
    text.parse()
        .map_err(|error: toml_edit::TomlError| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
            anyhow::anyhow!("line {line}: {}", error.message())
        })
        .with_context(context)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(branches: &str, tag: &str) -> Result<Settings> {
        Settings::from_toml(&format!("allow-branch = {branches}\ntag-name = '{tag}'").parse()?)
    }

    #[test]
    fn tags_and_versions_convert_both_ways() {
        let settings = settings("['trunk']", "{{crate_name}}/{{version}}").unwrap();
        let version: Version = "1.0.0-rc.1".parse().unwrap();
        assert_eq!(settings.tag(&version), "nqueens-core/1.0.0-rc.1");
        assert_eq!(settings.version("nqueens-core/1.0.0-rc.1"), Some(version));
        assert_eq!(settings.version("nqueens-core/latest"), None);
        assert_eq!(settings.version("v1.0.0"), None);
    }

    #[test]
    fn settings_that_would_hide_a_release_are_refused() {
        assert!(settings("['main']", "latest").is_err());
        assert!(settings("['main']", "{{date}}-{{version}}").is_err());
        assert!(settings("['*']", "v{{version}}").is_err());
        assert!(settings("['main', 'next']", "v{{version}}").is_err());
    }
}
