//! Tells what the player has put on each square.
//!
//! Games draw queens as crowns, stars or fruit, so a queen is any large upright figure in the
//! middle of a square. A square that is ruled out has a cross of any size, or a small dot.

use std::ops::Range;

use super::blot::Blot;
use super::board::Board;
use super::image::{difference, median, quantile};

/// The radius that is looked at, as a share of a square. Walls lie outside it.
const RADIUS: f32 = 0.36;
/// So does a region's letter in the corner, outside this one.
const INNER_RADIUS: f32 = 0.22;
/// What is fainter, in levels of brightness, is never a mark.
const FAINTEST: f32 = 12.0;
/// JPEG leaves ripples beside a wall, of up to this share of the wall's contrast.
const RIPPLE: f32 = 0.15;
/// As shares of a square: how far off its centre a mark may be, and the sizes of marks.
const MOST_OFFSET: f32 = 0.12;
const LARGEST_DOT: f32 = 0.28;
const SMALLEST_QUEEN: f32 = 0.3;
/// A blot that fills all that is looked at is no figure.
const QUEEN_AREAS: Range<f32> = 0.025..0.36;
/// More ink than this beside the mark, as a share of a square, is hatching or the like.
const MOST_STRAY: f32 = 0.06;
/// With fewer samples across it, a small mark is a smudge whatever its shape was.
const LEAST_DETAIL: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Empty,
    Queen,
    Cross,
}

/// The mark on each square, or else the first square that is unclear.
pub(super) fn marks(board: &Board) -> Result<Vec<Mark>, usize> {
    let Board { image, grid, .. } = board;
    let contrasts = grid.inner_edges().map(|edge| grid.contrast(image, edge));
    let ripple = RIPPLE * quantile(contrasts, 0.9);
    let squares = 0..grid.squares();
    let blot = |square, radius| Blot::new(board, square, radius, FAINTEST.max(0.6 * ripple));
    let blots: Vec<Blot> = squares.clone().map(|at| blot(at, RADIUS)).collect();
    let judge = |square: usize| match mark(&blots[square], ripple) {
        // A letter that touches a cross hides its shape.
        None | Some(Mark::Queen) if is_thin_cross(&blot(square, INNER_RADIUS)) => Some(Mark::Cross),
        Some(Mark::Queen) if is_sign(board, square, &blots[square]) => None,
        mark => mark,
    };
    let marks: Vec<_> = squares.clone().map(judge).collect();

    // A board's queens are all one figure, so one of another size is a pointer or a digit.
    let is_queen = |&square: &usize| marks[square] == Some(Mark::Queen);
    let usual = median((squares.clone().filter(is_queen)).map(|square| span(&blots[square])));
    let is_odd =
        |square| is_queen(&square) && !(0.75..1.33).contains(&(span(&blots[square]) / usual));
    (squares.map(|square| marks[square].filter(|_| !is_odd(square)).ok_or(square))).collect()
}

fn mark(blot: &Blot, ripple: f32) -> Option<Mark> {
    let is_compact =
        blot.width.min(blot.height) >= 0.6 * span(blot) || blot.detail() < 4 && span(blot) < 0.2;
    if blot.area == 0.0 || blot.contrast < ripple {
        // As faint as a ripple, so it counts only if it is too neat to be one.
        let is_neat = is_compact && blot.offset <= 0.04 && blot.stray == 0.0 && blot.detail() >= 4;
        return match is_neat && (is_cross(blot) || is_dot(blot)) {
            true => Some(Mark::Cross),
            false => (blot.area > 0.0 || blot.stray <= 2.0 * MOST_STRAY).then_some(Mark::Empty),
        };
    }
    if blot.offset > MOST_OFFSET || blot.stray > MOST_STRAY || !is_compact {
        None
    } else if is_cross(blot) || is_dot(blot) {
        Some(Mark::Cross)
    } else {
        is_queen(blot).then_some(Mark::Queen)
    }
}

fn span(blot: &Blot) -> f32 {
    blot.width.max(blot.height)
}

/// A cross has ink along all four diagonals, and gaps between them.
fn is_cross(blot: &Blot) -> bool {
    let along = |reaches: [f32; 3], [x, y]: [f32; 2]| {
        blot.strength(&reaches.map(|reach| [reach * x, reach * y]))
    };
    // A thin arm may run just beside the diagonal.
    let arm = |[x, y]: [f32; 2]| {
        let rays = [[x, y], [0.75 * x, y], [x, 0.75 * y]];
        (rays.map(|ray| along([0.35, 0.55, 0.7], ray)).into_iter()).fold(0.0, f32::max)
    };
    let gap = |side| along([0.65, 0.8, 0.95], side);
    let arms = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(arm);
    let gaps = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].map(gap);
    let weakest_arm = arms.into_iter().fold(f32::MAX, f32::min);
    // The outline of a slim queen has gaps too. A large cross is thin, or else evenly fat.
    let is_even = blot.share_on_diagonals() >= 0.8 || blot.turn_symmetry() >= 0.75;
    (span(blot) <= LARGEST_DOT || is_even) && gaps.iter().all(|&gap| gap < 0.5 * weakest_arm)
}

fn is_thin_cross(blot: &Blot) -> bool {
    let is_plain = blot.detail() >= LEAST_DETAIL && blot.offset <= 0.05 && blot.stray < 0.01;
    is_plain && blot.share_on_diagonals() >= 0.8 && is_cross(blot)
}

/// Whether it is a round sign with a stroke through it, as a hint may draw.
fn is_sign(Board { image, grid, .. }: &Board, square: usize, blot: &Blot) -> bool {
    let colour = |place: [f32; 2]| {
        let (columns, rows) = grid.patch(image, square, place.map(|at| at - 0.02..at + 0.02));
        image.mean_colour(columns, rows)
    };
    let is_lopsided = |y| difference(colour([0.41, y]), colour([0.59, y])) > 60.0;
    blot.turn_symmetry() >= 0.75 && is_lopsided(0.41) && is_lopsided(0.59)
}

fn is_dot(blot: &Blot) -> bool {
    let is_solid = blot.strength(&[[0.0, 0.0]]) >= 0.7 * blot.contrast;
    let is_even = blot.turn_symmetry() >= 0.85 && blot.mirror_symmetry() >= 0.85;
    span(blot) <= LARGEST_DOT && (blot.detail() < LEAST_DETAIL || is_solid && is_even)
}

fn is_queen(blot: &Blot) -> bool {
    let is_large = span(blot) >= SMALLEST_QUEEN && QUEEN_AREAS.contains(&blot.area);
    let is_upright = blot.mirror_symmetry() >= 0.55 || blot.outline_symmetry() >= 0.75;
    // A blurred cross must not pass for one.
    is_large && is_upright && blot.share_on_diagonals() <= 0.75
}
