//! The rows of a grid so far, and whether they make a square.

use std::ops::Range;

use super::labels::Sides;
use crate::format::MAX_GRID_SIZE;
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::row::{Row, Spacing, mark_bit};

/// What a separator at the start or the end of a row means, from the likeliest to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edges {
    /// Nothing, because free squares are written out: `.,Q,.,.,`.
    Margin,
    /// A bar on each side is a border: `| |Q| | |`.
    Border,
    /// There is an empty cell beside it: `,Q,,`.
    Cells,
}

#[derive(Debug)]
pub(super) struct Rows {
    pub(super) rows: Vec<Row>,
    pub(super) sides: Sides,
    /// The meanings of the edges under which all rows are equally wide, and that width.
    fits: Vec<(Edges, Option<usize>)>,
    blank_rows: usize,
    /// Whether the first row is empty, and may be a gap under a title or the head of a table.
    pub(super) may_begin_with_gap: bool,
}

impl Rows {
    pub(super) fn new(sides: Sides) -> Self {
        let fits = [Edges::Margin, Edges::Border, Edges::Cells].map(|edges| (edges, None));
        Self {
            rows: Vec::new(),
            sides,
            fits: fits.into(),
            blank_rows: 0,
            may_begin_with_gap: false,
        }
    }

    /// The cells of the row that are squares.
    pub(super) fn span(&self, row: &Row, edges: Edges) -> Option<Range<usize>> {
        let (before, after) = match edges {
            Edges::Margin if row.leading + row.written + row.trailing != row.width => return None,
            Edges::Margin => (row.leading, row.trailing),
            Edges::Border if row.spacing != Spacing::Separator('|') => return None,
            Edges::Border => (
                usize::from(!self.sides.left),
                usize::from(!self.sides.right),
            ),
            Edges::Cells => (0, 0),
        };
        let is_sound = before <= row.leading && after <= row.trailing && before + after < row.width;
        is_sound.then(|| before..row.width - after)
    }

    fn fits_with(&self, row: &Row) -> Vec<(Edges, Option<usize>)> {
        let fit = |&(edges, width): &(Edges, Option<usize>)| match self.span(row, edges) {
            _ if edges == Edges::Margin && row.is_blank() => Some((edges, width)),
            Some(span) if width.is_none_or(|width| width == span.len()) => {
                Some((edges, Some(span.len())))
            }
            _ => None,
        };
        self.fits.iter().filter_map(fit).collect()
    }

    /// The likeliest meaning of the edges, and the size that it gives.
    pub(super) fn likeliest(&self) -> Option<(Edges, usize)> {
        self.credible().next()
    }

    fn credible(&self) -> impl Iterator<Item = (Edges, usize)> {
        let has_written_free = self.rows.iter().any(|row| row.free_marks != 0);
        let fits = self
            .fits
            .iter()
            .filter_map(|&(edges, width)| Some((edges, width?)));
        fits.filter(move |&(edges, _)| edges != Edges::Margin || has_written_free)
    }

    pub(super) fn has_width(&self, size: usize) -> bool {
        self.fits.iter().any(|&(_, width)| width == Some(size))
    }

    pub(super) fn height(&self, edges: Edges) -> usize {
        self.rows.len()
            - if edges == Edges::Margin {
                self.blank_rows
            } else {
                0
            }
    }

    pub(super) fn square(&self) -> Option<(Edges, usize)> {
        let is_square = |(edges, size)| self.height(edges) == size;
        // Most calls end here, without a look at every row.
        self.fits
            .iter()
            .find(|&&(edges, width)| is_square((edges, width.unwrap_or(usize::MAX))))?;
        self.credible().find(|&fit| is_square(fit))
    }

    pub(super) fn has_empty_cells(&self, edges: Edges, size: usize) -> bool {
        edges != Edges::Margin && self.rows.iter().any(|row| row.written < size)
    }

    /// One of the first two rows that may be no row: a ruled line, if no other row has its marks,
    /// or an empty row under a title.
    pub(super) fn spare_row(&self, edges: Edges) -> Option<usize> {
        let is_lone_rule = |row: &Row| {
            let has_its_marks = |other: &&Row| {
                row.rule
                    .is_some_and(|rule| other.free_marks & mark_bit(rule) != 0)
            };
            self.rows.iter().filter(has_its_marks).count() == 1
        };
        let rule = self.rows.iter().take(2).position(is_lone_rule);
        rule.or((self.may_begin_with_gap && edges != Edges::Margin).then_some(0))
    }

    /// Whether another row right below would show that the square is only a part of the grid.
    pub(super) fn is_doubtful(&self, edges: Edges, size: usize) -> bool {
        self.spare_row(edges).is_some()
            || edges == Edges::Border && (size == 1 || self.has_empty_cells(edges, size))
    }

    /// Whether the line is mere spacing or decoration among rows like these.
    pub(super) fn ignores(&self, row: &Row) -> bool {
        let Some(last) = self.rows.last() else {
            return self.sides.any();
        };
        let tabs = Spacing::Separator('\t');
        let is_unlike = last.spacing != Spacing::None
            && row.spacing == Spacing::None
            && !self.has_width(row.width);
        match row.is_blank() {
            true => row.spacing == tabs && (last.spacing != tabs || self.sides.any()),
            false => {
                row.rule.is_some()
                    && (self.sides.any()
                        || is_unlike
                        || row.rule == Some('*')
                            && last.free_marks & mark_bit('*') == 0
                            && !self.has_width(row.width))
            }
        }
    }

    /// Adds a row below a doubtful square, if it shows that the square is not the grid.
    pub(super) fn push_below_square(&mut self, row: Row, edges: Edges) -> Parsed<bool> {
        let mut fits = self.fits_with(&row);
        match self.spare_row(edges) {
            Some(spare)
                if !row.is_blank()
                    && row.rule.is_none()
                    && fits.iter().any(|fit| fit.0 == edges) =>
            {
                self.blank_rows -= usize::from(self.rows.remove(spare).is_blank());
                self.may_begin_with_gap &= spare > 0;
            }
            None if fits.iter().any(|fit| fit.0 == Edges::Cells) => {
                fits.retain(|fit| fit.0 == Edges::Cells);
                self.fits = fits;
            }
            _ => return Ok(false),
        }
        self.push(row).map(|()| true)
    }

    pub(super) fn push(&mut self, row: Row) -> Parsed {
        let fits = self.fits_with(&row);
        let has_written_free = || {
            self.rows
                .iter()
                .chain([&row])
                .any(|row| row.free_marks != 0)
        };
        if fits
            .iter()
            .all(|fit| fit.0 == Edges::Margin && !has_written_free())
        {
            let (edges, size) = self.likeliest().unwrap_or((Edges::Cells, 0));
            let width = self.span(&row, edges).map_or(row.width, |span| span.len());
            let first_line = self.rows.first().map_or(row.line, |first| first.line);
            let cells = if width == 1 { "cell" } else { "cells" };
            return refuse!(
                row.line,
                "this row has {width} {cells}, but the first row, on line {first_line}, has {size}"
            );
        }
        if row.written.max(row.width.saturating_sub(2)) > MAX_GRID_SIZE {
            return refuse!(
                row.line,
                "a row of {} cells is past the limit of {MAX_GRID_SIZE}",
                row.width
            );
        }
        self.fits = fits;
        self.blank_rows += usize::from(row.is_blank());
        self.rows.push(row);
        Ok(())
    }
}
