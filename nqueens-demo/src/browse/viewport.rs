//! The part of a large board that a square canvas shows.

/// At the closest zoom, this many squares span the canvas.
const CLOSEST: f64 = 8.0;

/// All lengths are in squares. Places on the canvas are fractions of its side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    size: f64,
    pub left: f64,
    pub top: f64,
    pub span: f64,
}

impl Viewport {
    pub fn whole(size: usize) -> Self {
        Self {
            size: size as f64,
            left: 0.0,
            top: 0.0,
            span: size as f64,
        }
    }

    /// Magnifies by `factor`, keeping what is at (`x`, `y`) on the canvas where it is.
    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        let span = (self.span / factor).max(CLOSEST).min(self.size);
        let (left, top) = (self.left + x * self.span, self.top + y * self.span);
        self.span = span;
        self.go_to(left - x * span, top - y * span);
    }

    pub fn pan(&mut self, right: f64, down: f64) {
        self.go_to(self.left + right * self.span, self.top + down * self.span);
    }

    /// Zooms right in on a square.
    pub fn close_up(&mut self, row: usize, col: usize) {
        self.span = (1.5 * CLOSEST).min(self.size);
        let margin = (self.span / 2.0).floor();
        self.go_to(col as f64 - margin, row as f64 - margin);
    }

    /// The square at (`x`, `y`) on the canvas, or the nearest in sight, as (row, column).
    pub fn square_at(&self, x: f64, y: f64) -> (usize, usize) {
        let line = |start: f64, part: f64| {
            let last = self.lines_from(start).end - 1;
            ((start + part.max(0.0) * self.span) as usize).min(last)
        };
        (line(self.top, y), line(self.left, x))
    }

    /// The rows of which some part is shown.
    pub fn rows(&self) -> std::ops::Range<usize> {
        self.lines_from(self.top)
    }

    /// The columns of which some part is shown.
    pub fn cols(&self) -> std::ops::Range<usize> {
        self.lines_from(self.left)
    }

    fn lines_from(&self, start: f64) -> std::ops::Range<usize> {
        start as usize..(start + self.span).ceil().min(self.size) as usize
    }

    fn go_to(&mut self, left: f64, top: f64) {
        let last = self.size - self.span;
        (self.left, self.top) = (left.min(last).max(0.0), top.min(last).max(0.0));
    }
}
