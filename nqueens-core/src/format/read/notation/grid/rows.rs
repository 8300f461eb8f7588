//! The rows of a grid so far, and whether they make a square.

use std::ops::Range;

use super::row::{Row, Sides};

/// What a separator at the start or the end of a row means, from the likeliest to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Nothing, because free squares are written out: `.,Q,.,.,`.
    Margin,
    /// A bar on each side is a border: `| |Q| | |`.
    Border,
    /// There is an empty cell beside it: `,Q,,`.
    Cells,
}

/// A meaning of the edges under which all rows are equally wide.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub edges: Edges,
    pub size: usize,
    pub height: usize,
}

/// A look at every row costs no more than reading one, since there are as many as it has cells.
#[derive(Debug, Default)]
pub struct Rows {
    pub all: Vec<Row>,
    pub sides: Sides,
    /// Whether the first row is empty, and may be a gap under a title or the head of a table.
    pub may_begin_with_gap: bool,
}

impl Rows {
    /// The cells of the row that are squares.
    pub fn span(&self, row: &Row, edges: Edges) -> Option<Range<usize>> {
        let (left, right) = (
            usize::from(!self.sides.left),
            usize::from(!self.sides.right),
        );
        let is_separated = row.spacing.is_some_and(|mark| mark != ' ');
        let span = match edges {
            Edges::Margin if is_separated && row.extent.len() == row.written => row.extent.clone(),
            Edges::Border if row.spacing == Some('|') => left..row.width - right,
            Edges::Cells => 0..row.width,
            _ => return None,
        };
        let holds_all =
            row.is_blank() || span.start <= row.extent.start && row.extent.end <= span.end;
        (holds_all && !span.is_empty()).then_some(span)
    }

    /// The rows of the board. In a margin, an empty row is none.
    pub fn under(&self, edges: Edges) -> impl Iterator<Item = &Row> + Clone {
        (self.all.iter()).filter(move |row| edges != Edges::Margin || !row.is_blank())
    }

    pub fn fits(&self) -> impl Iterator<Item = Fit> {
        let fit = |edges| {
            let mut widths = (self.under(edges)).map(|row| Some(self.span(row, edges)?.len()));
            let size = widths.next()??;
            let height = widths.try_fold(1, |rows, width| (width? == size).then_some(rows + 1))?;
            let is_sound =
                edges != Edges::Margin || self.all.iter().any(|row| !row.free.is_empty());
            (is_sound && height <= size).then_some(Fit {
                edges,
                size,
                height,
            })
        };
        let all = [Edges::Margin, Edges::Border, Edges::Cells];
        all.into_iter().filter_map(fit)
    }

    pub fn square(&self) -> Option<Fit> {
        self.fits().find(|fit| fit.height == fit.size)
    }

    pub fn has_width(&self, size: usize) -> bool {
        self.fits().any(|fit| fit.size == size)
    }

    pub fn has_empty_cells(&self, fit: Fit) -> bool {
        self.under(fit.edges).any(|row| row.written < fit.size)
    }

    /// One of the first two rows that may be no row: a ruled line that is unlike the others, or an
    /// empty row under a title.
    pub fn spare(&self, fit: Fit) -> Option<usize> {
        let is_odd_rule = |row: &Row| {
            let is_like = |other: &&Row| {
                other.spacing == row.spacing
                    && row.rule.is_some_and(|one| other.free.contains(&one))
            };
            self.all.iter().filter(is_like).count() == 1
        };
        let rule = self.all.iter().take(2).position(is_odd_rule);
        rule.or((self.may_begin_with_gap && fit.edges != Edges::Margin).then_some(0))
    }

    /// Whether another row right below would show that the square is only a part of the grid.
    pub fn is_doubtful(&self, fit: Fit) -> bool {
        self.spare(fit).is_some()
            || fit.edges == Edges::Border && (fit.size == 1 || self.has_empty_cells(fit))
    }

    /// Adds the row, or gives it back if it does not fit.
    pub fn push(&mut self, row: Row) -> Option<Row> {
        let is_margin = row.is_blank() && self.all.len() > row.width;
        self.all.push(row);
        if self.fits().next().is_none() {
            return self.all.pop();
        }
        self.all.pop_if(|_| is_margin);
        None
    }

    /// Adds a row below a doubtful square, if it shows that the square is not the grid.
    pub fn push_below(&mut self, square: Fit, row: Row) -> bool {
        let width = self.span(&row, square.edges).map(|span| span.len());
        match self.spare(square) {
            Some(spare) if !row.is_blank() && row.rule.is_none() && width == Some(square.size) => {
                self.all.remove(spare);
                self.may_begin_with_gap &= spare > 0;
            }
            None if row.width == self.all[0].width => {}
            _ => return false,
        }
        self.push(row).is_none()
    }
}
