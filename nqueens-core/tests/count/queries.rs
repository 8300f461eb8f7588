//! Ranks, draws and the numbers of single squares.

use std::collections::HashMap;

use nqueens_core::{
    Control, Counter, Error, ErrorKind, Exact, Puzzle, Solution, Solutions, solutions,
    unique_solutions,
};

use crate::oracle::{self, boards};

fn blank(size: usize) -> Puzzle {
    Puzzle::new(size).unwrap()
}

#[test]
fn every_query_agrees_with_brute_force() {
    let counter = Counter::new();
    for puzzle in [1, 3, 4, 7, 8, 11].into_iter().flat_map(boards) {
        let all = oracle::solutions(&puzzle);
        assert_eq!(counter.count_puzzle(&puzzle), Ok(all.len() as u128));
        assert!(Solutions::of(&puzzle).unwrap().eq(all.iter().cloned()));
        assert_eq!(counter.solution_at(&puzzle, all.len() as u128), Ok(None));
        assert_eq!(counter.solution_at(&puzzle, u128::MAX), Ok(None));
        for (rank, solution) in all.iter().enumerate().step_by(1 + all.len() / 12) {
            let found = counter.solution_at(&puzzle, rank as u128).unwrap();
            assert_eq!(found.as_ref(), Some(solution), "{puzzle:?}");
            assert_eq!(counter.rank(&puzzle, solution), Ok(Some(rank as u128)));
            let rest = Solutions::of(&puzzle).unwrap().starting_at(solution);
            assert!(rest.eq(all[rank..].iter().cloned()));
        }

        let mut numbers = vec![vec![0; puzzle.size()]; puzzle.size()];
        for queen in all.iter().flat_map(Solution::queens) {
            numbers[queen.row][queen.col] += 1;
        }
        assert_eq!(counter.per_square(&puzzle), Ok(numbers), "{puzzle:?}");
    }
}

#[test]
fn ranks_hold_where_the_top_queen_changes_column() {
    for size in [12, 13] {
        let all: Vec<_> = solutions(size).unwrap().collect();
        let changes = (1..all.len()).filter(|&rank| all[rank - 1].column(0) != all[rank].column(0));
        for rank in changes
            .flat_map(|rank| [rank - 1, rank])
            .chain([all.len() - 1])
        {
            let found = Counter::new().solution_at(&blank(size), rank as u128);
            assert_eq!(found.unwrap().as_ref(), Some(&all[rank]));
        }
    }
}

#[test]
fn a_low_rank_of_a_board_too_large_to_count_is_found() {
    let (counter, board) = (Counter::new(), blank(25));
    let expected = solutions(25).unwrap().nth(300).unwrap();
    assert_eq!(counter.rank(&board, &expected), Ok(Some(300)));
    assert_eq!(counter.solution_at(&board, 300), Ok(Some(expected)));
}

#[test]
fn a_puzzle_past_size_32_has_ranks_too() {
    let full = nqueens_core::Solver::new().seed(1).solve(&blank(200));
    let Ok(nqueens_core::Outcome::Found(full)) = full else {
        panic!("{full:?}");
    };
    let given = full.queens().filter(|queen| queen.row % 10 != 0);
    let puzzle = blank(200).with_queens(given).unwrap();
    let all = Exact::new(&puzzle).unwrap().solutions();
    let mut all: Vec<_> = all.take(1000).map(Result::unwrap).collect();
    all.sort();
    assert!((2..1000).contains(&all.len()), "{}", all.len());
    for rank in [0, all.len() / 2, all.len() - 1] {
        let found = Counter::new().solution_at(&puzzle, rank as u128).unwrap();
        assert_eq!(found.as_ref(), Some(&all[rank]));
        assert_eq!(
            Counter::new().rank(&puzzle, &all[rank]),
            Ok(Some(rank as u128))
        );
    }
}

#[test]
fn a_list_starts_at_any_solution_whether_it_holds_it_or_not() {
    let puzzle = blank(8).with_blocked([(1, 4), (7, 3)]).unwrap();
    let lists = [Solutions::of(&puzzle), unique_solutions(8), solutions(5)].map(Result::unwrap);
    let starts = [1, 5, 8, 9].map(|size| solutions(size).unwrap());
    for start in starts.into_iter().flatten() {
        for list in &lists {
            let expected = list.clone().filter(|solution| *solution >= start);
            assert!(list.clone().starting_at(&start).eq(expected), "{start:?}");
        }
    }
}

#[test]
fn a_solution_of_another_board_has_no_rank() {
    let first = solutions(8).unwrap().next().unwrap();
    for puzzle in [blank(9), blank(8).with_blocked([(0, 0)]).unwrap()] {
        assert_eq!(Counter::new().rank(&puzzle, &first), Ok(None));
    }
}

/// How far 30 draws for each of the puzzle's `solutions` are from coming out even.
fn chi_square(puzzle: &Puzzle, solutions: usize) -> f64 {
    let mut seen = HashMap::new();
    for seed in 0..30 * solutions as u64 {
        let solution = Counter::new().random_solution(puzzle, seed).unwrap();
        *seen.entry(solution.unwrap()).or_insert(0.0) += 1.0;
    }
    assert_eq!(seen.len(), solutions);
    assert!(seen.keys().all(|one| puzzle.check(one).is_ok()));
    let deviations = seen.values().map(|times| f64::powi(times - 30.0, 2));
    deviations.sum::<f64>() / 30.0
}

#[test]
fn draws_pass_a_chi_square_test() {
    // The ranges run from the 0.1% to the 99.9% point, for 91 and for 27 degrees of freedom.
    let of_the_92 = chi_square(&blank(8), 92);
    assert!((54.9..138.5).contains(&of_the_92), "{of_the_92}");

    // With this many blocked squares, every draw is by rank.
    let puzzle = blank(8).with_blocked((0..8).map(|at| (at, at))).unwrap();
    assert_eq!(oracle::solutions(&puzzle).len(), 28);
    let by_rank = chi_square(&puzzle, 28);
    assert!((9.8..55.5).contains(&by_rank), "{by_rank}");

    assert_eq!(Counter::new().random_solution(&blank(3), 0), Ok(None));
}

#[test]
fn the_top_row_of_size_10_has_the_published_numbers() {
    // OEIS A059963.
    let numbers = Counter::new().per_square(&blank(10)).unwrap();
    assert_eq!(numbers[0], [64, 48, 65, 93, 92, 92, 93, 65, 48, 64]);
}

#[test]
fn each_square_of_an_empty_board_has_the_count_with_a_queen_there() {
    let counter = Counter::new().threads(2);
    // One size for each way in which the symmetries act on the colours.
    for size in [12, 13, 14] {
        let numbers = counter.per_square(&blank(size)).unwrap();
        for (row, col) in [(0, 0), (0, 5), (3, 3), (6, 6), (9, 2), (7, 11)] {
            let puzzle = blank(size).with_queens([(row, col)]).unwrap();
            let searched = Exact::new(&puzzle).unwrap().count();
            assert_eq!(Ok(numbers[row][col]), searched, "{size}: {row}, {col}");
        }
    }
}

#[test]
fn queries_stop_and_refuse_a_board_past_their_limit() {
    let errors = |counter: Counter, puzzle: Puzzle| {
        [
            counter.count_puzzle(&puzzle).unwrap_err(),
            counter.solution_at(&puzzle, 1 << 60).unwrap_err(),
            counter.random_solution(&puzzle, 0).unwrap_err(),
            counter.per_square(&puzzle).unwrap_err(),
        ]
    };
    for size in [26, 40] {
        let stopped = Counter::new().control(Control::new().stop_when(|| true));
        let puzzle = blank(size).with_blocked([(0, 0)]).unwrap();
        assert!(errors(stopped, puzzle).iter().all(Error::is_stopped));
    }
    for error in errors(Counter::new(), blank(33)) {
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
    for error in errors(
        Counter::new(),
        blank(50_000).with_blocked([(0, 0)]).unwrap(),
    ) {
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
}
