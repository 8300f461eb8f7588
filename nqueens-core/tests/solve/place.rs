//! Boards that need not be full.

use nqueens_core::limits::MAX_SIZE;
use nqueens_core::solving::GiveUpReason;
use nqueens_core::{
    Control, Error, ErrorKind, Exact, Method, Outcome, Placement, Puzzle, Setting, Solver,
};
use proptest::prelude::*;

use crate::oracle::{
    blank, cases, conflicts, scatter, small_puzzles, solver, stop_after, two_rows_for_one_diagonal,
};

/// Past the limit of exact search.
const LARGE: usize = 4200;

fn without_rows(size: usize, rows: &[usize], from_col: usize) -> Puzzle {
    let row = |&row| (from_col..size).map(move |col| (row, col));
    let puzzle = blank(size).with_queens([(0, 1)]).unwrap();
    puzzle.with_blocked(rows.iter().flat_map(row)).unwrap()
}

/// The number of queens on a board, which must keep the puzzle's rules.
#[track_caller]
fn safe_queens(puzzle: &Puzzle, board: &Placement) -> usize {
    assert_eq!(conflicts(puzzle, board), 0);
    assert!(puzzle.given().queens().all(|queen| board.has_queen(queen)));
    board.queens().len()
}

#[track_caller]
fn found(puzzle: &Puzzle, outcome: Result<Outcome<Placement>, Error>) -> Option<usize> {
    match outcome.unwrap() {
        Outcome::Found(board) => Some(safe_queens(puzzle, &board)),
        Outcome::Impossible => None,
        Outcome::GaveUp { reason, .. } => panic!("gave up: {reason}"),
    }
}

#[track_caller]
fn best(puzzle: &Puzzle, solver: &Solver) -> (usize, GiveUpReason) {
    match solver.place_most(puzzle).unwrap() {
        Outcome::GaveUp { best, reason, .. } => (safe_queens(puzzle, &best.unwrap()), reason),
        _ => panic!("it did not give up"),
    }
}

#[test]
fn a_large_board_without_a_solution_still_takes_queens() {
    let puzzle = without_rows(LARGE, &[7], 0);
    for solver in [Solver::new(), Solver::new().seed(3)] {
        for queens in [1, 10, LARGE - 1] {
            assert_eq!(found(&puzzle, solver.place(&puzzle, queens)), Some(queens));
        }
        for queens in [0, LARGE, usize::MAX] {
            assert_eq!(found(&puzzle, solver.place(&puzzle, queens)), None);
        }
        assert_eq!(found(&puzzle, solver.place_most(&puzzle)), Some(LARGE - 1));
    }
}

#[test]
fn lines_without_a_square_prove_a_maximum() {
    let rows = without_rows(LARGE, &[7, 9, 500], 0);
    let column = |col| (0..LARGE).map(move |row| (row, col));
    let columns = [3, 4, 800, 900, 901].into_iter().flat_map(column);
    let both = rows.clone().with_blocked(columns).unwrap();
    for (puzzle, most) in [(rows, LARGE - 3), (both, LARGE - 5)] {
        assert_eq!(
            found(&puzzle, Solver::new().place_most(&puzzle)),
            Some(most)
        );
        assert_eq!(found(&puzzle, Solver::new().place(&puzzle, most + 1)), None);
    }
}

#[test]
fn rows_that_share_too_few_columns_prove_a_maximum() {
    let puzzle = without_rows(LARGE, &[7, 9, 500, 600], 3);
    // The given queen has one of their three columns.
    let most = found(&puzzle, Solver::new().place_most(&puzzle));
    assert_eq!(most, Some(LARGE - 2));
}

#[test]
fn a_few_queens_take_a_few_steps_on_the_largest_board() {
    let clued = blank(MAX_SIZE).with_queens([(0, 0)]).unwrap();
    let clued = clued.with_blocked([(1, 3)]).unwrap();
    for puzzle in [blank(MAX_SIZE), clued] {
        for solver in [Solver::new(), Solver::new().seed(1)] {
            // Work that grew with the board would look at the control thousands of times.
            let solver = solver.control(stop_after(2));
            assert_eq!(found(&puzzle, solver.place(&puzzle, 5)), Some(5));
        }
    }
}

#[test]
fn a_few_random_queens_avoid_each_other_and_the_clues() {
    let size = 3100;
    let blocked = (0..size * 300).map(|index| (index / size, index % size));
    let puzzle = blank(size).with_blocked(blocked).unwrap();
    let puzzle = puzzle.with_queens([(1500, 1500)]).unwrap();
    for seed in 0..2000 {
        let placed = Solver::new().seed(seed).place(&puzzle, 5);
        assert_eq!(found(&puzzle, placed), Some(5));
    }
}

#[test]
fn an_unproven_maximum_is_offered_as_the_best() {
    let puzzle = two_rows_for_one_diagonal(LARGE);
    let ending = best(&puzzle, &Solver::new());
    assert_eq!(ending, (LARGE - 1, GiveUpReason::Stalled));
}

#[test]
fn a_stop_during_local_search_keeps_its_queens() {
    let control = Control::new();
    let stop = control.clone();
    let control = control.on_progress(move |now| {
        if now.done > 1000 {
            stop.stop();
        }
    });
    let puzzle = without_rows(LARGE, &[7, 9], 1);
    let (queens, reason) = best(&puzzle, &Solver::new().control(control));
    assert!(queens > 1000 && reason == GiveUpReason::Stopped);
}

#[test]
fn exact_search_finishes_what_local_search_cannot() {
    let puzzle = without_rows(70, &[7, 9, 20, 30], 1);
    assert_eq!(found(&puzzle, Solver::new().place_most(&puzzle)), Some(67));
    assert_eq!(found(&puzzle, Solver::new().place(&puzzle, 68)), None);
}

#[test]
fn a_large_board_with_scattered_blocks_is_filled() {
    let squares = (0..20_000).map(|index| (scatter(index, 1000), scatter(index + 20_000, 1000)));
    for puzzle in [blank(1000), blank(1000).with_blocked(squares).unwrap()] {
        assert_eq!(
            found(&puzzle, Solver::new().place_most(&puzzle)),
            Some(1000)
        );
    }
}

#[test]
fn given_queens_that_attack_leave_no_board() {
    for size in [8, LARGE] {
        let puzzle = blank(size).with_queens([(0, 0), (5, 5)]).unwrap();
        assert_eq!(found(&puzzle, Solver::new().place(&puzzle, 3)), None);
        assert_eq!(found(&puzzle, Solver::new().place_most(&puzzle)), None);
    }
}

#[test]
fn methods_that_cannot_serve_are_refused() {
    for method in [Method::Construct, Method::Local, Method::Evolve] {
        let refusal = Some(Setting::Method);
        assert_eq!(
            solver(method).place(&blank(8), 4).unwrap_err().setting(),
            refusal
        );
        assert_eq!(
            solver(method).place_most(&blank(8)).unwrap_err().setting(),
            refusal
        );
    }
    let past_the_limit = solver(Method::Exact).place(&blank(100_000), 4);
    assert_eq!(past_the_limit.unwrap_err().kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn small_boards_agree_with_exact_search(puzzle in small_puzzles(), queens in 0..10usize) {
        let exact = Exact::new(&puzzle).unwrap();
        let most = exact.place_most().map(|most| most.best.queens().len());
        let fits = puzzle.given().queens().len() <= queens && Some(queens) <= most;
        for solver in [Solver::new(), solver(Method::Exact).seed(1)] {
            prop_assert_eq!(found(&puzzle, solver.place_most(&puzzle)), most);
            prop_assert_eq!(found(&puzzle, solver.place(&puzzle, queens)), fits.then_some(queens));
        }
    }
}
