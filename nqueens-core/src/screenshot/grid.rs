//! Squares in rows and columns, and what is drawn on the edges between them.

use std::array;
use std::ops::Range;

use super::image::{Direction, Image};
use super::spacing::Ruler;

/// A line is compared with its sides at these distances, as shares of a square.
const SIDES: [f32; 3] = [0.1, 0.2, 0.3];
/// A step in brightness counts for less than a line, since more things look like one.
const STEP_WORTH: f32 = 0.25;

/// The lines around and between squares. Squares are numbered in reading order.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub vertical: Ruler,
    pub horizontal: Ruler,
}

/// The piece of a line that borders one square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub direction: Direction,
    /// Which line it is on.
    pub line: usize,
    /// Which row it is in if it is vertical, and else which column.
    pub piece: usize,
}

impl Grid {
    pub fn lines(&self, direction: Direction) -> &Ruler {
        match direction {
            Direction::Vertical => &self.vertical,
            Direction::Horizontal => &self.horizontal,
        }
    }

    pub fn columns(&self) -> usize {
        self.vertical.gaps()
    }

    pub fn rows(&self) -> usize {
        self.horizontal.gaps()
    }

    pub fn squares(&self) -> usize {
        self.rows() * self.columns()
    }

    /// The side of a square, in pixels.
    pub fn pitch(&self) -> f32 {
        (self.vertical.pitch() + self.horizontal.pitch()) / 2.0
    }

    /// Whether the two share more than a rim.
    pub fn overlaps(&self, other: &Self) -> bool {
        Direction::BOTH.into_iter().all(|direction| {
            let [one, another] = [self, other].map(|grid| grid.lines(direction).span());
            one.end.min(another.end) - one.start.max(another.start) > self.pitch()
        })
    }

    /// The edges of one line.
    pub fn edges(&self, direction: Direction, line: usize) -> impl Iterator<Item = Edge> + use<> {
        (0..self.lines(direction.other()).gaps()).map(move |piece| Edge {
            direction,
            line,
            piece,
        })
    }

    /// The edges that lie between two squares.
    pub fn inner_edges(&self) -> impl Iterator<Item = Edge> {
        Direction::BOTH.into_iter().flat_map(move |direction| {
            (1..self.lines(direction).gaps()).flat_map(move |line| self.edges(direction, line))
        })
    }

    /// The squares on the two sides of an edge. At the rim, both are the one that there is.
    pub fn beside(&self, edge: Edge) -> [usize; 2] {
        let last = self.lines(edge.direction).gaps() - 1;
        [edge.line.saturating_sub(1), edge.line.min(last)].map(|across| {
            let (column, row) = edge.direction.xy(edge.piece, across);
            row * self.columns() + column
        })
    }

    /// The pixels of a part of a square, given as shares of its width and of its height.
    pub fn patch(
        &self,
        image: &Image,
        square: usize,
        [x, y]: [Range<f32>; 2],
    ) -> (Range<usize>, Range<usize>) {
        let (row, column) = (square / self.columns(), square % self.columns());
        (
            image.pixels(Direction::Horizontal, self.vertical.within(column, x)),
            image.pixels(Direction::Vertical, self.horizontal.within(row, y)),
        )
    }

    /// An edge in three lengths, as pixels along it. Its ends, where other lines cross, are left
    /// out.
    pub fn thirds(&self, image: &Image, edge: Edge) -> [Range<usize>; 3] {
        let crossing = self.lines(edge.direction.other());
        [0.2..0.4, 0.4..0.6, 0.6..0.8]
            .map(|shares| image.pixels(edge.direction, crossing.within(edge.piece, shares)))
    }

    /// How clearly an edge shows all along its length, in levels of brightness.
    pub fn contrast(&self, image: &Image, edge: Edge) -> f32 {
        self.contrast_in(image, edge.direction, edge.line, &self.thirds(image, edge))
    }

    /// How clearly a line shows in all these stretches along it: darker than both its sides,
    /// lighter than both, or as a step from one to the other.
    pub fn contrast_in(
        &self,
        image: &Image,
        direction: Direction,
        line: usize,
        stretches: &[Range<usize>],
    ) -> f32 {
        let (position, pitch) = (self.lines(direction).0[line], self.pitch());
        let near = |reach: f32| image.pixels(direction.other(), position - reach..position + reach);
        let (across, middle) = (near(0.4 * pitch + 2.0), near(0.04 * pitch + 1.0));
        let section =
            |along: &Range<usize>| image.section(direction, along.clone(), across.clone());
        let sections: Vec<Vec<f32>> = stretches.iter().map(section).collect();

        let mut contrast = 0.0;
        for at in middle.map(|at| at - across.start) {
            let sides = SIDES.map(|share| (share * pitch).max(2.0) as usize);
            for side in sides
                .into_iter()
                .filter(|&side| side <= at && at + side < across.len())
            {
                let mut least = [f32::MAX; 4];
                for levels in &sections {
                    let (before, on, after) = (levels[at - side], levels[at], levels[at + side]);
                    let step = STEP_WORTH * (after - before);
                    let kinds = [before.min(after) - on, on - before.max(after), step, -step];
                    least = array::from_fn(|kind| least[kind].min(kinds[kind]));
                }
                contrast = least.into_iter().fold(contrast, f32::max);
            }
        }
        contrast
    }
}
