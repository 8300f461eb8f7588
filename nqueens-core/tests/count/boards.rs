//! Boards with given queens and blocked squares, by each way that there is to count them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use nqueens_core::counting::Scheme;
use nqueens_core::{
    Counter, ErrorKind, Exact, Outcome, Puzzle, Setting, Shard, Solution, Solver, Tally,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::oracle::{self, boards};

fn by_shards(puzzle: &Puzzle, shards: u64) -> u128 {
    let finished = |index| {
        let shard = Shard::new(index, shards).unwrap();
        let mut tally = Tally::begin(puzzle, Scheme::default(), shard).unwrap();
        Counter::new().resume(&mut tally).unwrap();
        tally
    };
    Tally::merge(&Vec::from_iter((0..shards).map(finished))).unwrap()
}

fn by_search(puzzle: &Puzzle) -> u128 {
    Exact::new(puzzle).unwrap().count().unwrap()
}

/// A board that keeps some queens of a solution, in rows that are spread out.
fn with_free_rows(size: usize, free_rows: usize) -> Puzzle {
    let blank = Puzzle::new(size).unwrap();
    let Ok(Outcome::Found(full)) = Solver::new().seed(size as u64).solve(&blank) else {
        panic!("size {size} has solutions");
    };
    let given = full.queens().filter(|at| at.row * 7 % size >= free_rows);
    blank.with_queens(given).unwrap()
}

#[test]
fn the_shards_of_any_board_add_up_to_a_brute_force_count() {
    for puzzle in (1..=10).flat_map(boards) {
        let expected = oracle::solutions(&puzzle).len() as u128;
        assert_eq!(by_shards(&puzzle, 3), expected, "{puzzle:?}");
    }
}

#[test]
fn crowded_boards_up_to_the_widest_have_shards_too() {
    for size in [19, 23, 27, 32] {
        let puzzle = with_free_rows(size, 14);
        assert_eq!(by_shards(&puzzle, 2), by_search(&puzzle), "{puzzle:?}");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn pieces_agree_with_exact_search(
        size in 8..=13usize,
        queens in prop::collection::vec((0..13usize, 0..13usize), 0..3),
        blocked in prop::collection::vec((0..13usize, 0..13usize), 0..60),
    ) {
        let on_board = |&(row, col): &(usize, usize)| row < size && col < size;
        let blocked = blocked.into_iter().filter(on_board).filter(|at| !queens.contains(at));
        let puzzle = Puzzle::new(size).unwrap().with_blocked(blocked).unwrap();
        let queens = std::collections::BTreeSet::from_iter(queens.into_iter().filter(on_board));
        let puzzle = puzzle.with_queens(queens).unwrap();
        let expected = by_search(&puzzle);
        prop_assert_eq!(by_shards(&puzzle, 2), expected);
        prop_assert_eq!(Counter::new().count_puzzle(&puzzle), Ok(expected));
    }
}

#[test]
fn an_open_board_goes_by_pieces_and_a_crowded_one_by_search() {
    let has_pieces = |puzzle: &Puzzle| {
        let advanced = Arc::new(AtomicBool::new(false));
        let seen = advanced.clone();
        let counter = Counter::new().on_tally(move |_| seen.store(true, Ordering::Relaxed));
        counter.threads(1).count_puzzle(puzzle).unwrap();
        advanced.load(Ordering::Relaxed)
    };
    let open = Puzzle::new(14).unwrap().with_blocked([(3, 5)]);
    assert!(has_pieces(&open.unwrap()));
    assert!(!has_pieces(&with_free_rows(32, 10)));
}

#[test]
fn a_whole_tally_of_a_heavily_blocked_board_is_finished_by_search() {
    // By pieces this would take days.
    let squares = (0..30).flat_map(|row| (0..30).map(move |col| (row, col)));
    let full = Solution::from_columns((0..30).map(|row| (2 * row + 1) % 31)).unwrap();
    let blocked = squares.filter(|&(row, col)| {
        full.column(row) != Some(col) && (row * row + 3 * col + row * col) % 7 != 1
    });
    let puzzle = Puzzle::new(30).unwrap().with_blocked(blocked).unwrap();
    let mut tally = Tally::begin(&puzzle, Scheme::default(), Shard::WHOLE).unwrap();
    let counter = Counter::new().control(crate::stopping_at_look(1000));
    assert_eq!(counter.resume(&mut tally), Ok(by_search(&puzzle)));
    assert!(tally.is_finished() && tally.subtotal() > 0);
}

#[test]
fn tallies_of_two_boards_do_not_merge() {
    let tally = |blocked, index| {
        let puzzle = Puzzle::new(8).unwrap().with_blocked([blocked]).unwrap();
        Tally::begin(&puzzle, Scheme::default(), Shard::new(index, 2).unwrap()).unwrap()
    };
    let error = Tally::merge(&[tally((0, 0), 0), tally((0, 1), 1)]).unwrap_err();
    assert!(error.to_string().ends_with("another board"), "{error}");
}

#[test]
fn pieces_need_a_board_that_their_scheme_divides() {
    let begin = |size, scheme| {
        let puzzle = Puzzle::new(size).unwrap().with_blocked([(0, 0)]).unwrap();
        Tally::begin(&puzzle, scheme, Shard::WHOLE).unwrap_err()
    };
    assert_eq!(begin(8, Scheme::Halves1).setting(), Some(Setting::Scheme));
    assert_eq!(begin(33, Scheme::Colours1).kind(), ErrorKind::Limit);
}
