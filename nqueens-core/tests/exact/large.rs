use std::thread;

use nqueens_core::limits::{MAX_EXACT_FREE_ROWS, MAX_EXACT_OPEN_SQUARES, MAX_SIZE};
use nqueens_core::{Exact, Puzzle, Square};

use crate::boards::{Dice, blank, exact, given};
use crate::oracle::{self, clash};

/// Whether some row or column has no queen and no room for one.
fn has_dead_line(puzzle: &Puzzle) -> bool {
    let queens: Vec<Square> = puzzle.given().queens().collect();
    let is_usable = |at| queens.iter().all(|&queen| queen == at || !clash(queen, at));
    let all = 0..puzzle.size();
    all.clone().any(|line| {
        !all.clone().any(|col| is_usable(Square::new(line, col)))
            || !all.clone().any(|row| is_usable(Square::new(row, line)))
    })
}

#[test]
fn a_thousand_rows_with_nine_hundred_random_queens() {
    for seed in 0..25 {
        let queens = Dice::new(seed).safe_queens(1000, 900);
        assert_eq!(queens.len(), 900);
        let puzzle = blank(1000).with_queens(queens).unwrap();
        match exact(&puzzle).first().unwrap() {
            Some(solution) => oracle::assert_fits(&puzzle, solution.queens(), 1000),
            None => assert!(has_dead_line(&puzzle), "seed {seed}"),
        }
    }
}

#[test]
fn every_empty_board_up_to_150() {
    for puzzle in (4..=150).map(blank) {
        let solution = exact(&puzzle).first().unwrap().unwrap();
        oracle::assert_fits(&puzzle, solution.queens(), puzzle.size());
    }
}

#[test]
fn a_million_rows_of_which_few_are_free() {
    // Column 2 × row is a solution of any size that is prime to 6.
    let size = 1_000_001;
    let mut dice = Dice::new(1);
    let free: Vec<usize> = (0..40).map(|_| dice.below(size)).collect();
    let rows = (0..size).filter(|row| !free.contains(row));
    let puzzle = blank(size)
        .with_queens(rows.map(|row| (row, 2 * row % size)))
        .unwrap();
    let solution = exact(&puzzle).first().unwrap().unwrap();
    oracle::assert_fits(&puzzle, solution.queens(), size);
}

#[test]
fn depth_takes_no_stack() {
    let solve = || exact(&blank(700)).solutions().next().unwrap().unwrap();
    let small_stack = thread::Builder::new().stack_size(128 << 10);
    let solution = small_stack.spawn(solve).unwrap().join().unwrap();
    oracle::assert_fits(&blank(700), solution.queens(), 700);
}

#[test]
fn limits_are_on_what_is_left_open() {
    let error = |puzzle: &Puzzle| Exact::new(puzzle).err();
    for size in [MAX_EXACT_FREE_ROWS + 1, MAX_SIZE] {
        assert!(
            error(&blank(size))
                .unwrap()
                .to_string()
                .starts_with(&format!("{size} rows"))
        );
    }
    let side = MAX_EXACT_OPEN_SQUARES.isqrt();
    assert_eq!(error(&blank(side)), None);
    assert!(
        error(&blank(side + 1))
            .unwrap()
            .to_string()
            .contains("neither blocked nor attacked")
    );
    // Four queens attack more squares than the two extra free rows and columns add.
    let queens = [(2000, 2001), (2001, 2003), (2002, 2000), (2003, 2002)];
    assert_eq!(error(&given(side + 6, &queens)), None);
}

#[test]
fn clashing_queens_are_impossible_at_any_size() {
    let search = exact(&given(MAX_SIZE, &[(0, 0), (5, 5)]));
    assert_eq!((search.first(), search.count()), (Ok(None), Ok(0)));
    assert_eq!((search.place(2), search.place_most()), (Ok(None), None));
}
