//! Tells rows from what is made of the same characters: lists, pairs, titles and ruled lines.

use super::gather::{Grid, MAX_DOUBTFUL_ROWS};
use super::row::Row;
use super::rows::{Edges, Fit};
use crate::format::read::context::{Context, Reading};
use crate::format::read::error::{ParseError, Parsed, refuse};
use crate::format::read::records::{Record, Records};
use crate::format::read::token::{Token, Tokens};
use crate::format::read::{rest, shapes};

impl Grid {
    /// Whether a record below the whole grid numbers its columns, or is an empty row.
    pub async fn owns(
        &mut self,
        records: &mut Records,
        next: &Record,
        heading: Option<usize>,
    ) -> Parsed<bool> {
        let Some((fit, last_line, skipped)) = self.end else {
            return Ok(false);
        };
        let (top, line) = (&self.rows.all[0], next.line());
        let row = Row::of(next, self.marks).unwrap_or_default();
        let is_empty_row = row.is_blank() && row.width > 0 && row.spacing == top.spacing;
        if !is_empty_row || line != last_line + skipped + 1 {
            let has_coordinates = self.heading.is_some() || self.rows.sides.any();
            return Ok(has_coordinates && heading == Some(fit.size) && next.any(Token::is_number));
        } else if skipped == 0 && row.width == fit.size && self.rows.has_empty_cells(fit) {
            if top.is_blank() {
                let fault = "the grid has too many rows, and empty ones at both ends";
                return refuse!(line, "this is ambiguous: {fault}; remove the spare ones");
            } else if records.peek(1).await?.is_none() {
                // A single one may as well be the last row of a grid that lacks a column.
                return one_too_many(line, fit.size);
            }
        }
        self.end = Some((fit, last_line, skipped + 1));
        Ok(true)
    }

    /// Whether a square of one or two rows is rather the start of a list, of pairs or of a comment.
    pub async fn is_something_else(
        &self,
        records: &mut Records,
        context: &Context,
    ) -> Parsed<bool> {
        let (first, is_one_row) = (&self.lines[0], self.rows.all.len() == 1);
        let is_numbers = self.lines.iter().all(|row| is_list(row)) && !self.rows.sides.any();
        if is_numbers && (is_one_row || context.size().is_some_and(|size| size != 2))
            || is_one_row && self.rows.all[0].filler.is_some()
        {
            return Ok(true);
        }
        let next = records.peek(0).await?;
        let next = next.filter(|next| !next.gap.blank_line && !next.gap.bracket);
        let next = next.unwrap_or_default();
        if !is_one_row {
            let is_pair = next.count(Token::is_item) == 2 && is_list(&next);
            return Ok(is_numbers && is_pair && Row::of(&next, self.marks).is_err());
        } else if let ([top], [below], false) = (&first[..], &next[..], first.is_bracketed)
            && (self.marks.is_cell(below) && top.column != below.column)
        {
            return Err(below.error("a space is not a cell: write `.` for a free square"));
        }
        let is_below_comment = context.above.title == Some((first.line() - 1, true));
        Ok(self.amounts.1 == 1 && (next.is_comment || is_below_comment))
    }

    /// Refuses rows that made no square, unless they may be titles, lists or pairs.
    pub fn explain(
        &self,
        fault: Option<ParseError>,
        next: Option<Record>,
        context: &Context,
        above: Option<&Grid>,
    ) -> Parsed<Reading> {
        let (rows, lines, is_labelled) = (&self.rows.all, &self.lines, self.rows.sides.any());
        let (Some(top), Some(fit)) = (rows.first(), self.rows.fits().next()) else {
            let first = next.filter(|first| self.heading.is_none() && !is_list(first));
            let row = first.and_then(|first| Row::of(&first, self.marks).ok());
            let is_too_wide = row.is_some_and(|row| row.is_too_wide() && row.rule.is_none());
            let fault = fault.filter(|_| is_too_wide);
            return fault.map_or(Ok(Reading::NotMine), Err);
        };
        let (is_one_row, are_lists) = (rows.len() == 1, lines.iter().all(|line| is_list(line)));
        if let Some(above) = above.filter(|_| is_one_row && !is_surely_list(&lines[0]))
            && let Some((Fit { size, .. }, last_line, skipped)) = above.end
            && (fit.size, top.spacing) == (size, above.rows.all[0].spacing)
            && top.line <= last_line + skipped + 1
            && top
                .rule
                .is_none_or(|rule| above.rows.all.iter().any(|row| row.free.contains(&rule)))
        {
            return one_too_many(top.line, size);
        } else if rows.iter().all(Row::is_blank) && !is_labelled && lines.len() > MAX_DOUBTFUL_ROWS
        {
            return Ok(Reading::Skipped);
        }
        let below = next.as_ref().filter(|next| !next.gap.blank_line);
        let has_row_below =
            below.is_some_and(|next| is_list(next) || rest::may_hold_queen(next, self.marks));
        let is_decoration = match is_one_row {
            true => is_labelled || shapes::may_be_decoration(&lines[0]),
            false => {
                !is_labelled
                    && rows
                        .iter()
                        .all(|row| row.is_blank() || row.rule.is_some() && fault.is_some())
            }
        };
        let are_other_boards = is_one_row && (!has_row_below || lines[0].caption.has_words)
            || top.width == 2 && top.spacing.is_some()
            || self.heading.is_some() && !is_labelled
            || lines.iter().chain(&next).any(|line| is_surely_list(line));
        if lines.len() <= MAX_DOUBTFUL_ROWS && (is_decoration || are_lists && are_other_boards) {
            return Ok(Reading::NotMine);
        }
        let Fit { size, height, .. } = fit;
        let hint = match fit.edges == Edges::Cells && self.rows.has_empty_cells(fit) {
            true => {
                "; an empty row needs its separators, and a separator at the end of a row adds a cell"
            }
            false if height + 1 == size && context.has_title(top.line) => {
                "; the line above it was taken for a title"
            }
            false => "",
        };
        let (first, last) = (top.line, rows[rows.len() - 1].line);
        let shape = format!("it has {size} columns, and ends after row {height}{hint}");
        fault.map_or(
            refuse!(last, "the grid from line {first} is not square: {shape}"),
            Err,
        )
    }
}

fn one_too_many<T>(line: usize, size: usize) -> Parsed<T> {
    refuse!(line, "this row is one too many for {size} columns")
}

/// Whether the line may be a column list, or one entry of it.
pub fn is_list(line: &[Token]) -> bool {
    match &line.items()[..] {
        [] => false,
        [item] => item.is_plain_number() || item.is("-"),
        items => items.all(Token::is_entry),
    }
}

/// Whether it has no repeats, and an entry that no row of `1` and `-` has.
fn is_surely_list(line: &[Token]) -> bool {
    is_list(line)
        && !shapes::has_repeats(line)
        && line.any(|one| one.is_number() && one.number() != Some(1))
}
