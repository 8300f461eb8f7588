//! The words for what is wrong with a grid.

use super::coordinates::Labels;
use super::reading::{Edges, Misfit, Reading};
use super::row::Row;
use super::shape::Shape;
use crate::format::MAX_GRID_SIZE;
use crate::format::read::error::{Excerpt, ParseError, Parsed, refuse};
use crate::format::read::record::Record;

fn not_a_cell(word: &str, record: Record) -> ParseError {
    let shown = Excerpt(word);
    if matches!(word, "X" | "x" | "×") {
        let message = format_args!(
            "{shown} is ambiguous: it means a queen to some people and a blocked square to \
             others; write `Q` for a queen and `#` for a blocked square"
        );
        return record.error_at(word, message);
    }
    let message = format_args!(
        "{shown} is not a cell: write `Q` for a queen, `.` for a free square and `#` for a \
         blocked one"
    );
    record.error_at(word, message)
}

/// Why a line that looks like a row is none.
pub(in crate::format::read) fn not_a_row(record: Record) -> Option<ParseError> {
    let mut word = match Row::of(record.text) {
        Ok(Row { width, .. }) if width > MAX_GRID_SIZE => {
            let message =
                format_args!("a row of {width} cells is past the limit of {MAX_GRID_SIZE}");
            return Some(ParseError::new(record.line, message));
        }
        row => row.err()?,
    };
    if word.starts_with(|c: char| c.is_ascii_digit())
        && let Some((_, cells)) = Labels::LEFT.strip(record.text)
    {
        word = Row::of(cells).err().unwrap_or(word);
    }
    // Where X is the queen, the free square is often a stranger too, but X is the harder fault.
    let cross = record.text.matches('X').next();
    Some(not_a_cell(cross.unwrap_or(word), record))
}

pub(super) fn misfit(misfit: Misfit, reading: &Reading, record: Record) -> Option<ParseError> {
    let (first_line, Shape { size, rows, .. }) = (reading.draft.line(), reading.shape);
    let is_prose = || {
        record
            .words()
            .any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 2)
    };
    Some(match misfit {
        Misfit::OtherKind => return None,
        Misfit::Limit(error) => error,
        Misfit::NotACell(_) | Misfit::Label if is_prose() => ParseError::new(
            record.line,
            format_args!(
                "{} is not a row, but the grid from line {first_line} has only {rows} of its \
                 {size} rows",
                Excerpt(record.text)
            ),
        ),
        Misfit::NotACell(word) => not_a_cell(word, record),
        Misfit::Width(width) => ParseError::new(
            record.line,
            format_args!(
                "this row has {width} cell{}, but the first row, on line {first_line}, has {size}",
                plural(width)
            ),
        ),
        Misfit::Label => ParseError::new(
            record.line,
            format_args!("this is not the next numbered row of the grid from line {first_line}"),
        ),
    })
}

pub(super) fn too_few_rows(reading: &Reading) -> ParseError {
    let Shape {
        size,
        rows,
        last_line,
        has_empty_cells,
        ..
    } = reading.shape;
    let hint = match reading.title {
        _ if has_empty_cells && reading.edges == Edges::Cells => {
            "; an empty row needs its separators, and a separator at the end of a row adds a cell"
                .into()
        }
        Some(line) if rows + 1 == size => format!("; line {line} was taken for a title"),
        _ => String::new(),
    };
    let message = format_args!(
        "the grid from line {} is not square: it ends after {rows} row{} of {size} cells{hint}",
        reading.draft.line(),
        plural(rows)
    );
    ParseError::new(last_line, message)
}

/// Refuses a square whose first row may as well underline the title of a grid that lacks a row.
pub(super) fn check_first_row(square: &Reading) -> Parsed {
    if square.may_begin_with_rule() && square.title.is_some() && !square.skipped {
        return refuse!(
            square.draft.line(),
            "this is ambiguous: the line may underline the title or be the first row; write the \
             row as the others are written"
        );
    }
    Ok(())
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
