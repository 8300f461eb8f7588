//! What makes the regions of a generated puzzle differ in shape and size.

use super::partial::PartialPuzzle;
use crate::Square;
use crate::random::Random;

/// Steps of rows down and columns right.
type Directions = [(isize, isize); 4];
const SIDES: Directions = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const CORNERS: Directions = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// How one region tends to grow.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Whether it grows long, straight arms. Otherwise it stays compact.
    is_winding: bool,
    /// Its weight in the draw for the region that grows next.
    pub speed: usize,
}

impl Shape {
    pub(super) fn random(random: &mut Random) -> Self {
        Self {
            is_winding: random.below(3) == 0,
            speed: [1, 2, 3, 5][random.below(4)],
        }
    }

    /// The weight of a square in the draw for the one that the region takes next.
    pub(super) fn weight(self, partial: &PartialPuzzle, region: usize, square: Square) -> usize {
        let is_in_region = |down: isize, right: isize| {
            let row = square.row.wrapping_add_signed(down);
            let col = square.col.wrapping_add_signed(right);
            row.max(col) < partial.size && partial.region(Square::new(row, col)) == Some(region)
        };
        // The directions in which the next `length` squares are all in the region.
        let runs = |directions: Directions, length: isize| {
            let is_run = |&(down, right): &(isize, isize)| {
                (1..=length).all(|step| is_in_region(step * down, step * right))
            };
            directions.into_iter().filter(is_run).count()
        };
        let (sides, corners) = (runs(SIDES, 1), runs(CORNERS, 1));
        if !self.is_winding {
            return 1 << (3 * sides + corners);
        }
        match (sides, corners, runs(SIDES, 2)) {
            (1, 0, 1) => 64,    // An arm goes straight on.
            (1, 0 | 1, 0) => 8, // It turns.
            _ => 1,
        }
    }
}
