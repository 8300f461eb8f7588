//! Tells what each record is, and gathers the records of a board.

use std::mem;

use super::chess::{self, CHESSBOARD};
use super::draft::Draft;
use super::error::{Excerpt, ParseError, Parsed, refuse};
use super::found::Found;
use super::grid::{Grid, Heading, Row, Shape, Step};
use super::list::{List, is_entry};
use super::prose;
use super::record::Record;

/// How many lines of a failed grid may still turn out to be column lists.
const MAX_KEPT_LINES: usize = 16;

#[derive(Debug, Default)]
enum Gathering {
    #[default]
    Nothing,
    /// With its first lines and their numbers, unless there are too many.
    Grid(Box<Grid>, Option<Vec<(String, usize)>>),
    /// A list with one entry a line.
    Column {
        list: List,
        after_gap: bool,
        spans_gaps: bool,
    },
    /// Chess squares, and how many.
    Squares(Draft, usize),
}

#[derive(Debug, Default)]
pub(super) struct Assembler {
    pub(super) found: Found,
    gathering: Gathering,
    /// The last board, if it is a grid and only decoration has followed.
    last_grid: Option<Shape>,
    title_line: Option<usize>,
    /// Whether that title is a comment, so that a `#` below it is one too.
    in_comment: bool,
    /// The last line, if it was a title such as `Z9`, which is a fault if squares follow.
    square_like_title: Option<ParseError>,
    line: usize,
}

impl Assembler {
    pub(super) fn read(&mut self, record: Record) -> Parsed {
        let Record { text, line, .. } = record;
        self.line = line;
        let is_blank = text.trim().is_empty();
        if prose::is_fence(text) {
            self.interrupt()?;
            self.found.fence();
            return Ok(());
        }
        match &mut self.gathering {
            Gathering::Grid(grid, _)
                if is_blank && !text.contains('\t') || prose::is_border(text) =>
            {
                let ends = if is_blank {
                    grid.ends_at_gap()
                } else {
                    grid.ends_at_border(line)
                };
                if ends { self.end_grid(None) } else { Ok(()) }
            }
            Gathering::Grid(..) => self.continue_grid(record),
            Gathering::Column { after_gap, .. } if is_blank => {
                *after_gap = true;
                Ok(())
            }
            Gathering::Column { .. } if is_entry(text) => self.add_entry(record),
            Gathering::Column { .. } => {
                self.end_column(Some(record))?;
                self.begin(record)
            }
            Gathering::Squares(..) if is_blank => Ok(()),
            Gathering::Squares(..) => match chess::squares(record) {
                Some(squares) => self.add_squares(&squares?, line),
                None => self.interrupt().and_then(|()| self.begin(record)),
            },
            Gathering::Nothing => self.begin(record),
        }
    }

    /// Ends the board that is being gathered.
    pub(super) fn interrupt(&mut self) -> Parsed {
        self.end_grid(None)?;
        self.end_column(None)?;
        self.last_grid = None;
        match mem::take(&mut self.gathering) {
            Gathering::Squares(draft, _) => self.found.add(draft),
            _ => Ok(()),
        }
    }

    pub(super) fn finish(&mut self, last_line: usize) -> Parsed {
        self.interrupt()?;
        self.found.finish(last_line)
    }

    fn begin(&mut self, record: Record) -> Parsed {
        let Record { text, line, .. } = record;
        let is_blank = text.trim().is_empty() && !text.contains('\t');
        if is_blank
            || prose::is_border(text)
            || self.last_grid.is_some_and(|grid| grid.has_footer(record))
        {
            return Ok(());
        }
        if text.trim() == "#" && self.title_line == Some(line - 1) && self.in_comment {
            return self.skip_comment(line);
        }
        if self
            .last_grid
            .is_some_and(|grid| grid.is_spaced_out_with(record))
        {
            return refuse!(line, "a space is not a cell: write `.` for a free square");
        }
        if let Some(list) = plain_list(record) {
            return self.add(list.finish()?);
        }
        if is_entry(text) && !Row::of(text).is_ok_and(|row| row.width() > 1) {
            return self.add_entry(record);
        }
        let title = self.title_line.filter(|&title| title == line - 1);
        self.gathering = Gathering::Grid(Box::new(Grid::new(title)), Some(Vec::new()));
        self.continue_grid(record)
    }

    fn continue_grid(&mut self, record: Record) -> Parsed {
        let Gathering::Grid(grid, kept) = &mut self.gathering else {
            return Ok(());
        };
        match grid.read(record) {
            Step::Last => self.end_grid(None),
            Step::Taken => {
                kept.take_if(|lines| lines.len() == MAX_KEPT_LINES);
                if let Some(lines) = kept {
                    lines.push((record.text.into(), record.line));
                }
                Ok(())
            }
            Step::Refused if kept.as_ref().is_some_and(Vec::is_empty) => {
                self.gathering = Gathering::Nothing;
                self.read_other(record)
            }
            Step::Refused => {
                self.end_grid(Some(record))?;
                self.read(record)
            }
        }
    }

    /// `next` is the record that the grid refused.
    fn end_grid(&mut self, next: Option<Record>) -> Parsed {
        let (grid, kept) = match mem::take(&mut self.gathering) {
            Gathering::Grid(grid, kept) => (grid, kept.unwrap_or_default()),
            other => {
                self.gathering = other;
                return Ok(());
            }
        };
        let kept: Vec<Record> = kept
            .iter()
            .map(|(text, line)| Record::new(text, *line))
            .collect();
        let is_decoration = grid.has_only_decoration();
        let error = match grid.finish(kept.first().map_or(self.line, |first| first.line)) {
            Ok(_)
                if matches!(kept[..], [only] if only.text.trim() == "#")
                    && next.is_some_and(|next| prose::is_comment(next.text)) =>
            {
                return Ok(());
            }
            Ok((draft, shape)) => {
                self.add(draft)?;
                self.last_grid = Some(shape);
                return Ok(());
            }
            Err(error) => error,
        };
        if let (Some(above), [first, ..]) = (self.last_grid, &kept[..])
            && above.may_go_on_with(*first)
            && !is_surely_list(*first)
            && kept.len() == 1
        {
            let size = above.size();
            return refuse!(
                first.line,
                "this row is one too many for a grid of {size} columns"
            );
        }
        if are_other_boards(&kept, next) {
            kept.into_iter()
                .try_for_each(|record| self.read_other(record))
        } else if let (true, Some(last)) = (is_decoration, kept.last()) {
            self.title_line = Some(last.line);
            match self.found.has_board() && !prose::is_short_title(last.text) {
                true => self.found.skip_harmless(last.line),
                false => self.found.skip(error, false),
            }
        } else {
            Err(error)
        }
    }

    /// Reads a record that is no part of a grid.
    fn read_other(&mut self, record: Record) -> Parsed {
        let Record { text, line, .. } = record;
        if is_entry(text) {
            return self.add_entry(record);
        }
        self.end_column(Some(record))?;
        if let Ok(list) = List::of(record) {
            return self.add(list.finish()?);
        }
        if let Some(list) = prose::named_list(record) {
            return self.add(List::of(list)?.finish()?);
        }
        if let Some(draft) = chess::fen(record) {
            return self.add(draft?);
        }
        let square_like_title = self.square_like_title.take();
        match chess::squares(record) {
            Some(Ok(squares)) => {
                square_like_title.map_or_else(|| self.add_squares(&squares, line), Err)
            }
            Some(Err(error)) if record.words().count() > 1 => Err(error),
            Some(Err(error)) => {
                (self.title_line, self.square_like_title) = (Some(line), Some(error.clone()));
                self.found.skip(error, true)
            }
            None => self.skip_title(record),
        }
    }

    fn skip_title(&mut self, record: Record) -> Parsed {
        let Record { text, line, .. } = record;
        if Heading::of(record).is_some() {
            return self.found.skip_harmless(line);
        }
        if let Some(error) = prose::damage(record) {
            return Err(error);
        }
        if prose::is_comment(text) {
            return self.skip_comment(line);
        }
        if text.trim_start().starts_with("<svg") {
            return refuse!(
                line,
                "an SVG picture cannot be read: use grid, columns or json"
            );
        }
        (self.title_line, self.last_grid, self.in_comment) = (Some(line), None, false);
        let shown = Excerpt(text);
        let error = match self.found.has_board() {
            true => ParseError::new(
                line,
                format_args!("{shown} follows the board, and is not one"),
            ),
            false => ParseError::new(
                line,
                format_args!(
                    "no board found: {shown} is not a grid, a column list, JSON, chess notation \
                     or a CSPLib statement"
                ),
            ),
        };
        self.found.skip(error, false)
    }

    fn skip_comment(&mut self, line: usize) -> Parsed {
        (self.title_line, self.in_comment) = (Some(line), true);
        self.found.skip_harmless(line)
    }

    fn add(&mut self, draft: Draft) -> Parsed {
        (self.last_grid, self.square_like_title) = (None, None);
        self.found.add(draft)
    }

    fn add_entry(&mut self, record: Record) -> Parsed {
        // A blank line parts two lists, unless the list has already run across one.
        if let Gathering::Column {
            list,
            after_gap: true,
            spans_gaps: false,
        } = &self.gathering
            && list.len() > 1
            && list.fits()
        {
            self.end_column(None)?;
        }
        if let Gathering::Column {
            list,
            after_gap,
            spans_gaps,
        } = &mut self.gathering
        {
            *spans_gaps |= mem::take(after_gap);
            return list.push_line(record);
        }
        let mut list = List::new(record.line);
        list.push_line(record)?;
        self.gathering = Gathering::Column {
            list,
            after_gap: false,
            spans_gaps: false,
        };
        Ok(())
    }

    /// `next` is the record that is not an entry.
    fn end_column(&mut self, next: Option<Record>) -> Parsed {
        let (list, after_gap) = match mem::take(&mut self.gathering) {
            Gathering::Column {
                list, after_gap, ..
            } => (list, after_gap),
            other => {
                self.gathering = other;
                return Ok(());
            }
        };
        let is_lone_number = list.len() == 1;
        match (list.finish(), next) {
            (Ok(draft), _) => self.add(draft),
            (Err(error), _) if is_lone_number => self.found.skip(error, true),
            (Err(_), Some(next)) if !after_gap => refuse!(
                next.line,
                "{} is not a column, and the list above it is incomplete",
                Excerpt(next.text)
            ),
            (Err(error), _) => Err(error),
        }
    }

    fn add_squares(&mut self, squares: &[(u64, u64)], line: usize) -> Parsed {
        let (mut draft, before) = match mem::take(&mut self.gathering) {
            Gathering::Squares(draft, count) => (draft, count),
            _ => (Draft::new(line), 0),
        };
        draft.set_size(CHESSBOARD as u64, line)?;
        for &(row, col) in squares {
            draft.add_queen(row, col, line)?;
        }
        if before + squares.len() >= CHESSBOARD {
            return self.add(draft);
        }
        self.gathering = Gathering::Squares(draft, before + squares.len());
        Ok(())
    }
}

/// The list, if the record can be neither a labelled row nor a heading. Most lists are such.
fn plain_list(record: Record) -> Option<List> {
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

fn is_surely_list(record: Record) -> bool {
    List::of(record).is_ok_and(|list| list.is_unlike_row())
}

/// Whether lines that made no grid are column lists or squares, and not a damaged grid.
fn are_other_boards(lines: &[Record], next: Option<Record>) -> bool {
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
