//! A grid's outline, and what it tells of the lines below it.

use super::coordinates::Heading;
use super::row::{Row, Spacing, cell};
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::record::Record;

/// What is known of a grid's rows.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::format::read) struct Shape {
    pub(super) size: usize,
    pub(super) rows: usize,
    pub(super) spacing: Spacing,
    pub(super) labelled: bool,
    pub(super) headed: bool,
    pub(super) has_empty_cells: bool,
    pub(super) begins_blank: bool,
    pub(super) rows_with_strokes: usize,
    pub(super) last_line: usize,
}

impl Shape {
    /// Whether the record numbers this grid's columns. Under a bare grid it is a column list.
    pub(in crate::format::read) fn has_footer(&self, record: Record) -> bool {
        (self.labelled || self.headed)
            && matches!(Heading::of(record), Some(Heading::Numbers(length, _)) if length == self.size)
    }

    /// Refuses a lone cell under a grid of one square, when its indentation may be free squares.
    pub(in crate::format::read) fn check_next(&self, record: Record) -> Parsed {
        let is_lone_cell = || record.text.starts_with(' ') && cell(record.text.trim()).is_some();
        if self.size == 1 && record.line - self.last_line == 1 && is_lone_cell() {
            return refuse!(
                record.line,
                "a space is not a cell: write `.` for a free square"
            );
        }
        Ok(())
    }

    /// Refuses lines that made no grid and would pass for decoration or a list, if they may be
    /// more rows of this grid.
    pub(in crate::format::read) fn check_leftovers(&self, lines: &[Record]) -> Parsed {
        let Some((line, Ok(row))) = lines.first().map(|first| (first.line, Row::of(first.text)))
        else {
            return Ok(());
        };
        let size = self.size;
        if row.width != size {
            return Ok(());
        }
        let is_empty_row = row.is_blank() && self.has_empty_cells && row.spacing == self.spacing;
        if is_empty_row && self.begins_blank {
            return refuse!(
                line,
                "this is ambiguous: the grid has more rows than its {size} columns, and empty ones at \
                 both ends; remove those that are not part of it"
            );
        }
        let is_like_the_rows = match row.spacing {
            _ if row.is_blank() => is_empty_row,
            _ if row.is_rule() => self.rows_with_strokes > 0,
            spacing => spacing == self.spacing,
        };
        if is_like_the_rows && lines.len() == 1 && line - self.last_line <= 1 {
            return refuse!(
                line,
                "this row is one too many for a grid of {size} columns"
            );
        }
        Ok(())
    }
}
