//! Fewer queens than rows.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use nqueens_core::{Control, Puzzle, Square};

use crate::boards::{Dice, blank, exact, shape};
use crate::oracle;

#[track_caller]
fn proven_most(puzzle: &Puzzle) -> usize {
    let most = exact(puzzle).place_most().unwrap();
    let count = most.best.queens().len();
    oracle::assert_fits(puzzle, most.best.queens(), count);
    assert!(most.proven);
    count
}

#[test]
fn every_number_of_queens_agrees_with_brute_force() {
    for seed in 0..900 {
        let size = 1 + seed as usize % 9;
        let puzzle = Dice::new(seed).puzzle(size);
        let expected = oracle::most(&puzzle);
        for search in [exact(&puzzle), exact(&puzzle).seed(seed)] {
            let most = search.place_most();
            let found = most.map(|most| (most.best.queens().len(), most.proven));
            assert_eq!(found, expected.map(|count| (count, true)), "{puzzle:?}");
            for count in (0..=size + 1).chain([usize::MAX]) {
                let fits = count >= puzzle.given().queens().len() && Some(count) <= expected;
                let board = search.place(count).unwrap();
                assert_eq!(board.is_some(), fits, "{count} on {puzzle:?}");
                if let Some(board) = board {
                    oracle::assert_fits(&puzzle, board.queens(), count);
                }
            }
        }
    }
}

/// These take enough search for the bound to come into play.
#[test]
fn boards_short_of_diagonals_agree_with_brute_force() {
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let size = 11;
        let mut toss = || -> Vec<bool> { (0..2 * size).map(|_| dice.below(100) < 70).collect() };
        let (rising, falling) = (toss(), toss());
        let puzzle = shape(size, |at| {
            rising[at.row + at.col] && falling[size + at.row - at.col]
        });
        assert_eq!(
            Some(proven_most(&puzzle)),
            oracle::most(&puzzle),
            "seed {seed}"
        );
    }
}

#[test]
fn tiny_empty_boards() {
    assert_eq!(
        [0, 1, 2, 3, 4].map(|size| proven_most(&blank(size))),
        [0, 1, 1, 2, 4]
    );
}

/// On a triangle, a square's distances to the three sides add up to n − 1, and summing that over
/// the queens shows that at most (2n + 1) / 3 fit.
#[test]
fn a_triangle_holds_two_thirds_of_its_side() {
    for size in [9, 14, 20, 27] {
        let most = proven_most(&shape(size, |at| at.col <= at.row));
        assert_eq!(most, (2 * size + 1) / 3);
    }
}

#[test]
fn shortages_of_lines_are_proven_without_trying_every_board() {
    // Twenty rows share nineteen columns.
    let crowded = shape(40, |at| at.row >= 20 || at.col < 19);
    assert_eq!(exact(&crowded).first(), Ok(None));
    assert_eq!(exact(&crowded).count(), Ok(0));
    // Twelve rows and twelve columns cover everything.
    assert_eq!(proven_most(&shape(50, |at| at.row < 12 || at.col < 12)), 24);
    // There are 21 falling diagonals.
    assert_eq!(
        proven_most(&shape(50, |at| at.row.abs_diff(at.col) <= 10)),
        21
    );
}

#[test]
fn one_queen_short_is_proven_on_sparse_boards() {
    let mut short = 0;
    for seed in 0..10 {
        let mut dice = Dice::new(seed);
        let puzzle = shape(28, |_| dice.below(100) < 24);
        let is_solvable = exact(&puzzle).count().unwrap() > 0;
        assert_eq!(proven_most(&puzzle) == 28, is_solvable);
        short += usize::from(!is_solvable);
    }
    assert!((1..10).contains(&short), "{short}");
}

#[test]
fn large_easy_boards() {
    let puzzle = shape(300, |at| at.row != 7);
    for count in [0, 1, 150, 298, 299] {
        let board = exact(&puzzle).place(count).unwrap().unwrap();
        oracle::assert_fits(&puzzle, board.queens(), count);
    }
    assert_eq!(proven_most(&puzzle), 299);
}

#[test]
fn many_queens_on_the_largest_empty_board() {
    let board = exact(&blank(4096)).place(3500).unwrap().unwrap();
    oracle::assert_fits(&blank(4096), board.queens(), 3500);
}

/// Stops a search after so many looks at its control, each of which stands for equal work.
fn patience(looks: usize) -> Control {
    let so_far = AtomicUsize::new(0);
    Control::new().stop_when(move || so_far.fetch_add(1, Ordering::Relaxed) >= looks)
}

/// The verdicts are also those of OR-Tools' CP-SAT.
#[test]
fn chequers_of_tiles_are_refuted_with_little_search() {
    for (size, tile) in [(24, 5), (28, 3), (28, 5), (28, 7), (30, 2), (32, 4)] {
        let puzzle = shape(size, |at| (at.row / tile + at.col / tile) % 2 == 0);
        assert_eq!(exact(&puzzle).control(patience(100)).first(), Ok(None));
    }
}

/// So are these numbers.
#[test]
fn regular_shapes_hold_their_known_numbers() {
    assert_eq!(proven_most(&shape(30, |at| (at.row + at.col) % 2 == 0)), 23);
    let is_in_frame = |index: usize| !(8..42).contains(&index);
    assert_eq!(
        proven_most(&shape(50, |at| is_in_frame(at.row) || is_in_frame(at.col))),
        32
    );
    assert_eq!(proven_most(&shape(50, |at| at.col <= at.row)), 33);
}

#[test]
fn large_sparse_boards_are_proven_with_little_search() {
    for (seed, size, squares) in [(0, 200, 400), (1, 200, 400), (2, 500, 750)] {
        let mut dice = Dice::new(seed);
        let open: HashSet<Square> = (0..squares).map(|_| dice.square(size)).collect();
        let puzzle = shape(size, |at| open.contains(&at));
        let most = exact(&puzzle).control(patience(3000)).place_most().unwrap();
        let count = most.best.queens().len();
        assert!(most.proven, "seed {seed}");
        oracle::assert_fits(&puzzle, most.best.queens(), count);

        // A search of the transposed board takes another course.
        let transposed = shape(size, |at| open.contains(&Square::new(at.col, at.row)));
        let board = exact(&transposed).place(count).unwrap().unwrap();
        oracle::assert_fits(&transposed, board.queens(), count);
        assert_eq!(exact(&transposed).place(count + 1), Ok(None));
    }
}
