//! Tells a whole board from one that is cut off.
//!
//! A board that has lost a row and a column is still square, and is often still a puzzle with one
//! answer. It has lost them in both directions, so it is enough that two opposite sides are true
//! ends. If the picture is cropped so tightly that this is not plain, the sides must at least look
//! alike, which a cut side and its opposite do not.

use std::slice;

use super::board::Board;
use super::corners::round_corners;
use super::grid::Edge;
use super::image::{Direction, Ink, median, quantile};

/// How far beyond the last line to look for more board, as a share of a square.
const BEYOND: f32 = 0.33;
/// With this much of the picture beyond a line, as a share of a square, no wall can hide a row.
const MARGIN: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    CutOff,
    /// Cropped to the board, with no sign of a cut but no proof against one.
    Tight,
    Whole,
}

/// What is at the picture's edge, or a little way beyond the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Beyond {
    /// A part of a further row of squares.
    MoreSquares,
    /// The board's own outer squares.
    Nothing,
    /// The board's outer line.
    Line,
    /// A sliver of something else.
    Sliver,
    Margin,
}

#[derive(Clone, Copy, Debug)]
struct Side {
    beyond: Beyond,
    /// From its line to the picture's edge, in squares. Below 0, the line is not in the picture.
    room: f32,
    /// The least and the greatest weight of its edges.
    lightest: f32,
    heaviest: f32,
}

impl Side {
    /// Whether it is one line all the way along, and not thin lines and walls in turn.
    fn is_even(&self) -> bool {
        self.lightest >= 0.7 * self.heaviest
    }
}

/// The weight of the lightest edge of two sides, as a share of the heaviest.
fn likeness([one, other]: &[Side; 2]) -> f32 {
    one.lightest.min(other.lightest) / one.heaviest.max(other.heaviest)
}

/// What the lines inside the board are like, against which its sides are judged.
struct Lines<'a> {
    board: &'a Board<'a>,
    ink: Ink,
    /// The weights of a thin line and of the heaviest.
    thin: f32,
    wall: f32,
    /// The contrast of a thin line.
    contrast: f32,
}

pub(super) fn extent(board: &Board) -> Extent {
    let lines = Lines::new(board);
    let sides =
        Direction::BOTH.map(|direction| [false, true].map(|far| lines.side(direction, far)));
    if sides.iter().any(|pair| lines.are_ends(pair)) {
        return Extent::Whole;
    }
    let all = sides.as_flattened();
    let is_frameless = all.iter().all(|side| lines.is_bare(side))
        && sides.iter().any(|pair| lines.are_shaved_alike(pair));
    let is_framed = match round_corners(board, lines.ink) {
        _ if !(all.iter()).all(|side| side.is_even() || lines.is_solid(side)) => false,
        Some(are_all_round) => are_all_round,
        None => sides.iter().any(|pair| lines.are_alike(pair)),
    };
    let has_more = all.iter().any(|side| side.beyond == Beyond::MoreSquares);
    match (is_frameless || is_framed) && !has_more {
        true => Extent::Tight,
        false => Extent::CutOff,
    }
}

impl<'a> Lines<'a> {
    fn new(board: &'a Board) -> Self {
        let Board { image, grid, .. } = board;
        let weights = |ink| (grid.inner_edges()).filter_map(move |edge| board.weight(edge, ink));
        let [dark, light] = Ink::BOTH.map(|ink| weights(ink).collect::<Vec<_>>());
        let (ink, weights) = if dark.iter().sum::<f32>() >= light.iter().sum() {
            (Ink::Dark, dark)
        } else {
            (Ink::Light, light)
        };
        let contrasts = grid.inner_edges().map(|edge| grid.contrast(image, edge));
        Self {
            board,
            ink,
            wall: weights.iter().copied().fold(0.0, f32::max),
            // Up to half of the edges may be walls.
            thin: quantile(weights, 0.25),
            contrast: quantile(contrasts, 0.25),
        }
    }

    /// Whether two opposite sides are certain to be the board's own.
    fn are_ends(&self, sides: &[Side; 2]) -> bool {
        let is_end = |side: &Side| self.is_frame(side) || side.beyond == Beyond::Margin;
        // Something may cover the board up to one of its lines, and pass for a margin.
        let is_plain = |side| !self.is_solid(side) && !self.has_some_walls(side);
        let are_uncovered = sides.iter().all(|side| self.is_frame(side))
            || sides.iter().all(is_plain)
            || likeness(sides) >= 0.75;
        sides.iter().all(is_end) && are_uncovered
    }

    /// Whether a side is a wall in places only, as a line inside the board is.
    fn has_some_walls(&self, side: &Side) -> bool {
        side.heaviest >= 0.5 * self.wall && side.heaviest > 2.0 * side.lightest.max(self.thin)
    }

    /// Whether two opposite sides are lines of one weight.
    fn are_alike(&self, sides @ [one, other]: &[Side; 2]) -> bool {
        let likeness = likeness(sides);
        match [one.beyond, other.beyond] {
            [Beyond::Nothing, _] | [_, Beyond::Nothing] => false,
            [one, other] if one == other => likeness >= 0.75,
            // More shows at one end than at the other, just as after a cut.
            _ => likeness >= 0.85 && sides.iter().all(|side| self.is_solid(side)),
        }
    }

    /// Whether two opposite sides have lost their lines, and about as much of their squares.
    fn are_shaved_alike(&self, [one, other]: &[Side; 2]) -> bool {
        one.heaviest.max(other.heaviest) <= 0.25 * self.thin
            && (one.room - other.room).abs() <= 0.06
    }

    /// Whether a side is heavier than a thin line, all the way along.
    fn is_solid(&self, side: &Side) -> bool {
        side.lightest > 1.3 * self.thin
    }

    /// Whether a side is heavier than any line inside the board.
    fn is_frame(&self, side: &Side) -> bool {
        let is_closed = !matches!(side.beyond, Beyond::MoreSquares | Beyond::Nothing);
        is_closed && side.lightest > 1.2 * self.wall
    }

    /// Whether a side has at most a trace of a line.
    fn is_bare(&self, side: &Side) -> bool {
        side.beyond != Beyond::Margin && side.heaviest <= 0.6 * self.thin
    }

    fn side(&self, direction: Direction, is_far: bool) -> Side {
        let Board { image, grid, .. } = self.board;
        let (crossing, pitch) = (direction.other(), grid.pitch());
        let line = if is_far {
            grid.lines(direction).gaps()
        } else {
            0
        };
        let (position, length) = (grid.lines(direction).0[line], image.length(crossing) as f32);
        let (room, probe) = match is_far {
            true => (length - position, position + BEYOND * pitch),
            false => (position, position - BEYOND * pitch),
        };
        // Where the picture ends sooner, this is its last row of pixels.
        let probe = image.pixels(crossing, probe - 0.05 * pitch..probe + 0.05 * pitch);
        let inner = 1..grid.lines(crossing).gaps();
        let contrasts =
            inner.map(|line| grid.contrast_in(image, crossing, line, slice::from_ref(&probe)));
        let do_lines_run_on = quantile(contrasts, 0.3) >= (0.4 * self.contrast).max(2.0);

        let edges = || grid.edges(direction, line);
        let weights = edges().filter_map(|edge| self.board.weight(edge, self.ink));
        let weights: Vec<f32> = weights.collect();
        let inked = |edge: Edge| {
            let [_, along, _] = grid.thirds(image, edge);
            let levels = image.section(direction, along, probe.clone());
            self.board.inked(grid.beside(edge)[0], self.ink, levels[0])
        };
        let beyond = match do_lines_run_on {
            _ if room < MARGIN * pitch && quantile(edges().map(inked), 0.25) > 0.5 => Beyond::Line,
            true if room > 0.05 * pitch + 1.0 => Beyond::MoreSquares,
            true => Beyond::Nothing,
            false if room >= MARGIN * pitch => Beyond::Margin,
            false if median(edges().map(inked)) < 0.15 => Beyond::Sliver,
            false => Beyond::Line,
        };
        Side {
            beyond,
            room: room / pitch,
            lightest: weights.iter().copied().fold(f32::MAX, f32::min),
            heaviest: weights.iter().copied().fold(0.0, f32::max),
        }
    }
}
