//! The changelog in the scratch clone. cargo-release gives a release its heading.

use std::fs;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use semver::Version;

use super::layout::CHANGELOG;
use super::process::Run;
use super::scratch::Scratch;
use crate::console::say;

/// How the line that opens a version's section starts.
pub fn heading(version: &Version) -> String {
    format!("## {version} ")
}

/// The lines under a version's heading, unless there is no such heading.
pub fn section<'a>(text: &'a str, version: &Version) -> Option<impl Iterator<Item = &'a str>> {
    let (heading, mut lines) = (heading(version), text.lines());
    lines.find(|line| line.starts_with(&heading))?;
    Some(lines.take_while(|line| !line.starts_with("## ")))
}

pub fn read(scratch: &Scratch) -> String {
    fs::read_to_string(scratch.path(CHANGELOG)).unwrap_or_default()
}

/// Whether the version's section holds more than sub-headings.
pub fn has_notes(scratch: &Scratch, version: &Version) -> bool {
    let is_note = |line: &str| !line.trim().is_empty() && !line.starts_with('#');
    section(&read(scratch), version).is_some_and(|mut lines| lines.any(is_note))
}

/// Tells its readers not to look for `version` in the registry.
pub fn mark_abandoned(scratch: &Scratch, version: &Version) -> Result<()> {
    let start = format!("\n{}", heading(version));
    let marked = format!("{start}(never published) - ");
    let text = read(scratch).replacen(&format!("{start}- "), &marked, 1);
    Ok(fs::write(scratch.path(CHANGELOG), text)?)
}

/// Opens it in git's editor. Without a terminal, the editor is a script that was written for the
/// commit message and might spoil good notes, so it is run only if there are none.
pub fn offer_to_edit(scratch: &Scratch, version: &Version) -> Result<()> {
    let is_terminal = io::stdin().is_terminal();
    if !is_terminal && has_notes(scratch, version) {
        return Ok(());
    }
    let (path, before) = (scratch.path(CHANGELOG), read(scratch));
    // This is git's only command that opens any file in the editor. It does not parse the file.
    let mut editor = scratch.repo.git(["config", "--edit", "--file"]);
    editor.arg(&path).run()?;
    let after = read(scratch);
    if after == before {
        return Ok(());
    }
    let copy = scratch.keep("edited-changelog.md", &after)?;
    say!(
        "In case the release stops, your edit is kept in {}.",
        copy.display()
    );
    if section(&after, version).is_none() {
        let loss = format!("the edit took the heading of {version} out of the changelog");
        ensure!(!is_terminal, loss);
        say!("Warning! As {loss}, it is not used.");
        fs::write(path, before)?;
    }
    scratch.repo.git(["add", "--update"]).read().map(drop)
}
