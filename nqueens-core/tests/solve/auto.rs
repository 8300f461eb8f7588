use std::collections::HashSet;

use nqueens_core::limits::MAX_EXACT_FREE_ROWS;
use nqueens_core::solving::GiveUpReason;
use nqueens_core::{Exact, Method, Outcome, Solver, solve};

use crate::oracle::{blank, gave_up, scatter, solved, solver, two_rows_for_one_diagonal};

#[test]
fn without_a_seed_a_size_is_constructed() {
    for size in [1, 8, 5000] {
        let solution = solved(&Solver::new(), &blank(size));
        assert_eq!(Some(solution), solve(size).unwrap());
    }
}

#[test]
fn seeds_give_different_solutions() {
    for size in [10, 64, 65, 5000] {
        let found = (0..20).map(|seed| solved(&Solver::new().seed(seed), &blank(size)));
        assert!(found.collect::<HashSet<_>>().len() >= 15);
    }
}

#[test]
fn seeds_reach_every_solution_of_the_chessboard() {
    for method in [Method::Auto, Method::Exact, Method::Local] {
        let found = (0..2000).map(|seed| solved(&solver(method).seed(seed), &blank(8)));
        assert_eq!(found.collect::<HashSet<_>>().len(), 92, "{method}");
    }
}

#[test]
fn rows_with_too_few_columns_are_impossible_past_the_limits_of_exact_search() {
    let size = 5000;
    for count in [2, 3, 100] {
        let columns: HashSet<_> = (1..count).map(|index| 49 * index).collect();
        let rows = (0..count).map(|index| 50 * index + scatter(index, 50));
        let squares = rows.flat_map(|row| (0..size).map(move |col| (row, col)));
        let blocked: Vec<_> = squares.filter(|(_, col)| !columns.contains(col)).collect();
        let turned = blocked.iter().map(|&(row, col)| (col, row)).collect();
        for blocked in [blocked, turned] {
            let puzzle = blank(size).with_blocked(blocked).unwrap();
            for method in [Method::Auto, Method::Exact] {
                assert_eq!(solver(method).solve(&puzzle), Ok(Outcome::Impossible));
            }
        }
    }
}

#[test]
fn sizes_without_a_solution_are_impossible() {
    for size in [0, 2, 3] {
        for solver in [Solver::new(), Solver::new().seed(1)] {
            assert_eq!(solver.solve(&blank(size)), Ok(Outcome::Impossible));
        }
    }
}

#[test]
fn a_stall_hands_over_to_exact_search() {
    let outcome = Solver::new().solve(&two_rows_for_one_diagonal(100));
    assert_eq!(outcome, Ok(Outcome::Impossible));
}

#[test]
fn plain_contradictions_are_proofs_past_the_limits_of_exact_search() {
    let size = MAX_EXACT_FREE_ROWS + 10;
    for puzzle in [
        blank(size).with_queens([(3, 4), (3, 9)]),
        blank(size).with_queens([(3, 4), (9, 4)]),
        blank(size).with_queens([(3, 4), (5, 6)]),
        blank(size).with_queens([(3, 4), (5, 2)]),
        blank(size).with_blocked((0..size).map(|col| (7, col))),
        blank(size).with_blocked((0..size).map(|row| (row, 7))),
    ] {
        let outcome = Solver::new().solve(&puzzle.unwrap());
        assert_eq!(outcome, Ok(Outcome::Impossible));
    }
}

#[test]
fn past_the_limits_of_exact_search_a_stall_proves_nothing() {
    let puzzle = two_rows_for_one_diagonal(MAX_EXACT_FREE_ROWS + 1);
    let refusal = Exact::new(&puzzle).unwrap_err().to_string();
    assert_eq!(
        solver(Method::Exact)
            .solve(&puzzle)
            .unwrap_err()
            .to_string(),
        refusal
    );
    assert_eq!(gave_up(&Solver::new(), &puzzle).0, GiveUpReason::Stalled);
}

#[test]
fn part_of_the_constructed_board_is_completed() {
    let full = solve(30_000).unwrap().unwrap();
    for gap in [2, 10, 1000] {
        let puzzle = blank(30_000).with_queens(full.queens().filter(|q| q.row % gap != 0));
        let puzzle = puzzle.unwrap();
        solved(&Solver::new(), &puzzle);
        solved(&Solver::new().seed(1), &puzzle);
    }
}
