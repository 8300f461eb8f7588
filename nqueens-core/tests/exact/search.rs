use std::collections::HashSet;

use nqueens_core::{Puzzle, Square};

use crate::boards::{Dice, blank, exact, given, shape};
use crate::oracle;

/// Checks every way of asking against the oracle, and returns the number of solutions.
fn check(puzzle: &Puzzle, seed: u64) -> usize {
    let expected = oracle::solutions(puzzle);
    for search in [exact(puzzle), exact(puzzle).seed(seed)] {
        assert_eq!(search.count(), Ok(expected.len() as u128), "{puzzle:?}");
        let mut listed: Vec<Vec<Square>> = (search.solutions())
            .map(|solution| solution.unwrap().queens().collect())
            .collect();
        listed.sort();
        assert_eq!(listed, expected, "{puzzle:?}");
        match search.first().unwrap() {
            Some(first) => assert!(expected.contains(&first.queens().collect())),
            None => assert!(expected.is_empty(), "{puzzle:?}"),
        }
    }
    expected.len()
}

#[test]
fn small_puzzles_agree_with_brute_force() {
    let counts: Vec<usize> = (0..1500)
        .map(|seed| check(&Dice::new(seed).puzzle(1 + seed as usize % 10), seed))
        .collect();
    let solvable = counts.iter().filter(|&&count| count > 0).count();
    assert!((300..1200).contains(&solvable), "{solvable}");
}

/// More than sixteen free rows take both the search and the endgame.
#[test]
fn sparse_puzzles_of_many_rows_agree_with_brute_force() {
    let counts: Vec<usize> = (0..40)
        .map(|seed| {
            let (mut dice, size) = (Dice::new(seed), 17 + seed as usize % 4);
            check(&shape(size, |_| dice.below(100) < 33), seed)
        })
        .collect();
    assert!(
        counts.contains(&0) && counts.iter().any(|&count| count > 20),
        "{counts:?}"
    );
}

#[test]
fn empty_boards_have_the_published_counts() {
    let published = [0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
    for (size, count) in published.into_iter().enumerate() {
        let search = exact(&blank(size));
        assert_eq!(search.count(), Ok(count));
        assert_eq!(search.solutions().count() as u128, count);
        assert_eq!(search.first().unwrap().is_some(), count > 0);
    }
}

#[test]
fn known_completions_of_the_chessboard() {
    let count = |queens| exact(&given(8, queens)).count().unwrap();
    assert_eq!(count(&[(3, 1), (4, 3)]), 2);
    assert_eq!(count(&[(0, 0), (1, 4)]), 1);
    assert_eq!(count(&[(0, 0), (1, 2)]), 0);
    assert_eq!(count(&[(7, 7)]), 4);
}

#[test]
fn a_full_board_is_its_own_solution() {
    assert_eq!(check(&given(4, &[(0, 1), (1, 3), (2, 0), (3, 2)]), 0), 1);
    assert_eq!(check(&given(4, &[(0, 1), (1, 3), (2, 2), (3, 0)]), 0), 0);
}

#[test]
fn a_seed_repeats_and_seeds_reach_every_solution() {
    let first = |seed| exact(&blank(7)).seed(seed).first().unwrap().unwrap();
    assert_eq!(first(5), first(5));
    assert_eq!((0..1000).map(first).collect::<HashSet<_>>().len(), 40);
}

#[test]
fn listing_is_lazy_and_a_clone_goes_on_from_the_same_place() {
    let puzzle = given(60, &[(7, 7)]);
    let mut solutions = exact(&puzzle).solutions();
    let early: HashSet<_> = solutions.by_ref().take(500).map(Result::unwrap).collect();
    assert_eq!(early.len(), 500);
    for solution in &early {
        oracle::assert_fits(&puzzle, solution.queens(), 60);
    }
    let again = exact(&puzzle).solutions().skip(500);
    assert!(again.take(20).eq(solutions.take(20)));
}

/// With few diagonals to spare, the bound is nearly tight on the way to a solution.
#[test]
fn a_planted_solution_is_found_among_excluded_diagonals() {
    for seed in 0..40 {
        let (mut dice, size) = (Dice::new(seed), 20);
        let planted = exact(&blank(size)).seed(seed).first().unwrap().unwrap();
        let diagonals = |at: Square| [at.row + at.col, 3 * size + at.row - at.col];
        let mut is_open: Vec<bool> = (0..4 * size).map(|_| dice.below(100) < 25).collect();
        for diagonal in planted.queens().flat_map(diagonals) {
            is_open[diagonal] = true;
        }
        let puzzle = shape(size, |at| diagonals(at).iter().all(|&line| is_open[line]));
        let found = exact(&puzzle).first().unwrap();
        oracle::assert_fits(&puzzle, found.unwrap().queens(), size);
    }
}
