//! Grids. The first lines seldom tell what is a label, a border or a title, so every reading of
//! them is followed, and the one that makes a square wins.

mod coordinates;
mod explain;
mod reading;
mod row;
mod shape;

pub(super) use coordinates::Heading;
pub(super) use explain::not_a_row;
pub(super) use row::{Row, cell};
pub(super) use shape::Shape;

use super::draft::Draft;
use super::error::{ParseError, Parsed};
use super::prose::is_short_title;
use super::record::Record;
use coordinates::Labels;
use reading::{Edges, Misfit, Reading};
use row::Spacing;

/// How many lines that could be rows may be taken for titles.
const MAX_SKIPPED: usize = 4;

type LabelledRow<'a> = (usize, Result<Row, &'a str>);

#[derive(Debug)]
pub(super) struct Grid {
    /// In order of preference.
    readings: Vec<Reading>,
    /// A square that stands, unless the next line carries on another reading.
    doubtful: Option<Reading>,
    /// The failure of the reading that came farthest, and its number of rows.
    failure: Option<(usize, ParseError)>,
    lines: usize,
    has_title: bool,
    /// Whether every line so far may be decoration.
    only_decoration: bool,
    only_blank: bool,
    /// Whether there are blank lines between the rows.
    double_spaced: bool,
}

pub(super) enum Step {
    /// The line was taken, and the grid goes on.
    Taken,
    /// The line was the last row.
    Last,
    /// The line is no part of the grid, which has ended, well or badly.
    Refused,
}

impl Grid {
    /// `title` is the line right above, if it was skipped as a title.
    pub(super) fn new(title: Option<usize>) -> Self {
        Self {
            readings: every_reading(title).collect(),
            doubtful: None,
            failure: None,
            lines: 0,
            has_title: title.is_some(),
            only_decoration: true,
            only_blank: true,
            double_spaced: false,
        }
    }

    pub(super) fn has_only_decoration(&self) -> bool {
        self.only_decoration && (self.lines == 1 || self.only_blank)
    }

    /// Notes a blank line, and tells whether it ends the grid.
    pub(super) fn ends_at_gap(&mut self) -> bool {
        // `|Q|` may be the first row of three.
        let is_clear = |square: &Reading| square.shape.size > 1 || square.edges != Edges::Border;
        let ends = !self.double_spaced && self.doubtful.as_ref().is_some_and(is_clear);
        self.double_spaced |= !self.only_decoration || self.only_blank;
        ends
    }

    /// Notes a border, and tells whether it ends the grid.
    pub(super) fn ends_at_border(&mut self, line: usize) -> bool {
        // The row above may be the empty head of a Markdown table.
        if self.lines == 1 && std::mem::take(&mut self.only_blank) {
            self.restart(line - 1, None);
        }
        self.doubtful.is_some()
    }

    pub(super) fn read(&mut self, record: Record) -> Step {
        let bare = Row::of(record.text);
        let row = bare.as_ref().ok();
        if let (Some(square), Some(row)) = (&self.doubtful, row)
            && (square.ignores(row) || (square.may_begin_with_gap() && row.is_blank()))
        {
            return Step::Refused;
        }
        let is_table_rule = row.is_some_and(Row::is_table_rule);
        let under_first_row = (is_table_rule && self.lines == 1).then(|| self.readings.clone());
        self.advance(record, &bare);
        self.readings.extend(under_first_row.into_iter().flatten());

        let heading = self.only_decoration.then(|| Heading::of(record)).flatten();
        let may_be_skipped = self.only_decoration
            && (heading.is_some_and(|heading| !matches!(heading, Heading::Plain))
                || row.is_some_and(|row| is_decoration(row) || is_short_title(record.text)));
        // Only a first line may fit no reading. A later one ends the grid, and is tried afresh.
        if self.readings.is_empty() && (!may_be_skipped || self.lines > 0) {
            return Step::Refused;
        }
        self.doubtful = None;
        self.only_decoration = may_be_skipped;
        self.only_blank &= row.is_some_and(Row::is_blank);
        let is_empty_row = !self.has_title
            && row.is_some_and(|row| row.is_blank() && row.spacing != Spacing::Separator('\t'));
        if may_be_skipped && self.lines < MAX_SKIPPED && !is_empty_row {
            self.restart(record.line, heading);
        }
        self.lines += 1;
        self.take_square()
    }

    /// Gives the line to every reading, and drops those that fail.
    fn advance(&mut self, record: Record, bare: &Result<Row, &str>) {
        let mut labelled: [Option<Option<LabelledRow>>; 4] = Default::default();
        let failure = &mut self.failure;
        self.readings.retain_mut(|reading| {
            if bare.as_ref().is_ok_and(|row| reading.ignores(row)) {
                return true;
            }
            let Labels { left, right } = reading.labels;
            let (label, row) = match usize::from(left) + 2 * usize::from(right) {
                0 => (None, Some(bare)),
                sides => {
                    let parts = labelled[sides].get_or_insert_with(|| {
                        let (label, cells) = reading.labels.strip(record.text)?;
                        Some((label, Row::of(cells)))
                    });
                    parts.as_ref().map(|(label, row)| (*label, row)).unzip()
                }
            };
            let misfit = match row {
                None => Misfit::Label,
                Some(Err(word)) => Misfit::NotACell(word),
                Some(Ok(row)) => match reading.add(row, label, record.line) {
                    Ok(()) => return true,
                    Err(misfit) => misfit,
                },
            };
            let rows = match misfit {
                Misfit::Limit(_) => usize::MAX,
                _ => reading.shape.rows,
            };
            let is_farthest = rows > failure.as_ref().map_or(0, |failure| failure.0);
            if is_farthest && reading.is_credible() {
                *failure = explain::misfit(misfit, reading, record)
                    .map(|error| (rows, error))
                    .or(failure.take());
            }
            false
        });
    }

    /// Adds the readings for which everything up to this line is a title.
    fn restart(&mut self, line: usize, heading: Option<Heading>) {
        let above = self.readings.iter().find_map(|reading| reading.heading);
        self.readings
            .extend(every_reading(Some(line)).map(|mut reading| {
                reading.skipped = true;
                reading.heading = match heading {
                    Some(Heading::Numbers(length, spacing)) => Some((length, spacing)),
                    _ => above,
                };
                reading
            }));
    }

    fn take_square(&mut self) -> Step {
        let squares = self.readings.extract_if(.., |reading| reading.is_square());
        let sound = squares.filter(|square| square.is_credible() && square.has_sound_labels());
        self.doubtful =
            sound.min_by_key(|square| (square.is_doubtful(), square.edges != Edges::Margin));
        match &self.doubtful {
            Some(square) if !square.is_doubtful() || self.readings.is_empty() => Step::Last,
            _ => Step::Taken,
        }
    }

    /// The board, or why there is none. `line` is for a grid in which no reading found a row.
    pub(super) fn finish(self, line: usize) -> Parsed<(Draft, Shape)> {
        if let Some(square) = self.doubtful {
            explain::check_first_row(&square)?;
            return Ok((square.draft, square.shape));
        }
        let credible = self
            .readings
            .iter()
            .rev()
            .filter(|reading| reading.is_credible());
        let longest = credible.max_by_key(|reading| reading.shape.rows);
        let rows_before_failure = self.failure.as_ref().map_or(0, |failure| failure.0);
        Err(match (longest, self.failure) {
            (Some(short), _) if short.shape.rows > rows_before_failure => {
                explain::too_few_rows(short)
            }
            (_, Some((_, error))) => error,
            _ => ParseError::new(line, "these lines do not make a square grid"),
        })
    }
}

fn every_reading(title: Option<usize>) -> impl Iterator<Item = Reading> {
    Labels::ALL.into_iter().flat_map(move |labels| {
        [Edges::Margin, Edges::Border, Edges::Cells].map(|edges| Reading::new(labels, edges, title))
    })
}

fn is_decoration(row: &Row) -> bool {
    row.is_blank() || row.is_rule() || row.is_table_rule() || row.is_banner()
}
