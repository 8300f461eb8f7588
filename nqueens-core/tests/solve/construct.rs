use nqueens_core::limits::MAX_SIZE;
use nqueens_core::solving::GiveUpReason;
use nqueens_core::{ErrorKind, Method, Outcome, solve};

use crate::oracle::{assert_solves, blank, gave_up, solved, solver};

#[test]
fn every_size_to_2000_but_2_and_3() {
    for size in (1..2).chain(4..=2000) {
        let solution = solved(&solver(Method::Construct), &blank(size));
        assert_eq!(solve(size), Ok(Some(solution)));
    }
}

#[test]
fn large_sizes_of_each_remainder() {
    for size in 200_000..200_006 {
        assert_solves(&blank(size), &solve(size).unwrap().unwrap());
    }
}

#[test]
fn sizes_without_a_solution() {
    for size in [0, 2, 3] {
        assert_eq!(solve(size), Ok(None));
        let outcome = solver(Method::Construct).solve(&blank(size));
        assert_eq!(outcome, Ok(Outcome::Impossible));
    }
}

#[test]
fn a_size_past_the_limit_is_refused() {
    for size in [MAX_SIZE + 1, usize::MAX] {
        assert_eq!(solve(size).unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn clues_are_kept_or_it_gives_up() {
    let construct = solver(Method::Construct);
    let fitting = blank(4).with_queens([(0, 1)]).unwrap();
    solved(&construct, &fitting.with_blocked([(0, 0)]).unwrap());

    for misfit in [
        blank(4).with_queens([(0, 2)]),
        blank(4).with_blocked([(0, 1)]),
    ] {
        let ending = gave_up(&construct, &misfit.unwrap());
        assert_eq!(ending, (GiveUpReason::ConstructionDoesNotFit, None));
    }
}
