//! Tells column lists from the rows of a matrix, which are made of the same characters.

use super::grid::{Heading, Row};
use super::list::{List, is_entry};
use super::prose;
use super::record::Record;

/// The list, if the record can be neither a labelled row nor a heading. Most lists are such.
pub(super) fn plain_list(record: Record) -> Option<List> {
    if !record
        .text
        .trim_start()
        .starts_with(|c: char| c.is_ascii_digit())
    {
        return None;
    }
    let list = List::of(record).ok()?;
    (list.numbers().filter(|&col| col > 1).count() > 2 && Heading::of(record).is_none())
        .then_some(list)
}

pub(super) fn is_surely_list(record: Record) -> bool {
    List::of(record).is_ok_and(|list| list.is_unlike_row())
}

/// Whether lines that made no grid are column lists or squares, and not a damaged grid.
pub(super) fn are_other_boards(lines: &[Record], next: Option<Record>) -> bool {
    let may_be_row = |next: Record| {
        Row::of(next.text).is_ok() || prose::damage(next).is_some() || List::of(next).is_ok()
    };
    let is_list = |line: &Record| is_entry(line.text) || List::of(*line).is_ok();
    match lines {
        [only] if matches!(Heading::of(*only), Some(Heading::Names)) => true,
        _ if lines.is_empty() || !lines.iter().all(is_list) => false,
        [only] if next.is_none_or(|next| next.line - only.line > 1 || !may_be_row(next)) => true,
        _ => lines.iter().copied().chain(next).any(is_surely_list),
    }
}
