//! Grids: a line for each row, perhaps with coordinates around them.

mod labels;
mod rows;

use crate::format::read::context::{Context, Outline, Reading};
use crate::format::read::draft::{Draft, check_amounts};
use crate::format::read::error::{ParseError, Parsed, refuse};
use crate::format::read::marks::{Cell, Marks, not_a_cell};
use crate::format::read::records::{Record, Records};
use crate::format::read::row::{Row, Spacing, mark_bit};
use crate::format::read::text::Text;
use crate::format::read::token::Token;
use crate::format::read::{rest, shapes};
use labels::Sides;
use rows::{Edges, Rows};

/// How many rows of a failed grid may still turn out to be something else.
const MAX_DOUBTFUL_ROWS: usize = 16;

pub(in crate::format::read) async fn read(
    records: &mut Records,
    first: &Record,
    context: &mut Context,
) -> Parsed<Reading> {
    let marks = context.marks;
    let mut heading = shapes::heading(first).filter(|_| {
        first
            .items()
            .all(|item| item.number().is_some() || item.square().is_some())
            && first.only_item().is_none()
    });
    // At most two items of a row, its labels, are not cells.
    if heading.is_none()
        && first
            .items()
            .filter(|&item| marks.cell(item).is_none())
            .nth(3)
            .is_some()
    {
        return Ok(Reading::NotMine);
    }
    if belongs_to_grid_above(records, first, heading, context).await? {
        records.take();
        return Ok(Reading::Skipped);
    }
    let sides = Sides::find(records, heading, marks).await?;
    heading.take_if(|_| !sides.any() && Row::of(first, marks).is_ok());
    if heading.is_some() {
        records.take();
    }
    let heading = heading.map(|columns| (columns, Spacing::of(first, marks)));
    let mut grid = Grid::new(sides, heading, marks);
    let fault = grid.gather(records, context).await?;
    match grid.rows.square().filter(|_| fault.is_none()) {
        Some((_, size))
            if size <= 2 && grid.is_something_smaller(records, first, context).await? =>
        {
            Ok(Reading::NotMine)
        }
        Some((edges, size)) => grid.finish(edges, size, context).map(Reading::Board),
        None => grid.explain(fault, first, records.peek(0).await?, context),
    }
}

/// Whether the record numbers the columns of the grid above, or is an empty row after it.
async fn belongs_to_grid_above(
    records: &mut Records,
    first: &Record,
    heading: Option<usize>,
    context: &mut Context,
) -> Parsed<bool> {
    let Some(above) = &mut context.last_grid else {
        return Ok(false);
    };
    let is_empty_row = |row: &Record| {
        row.items().next().is_none() && Spacing::of(row, context.marks) == above.spacing
    };
    if !is_empty_row(first) || first.line() != above.last_line + 1 {
        return Ok(above.has_coordinates
            && heading == Some(above.size)
            && first.items().all(|item| item.number().is_some()));
    }
    if above.has_empty_cells
        && Row::of(first, context.marks).is_ok_and(|row| row.width == above.size)
    {
        if above.begins_blank {
            return refuse!(
                first.line(),
                "this is ambiguous: the grid has more rows than its {} columns, and empty ones at \
                 both ends; remove those that are not part of it",
                above.size
            );
        }
        // A single one may as well be the last row of a grid that lacks a column.
        if records.peek(1).await?.is_none() {
            return one_too_many(first.line(), above.size);
        }
    }
    (above.last_line, above.has_empty_cells) = (first.line(), false);
    Ok(true)
}

fn one_too_many<T>(line: usize, size: usize) -> Parsed<T> {
    refuse!(
        line,
        "this row is one too many for a grid of {size} columns"
    )
}

struct Grid {
    rows: Rows,
    marks: Marks,
    /// The number and the spacing of the numbers above the columns.
    heading: Option<(usize, Spacing)>,
    /// The first label and the last.
    labels: Option<(u64, u64)>,
    /// The lines taken, while they may still be given back.
    lines: Vec<Record>,
    /// The numbers of queens and of blocked squares.
    amounts: (usize, usize),
    is_double_spaced: bool,
    /// The refusal of the first `*` or `~`, in case it is not the only mark besides queens.
    filler: Vec<(usize, ParseError)>,
}

impl Grid {
    fn new(sides: Sides, heading: Option<(usize, Spacing)>, marks: Marks) -> Self {
        let (labels, lines, amounts, is_double_spaced, filler) = Default::default();
        Self {
            rows: Rows::new(sides),
            marks,
            heading,
            labels,
            lines,
            amounts,
            is_double_spaced,
            filler,
        }
    }

    /// Takes rows until they make a square, or gives the fault of the record that is not the next.
    async fn gather(
        &mut self,
        records: &mut Records,
        context: &Context,
    ) -> Parsed<Option<ParseError>> {
        loop {
            let square = self.rows.square();
            if let Some((edges, size)) = square {
                if !self.rows.is_doubtful(edges, size) {
                    return Ok(None);
                }
                let gap = records.gap().await?;
                if gap.border || gap.blank_line && !self.is_double_spaced && size > 1 {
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
            check_amounts(self.amounts.0, self.amounts.1, record.line())?;
            if self.lines.len() <= MAX_DOUBTFUL_ROWS {
                self.lines.push(record);
            }
            if self.lines.len() > MAX_DOUBTFUL_ROWS {
                records.commit();
            }
        }
    }

    /// Returns whether the record belongs to the grid.
    fn add(
        &mut self,
        record: &Record,
        square: Option<(Edges, usize)>,
        context: &Context,
    ) -> Parsed<bool> {
        let (line, count) = (record.line(), self.rows.rows.len());
        let bare = Row::of(record, self.marks);
        if let Ok(row) = &bare
            && (row.is_blank() || row.rule.is_some())
        {
            let underlines_heading = count == 0
                && self.heading.is_some_and(|(columns, _)| {
                    row.rule.is_some() && row.spacing == Spacing::None && row.width != columns
                });
            if underlines_heading || self.rows.ignores(row) {
                return Ok(square.is_none());
            }
        }
        let (row, cells) = match self.rows.sides.any() {
            false => (
                bare.map_err(|token| self.not_a_row(record, Some(token)))?,
                Text::clone(record),
            ),
            true => {
                let labelled = self
                    .rows
                    .sides
                    .strip(record)
                    .filter(|&(label, _)| self.is_next_label(label));
                let (label, cells) = labelled.ok_or_else(|| self.not_a_row(record, None))?;
                self.labels = Some((self.labels.map_or(label, |(first, _)| first), label));
                (
                    Row::of(&cells, self.marks)
                        .map_err(|token| self.not_a_row(record, Some(token)))?,
                    cells,
                )
            }
        };
        if row.width == 0 || record.is_comment {
            return Err(self.not_a_row(record, None));
        }
        if row.free_marks >= mark_bit('*') && self.filler.len() < 3 {
            let mut symbols = cells.items().flat_map(Token::symbols);
            let first = symbols.find(|&symbol| self.marks.cell(symbol) == Some(Cell::Filler));
            self.filler
                .extend(first.map(|symbol| (line, not_a_cell(record, symbol))));
        }
        let begins_blank =
            self.rows.rows.first().unwrap_or(&row).is_blank() && !self.rows.sides.any();
        self.rows.may_begin_with_gap |= begins_blank
            && match count {
                0 => context.title_above(line).is_some() || row.spacing == Spacing::Separator('\t'),
                1 => record.gap.border || row.rule.is_some(),
                _ => false,
            };
        self.is_double_spaced |= count > 0 && record.gap.blank_line;
        self.amounts = (
            self.amounts.0 + row.queens.len(),
            self.amounts.1 + row.blocked.len(),
        );
        let spacing = row.spacing;
        let is_taken = match square {
            Some((edges, _)) => self.rows.push_below_square(row, edges)?,
            None => self.rows.push(row).map(|()| true)?,
        };
        // Numbers above a grid that they do not suit are a column list.
        let suits = |(columns, above)| {
            self.rows.has_width(columns) && (self.rows.sides.any() || above == spacing)
        };
        if count == 0 && !self.heading.is_none_or(suits) {
            self.rows = Rows::new(self.rows.sides);
            return Err(self.not_a_row(record, None));
        }
        Ok(is_taken)
    }

    fn is_next_label(&self, label: u64) -> bool {
        let steps = self.rows.rows.len() as u64;
        self.labels
            .is_none_or(|(first, last)| label.abs_diff(last) == 1 && label.abs_diff(first) == steps)
    }

    fn not_a_row(&self, record: &Record, stranger: Option<Token>) -> ParseError {
        let first_line = self.rows.rows.first().map_or(0, |first| first.line);
        let (edges, size) = self.rows.likeliest().unwrap_or((Edges::Cells, 0));
        let message = match stranger {
            Some(token) if !record.caption.has_words => return not_a_cell(record, token),
            None if !record.caption.has_words && self.rows.sides.any() => {
                format!("this is not the next numbered row of the grid from line {first_line}")
            }
            _ => format!(
                "{} is not a row, but the grid from line {first_line} has only {} of its {size} rows",
                Text::clone(record),
                self.rows.height(edges)
            ),
        };
        ParseError::new(record.line(), message)
    }

    /// Whether a square of one or two rows is rather the start of a list, of pairs or of a comment.
    async fn is_something_smaller(
        &self,
        records: &mut Records,
        first: &Record,
        context: &Context,
    ) -> Parsed<bool> {
        let (line, is_one_row) = (first.line(), self.rows.rows.len() == 1);
        let is_numbers = self.lines.iter().all(|row| is_list(row)) && !self.rows.sides.any();
        let is_unclear = !self.filler.is_empty() && self.amounts.0 == 0;
        if is_one_row && (is_numbers || is_unclear)
            || is_numbers && context.size().is_some_and(|size| size != 2)
        {
            return Ok(true);
        }
        let next = records.peek(0).await?;
        let Some(next) = next.filter(|next| !next.gap.blank_line && !next.gap.bracket) else {
            return Ok(is_one_row
                && self.amounts.1 == 1
                && context
                    .title_above(line)
                    .is_some_and(|title| title.is_comment));
        };
        let indentation = |line: &Text| {
            line.only_item()
                .filter(|&cell| self.marks.cell(cell).is_some())
                .map(|cell| cell.start)
        };
        if is_one_row
            && !first.is_bracketed
            && indentation(&next).is_some_and(|start| Some(start) != indentation(first))
        {
            return refuse!(
                next.line(),
                "a space is not a cell: write `.` for a free square"
            );
        }
        let is_by_comment = next.is_comment
            || context
                .title_above(line)
                .is_some_and(|title| title.is_comment);
        Ok(match is_one_row {
            true => self.amounts.1 == 1 && is_by_comment,
            false => {
                is_numbers
                    && next.items().count() == 2
                    && is_list(&next)
                    && Row::of(&next, self.marks).is_err()
            }
        })
    }

    /// Refuses rows that made no square, unless they may be titles, lists or pairs.
    fn explain(
        self,
        fault: Option<ParseError>,
        first: &Record,
        next: Option<Record>,
        context: &Context,
    ) -> Parsed<Reading> {
        let (rows, lines) = (&self.rows.rows, &self.lines);
        let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else {
            let is_too_wide = !is_list(first)
                && !shapes::may_be_decoration(first)
                && Row::of(first, self.marks).is_ok_and(|row| row.width > crate::MAX_GRID_SIZE);
            return fault
                .filter(|_| is_too_wide)
                .map_or(Ok(Reading::NotMine), Err);
        };
        let are_lists = lines.iter().all(|line| is_list(line));
        let has_sure_list = || {
            lines
                .iter()
                .chain([first])
                .chain(&next)
                .any(|line| is_surely_list(line))
        };
        if let Some(above) = context.last_grid
            && rows.len() == 1
            && (top.line <= above.last_line + 1
                && top.width == above.size
                && top.spacing == above.spacing)
            && top
                .rule
                .is_none_or(|rule| above.free_marks & mark_bit(rule) != 0)
            && !is_surely_list(first)
        {
            return one_too_many(top.line, above.size);
        }
        let has_row_below = next.as_ref().is_some_and(|next| {
            !next.gap.blank_line && (is_list(next) || rest::may_hold_queen(next, self.marks))
        });
        let is_decoration = lines.iter().all(|line| shapes::may_be_decoration(line));
        if rows.iter().all(Row::is_blank)
            && !self.rows.sides.any()
            && lines.len() > MAX_DOUBTFUL_ROWS
        {
            return Ok(Reading::Skipped);
        }
        let is_other = match rows.len() {
            1 => {
                self.rows.sides.any()
                    || is_decoration
                    || are_lists && (!has_row_below || first.caption.has_words)
            }
            _ => {
                is_decoration
                    && rows.iter().all(|row| row.is_blank() || row.rule.is_some())
                    && fault.is_none() == rows.iter().all(Row::is_blank)
            }
        };
        let is_pairs = top.width == 2 && top.spacing != Spacing::None;
        if lines.len() <= MAX_DOUBTFUL_ROWS
            && (is_other
                || rows.iter().all(Row::is_blank) && !self.rows.sides.any()
                || are_lists && (is_pairs || has_sure_list()))
        {
            return Ok(Reading::NotMine);
        }
        let (edges, size) = self.rows.likeliest().unwrap_or((Edges::Cells, top.width));
        let height = self.rows.height(edges);
        let hint = match context.title_above(top.line) {
            _ if edges == Edges::Cells && self.rows.has_empty_cells(edges, size) => {
                "; an empty row needs its separators, and a separator at the end of a row adds a cell".into()
            }
            Some(title) if height + 1 == size => format!("; line {} was taken for a title", title.line),
            _ => String::new(),
        };
        let rows = if height == 1 { "row" } else { "rows" };
        fault.map_or_else(
            || refuse!(bottom.line, "the grid from line {} is not square: it ends after {height} {rows} of {size} cells{hint}", top.line),
            Err,
        )
    }

    fn finish(self, edges: Edges, size: usize, context: &mut Context) -> Parsed<Draft> {
        let rows = self
            .rows
            .rows
            .iter()
            .filter(|row| edges != Edges::Margin || !row.is_blank());
        let rows: Vec<&Row> = rows.collect();
        let (top, bottom) = (rows[0], rows[size - 1]);
        if self.labels.is_some_and(|(first, last)| first.min(last) > 1) {
            return refuse!(bottom.line, "the numbers of the rows do not run to 0 or 1");
        }
        if self.rows.spare_row(edges) == Some(0)
            && top.rule.is_some()
            && context.title_above(top.line).is_some()
        {
            return refuse!(
                top.line,
                "this is ambiguous: the line may underline the title or be the first row; write the \
                 row as the others are written"
            );
        }
        let free_marks = rows.iter().fold(0, |marks, row| marks | row.free_marks);
        let has_empty_cells = self.rows.has_empty_cells(edges, size);
        let has_blocked = self.amounts.1 > 0 && !self.marks.has_blocked_mark();
        let mut fillers = self.filler.iter().filter(|(line, _)| *line >= top.line);
        if free_marks >= mark_bit('*')
            && (!free_marks.is_power_of_two() || has_empty_cells || has_blocked)
            && let Some((_, error)) = fillers.next()
        {
            return Err(error.clone());
        }
        let mut draft = Draft::new(top.line);
        draft.set_size(size as u64, top.line)?;
        for (index, row) in (0..).zip(&rows) {
            let first = self
                .rows
                .span(row, edges)
                .map_or(0, |span| span.start as u64);
            for &col in &row.queens {
                draft.add_queen(index, u64::from(col) - first, row.line)?;
            }
            for &col in &row.blocked {
                draft.add_blocked(index, u64::from(col) - first, row.line)?;
            }
        }
        let is_digits = self
            .lines
            .iter()
            .all(|line| line.items().all(|item| item.number().is_some()));
        if is_digits && self.amounts.0 > size {
            draft.note(top.line, "1 is read as a queen, and there are more queens than rows; if 1 is a free square and 0 a blocked one, use --blocked-mark 0");
        }
        context.last_grid = Some(Outline {
            size,
            last_line: bottom.line,
            spacing: top.spacing,
            has_coordinates: self.heading.is_some() || self.labels.is_some(),
            has_empty_cells,
            begins_blank: top.is_blank(),
            free_marks,
        });
        Ok(draft)
    }
}

/// Whether the line may be a column list, or one entry of it.
fn is_list(line: &Text) -> bool {
    match line.only_item() {
        Some(item) => item.is_plain_number() || item.is("-"),
        None => line.items().next().is_some() && line.items().all(Token::is_entry),
    }
}

/// Whether it has no repeats, and an entry that no row of `1` and `-` has.
fn is_surely_list(line: &Text) -> bool {
    let mut numbers: Vec<u64> = line.items().filter_map(Token::number).collect();
    numbers.sort_unstable();
    is_list(line) && numbers.is_sorted_by(|a, b| a < b) && numbers.iter().any(|&number| number != 1)
}
