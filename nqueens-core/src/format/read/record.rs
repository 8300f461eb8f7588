//! Takes brackets, quotes and a variable's name off a line, which leaves one record or several.

use std::fmt::Display;

use super::ParseError;
use super::error::Parsed;
use super::grid::cell;
use super::list::{List, is_entry};

pub(super) const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
pub(super) const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

/// What may be a row, a list or a title: a line, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
    /// The line that the text is a part of, to find columns in.
    source: &'a str,
}

impl<'a> Record<'a> {
    /// A record whose place in its line is unknown.
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        Self {
            text,
            line,
            source: "",
        }
    }

    /// The text between spaces, separators and quotes.
    pub(super) fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        let is_break =
            |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || QUOTES.contains(&c);
        self.text.split(is_break).filter(|word| !word.is_empty())
    }

    /// An error at a slice of the text.
    pub(super) fn error_at(self, part: &str, message: impl Display) -> ParseError {
        let before = |whole: &'a str| {
            let offset = part.as_ptr().addr().checked_sub(whole.as_ptr().addr())?;
            whole.get(..offset).filter(|_| !whole.is_empty())
        };
        let later_lines = before(self.text).map_or(0, |text| text.matches('\n').count());
        let error = ParseError::new(self.line.saturating_add(later_lines), message);
        match before(self.source) {
            Some(text) => {
                error.at_column(text.chars().rev().take_while(|&c| c != '\n').count() + 1)
            }
            None => error,
        }
    }
}

/// Whether this text after a `[` begins a list or a row that goes on over the next lines. If not,
/// each line in the brackets is a row of its own.
pub(super) fn is_wrapped(text: &str) -> bool {
    let item = text.trim().trim_end_matches(',');
    let is_list = |list: List| list.numbers().any(|col| col > 1);
    let unquoted = item.trim_matches(QUOTES).trim();
    (!item.is_empty() && unquoted.chars().nth(1).is_none())
        || (unquoted.len() > 2 && cell(unquoted).is_some())
        || List::of(Record::new(text, 0)).is_ok_and(is_list)
}

/// The text without the `board = np.array` or `Solution 1:` before its first bracket.
pub(super) fn without_name(text: &str) -> &str {
    fn value(text: &str) -> Option<&str> {
        let in_name = |c: char| c.is_ascii_alphabetic() || "._! \t".contains(c);
        let rest = text.trim_start_matches(in_name);
        let name = text[..text.len() - rest.len()].trim();
        let is_call = !name.contains(' ') && rest.starts_with("([");
        (is_call || matches!(name, "" | "vec!") && rest.starts_with(['[', '{'])).then_some(rest)
    }
    let after = |mark| value(text.split_once(mark).filter(|_| !is_remark(text))?.1);
    value(text)
        .or_else(|| after('='))
        .or_else(|| after(':'))
        .unwrap_or(text)
}

/// Whether the text begins as a comment does. So may a row whose first square is blocked.
pub(super) fn is_remark(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(['#', '$', '%']) || text.starts_with("//")
}

type Visit<'v> = &'v mut dyn FnMut(Record) -> Parsed;

/// Visits the records of a line, or of several that were joined.
pub(super) fn split(source: &str, line: usize, visit: Visit) -> Parsed {
    if !source.contains(BRACKETS) && !source.contains(QUOTES) {
        return visit(Record {
            text: source,
            line,
            source,
        });
    }
    let (mut line, mut counted) = (line, 0);
    let mut visit_part = |text: &str| {
        let start = text.trim_start().as_ptr().addr() - source.as_ptr().addr();
        let end = text.as_ptr().addr() - source.as_ptr().addr() + text.len();
        line = line.saturating_add(source[counted..start].matches('\n').count());
        counted = start;
        let text = if text.contains('\n') {
            &source[start..end]
        } else {
            text
        };
        visit(Record { text, line, source })
    };
    if !source.contains(BRACKETS) {
        return quoted_rows(source).into_iter().try_for_each(visit_part);
    }
    let Some(groups) = groups(without_name(source)) else {
        return visit_part(source);
    };
    let is_one_cell = |group: &&str| group.trim().chars().nth(1).is_none();
    if groups.len() > 1 && groups.iter().all(is_one_cell) {
        return visit(Record::new(&groups.join(","), line));
    }
    let filled = groups.into_iter().filter(|group| !group.trim().is_empty());
    filled
        .flat_map(matrix_rows)
        .flat_map(quoted_rows)
        .try_for_each(visit_part)
}

/// What the innermost brackets hold, unless there is more than punctuation outside them.
fn groups(text: &str) -> Option<Vec<&str>> {
    let text = text
        .rsplit_once(", dtype=")
        .map_or(text, |(array, _)| array);
    let mut groups = Vec::new();
    let (mut start, mut opened) = (0, None);
    let brackets = text
        .match_indices(BRACKETS)
        .map(|(at, mark)| (at, Some("[({".contains(mark))));
    for (end, opens) in brackets.chain([(text.len(), None)]) {
        let piece = &text[start..end];
        let bare = piece.trim_matches([' ', '\t', '\n', ',', ';']);
        match (opened, opens) {
            (Some(true), Some(false)) => groups.push(piece),
            _ if matches!(bare, "" | "vec!") => {}
            (Some(true), None) | (None, Some(false)) => groups.push(piece),
            (Some(false), None) if is_remark(bare) => {}
            _ => return None,
        }
        (start, opened) = (end + 1, opens);
    }
    Some(groups)
}

/// The rows of `0 1; 1 0`, as MATLAB writes a matrix.
fn matrix_rows(text: &str) -> Vec<&str> {
    let rows = text.trim_end().trim_end_matches(';').split(';');
    if text.contains(';') && rows.clone().all(|row| row.trim().contains([' ', ','])) {
        rows.collect()
    } else {
        vec![text]
    }
}

/// The rows of `".Q", ".."`. Quoted cells and quoted numbers stay together.
fn quoted_rows(text: &str) -> Vec<&str> {
    let Some(quote) = text
        .trim_start()
        .chars()
        .next()
        .filter(|c| QUOTES.contains(c))
    else {
        return vec![text];
    };
    let parts = text.split(quote);
    let (inside, mut outside) = (parts.clone().skip(1).step_by(2), parts.step_by(2));
    let is_row = |item: &str| {
        let mut symbols = item.trim().split_inclusive(|_| true);
        let begins_as_row = symbols
            .next()
            .is_some_and(|first| "|,;".contains(first) || cell(first).is_some());
        let is_cell = item.len() > 2 && cell(item).is_some();
        begins_as_row && symbols.next().is_some() && !is_cell && !is_entry(item)
    };
    let is_punctuation = |gap: &str| gap.trim_matches([' ', '\t', '\n', ',', ';']).is_empty();
    let is_filled = |item: &str| !item.is_empty();
    if inside.clone().any(is_row) && inside.clone().all(is_filled) && outside.all(is_punctuation) {
        inside.collect()
    } else {
        vec![text]
    }
}
