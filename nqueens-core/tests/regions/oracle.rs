//! Brute force: every way to fill the rows and columns, sieved by the regions.

use std::collections::BTreeMap;
use std::sync::Mutex;

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Puzzle, Square};

pub fn touch(one: Square, other: Square) -> bool {
    one.row.abs_diff(other.row) < 2 && one.col.abs_diff(other.col) < 2
}

fn extend(size: usize, stars: usize, queens: &mut Vec<Square>, all: &mut Vec<Vec<Square>>) {
    let row = queens.len() / stars;
    if row == size {
        return all.push(queens.clone());
    }
    for col in 0..size {
        let square = Square::new(row, col);
        if queens.last() < Some(&square)
            && queens.iter().all(|&queen| !touch(queen, square))
            && queens.iter().filter(|queen| queen.col == col).count() < stars
        {
            queens.push(square);
            extend(size, stars, queens, all);
            queens.pop();
        }
    }
}

fn boards_where(size: usize, stars: usize, fits: impl Fn(&[Square]) -> bool) -> Vec<Vec<Square>> {
    type Boards = Vec<Vec<Square>>;
    static KNOWN: Mutex<BTreeMap<(usize, usize), Boards>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap();
    let all = known.entry((size, stars)).or_insert_with(|| {
        let mut all = Vec::new();
        extend(size, stars, &mut Vec::new(), &mut all);
        all
    });
    all.iter().filter(|queens| fits(queens)).cloned().collect()
}

/// In lexicographic order.
pub fn answers(puzzle: &RegionPuzzle) -> Vec<Vec<Square>> {
    boards_where(puzzle.size(), puzzle.stars(), |queens| {
        let mut counts = [0; 26];
        queens.iter().all(|&queen| {
            puzzle.region(queen).is_some_and(|region| {
                counts[region] += 1;
                counts[region] <= puzzle.stars()
            })
        })
    })
}

pub fn classic_answers(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    boards_where(puzzle.size(), 1, |queens| {
        let is_safe = |&queen: &Square| queens.iter().all(|other| !other.attacks(queen));
        puzzle.given().queens().all(|queen| queens.contains(&queen))
            && (queens.iter()).all(|queen| !puzzle.is_blocked(*queen) && is_safe(queen))
    })
}
