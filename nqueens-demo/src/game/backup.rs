//! The file that holds all of a player's saves: a header, a line for each save, and `end`.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::fields::{Problem, quoted};

const HEADER: &str = "nqueens backup, version ";
const VERSION: &str = "1";
const LAST_LINE: &str = "end";
/// A save has line breaks of its own, and a space parts it from its key.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');

pub(super) const DAMAGED: &str = "it is damaged";

pub(super) fn write(saves: &[(String, String)]) -> String {
    let line = |(key, save): &(String, String)| {
        let [key, save] = [key, save].map(|text| utf8_percent_encode(text, ESCAPED));
        format!("{key} {save}\n")
    };
    let lines: String = saves.iter().map(line).collect();
    format!("{HEADER}{VERSION}\n{lines}{LAST_LINE}\n")
}

/// Each key, with its save.
pub(super) fn read(file: &str) -> Result<Vec<(String, String)>, Problem> {
    let mut lines = file.trim_start_matches('\u{feff}').trim().lines();
    match lines.next().and_then(|line| line.strip_prefix(HEADER)) {
        Some(VERSION) => {}
        Some(other) => return Err(format!("its version, {}, is unknown", quoted(other))),
        None => return Err("it was not exported from this site".into()),
    }
    if lines.next_back() != Some(LAST_LINE) {
        return Err("it was cut short".into());
    }
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let save = |line| {
        let (key, save) = str::split_once(line, ' ').ok_or(DAMAGED)?;
        Ok((decoded(key), decoded(save)))
    };
    lines.map(save).collect()
}
