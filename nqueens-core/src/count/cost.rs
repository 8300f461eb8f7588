//! A quick guess at which is the faster on a board: exact search, or counting by colours.
//!
//! Search takes time for each node of its tree, so it wins where the given queens and blocked
//! squares leave a small one. The tree's size is estimated as Knuth did: along a random path from
//! the root, a level is taken to be as many times wider than the last as the path had choices.

use crate::board::OpenSquares;
use crate::board::columns::columns_of;
use crate::random::Random;
use crate::{Control, Error, Exact, Puzzle};

const PATHS: u32 = 64;
/// Roughly the squares that exact search looks at in a second.
const WORK_A_SECOND: f64 = 1.3e8;
/// The share of the time by colours that a search gets for a trial.
const TRIAL_SHARE: f64 = 1.0 / 8.0;

/// A board's count by exact search, if that takes at most `seconds` and beats counting by colours
/// at some `speed`. For a size up to 32.
pub(super) fn count_by_search(
    puzzle: &Puzzle,
    speed: f64,
    seconds: f64,
    control: &Control,
) -> Result<Option<u128>, Error> {
    let cost = Cost::of(puzzle);
    let by_colours = cost.by_colours / speed;
    let budget = if cost.by_search <= by_colours.min(seconds) {
        u64::MAX
    } else if puzzle.blocked().len() >= puzzle.size() {
        // Search may see that a pattern of blocked squares cuts off most of its tree, which the
        // guess cannot.
        (seconds.min(by_colours * TRIAL_SHARE) * WORK_A_SECOND) as u64
    } else {
        return Ok(None);
    };
    Ok(Exact::under(puzzle, control)?.count_within(budget)?)
}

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
