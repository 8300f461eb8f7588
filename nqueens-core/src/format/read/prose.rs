//! Tells titles and decoration, which are skipped, from damaged boards, which must not be.

use super::ParseError;
use super::chess::is_square_name;
use super::grid::{Row, cell, not_a_row};
use super::list::List;
use super::record::{Record, SEPARATORS, is_remark};

pub(super) fn is_fence(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("```") || text.starts_with("~~~")
}

/// Whether the line is drawn, as `+---+---+`, `|:-:|:-:|` or `=====` are, and cannot be a row.
pub(super) fn is_border(text: &str) -> bool {
    let is_drawn = text.bytes().all(|byte| b"-_=+|: \t".contains(&byte))
        && ["--", "__", "==", "=|", "+-", ":-", "-:"]
            .iter()
            .any(|stroke| text.contains(stroke));
    let is_stars = text.bytes().all(|byte| b"* ".contains(&byte)) && text.contains("***");
    (is_drawn && Row::of(text).is_err()) || is_stars
}

/// Whether the line begins as a comment does, and cannot be a row.
pub(super) fn is_comment(text: &str) -> bool {
    let has_word = || {
        text.as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(u8::is_ascii_lowercase))
    };
    is_remark(text)
        && (!text.trim_start().starts_with('#') || (has_word() && Row::of(text).is_err()))
}

/// Whether a line of cells may be a title: `Q1`, `#10`, `# Q` or `1.`.
pub(super) fn is_short_title(text: &str) -> bool {
    let name = text.trim().trim_start_matches(['#', ' ']);
    let number = name.strip_prefix(['Q', 'q']).unwrap_or(name).trim_start();
    let digits = number.strip_suffix('.').unwrap_or(number);
    let is_number = !digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number
        && digits.len() <= 4
        && (!digits.is_empty() || text.contains('#') && number.is_empty())
}

/// The list in a line such as `Solution 1: 1 3 0 2`, sound or damaged.
pub(super) fn named_list(record: Record<'_>) -> Option<Record<'_>> {
    let (name, list) = record.text.rsplit_once([':', '='])?;
    let list = Record::new(list, record.line);
    let is_named = name.contains(char::is_alphabetic) && !is_remark(name);
    (is_named && list.words().count() > 3 && is_mostly_numbers(list)).then_some(list)
}

/// What is wrong with the line, if it was surely meant as a board or a part of one.
pub(super) fn damage(record: Record) -> Option<ParseError> {
    let beyond_matrix = record
        .words()
        .skip(1)
        .any(|word| is_number(word) && cell(word).is_none());
    if is_mostly_numbers(record) && beyond_matrix {
        List::of(record).err()
    } else if is_mostly_cells(record) {
        not_a_row(record)
    } else if is_mostly_numbers(record) {
        List::of(record).err()
    } else {
        other_damage(record).map(|message| ParseError::new(record.line, message))
    }
}

fn other_damage(record: Record) -> Option<&'static str> {
    let text = record.text.trim_start();
    let is_named = |word: &str, name: &str| {
        word.get(..3)
            .is_some_and(|start| start.eq_ignore_ascii_case(name))
    };
    let words: Vec<&str> = record.words().collect();
    let squares = words.iter().filter(|word| is_square_name(word)).count();
    if is_remark(text) {
        None
    } else if text.starts_with("<svg") {
        Some("an SVG picture cannot be read: use grid, columns or json")
    } else if text.starts_with(['{', '"', '\'']) && (text.contains("\":") || text.contains("':")) {
        Some("this is not JSON, which begins with `{` and has its names in double quotes")
    } else if matches!(words[..], [row, col] if is_named(row, "row") && is_named(col, "col")) {
        Some("a table of rows and columns does not give the board's size: use JSON or a grid")
    } else if squares > 2 && squares > 2 * (words.len() - squares) {
        Some("the line holds squares such as c7, but other words too")
    } else {
        None
    }
}

fn is_number(word: &str) -> bool {
    let digits = word
        .trim_matches(['-', '+', '.', '[', ']', '(', ')'])
        .replacen('.', "", 1);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_mostly_numbers(record: Record) -> bool {
    let is_entry = |word: &str| is_number(word) || matches!(word, "-" | "None" | "null");
    let entries = record.words().filter(|word| is_entry(word)).count();
    let others = record.words().count() - entries;
    let is_named = record
        .words()
        .next()
        .is_some_and(|word| !is_entry(word) && word.len() > 1);
    let leading = record.words().take_while(|word| is_entry(word)).count();
    leading > 3 || (entries >= 2 && entries > 2 * others && !is_named && !is_remark(record.text))
}

fn is_mostly_cells(record: Record) -> bool {
    let mut symbols: Vec<&str> = record.words().collect();
    if symbols.len() > 1 && is_number(symbols[0]) && cell(symbols[0]).is_none() {
        symbols.remove(0);
    }
    if is_dimensions(record.text) || is_comment(record.text) {
        return false;
    }
    let separators = record.text.trim().matches(SEPARATORS).count();
    if let [run] = symbols[..] {
        let is_word = run.as_bytes().windows(2).any(|pair| {
            pair[0] != pair[1]
                && pair
                    .iter()
                    .all(|byte| byte.is_ascii_alphabetic() && !b"QqXx".contains(byte))
        });
        if is_word || run.contains(|c| matches!(c, '2'..='9' | ':')) {
            return false;
        }
        symbols = run.split_inclusive(|_| true).collect();
    }
    if symbols
        .iter()
        .any(|word| cell(word).is_none() && word.chars().count() > 1)
    {
        return false;
    }
    let width = symbols.len().max(separators + 1);
    let has_queen = symbols
        .iter()
        .any(|word| matches!(*word, "Q" | "♛" | "♕" | "X"));
    symbols.retain(|word| cell(word).is_none());
    let only_crosses = symbols.iter().all(|word| matches!(*word, "X" | "x"));
    let strangers = symbols.len();
    symbols.sort_unstable();
    symbols.dedup();
    (only_crosses && strangers > 0)
        || (width >= 4 && (2 * strangers < width || (has_queen && symbols.len() <= 2)))
}

/// Whether the text is a size such as `10 x 10`.
fn is_dimensions(text: &str) -> bool {
    let sides = text
        .trim_matches([' ', '#', ',', ';', '\t'])
        .split_once(['x', 'X']);
    sides.is_some_and(|(rows, cols)| {
        rows.trim() == cols.trim() && is_number(rows.trim()) && !rows.starts_with('0')
    })
}
