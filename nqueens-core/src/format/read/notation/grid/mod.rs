//! Grids: a line for each row, perhaps with coordinates around them.

mod gather;
mod lookalikes;
mod row;
mod rows;

use crate::format::read::context::{Context, Reading};
use crate::format::read::error::Parsed;
use crate::format::read::marks::Marks;
use crate::format::read::records::{Record, Records};
use crate::format::read::shapes;
use crate::format::read::token::{Token, Tokens};
pub use gather::Grid;
use lookalikes::is_list;
use row::{Row, Sides, spacing};

/// `above` is the grid right above the record, and becomes this one.
pub async fn read(
    records: &mut Records,
    first: &Record,
    context: &Context,
    above: &mut Option<Grid>,
) -> Parsed<Reading> {
    let marks = context.marks;
    // Other headings cannot be taken for boards, and are skipped as text.
    let is_data = |token: &Token| !token.is_item() || token.is_number() || token.square().is_some();
    let separators = first.count(Token::is_separator);
    let heading =
        shapes::heading(first).filter(|&size| first.len() > 1 && (size > 2 || separators < 3));
    let heading = heading.filter(|_| first.all(is_data) && !first.caption.has_words);
    if heading.is_none() && first.count(|token| token.is_item() && !marks.is_cell(token)) > 3 {
        return Ok(Reading::NotMine);
    } else if let Some(above) = above
        && above.owns(records, first, heading).await?
    {
        records.take();
        return Ok(Reading::Skipped);
    }
    let mut grid = Grid::default();
    (grid.marks, grid.rows.sides) = (marks, find_labels(records, heading, marks).await?);
    if heading.is_some() && (grid.rows.sides.any() || Row::of(first, marks).is_err()) {
        grid.heading = heading.zip(Some(spacing(first, marks)));
        records.take();
    }
    let fault = grid.gather(records, context).await?;
    let Some(fit) = grid.rows.square().filter(|_| fault.is_none()) else {
        return grid.explain(fault, records.peek(0).await?, context, above.as_ref());
    };
    if fit.size <= 2 && grid.is_something_else(records, context).await? {
        return Ok(Reading::NotMine);
    }
    above.insert(grid).finish(fit, context).map(Reading::Board)
}

/// A label of 0 or 1 may as well be a cell, so the labels must count on until one cannot be.
async fn find_labels(records: &mut Records, heading: Option<usize>, marks: Marks) -> Parsed<Sides> {
    for (left, right) in [(true, true), (true, false), (false, true)] {
        let (sides, mut labels) = (Sides { left, right }, Vec::<u64>::new());
        for ahead in usize::from(heading.is_some())..8 {
            let record = records.peek(ahead).await?.unwrap_or_default();
            let Some((label, cells)) = sides.strip(&record) else {
                match shapes::rule(&record) {
                    Some(_) => continue,
                    None => break,
                }
            };
            let width = Row::of(&cells, marks).map_or(0, |row| row.width) as u64;
            let is_next = labels.last().is_none_or(|last| last.abs_diff(label) == 1);
            let is_pair = width == 2 && is_list(&record) && record.count(Token::is_item) == 2;
            if width < label.max(2) || is_pair || !is_next || labels.contains(&label) {
                break;
            }
            labels.push(label);
            let is_tiny = heading == Some(2) && labels.len() == 2 && width == 2;
            if is_tiny || label > 1 && Row::of(&record, marks).is_err() {
                return Ok(sides);
            }
        }
    }
    Ok(Sides::default())
}
