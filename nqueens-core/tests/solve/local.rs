use std::collections::HashSet;

use nqueens_core::solving::GiveUpReason;
use nqueens_core::{Event, Method, Placement, Trace};

use crate::oracle::{blank, conflicts, gave_up, scatter, solved, solver};

const LARGE: usize = 150_001;

#[test]
fn small_sizes_are_solved_for_every_seed() {
    for size in (1..2).chain(4..=40) {
        for seed in 0..50 {
            solved(&solver(Method::Local).seed(seed), &blank(size));
        }
    }
}

#[test]
fn a_million_queens() {
    solved(&solver(Method::Local), &blank(1_000_000));
}

#[test]
fn every_solution_of_size_8_comes_up() {
    let found = (0..2000).map(|seed| solved(&solver(Method::Local).seed(seed), &blank(8)));
    assert_eq!(found.collect::<HashSet<_>>().len(), 92);
}

#[test]
fn it_ends_without_a_verdict_where_there_is_no_solution() {
    let dead_end = blank(8).with_queens([(0, 0), (1, 2)]).unwrap();
    let attacking = blank(8).with_queens([(0, 0), (5, 5)]).unwrap();
    for puzzle in [blank(0), blank(2), blank(3), dead_end, attacking] {
        let ending = gave_up(&solver(Method::Local), &puzzle);
        assert_eq!(ending, (GiveUpReason::Stalled, None));
    }
}

#[test]
fn it_leaves_a_strict_local_minimum() {
    let puzzle = blank(7);
    let board = |columns: [usize; 7]| Placement::with_queens(7, (0..).zip(columns)).unwrap();
    let minimum = [0, 3, 5, 2, 1, 6, 4];
    for (first, second) in (0..7).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let mut swapped = minimum;
        swapped.swap(first, second);
        assert!(conflicts(&puzzle, &board(swapped)) > conflicts(&puzzle, &board(minimum)));
    }
    for seed in 0..200 {
        let mut trace = Trace::local_search_from(&puzzle, &board(minimum), seed).unwrap();
        assert_eq!(trace.by_ref().last(), Some(Event::Solved));
        assert_eq!(conflicts(&puzzle, &trace.board()), 0);
    }
}

#[test]
fn large_partial_boards_are_completed() {
    let full = solved(&solver(Method::Local).seed(1), &blank(LARGE));
    for kept in [2, 5000, 9000, 9990, 9998] {
        let scattered = full.queens().filter(|q| scatter(q.row, 10_000) < kept);
        let top_rows = full.queens().take(LARGE / 10_000 * kept);
        for puzzle in [
            blank(LARGE).with_queens(scattered),
            blank(LARGE).with_queens(top_rows),
        ] {
            solved(&solver(Method::Local).seed(2), &puzzle.unwrap());
        }
    }
}

#[test]
fn a_board_that_is_mostly_blocked() {
    let size = 400;
    let blocked = (0..size * size).filter(|&square| scatter(square, 10) > 0);
    let puzzle = blank(size).with_blocked(blocked.map(|square| (square / size, square % size)));
    solved(&solver(Method::Local), &puzzle.unwrap());
}

#[test]
fn a_row_and_a_column_with_one_open_square() {
    let size = 20_000;
    let row = (0..size).filter(|&col| col != 777).map(|col| (9000, col));
    let column = (0..size).filter(|&row| row != 5).map(|row| (row, 12_345));
    let puzzle = blank(size).with_blocked(row.chain(column)).unwrap();
    let solution = solved(&solver(Method::Local), &puzzle);
    assert_eq!(solution.column(9000), Some(777));
    assert_eq!(solution.column(5), Some(12_345));
}
