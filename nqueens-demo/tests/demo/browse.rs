use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use nqueens_core::{Solution, solutions, unique_solutions};
use nqueens_demo::browse::{Heat, Shelf};
use nqueens_demo::worker::browse::{Answer, Board, List, Query, columns_of, solution_of};
use nqueens_demo::worker::{Reply, Request, Service};

use crate::ask;

/// From a new worker each time, as after Stop.
fn answers(query: Query) -> Vec<Answer> {
    let replies = ask(&mut Service::new(|| 0.0), Request::Browse(query));
    let answer = |reply| match reply {
        Reply::Browse(answer) => Some(answer),
        Reply::Progress { .. } => None,
        other => panic!("{other:?}"),
    };
    replies.into_iter().filter_map(answer).collect()
}

fn answer(query: Query) -> Answer {
    answers(query).pop().unwrap()
}

fn board(size: usize, given: &[(usize, usize)]) -> Board {
    let given = given.to_vec();
    Board { size, given }
}

/// By filtering the plain list.
fn solutions_of(board: &Board) -> Vec<Solution> {
    let fits =
        |one: &Solution| (board.given.iter()).all(|&(row, col)| one.column(row) == Some(col));
    solutions(board.size).unwrap().filter(fits).collect()
}

fn count(board: &Board, shards: u64) -> u64 {
    let shard = |shard| {
        let board = board.clone();
        match answer(Query::Count {
            board,
            shard,
            shards,
        }) {
            Answer::Counted { count, .. } => count,
            other => panic!("{other:?}"),
        }
    };
    (0..shards).map(shard).sum()
}

/// Fills the shelf as the gallery does, and checks it against the whole list.
fn browse(shelf: &mut Shelf, wanted: Range<u64>, all: &[Solution]) {
    for answer in answers(Query::Page(shelf.query(wanted.clone()).unwrap())) {
        match answer {
            Answer::Passed(mark) => {
                assert_eq!(mark.columns, columns_of(&all[mark.number as usize]));
                shelf.add_bookmark(mark);
            }
            Answer::Page(page) => shelf.receive(page),
            other => panic!("{other:?}"),
        }
    }
    for number in wanted {
        assert_eq!(shelf.get(number), all.get(number as usize), "{number}");
    }
}

#[test]
fn counts_are_the_published_ones_in_any_number_of_shards() {
    // OEIS A000170 and A002562.
    for (size, total, unique) in [(1, 1, 1), (2, 0, 0), (8, 92, 12), (12, 14_200, 1787)] {
        for shards in [1, 8, 128] {
            assert_eq!(count(&Board::empty(size), shards), total);
        }
        assert_eq!(
            answer(Query::Unique { size, total }),
            Answer::Unique(unique)
        );
    }
}

#[test]
fn placed_queens_narrow_the_count_the_heat_map_and_the_numbers() {
    for board in [
        board(9, &[]),
        board(10, &[(7, 2)]),
        board(8, &[(0, 0), (1, 2)]),
    ] {
        let all = solutions_of(&board);
        for shards in [1, 8] {
            assert_eq!(count(&board, shards), all.len() as u64);
        }
        let mut heat = vec![0; board.size * board.size];
        for queen in all.iter().flat_map(Solution::queens) {
            heat[queen.row * board.size + queen.col] += 1;
        }
        assert_eq!(answer(Query::Heat(board.clone())), Answer::Heat(heat));
        for (number, one) in (0..).zip(&all).step_by(17) {
            let rank = answer(Query::Rank(
                List {
                    board: board.clone(),
                    is_unique: false,
                },
                columns_of(one),
            ));
            assert_eq!(rank, Answer::Rank(number));
        }
    }
}

#[test]
fn a_large_heat_map_is_filled_a_square_at_a_time() {
    let mut heat = Heat::new(Board::empty(15));
    let queries = heat.queries();
    assert_eq!(queries.len(), 36);
    for (done, query) in queries.into_iter().enumerate() {
        assert_eq!(heat.queries().len(), 36 - done, "none is asked twice");
        heat.receive(&query, answer(query.clone()));
    }
    // Every solution has one queen in each row and in each column. OEIS A000170.
    for line in 0..15 {
        let sum = |at: &dyn Fn(usize) -> (usize, usize)| -> Option<u64> {
            (0..15).map(|other| heat.count(at(other).into())).sum()
        };
        assert_eq!(sum(&|col| (line, col)), Some(2_279_184));
        assert_eq!(sum(&|row| (row, line)), Some(2_279_184));
    }

    // A placed queen leaves no symmetry, but the squares that she attacks need no count.
    let narrowed = Heat::new(board(17, &[(0, 0)]));
    assert_eq!(narrowed.queries().len(), 16 * 15);
    assert_eq!(narrowed.count((5, 5).into()), Some(0));
}

#[test]
fn pages_come_in_any_order() {
    for (board, is_unique) in [
        (board(13, &[]), false),
        (board(13, &[(9, 4)]), false),
        (board(13, &[]), true),
    ] {
        let all = match is_unique {
            true => unique_solutions(board.size).unwrap().collect(),
            false => solutions_of(&board),
        };
        let (list, total) = (List { board, is_unique }, all.len() as u64);
        for known in [None, Some(total)] {
            let mut shelf = Shelf::new(list.clone());
            shelf.total = known;
            // Far off, back from there, on from there, the start, and over the end.
            for start in [total - 2000, total - 2500, total - 1000, 0, total - 10] {
                browse(&mut shelf, start..start + 30, &all);
            }
            assert_eq!(shelf.total, Some(total));
            assert_eq!(shelf.number_of(&all[all.len() - 1]), Some(total - 1));
            assert!(shelf.query(total - 50..total).is_none());
        }
        let mut shelf = Shelf::new(list);
        browse(&mut shelf, 1 << 32..(1 << 32) + 30, &all);
        assert_eq!(shelf.total, Some(total));
    }
}

#[test]
fn a_walk_through_the_unique_solutions_leaves_bookmarks() {
    static TICKS: AtomicU32 = AtomicU32::new(0);
    let slow_clock = || 1000.0 * f64::from(TICKS.fetch_add(1, Ordering::Relaxed));
    let all: Vec<_> = unique_solutions(12).unwrap().collect();
    let (board, is_unique) = (Board::empty(12), true);
    let mut shelf = Shelf::new(List { board, is_unique });
    let query = Query::Page(shelf.query(1700..1710).unwrap());
    for reply in ask(&mut Service::new(slow_clock), Request::Browse(query)) {
        if let Reply::Browse(Answer::Passed(mark)) = reply {
            shelf.add_bookmark(mark);
        }
    }
    let nearest = shelf.query(1000..1010).unwrap().nearest.unwrap();
    assert!((500..1000).contains(&nearest.number));
    browse(&mut shelf, 1000..1010, &all);
}

#[test]
fn a_random_solution_is_valid_and_may_be_any() {
    let random = |board: &Board, seed| {
        let board = board.clone();
        match answer(Query::Random { board, seed }) {
            Answer::Random(columns) => solution_of(&columns),
            other => panic!("{other:?}"),
        }
    };
    for size in [1, 4, 6, 23, 1000] {
        assert_eq!(random(&Board::empty(size), 1).unwrap().size(), size);
    }
    assert_ne!(random(&board(1000, &[]), 1), random(&board(1000, &[]), 2));
    assert_eq!(random(&board(4, &[(0, 0)]), 1), None);
    let narrowed = board(8, &[(4, 2)]);
    let drawn: BTreeSet<_> = (0..200)
        .filter_map(|seed| random(&narrowed, seed))
        .collect();
    assert!(drawn.into_iter().eq(solutions_of(&narrowed)));
}

#[test]
fn a_unique_solution_has_its_number_among_the_unique_ones() {
    let list = List {
        board: Board::empty(8),
        is_unique: true,
    };
    let mut unique: Vec<_> = nqueens_core::solutions(8).unwrap().collect();
    unique.retain(|one| one.canonical() == *one);
    assert_eq!(unique.len(), 12);
    for (number, one) in (0..).zip(&unique) {
        assert_eq!(
            answer(Query::Rank(list.clone(), columns_of(one))),
            Answer::Rank(number)
        );
    }
}
