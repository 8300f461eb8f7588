//! Looks for the rounded corners of a frame. A corner that a cut has made is sharp.

use super::board::Board;
use super::image::{Direction, Ink};

/// The least ink in a rounded corner, as a share of a square's area.
const LEAST_FILL: f32 = 0.0003;

/// Whether all four corners are rounded, or `None` if the frame has no clear rounding.
pub(super) fn round_corners(board: &Board, ink: Ink) -> Option<bool> {
    let corners = [[false, false], [false, true], [true, false], [true, true]];
    let fills = corners.map(|corner| fill(board, ink, corner));
    let most = fills.into_iter().fold(0.0, f32::max);
    let least = (0.2 * most).max(LEAST_FILL * board.grid.pitch().powi(2));
    match fills.iter().filter(|&&fill| fill >= least).count() {
        4 => Some(true),
        // Less than two pixels of ink may be noise.
        1.. if most >= 2.0 && most >= 3.0 * LEAST_FILL * board.grid.pitch().powi(2) => Some(false),
        _ => None,
    }
}

/// The ink in a corner that the two straight sides do not explain, in pixels.
fn fill(board: &Board, ink: Ink, [is_right, is_bottom]: [bool; 2]) -> f32 {
    let Board { image, grid, .. } = board;
    let column = if is_right { grid.columns() - 1 } else { 0 };
    let row = if is_bottom { grid.rows() - 1 } else { 0 };
    let square = row * grid.columns() + column;
    let corner = [is_right, is_bottom].map(|is_far| if is_far { 0.85..1.0 } else { 0.0..0.15 });
    let (columns, rows) = grid.patch(image, square, corner);
    let (middle_columns, middle_rows) = grid.patch(image, square, [0.3..0.7, 0.3..0.7]);
    let inked = |direction, along, across| {
        let levels = image.section(direction, along, across).into_iter();
        levels.map(|level| board.inked(square, ink, level))
    };
    let upright: Vec<f32> = inked(Direction::Vertical, middle_rows, columns.clone()).collect();
    let level = inked(Direction::Horizontal, middle_columns, rows.clone());
    let mut fill = 0.0;
    for (y, level) in rows.zip(level) {
        let found = inked(Direction::Vertical, y..y + 1, columns.clone());
        for (found, upright) in found.zip(&upright) {
            let expected = 1.0 - (1.0 - upright) * (1.0 - level);
            // Within the frame itself, rounding takes ink away.
            if expected < 0.5 {
                fill += found - expected;
            }
        }
    }
    fill
}
