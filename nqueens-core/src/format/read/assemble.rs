//! Tells what each record is, and gathers the records of a board.

use std::mem;

use super::chess::{self, CHESSBOARD};
use super::column::Column;
use super::draft::Draft;
use super::error::{Excerpt, ParseError, Parsed};
use super::found::Found;
use super::grid::{Grid, Heading, Row, Shape, Step};
use super::list::{List, is_entry};
use super::lookalike::{are_other_boards, is_surely_list, plain_list};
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
    Column(Column),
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
            Gathering::Column(column) if is_blank => {
                column.gap();
                Ok(())
            }
            Gathering::Column(_) if is_entry(text) => self.add_entry(record),
            Gathering::Column(_) => {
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
        if let Some(above) = &self.last_grid {
            above.check_next(record)?;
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
        if let Some(above) = self.last_grid
            && !kept.iter().copied().any(is_surely_list)
        {
            above.check_leftovers(&kept)?;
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
        if let Gathering::Column(column) = &mut self.gathering
            && !column.has_ended()
        {
            return column.push(record);
        }
        self.end_column(None)?;
        self.gathering = Gathering::Column(Column::new(record)?);
        Ok(())
    }

    /// `next` is the record that is not an entry.
    fn end_column(&mut self, next: Option<Record>) -> Parsed {
        match mem::take(&mut self.gathering) {
            Gathering::Column(column) => match (column.is_lone_entry(), column.finish(next)) {
                (true, Err(error)) => self.found.skip(error, true),
                (_, draft) => self.add(draft?),
            },
            other => {
                self.gathering = other;
                Ok(())
            }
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
