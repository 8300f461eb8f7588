//! The rules once more, as plainly as they can be put.

use nqueens_core::{Puzzle, Square};

pub fn clash(a: Square, b: Square) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// The squares of a row that the puzzle's clues leave for a queen.
fn choices(puzzle: &Puzzle, row: usize) -> Vec<Square> {
    let fits = |&at: &Square| {
        !puzzle.is_blocked(at)
            && (puzzle.given().queens()).all(|given| given == at || !clash(given, at))
    };
    (0..puzzle.size())
        .map(|col| Square::new(row, col))
        .filter(fits)
        .collect()
}

fn all_choices(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    (0..puzzle.size()).map(|row| choices(puzzle, row)).collect()
}

/// Every solution, in lexicographic order.
pub fn solutions(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    fn extend(rows: &[Vec<Square>], queens: &mut Vec<Square>, found: &mut Vec<Vec<Square>>) {
        let Some(row) = rows.get(queens.len()) else {
            return found.push(queens.clone());
        };
        for &at in row {
            if queens.iter().all(|&queen| !clash(queen, at)) {
                queens.push(at);
                extend(rows, queens, found);
                queens.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(&all_choices(puzzle), &mut Vec::new(), &mut found);
    found
}

/// The most safe queens that fit, or `None` if the given ones clash.
pub fn most(puzzle: &Puzzle) -> Option<usize> {
    fn extend(rows: &[Vec<Square>], queens: &mut Vec<Square>, best: &mut usize) {
        *best = queens.len().max(*best);
        if queens.len() + rows.len() <= *best {
            return;
        }
        for &at in &rows[0] {
            if queens.iter().all(|&queen| !clash(queen, at)) {
                queens.push(at);
                extend(&rows[1..], queens, best);
                queens.pop();
            }
        }
        extend(&rows[1..], queens, best);
    }
    let given: Vec<Square> = puzzle.given().queens().collect();
    let mut best = 0;
    // No choice clashes with a given queen, so a fullest board holds them all.
    extend(&all_choices(puzzle), &mut Vec::new(), &mut best);
    are_safe(&given).then_some(best)
}

fn are_safe(queens: &[Square]) -> bool {
    let lines: [fn(&Square) -> usize; 4] = [
        |at| at.row,
        |at| at.col,
        |at| at.row + at.col,
        |at| at.row.wrapping_sub(at.col),
    ];
    lines.iter().all(|line| {
        let mut taken: Vec<usize> = queens.iter().map(line).collect();
        taken.sort_unstable();
        taken.windows(2).all(|pair| pair[0] != pair[1])
    })
}

/// Checks that there are `count` safe queens, in reading order, which respect the clues.
#[track_caller]
pub fn assert_fits(puzzle: &Puzzle, queens: impl Iterator<Item = Square>, count: usize) {
    let queens: Vec<Square> = queens.collect();
    assert_eq!(queens.len(), count);
    assert!(are_safe(&queens));
    assert!(queens.iter().all(|at| at.row.max(at.col) < puzzle.size()));
    assert!(
        puzzle
            .given()
            .queens()
            .all(|at| queens.binary_search(&at).is_ok())
    );
    assert!(
        puzzle
            .blocked()
            .all(|at| queens.binary_search(&at).is_err())
    );
}
