//! Boards with fewer queens than rows, and the solutions that a turn leaves unchanged.

use nqueens_core::{Counter, Error, ErrorKind, Placements, Puzzle, Symmetry, solutions};

use crate::oracle::{self, boards};

#[test]
fn placements_are_counted_and_listed_as_by_brute_force() {
    for puzzle in [1, 2, 5, 7].into_iter().flat_map(boards) {
        for queens in 0..=puzzle.size() + 1 {
            let expected = oracle::placements(&puzzle, queens);
            let count = Counter::new().count_placements(&puzzle, queens);
            assert_eq!(count, Ok(expected.len() as u128), "{queens} on {puzzle:?}");
            let listed = Placements::of(&puzzle, queens).unwrap();
            let listed = listed.map(|board| Vec::from_iter(board.queens()));
            assert!(listed.eq(expected), "{queens} on {puzzle:?}");
        }
    }
}

#[test]
fn placements_on_size_10_have_the_published_numbers() {
    // OEIS A348129.
    let published = [
        1, 100, 3480, 54400, 412596, 1535440, 2716096, 2119176, 636524, 56832, 724,
    ];
    let (counter, board) = (Counter::new().threads(3), Puzzle::new(10).unwrap());
    for (queens, ways) in published.into_iter().enumerate() {
        assert_eq!(counter.count_placements(&board, queens), Ok(ways));
    }
    assert_eq!(counter.count_placements(&board, usize::MAX), Ok(0));
}

#[test]
fn few_queens_on_the_widest_boards_follow_their_formulas() {
    // OEIS A036464, and Landau's formula in A047659.
    for size in [31, 32, 33, 40, 65] {
        let (board, n) = (Puzzle::new(size).unwrap(), size as u128);
        let pairs = n * (n - 1) * (n - 2) * (3 * n - 1) / 6;
        let triples = if size % 2 == 0 {
            n * (n - 2).pow(2) * (2 * n.pow(3) + 23 * n - 12 * n * n - 10) / 12
        } else {
            (n - 1) * (n - 3) * (2 * n.pow(4) + 25 * n * n + 1 - 12 * n.pow(3) - 14 * n) / 12
        };
        assert_eq!(Counter::new().count_placements(&board, 2), Ok(pairs));
        assert_eq!(Counter::new().count_placements(&board, 3), Ok(triples));
        if size <= 32 {
            assert_eq!(Placements::of(&board, 2).unwrap().count() as u128, pairs);
        }
    }
}

#[test]
fn the_widest_board_with_clues_agrees_with_brute_force() {
    let squares = (0..128).flat_map(|row| (0..128).map(move |col| (row, col)));
    let (open, blocked): (Vec<(usize, usize)>, _) =
        squares.partition(|&(row, col)| [row, col].iter().all(|at| at % 127 % 25 == 0));
    let board = Puzzle::new(128).unwrap().with_blocked(blocked).unwrap();
    fn ways(open: &[(usize, usize)], queens: usize) -> u128 {
        let beside = |(nth, &(row, col)): (usize, &(usize, usize))| {
            let mut left = open[nth + 1..].to_vec();
            left.retain(|&(r, c)| r != row && c != col && r.abs_diff(row) != c.abs_diff(col));
            ways(&left, queens - 1)
        };
        match queens {
            0 => 1,
            _ => open.iter().enumerate().map(beside).sum(),
        }
    }
    for queens in 0..=5 {
        let count = Counter::new().count_placements(&board, queens);
        assert_eq!(count, Ok(ways(&open, queens)), "{queens}");
    }
}

#[test]
fn symmetric_solutions_are_those_of_the_list() {
    for size in 0..=12 {
        let all: Vec<_> = solutions(size).unwrap().collect();
        for symmetry in Symmetry::ALL {
            let unchanged = all.iter().filter(|one| one.transformed(symmetry) == **one);
            let count = Counter::new().count_symmetric(size, symmetry);
            assert_eq!(count, Ok(unchanged.count() as u128), "{size} {symmetry:?}");
        }
    }
}

#[test]
fn symmetric_solutions_have_the_published_numbers() {
    // OEIS A032522 and A033148.
    let published = [
        (13, 136, 8),
        (16, 3000, 64),
        (17, 8152, 128),
        (20, 144620, 480),
        (21, 375664, 704),
        (22, 1250692, 0),
    ];
    for (size, half, quarter) in published {
        let count = |symmetry| Counter::new().threads(3).count_symmetric(size, symmetry);
        assert_eq!(count(Symmetry::Rotate180), Ok(half));
        assert_eq!(count(Symmetry::Rotate90), Ok(quarter));
    }
    for (size, quarter) in [(36, 5_845_504), (62, 0)] {
        let count = Counter::new().count_symmetric(size, Symmetry::Rotate90);
        assert_eq!(count, Ok(quarter));
    }
}

#[test]
fn both_searches_stop_and_refuse_a_board_past_their_limit() {
    let errors = |counter: Counter, size: usize| {
        let board = Puzzle::new(64 + size).unwrap();
        [
            counter.count_placements(&board, 16).unwrap_err(),
            (counter.count_symmetric(size, Symmetry::Rotate180)).unwrap_err(),
            (counter.count_symmetric(size, Symmetry::Rotate90)).unwrap_err(),
        ]
    };
    let counter = Counter::new().control(crate::stopping_at_look(100));
    assert!(errors(counter, 64).iter().all(Error::is_stopped));
    for error in errors(Counter::new(), 65) {
        assert_eq!(error.kind(), ErrorKind::Limit);
    }

    // The last two rows have only their first column, which a search from the top finds out late.
    let last_rows_blocked = Puzzle::new(32)
        .unwrap()
        .with_blocked((30..32).flat_map(|row| (1..32).map(move |col| (row, col))));
    let boards = Placements::of(&last_rows_blocked.unwrap(), 32).unwrap();
    let mut boards = boards.control(crate::stopping_at_look(3));
    assert!(boards.next().unwrap().unwrap_err().is_stopped());
    let pairs = Placements::of(&Puzzle::new(3).unwrap(), 2).unwrap();
    assert_eq!(pairs.count(), 8);
    assert!(Placements::of(&Puzzle::new(33).unwrap(), 1).is_err());
}
