//! Takes rows until they make a square, and makes the board.

use super::row::Row;
use super::rows::{Edges, Fit, Rows};
use crate::format::read::builder::{BoardBuilder, check_amounts};
use crate::format::read::context::Context;
use crate::format::read::error::{ParseError, Parsed, refuse};
use crate::format::read::marks::{Marks, not_a_cell};
use crate::format::read::records::{Record, Records};
use crate::format::read::token::{Kind, Token, Tokens};
use crate::limits::MAX_GRID_SIZE;

/// How many rows of a failed grid may still turn out to be something else.
pub const MAX_DOUBTFUL_ROWS: usize = 16;

#[derive(Debug, Default)]
pub struct Grid {
    pub(super) rows: Rows,
    pub(super) marks: Marks,
    /// The number and the spacing of the numbers above the columns.
    pub(super) heading: Option<(usize, Option<char>)>,
    /// The first lines taken, which may have to be given back.
    pub(super) lines: Vec<Record>,
    /// The numbers of queens and of blocked squares.
    pub(super) amounts: (usize, usize),
    is_double_spaced: bool,
    /// Once it is whole: its shape, its last line and the empty rows skipped below that.
    pub(super) end: Option<(Fit, usize, usize)>,
}

impl Grid {
    /// The line of the first row.
    pub fn line(&self) -> usize {
        let edges = self.end.map_or(Edges::Cells, |(fit, ..)| fit.edges);
        self.rows.under(edges).next().map_or(0, |row| row.line)
    }

    /// Takes rows until they make a square, or gives the fault of the record that is not the next.
    pub(super) async fn gather(
        &mut self,
        records: &mut Records,
        context: &Context,
    ) -> Parsed<Option<ParseError>> {
        loop {
            let square = self.rows.square();
            if let Some(fit) = square {
                if !self.rows.is_doubtful(fit) {
                    return Ok(None);
                }
                let gap = records.gap().await?;
                if gap.border || gap.blank_line && !self.is_double_spaced && fit.size > 1 {
                    return Ok(None);
                }
            }
            let Some(record) = records.peek(0).await? else {
                return Ok(None);
            };
            match self.add(&record, square, context) {
                Ok(true) => records.take(),
                Err(fault) if square.is_none() => return Ok(Some(fault)),
                _ => return Ok(None),
            }
            check_amounts(self.amounts.0, self.amounts.1 as u64, record.line())?;
            match self.lines.len() {
                ..=MAX_DOUBTFUL_ROWS => self.lines.push(record),
                _ => records.commit(),
            }
        }
    }

    /// Returns whether the record belongs to the grid.
    fn add(&mut self, record: &Record, square: Option<Fit>, context: &Context) -> Parsed<bool> {
        let (line, count, sides) = (record.line(), self.rows.all.len(), self.rows.sides);
        let mut row = Row::of(record, self.marks);
        if row.as_ref().is_ok_and(|row| self.ignores(row)) {
            return Ok(square.is_none());
        }
        let mut label = None;
        if sides.any() {
            let steps = |row: Option<&Row>, next: u64| Some(row?.label?.abs_diff(next));
            let (first, last) = (self.rows.all.first(), self.rows.all.last());
            let is_next =
                |label| (steps(last, label), steps(first, label)) == (Some(1), Some(count as u64));
            (label, row) = match sides.strip(record) {
                Some((next, cells)) if count == 0 || is_next(next) => {
                    (Some(next), Row::of(&cells, self.marks))
                }
                _ => return Err(self.not_a_row(record, None)),
            };
        }
        let mut row = row.map_err(|token| self.not_a_row(record, Some(&token)))?;
        if row.width == 0 || record.is_comment {
            return Err(self.not_a_row(record, None));
        } else if row.is_too_wide() {
            return refuse!(line, "the row is past the limit of {MAX_GRID_SIZE} cells");
        }
        let (spacing, added) = (row.spacing, (row.queens.len(), row.blocked.len()));
        let is_gap = match &self.rows.all[..] {
            // Bars may be a border too, which would leave one way too many to make a square.
            [] if spacing == Some('|') => false,
            [] => row.is_blank() && (context.has_title(line) || spacing == Some('\t')),
            [top] => top.is_blank() && (record.gap.border || row.rule.is_some()),
            _ => false,
        };
        self.rows.may_begin_with_gap |= is_gap && !sides.any();
        self.is_double_spaced |= count > 0 && record.gap.blank_line;
        row.label = label;
        if let Some(square) = square {
            if !self.rows.push_below(square, row) {
                return Ok(false);
            }
        } else if let Some(row) = self.rows.push(row) {
            return Err(self.ragged(&row));
        }
        self.amounts = (self.amounts.0 + added.0, self.amounts.1 + added.1);
        // Numbers above a grid that they do not suit are a column list.
        let suits = |(size, above)| self.rows.has_width(size) && (sides.any() || above == spacing);
        if count == 0 && !self.heading.is_none_or(suits) {
            self.rows.all.clear();
            return Err(self.not_a_row(record, None));
        }
        Ok(true)
    }

    /// Whether the line is mere spacing or decoration among rows like these.
    fn ignores(&self, row: &Row) -> bool {
        let (is_labelled, tabs) = (self.rows.sides.any(), Some('\t'));
        let is_stroke = row.rule.is_some() && row.spacing.is_none();
        match self.rows.all.last() {
            _ if is_labelled && row.rule.is_some() => true,
            None => is_stroke && self.heading.is_some_and(|(size, _)| size != row.width),
            Some(last) if row.is_blank() => {
                row.spacing == tabs && (last.spacing != tabs || is_labelled)
            }
            Some(last) => is_stroke && last.spacing.is_some() && !self.rows.has_width(row.width),
        }
    }

    fn ragged(&self, row: &Row) -> ParseError {
        let (fit, first) = (self.rows.fits().next(), self.line());
        let span = fit.and_then(|fit| self.rows.span(row, fit.edges));
        let width = span.map_or(row.width, |span| span.len());
        let cells = if width == 1 { "cell" } else { "cells" };
        let size = fit.map_or(0, |fit| fit.size);
        let other = format!("the first row, on line {first}, has {size}");
        ParseError::new(row.line, format!("this has {width} {cells}, but {other}"))
    }

    fn not_a_row(&self, record: &Record, stranger: Option<&Token>) -> ParseError {
        let text = record.excerpt();
        let grid = format!("the grid from line {}", self.line());
        let (height, size) = (self.rows.fits().next()).map_or((0, 0), |fit| (fit.height, fit.size));
        let message = match (record.caption.has_words, stranger) {
            (false, Some(token)) => return not_a_cell(token),
            (false, None) if self.rows.sides.any() => {
                format!("this is not the next numbered row of {grid}")
            }
            _ => format!("{text} is not a row, but {grid} has only {height} of its {size} rows"),
        };
        ParseError::new(record.line(), message)
    }

    pub(super) fn finish(&mut self, fit: Fit, context: &Context) -> Parsed<BoardBuilder> {
        let rows = Vec::from_iter(self.rows.under(fit.edges));
        let (top, bottom) = (rows[0], rows[fit.size - 1]);
        if top.label.min(bottom.label) > Some(1) {
            return refuse!(bottom.line, "the numbers of the rows do not run to 0 or 1");
        } else if self.rows.spare(fit) == Some(0)
            && top.rule.is_some()
            && context.has_title(top.line)
        {
            let fault = "this is ambiguous: the line may underline the title or be the first row";
            return refuse!(top.line, "{fault}; write the row as the others are written");
        } else if let Some(filler) = rows.iter().find_map(|row| row.filler.as_ref()) {
            let mut free = rows.iter().flat_map(|row| &row.free);
            let has_hash = self.amounts.1 > 0 && self.marks.blocked.is_none();
            if free.any(|&mark| Some(mark) != filler.symbol())
                || has_hash
                || self.rows.has_empty_cells(fit)
            {
                return Err(not_a_cell(filler));
            }
        }
        let mut builder = BoardBuilder::new(top.line);
        builder.set_size(fit.size as u64, top.line)?;
        for (index, row) in (0..).zip(&rows) {
            let start = self.rows.span(row, fit.edges).unwrap_or_default().start as u64;
            for &col in &row.queens {
                builder.add_queen(index, u64::from(col) - start, row.line)?;
            }
            for &col in &row.blocked {
                builder.add_blocked(index, u64::from(col) - start, row.line)?;
            }
        }
        let is_digits = |line: &Record| !line.has(Kind::Word);
        if self.amounts.0 > fit.size && self.lines.iter().all(is_digits) {
            let note = "1 is read as a queen, and there are more queens than rows; if 1 is a free \
                        square and 0 a blocked one, use --blocked-mark 0";
            builder.note(top.line, note);
        }
        self.end = Some((fit, bottom.line, 0));
        Ok(builder)
    }
}
