//! One way to read a grid's lines, followed until it gives a square or fails.

use super::coordinates::{Labels, Sequence};
use super::row::{Cell, Row, Spacing};
use super::shape::Shape;
use crate::format::MAX_GRID_SIZE;
use crate::format::read::draft::Draft;
use crate::format::read::error::ParseError;

/// What a separator at the start or the end of a row means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edges {
    /// Nothing, because free squares are written out: `.,Q,.,.,`.
    Margin,
    /// A bar on each side is a border: `| |Q| | |`.
    Border,
    /// There is an empty cell beside it: `,Q,,`.
    Cells,
}

/// Why a line is not the next row.
#[derive(Debug)]
pub(super) enum Misfit<'a> {
    NotACell(&'a str),
    Width(usize),
    Label,
    /// The grid is not of the kind that this reading assumes, which is no fault of the file's.
    OtherKind,
    Limit(ParseError),
}

#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) labels: Labels,
    pub(super) edges: Edges,
    pub(super) shape: Shape,
    pub(super) draft: Draft,
    /// The line above the rows that is taken for a title.
    pub(super) title: Option<usize>,
    /// Whether that title could have been a row.
    pub(super) skipped: bool,
    /// The length and the spacing of the numbers above the columns.
    pub(super) heading: Option<(usize, Spacing)>,
    sequence: Sequence,
    has_written_free: bool,
    begins_with_rule: bool,
}

impl Reading {
    pub(super) fn new(labels: Labels, edges: Edges, title: Option<usize>) -> Self {
        Self {
            labels,
            edges,
            shape: Shape {
                labelled: labels != Labels::NONE,
                ..Shape::default()
            },
            draft: Draft::new(0),
            title,
            skipped: false,
            heading: None,
            sequence: Sequence::default(),
            has_written_free: false,
            begins_with_rule: false,
        }
    }

    /// Whether the line is mere spacing in this reading, though it could be a row in another.
    pub(super) fn ignores(&self, row: &Row) -> bool {
        let Shape {
            rows,
            spacing,
            labelled,
            ..
        } = self.shape;
        let tabs = Spacing::Separator('\t');
        if row.is_blank() {
            let begun = rows > 0 && row.spacing == tabs && (spacing != tabs || labelled);
            begun || (self.edges == Edges::Margin && row.spacing != Spacing::Separator('|'))
        } else {
            let is_unlike_rows = spacing != Spacing::None && row.width != self.shape.size;
            row.is_rule() && rows > 0 && (labelled || is_unlike_rows)
        }
    }

    pub(super) fn add(
        &mut self,
        row: &Row,
        label: Option<usize>,
        line: usize,
    ) -> Result<(), Misfit<'static>> {
        let (first, width) = self.span(row).ok_or(Misfit::OtherKind)?;
        if self.shape.rows == 0 {
            if label.is_some_and(|label| ![0, 1, width - 1, width].contains(&label)) {
                return Err(Misfit::OtherKind);
            }
            self.begin(row, width, line)?;
        } else if width != self.shape.size {
            return Err(Misfit::Width(width));
        }
        if label.is_some_and(|label| !self.sequence.push(label)) {
            return Err(Misfit::Label);
        }
        for &(col, cell) in &row.marks {
            let (row, col) = (self.shape.rows as u64, (col - first) as u64);
            let added = match cell {
                Cell::Queen => self.draft.add_queen(row, col, line),
                _ => self.draft.add_blocked(row, col, line),
            };
            added.map_err(Misfit::Limit)?;
        }
        self.has_written_free |= row.written > row.marks.len();
        self.shape.has_empty_cells |= row.written < width;
        self.shape.rows_with_strokes += usize::from(row.strokes > 0);
        self.shape.rows += 1;
        self.shape.last_line = line;
        Ok(())
    }

    /// The first cell that is a square, and the number of squares.
    fn span(&self, row: &Row) -> Option<(usize, usize)> {
        let is_separated = matches!(row.spacing, Spacing::Separator(_));
        let (before, after) = match self.edges {
            Edges::Cells => (0, 0),
            Edges::Margin if self.shape.rows == 0 && !is_separated => return None,
            Edges::Margin if row.leading + row.written + row.trailing != row.width => return None,
            Edges::Margin => (row.leading, row.trailing),
            Edges::Border if row.spacing != Spacing::Separator('|') => return None,
            Edges::Border => (
                usize::from(!self.labels.left),
                usize::from(!self.labels.right),
            ),
        };
        let width = row.width.checked_sub(before + after)?;
        (width > 0 && before <= row.leading && after <= row.trailing).then_some((before, width))
    }

    fn begin(&mut self, row: &Row, size: usize, line: usize) -> Result<(), Misfit<'static>> {
        let labelled = self.shape.labelled;
        let suits = |(length, spacing)| length == size && (labelled || spacing == row.spacing);
        let is_assumed = self.skipped || labelled || self.edges == Edges::Margin;
        if !self.heading.is_none_or(suits) || (size == 1 && is_assumed) {
            return Err(Misfit::OtherKind);
        }
        if size > MAX_GRID_SIZE {
            return Err(Misfit::OtherKind);
        }
        self.draft = Draft::new(line);
        self.draft
            .set_size(size as u64, line)
            .map_err(Misfit::Limit)?;
        (self.shape.size, self.shape.spacing) = (size, row.spacing);
        (self.shape.headed, self.shape.begins_blank) = (self.heading.is_some(), row.is_blank());
        self.begins_with_rule = row.is_rule() || row.is_table_rule();
        Ok(())
    }

    pub(super) fn is_square(&self) -> bool {
        self.shape.rows > 0 && self.shape.rows == self.shape.size
    }

    /// Whether the rows bear out what was assumed of their edges.
    pub(super) fn is_credible(&self) -> bool {
        self.edges != Edges::Margin || self.has_written_free
    }

    /// Whether the labels are more than the first column of a larger matrix.
    pub(super) fn has_sound_labels(&self) -> bool {
        let named = self.sequence.highest() > 1 || self.heading.is_some();
        !self.shape.labelled || (self.sequence.is_complete() && named)
    }

    /// Whether the first row is the only one made of strokes, as a ruled line would be.
    pub(super) fn may_begin_with_rule(&self) -> bool {
        self.begins_with_rule && self.shape.rows_with_strokes == 1
    }

    /// Whether the first row is empty and under a title, as a spreadsheet's blank line would be.
    pub(super) fn may_begin_with_gap(&self) -> bool {
        self.shape.begins_blank && self.title.is_some() && self.edges == Edges::Cells
    }

    /// Whether another row right below would show that this square is a part of something else.
    pub(super) fn is_doubtful(&self) -> bool {
        let Shape {
            size,
            has_empty_cells,
            rows_with_strokes,
            ..
        } = self.shape;
        let table = self.shape.spacing == Spacing::Separator('|');
        (self.edges == Edges::Border && has_empty_cells)
            || self.may_begin_with_rule()
            || self.may_begin_with_gap()
            || (table && rows_with_strokes == 1)
            || size == 1
    }
}
