//! A quick guess at which is the faster on a board: exact search, or counting by colours.
//!
//! Search takes time for each node of its tree, so it wins where the given queens and blocked
//! squares leave a small one. The tree's size is estimated as Knuth did: along a random path from
//! the root, a level is taken to be as many times wider than the last as the path had choices.

use crate::Puzzle;
use crate::board::OpenSquares;
use crate::board::columns::columns_of;
use crate::random::Random;

const PATHS: u32 = 64;

/// Seconds on one thread with AVX2, to within a few times. They are the same on every platform.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    pub(crate) by_search: f64,
    pub(crate) by_colours: f64,
}

impl Cost {
    /// For a size up to 32.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let free_rows = puzzle.size().saturating_sub(puzzle.given().queens().len());
        let nodes = OpenSquares::of(puzzle).map_or(0.0, |open| nodes(open, free_rows));
        let symmetries = if puzzle.is_blank() { 8.0 } else { 1.0 };
        // Counting by colours visits every way to divide the free rows and columns between dark
        // and light queens, however few solutions there are.
        let sharings = 4e-12 * (1u128 << (2 * free_rows)) as f64;
        let joins = 1e-7 * nodes.sqrt() * nodes.sqrt().sqrt();
        // The lines of the given queens are not free, but they still widen the board.
        let spread = puzzle.size() as f64 / free_rows.max(1) as f64;
        Self {
            by_search: 2.5e-8 * nodes,
            by_colours: 1e-3 + (sharings + joins) * spread * spread * spread / symmetries,
        }
    }
}

/// The nodes of a search that always fills the row with the fewest open squares.
fn nodes(start: OpenSquares, free_rows: usize) -> f64 {
    let mut random = Random::new(0);
    let mut nodes = 0.0;
    for _ in 0..PATHS {
        let (mut open, mut width) = (start, 1.0);
        for rows_left in (1..=free_rows).rev() {
            let rows = open.live_rows();
            let choices = |row: &u32| open.rows[*row as usize].count_ones();
            let row = columns_of(rows).min_by_key(choices);
            let Some(row) = row.filter(|_| rows.count_ones() as usize == rows_left) else {
                break;
            };
            width *= f64::from(choices(&row));
            nodes += width;
            let choice = random.below(choices(&row) as usize);
            let col = columns_of(open.rows[row as usize]).nth(choice);
            open = open.beside_queen(row, col.expect("it is one of the choices"));
        }
    }
    nodes / f64::from(PATHS)
}
