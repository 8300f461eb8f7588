use std::collections::BTreeSet;

use nqueens_core::limits::MAX_SIZE;
use nqueens_core::{Breach, Placement, Puzzle, Solution, Square, Symmetry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::walks_to;

fn boards() -> impl Strategy<Value = (usize, BTreeSet<(usize, usize)>)> {
    (1..10usize).prop_flat_map(|size| {
        (
            Just(size),
            prop::collection::btree_set((0..size, 0..size), 0..=size),
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn attacks_are_those_of_a_walking_queen((size, queens) in boards()) {
        let board = Placement::with_queens(size, queens.iter().rev().copied()).unwrap();
        let pairs = queens.iter().flat_map(|&a| queens.iter().map(move |&b| (a, b)));
        let attacks: Vec<Breach> =
            pairs.filter(|&(a, b)| a < b && walks_to(a, b)).map(|(a, b)| Breach::Attack(a.into(), b.into())).collect();
        let (puzzle, is_solution) = (Puzzle::new(size).unwrap(), attacks.is_empty() && queens.len() == size);
        prop_assert_eq!(puzzle.check(&board).is_ok(), is_solution);
        prop_assert_eq!(puzzle.faults(&board).is_empty(), is_solution);
        prop_assert_eq!(Solution::try_from(&board).is_ok(), is_solution);
        prop_assert_eq!(puzzle.breaches(&board), attacks);

        for square in (0..size * size).map(|index| (index / size, index % size)) {
            let attackers = queens.iter().filter(|&&queen| walks_to(queen, square));
            let attackers: Vec<Square> = attackers.copied().map(Square::from).collect();
            prop_assert_eq!(puzzle.attackers(&board, square), attackers);
        }
    }
}

#[test]
fn a_diagonal_of_four_has_six_attacking_pairs() {
    let board = Placement::with_queens(4, (0..4).zip(0..4)).unwrap();
    assert_eq!(Puzzle::new(4).unwrap().breaches(&board).len(), 6);
}

#[test]
fn columns_that_are_no_solution_say_why() {
    let error = |columns: &[usize]| Solution::from_columns(columns.iter().copied()).unwrap_err();
    let attack = Breach::Attack(Square::new(0, 1), Square::new(3, 4));
    assert_eq!(error(&[1, 3, 0, 4, 2]), attack.into());
    assert_eq!(error(&[]), Breach::EmptyBoard.into());
    assert!(
        error(&[1, 3, 0, usize::MAX])
            .to_string()
            .contains("is off the 4×4 board")
    );
}

#[test]
fn a_puzzle_checks_its_clues() {
    let board = Placement::with_queens(4, [(0, 1), (1, 3), (2, 0), (3, 2)]).unwrap();
    let blank = || Puzzle::new(4).unwrap();
    let message = |puzzle: Puzzle, board: &Placement, queens| {
        puzzle
            .check_placement(board, queens)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        message(blank().with_queens([(0, 2)]).unwrap(), &board, 4),
        "the given queen on (0, 2) is missing"
    );
    assert!(
        message(blank().with_blocked([(2, 0)]).unwrap(), &board, 4)
            .starts_with("square (2, 0) is blocked")
    );
    assert!(message(Puzzle::new(5).unwrap(), &board, 4).contains("size 5"));
    assert_eq!(
        message(blank(), &board, 3),
        "the number of queens is 4, not 3"
    );

    let mut gapped = board;
    assert!(gapped.remove((1, 3)) && !gapped.remove((1, 3)));
    assert_eq!(message(blank(), &gapped, 4), "row 1 has no queen");
    assert_eq!(
        (gapped.place((1, 3)), gapped.place((1, 3))),
        (Ok(true), Ok(false))
    );
    assert!(gapped.place((4, 0)).is_err() && !gapped.has_queen((usize::MAX, 0)));
    assert!(Placement::new(MAX_SIZE + 1).is_err());
}

#[test]
fn each_symmetry_moves_the_queens_as_its_name_says() {
    let solution = Solution::from_columns([0, 4, 7, 5, 2, 6, 1, 3]).unwrap();
    // Where the queen on (1, 4) goes.
    let images = [
        (1, 4),
        (4, 6),
        (6, 3),
        (3, 1),
        (1, 3),
        (6, 4),
        (4, 1),
        (3, 6),
    ];
    for ((symmetry, image), (row, col)) in Symmetry::ALL
        .into_iter()
        .zip(solution.symmetries())
        .zip(images)
    {
        assert_eq!(image.column(row), Some(col), "{symmetry:?}");
        assert_eq!(
            Solution::from_columns(image.columns()).unwrap().canonical(),
            solution
        );
    }
}

#[test]
fn a_board_of_size_zero_passes_no_check() {
    let board = Placement::new(0).unwrap();
    let puzzle = Puzzle::from(board.clone());
    assert_eq!(puzzle.check(&board), Err(Breach::EmptyBoard));
    assert_eq!(Solution::try_from(&board), Err(Breach::EmptyBoard));
}

#[test]
fn the_first_broken_clue_is_named() {
    let board: Placement = "1 3 0 2".parse().unwrap();
    let given = |queens| Puzzle::from(Placement::with_queens(4, queens).unwrap());
    let blocking = |puzzle: Puzzle| puzzle.with_blocked([(3, 2), (1, 3)]).unwrap();

    let (expected, found) = (5, 4);
    assert_eq!(
        Puzzle::new(5).unwrap().check(&board),
        Err(Breach::WrongSize { expected, found })
    );
    assert_eq!(
        blocking(given([(2, 1)])).check(&board),
        Err(Breach::MissingGiven(Square::new(2, 1)))
    );
    assert_eq!(
        blocking(given([(2, 0)])).check(&board),
        Err(Breach::Blocked(Square::new(1, 3)))
    );
    assert_eq!(given([(2, 0)]).check(&board), Ok(()));
}
