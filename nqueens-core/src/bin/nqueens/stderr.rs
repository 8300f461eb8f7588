//! Messages. They quote file names and file text, so nothing in them may steer the terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn say(message: impl Display) {
    let message = message.to_string();
    let lines = message.trim_end().split('\n');
    let text: String = lines.map(|line| escaped(line) + "\n").collect();
    let _ = io::stderr().write_all(text.as_bytes());
}

/// A path for a message, on one line.
pub fn name(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// The text with its control characters and direction overrides spelt out.
pub fn escaped(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars() {
        let reorders = matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if symbol.is_control() || reorders {
            plain.extend(symbol.escape_default());
        } else {
            plain.push(symbol);
        }
    }
    plain
}
