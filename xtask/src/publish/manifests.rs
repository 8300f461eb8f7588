//! The edits that put a version in the manifests and the lock file.
//!
//! toml_edit only finds each value. The new text is spliced in, so every other byte stays.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use semver::{Version, VersionReq};
use toml_edit::{Document, Item};

use super::layout::{CRATE, MANIFEST};
use super::process::{Explain, Run};
use super::scratch::Scratch;

pub fn manifest_version(manifest: &str) -> Result<Version> {
    Ok(manifest[version_span(manifest)?].parse()?)
}

/// Sets the crate's version in the scratch clone, and keeps the workspace building.
pub fn write(scratch: &Scratch, version: &Version) -> Result<()> {
    let workspace = scratch.metadata()?;
    let members = workspace["packages"].as_array().into_iter().flatten();
    for path in members.filter_map(|member| member["manifest_path"].as_str()) {
        edit(Path::new(path), |text| with_requirements(text, version))?;
    }
    edit(&scratch.path("Cargo.toml"), |text| {
        with_requirements(text, version)
    })?;
    edit(&scratch.path(MANIFEST), |text| with_version(text, version))?;

    let lock_file = scratch.path("Cargo.lock");
    let had_crlf = fs::read_to_string(&lock_file).is_ok_and(|text| text.contains("\r\n"));
    scratch
        .cargo(["update", "--workspace"])
        .read()
        .explain("cannot update Cargo.lock: make `cargo update --workspace` work, and commit")?;
    if had_crlf {
        edit(&lock_file, |text| {
            Ok(text.replace("\r\n", "\n").replace('\n', "\r\n"))
        })?;
    }
    Ok(())
}

fn edit(path: &Path, change: impl Fn(&str) -> Result<String>) -> Result<()> {
    let apply = || anyhow::Ok(fs::write(path, change(&fs::read_to_string(path)?)?)?);
    apply().with_context(|| format!("cannot edit {}", path.display()))
}

fn with_version(manifest: &str, version: &Version) -> Result<String> {
    let mut edited = manifest.to_owned();
    edited.replace_range(version_span(manifest)?, &version.to_string());
    Ok(edited)
}

fn version_span(manifest: &str) -> Result<Range<usize>> {
    let document = Document::parse(manifest)?;
    let span = || string_span(manifest, document.get("package")?.get("version")?);
    span().with_context(|| format!("{MANIFEST} needs a version of its own: `version = \"X.Y.Z\"`"))
}

/// Raises each requirement on the workspace's copy of the crate that `version` no longer meets.
fn with_requirements(manifest: &str, version: &Version) -> Result<String> {
    let document = Document::parse(manifest)?;
    let mut owners = vec![document.as_item()];
    owners.extend(document.get("workspace"));
    owners.extend(entries(document.get("target")).map(|(_, target)| target));
    let kinds = ["dependencies", "dev-dependencies", "build-dependencies"];

    let mut spans: Vec<_> = owners
        .into_iter()
        .flat_map(|owner| kinds.map(|kind| owner.get(kind)))
        .flat_map(entries)
        .filter(|(key, dependency)| {
            let renamed = dependency.get("package").and_then(Item::as_str);
            renamed.unwrap_or(key) == CRATE && dependency.get("path").is_some()
        })
        .filter_map(|(_, dependency)| string_span(manifest, dependency.get("version")?))
        .collect();
    spans.sort_by_key(|span| span.start);

    let mut edited = manifest.to_owned();
    for span in spans.into_iter().rev() {
        let old = &manifest[span.clone()];
        if !VersionReq::parse(old)?.matches(version) {
            let operator = old.matches(['=', '^', '~']).find(|op| old.starts_with(op));
            edited.replace_range(span, &format!("{}{version}", operator.unwrap_or("")));
        }
    }
    Ok(edited)
}

fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    let table = table.and_then(Item::as_table_like);
    table.into_iter().flat_map(|table| table.iter())
}

/// Where a string's text is in `source`, inside its quotes.
fn string_span(source: &str, item: &Item) -> Option<Range<usize>> {
    let (text, quoted) = (item.as_str()?, item.span()?);
    let start = quoted.start + source[quoted].find(text)?;
    Some(start..start + text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(text: &str) -> Version {
        text.parse().unwrap()
    }

    #[test]
    fn only_the_version_changes() {
        for template in [
            "\u{feff}# version = \"0.1.0\"\r\n[package]\r\nversion\t=  'V' # é 0.1.0\n",
            "[dependencies.a]\nversion = \"0.1.0\"\n[ package ]\n\"version\" = \"\"\"V\"\"\"",
            "package = { name = \"0.1.0\", version = \"V\" }\n",
            "package.name = \"a\"\nlib.path = \"b\"\npackage.version = \"V\"\n",
        ] {
            let edited = with_version(&template.replace('V', "0.1.0"), &version("0.10.0"));
            assert_eq!(edited.unwrap(), template.replace('V', "0.10.0"));
        }
        assert!(manifest_version("[package]\nversion.workspace = true").is_err());
    }

    #[test]
    fn only_unmet_requirements_on_the_local_crate_change() {
        let template = r#"
            [target.'cfg(unix)'.dev-dependencies]
            core = { package = "nqueens-core", path = "c", version = "=V" }
            [workspace.dependencies.nqueens-core]
            path = "c"
            version = "V"
            [dependencies]
            other = { path = "o", version = "0.1" }
            old = { package = "nqueens-core", version = "0.1" }
            nqueens-core = { path = "c", version = ">=0.1" }
        "#;
        let edited = with_requirements(&template.replace('V', "0.1"), &version("0.2.0"));
        assert_eq!(edited.unwrap(), template.replace('V', "0.2.0"));
    }
}
