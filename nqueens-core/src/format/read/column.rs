//! A column list with one entry a line.

use std::mem;

use super::draft::Draft;
use super::error::{Excerpt, Parsed, refuse};
use super::list::List;
use super::record::Record;

#[derive(Debug)]
pub(super) struct Column {
    list: List,
    after_gap: bool,
    spans_gaps: bool,
}

impl Column {
    pub(super) fn new(first: Record) -> Parsed<Self> {
        let mut list = List::new(first.line);
        list.push_line(first)?;
        Ok(Self {
            list,
            after_gap: false,
            spans_gaps: false,
        })
    }

    pub(super) fn push(&mut self, entry: Record) -> Parsed {
        self.spans_gaps |= mem::take(&mut self.after_gap);
        self.list.push_line(entry)
    }

    /// Notes a blank line.
    pub(super) fn gap(&mut self) {
        self.after_gap = true;
    }

    /// A blank line ends a whole list, unless the list has already run across one.
    pub(super) fn has_ended(&self) -> bool {
        self.after_gap && !self.spans_gaps && !self.is_lone_entry() && self.list.fits()
    }

    /// Then it may be a title, such as the size.
    pub(super) fn is_lone_entry(&self) -> bool {
        self.list.len() == 1
    }

    /// `next` is the record that is not an entry.
    pub(super) fn finish(self, next: Option<Record>) -> Parsed<Draft> {
        match next {
            Some(next) if !self.after_gap && !self.is_lone_entry() && !self.list.fits() => refuse!(
                next.line,
                "{} is not a column, and the list above it is incomplete",
                Excerpt(next.text)
            ),
            _ => self.list.finish(),
        }
    }
}
