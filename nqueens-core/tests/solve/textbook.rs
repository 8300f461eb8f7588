//! Backtracking, min-conflicts and annealing, against what the books say that they do.

use std::sync::mpsc;

use nqueens_core::solving::{GiveUpReason, Stats};
use nqueens_core::{
    Error, Event, Method, Outcome, Placement, Puzzle, Solution, Solver, Square, Trace,
};
use proptest::prelude::*;

use crate::oracle::{
    blank, brute_force, cases, conflicts, gave_up, scatter, small_puzzles, solved, solver,
};

const REPAIRS: [Method; 2] = [Method::MinConflicts, Method::Anneal];

fn with_stats<T>(solver: Solver, search: impl FnOnce(&Solver) -> T) -> (T, Stats) {
    let (sender, reports) = mpsc::channel();
    let result = search(&solver.on_stats(move |stats| sender.send(stats).unwrap()));
    let reports: Vec<_> = reports.try_iter().collect();
    assert_eq!(reports.len(), 1);
    (result, reports[0])
}

fn run(solver: Solver, puzzle: &Puzzle) -> (Outcome, Stats) {
    with_stats(solver, |solver| solver.solve(puzzle).unwrap())
}

fn moved(board: &Placement, from: Square, to: Square) -> Placement {
    let queens = board.queens().map(|q| if q == from { to } else { q });
    Placement::with_queens(board.size(), queens).unwrap()
}

/// The fewest conflicts that a queen on an unblocked square of the row can leave.
fn best_in_row(puzzle: &Puzzle, board: &Placement, row: usize) -> u64 {
    let squares = (0..puzzle.size()).map(|col| Square::new(row, col));
    let with_queen = |square| {
        let others = board.queens().filter(|queen| queen.row != row);
        Placement::with_queens(board.size(), others.chain([square])).unwrap()
    };
    let open = squares.filter(|&square| !puzzle.is_blocked(square));
    let scores = open.map(|square| conflicts(puzzle, &with_queen(square)));
    scores.min().unwrap()
}

/// Checks each event against the method's rule. Returns the steps, and the solution.
fn replay(puzzle: &Puzzle, method: Method, mut trace: Trace) -> (u64, Option<Placement>) {
    let (mut board, mut steps, mut picked) = (trace.board(), 0, None);
    while let Some(event) = trace.next() {
        match event {
            Event::Place { square } => {
                assert!(board.queens().all(|queen| queen.row != square.row));
                board.place(square).unwrap();
                if method == Method::MinConflicts {
                    let best = best_in_row(puzzle, &board, square.row);
                    assert_eq!(conflicts(puzzle, &board), best);
                }
            }
            Event::Pick { square, .. } => {
                assert!(
                    board.has_queen(square) && board.queens().any(|queen| queen.attacks(square))
                );
                picked = Some(square);
            }
            Event::Move {
                from,
                to,
                conflicts: left,
                ..
            } => {
                assert_eq!((picked.take(), from.row), (Some(from), to.row));
                board = moved(&board, from, to);
                assert_eq!(left, conflicts(puzzle, &board));
                assert_eq!(left, best_in_row(puzzle, &board, from.row));
                steps += 1;
            }
            Event::Propose {
                from,
                to,
                change,
                temperature,
                chance,
                accepted,
                conflicts: left,
                ..
            } => {
                assert!(board.has_queen(from) && from.row == to.row && from != to);
                let after = moved(&board, from, to);
                let [old, new] = [&board, &after].map(|one| conflicts(puzzle, one) as i64);
                assert_eq!(change, new - old);
                let metropolis = (-change as f64 / temperature).exp().min(1.0);
                assert!((chance / metropolis - 1.0).abs() < 1e-6);
                assert!(accepted || change > 0);
                if accepted {
                    board = after;
                }
                assert_eq!(left, conflicts(puzzle, &board));
                steps += 1;
            }
            Event::Restart => board = puzzle.given().clone(),
            Event::Solved | Event::GaveUp => {
                assert_eq!(trace.next(), None);
                return (steps, (event == Event::Solved).then_some(board));
            }
            _ => panic!("{method} has no {event:?}"),
        }
        assert_eq!(trace.board(), board);
        assert!(puzzle.given().queens().all(|queen| board.has_queen(queen)));
        assert!(board.queens().all(|queen| !puzzle.is_blocked(queen)));
    }
    panic!("the trace ended with no verdict");
}

fn trace(method: Method, puzzle: &Puzzle, start: &Placement, seed: u64) -> Result<Trace, Error> {
    match method {
        Method::Anneal => Trace::annealing_from(puzzle, start, seed),
        _ => Trace::min_conflicts_from(puzzle, start, seed),
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn backtracking_finds_the_first_solution_or_proves_that_there_is_none(puzzle in small_puzzles()) {
        let (outcome, stats) = run(solver(Method::Backtrack), &puzzle);
        let first = brute_force(&puzzle).into_iter().next();
        prop_assert_eq!(outcome == Outcome::Impossible, first.is_none());
        prop_assert_eq!(outcome.into_solution().map(|found| found.columns().collect()), first);
        let events = Trace::backtracking(&puzzle).unwrap().take_while(|&one| one != Event::Solved);
        let placed = events.filter(|event| matches!(event, Event::Place { .. }));
        prop_assert_eq!(stats.steps, placed.count() as u64);
    }

    #[test]
    fn the_repairs_follow_their_rules_and_are_the_solvers(puzzle in small_puzzles(), seed in any::<u64>()) {
        let is_solvable = !brute_force(&puzzle).is_empty();
        for method in REPAIRS {
            // Replaying each hopeless board to the end would take minutes.
            if is_solvable || puzzle.size() <= 2 {
                let (outcome, stats) = run(solver(method).seed(seed), &puzzle);
                let trace = trace(method, &puzzle, puzzle.given(), seed).unwrap();
                let (steps, shown) = replay(&puzzle, method, trace);
                prop_assert_eq!((stats.method, stats.steps), (method, steps));
                prop_assert_eq!(shown.is_some(), is_solvable);
                prop_assert_ne!(&outcome, &Outcome::Impossible);
                let found = outcome.into_solution();
                prop_assert_eq!(shown, found.map(|one| Placement::with_queens(one.size(), one.queens()).unwrap()));
            }
        }
    }
}

/// Knuth, The Art of Computer Programming, section 7.2.2.
#[test]
fn backtracking_has_knuths_profile() {
    let mut placed = [0; 8];
    for event in Trace::backtracking(&blank(8)).unwrap() {
        if let Event::Place { square } = event {
            placed[square.row] += 1;
        }
    }
    assert_eq!(placed, [8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!(run(solver(Method::Backtrack), &blank(8)).1.steps, 113);
}

#[test]
fn the_repairs_solve_every_small_size_with_any_seed() {
    for method in REPAIRS {
        for size in [1].into_iter().chain(4..=20) {
            for seed in 0..10 {
                solved(&solver(method).seed(seed), &blank(size));
            }
        }
    }
}

#[test]
fn the_repairs_solve_large_puzzles() {
    for (method, size) in [(Method::MinConflicts, 1000), (Method::Anneal, 100)] {
        let answer = solved(&solver(Method::Local), &blank(size));
        let blocked = (0..size * size / 10).map(|i| (i % size, scatter(i, size)));
        let blocked = blocked.filter(|&(row, col)| answer.column(row) != Some(col));
        let puzzle = blank(size).with_queens(answer.queens().step_by(5)).unwrap();
        solved(&solver(method), &blank(size));
        solved(&solver(method), &puzzle.with_blocked(blocked).unwrap());
    }
}

#[test]
fn min_conflicts_needs_few_moves_however_large_the_board() {
    let (outcome, stats) = run(solver(Method::MinConflicts), &blank(100_000));
    assert!(outcome.into_solution().is_some() && stats.steps < 500);
}

#[test]
fn the_repairs_give_up_and_prove_nothing() {
    let dead_end = blank(8).with_queens([(0, 0), (1, 2)]).unwrap();
    let dead_row = blank(4).with_blocked((0..4).map(|col| (2, col))).unwrap();
    let no_moves = blank(2).with_blocked([(0, 1), (1, 1)]).unwrap();
    let clash = blank(4).with_queens([(0, 0), (0, 2)]).unwrap();
    for puzzle in [blank(0), blank(3), dead_end, dead_row, no_moves, clash] {
        for method in REPAIRS {
            let ending = gave_up(&solver(method), &puzzle);
            assert_eq!(ending, (GiveUpReason::Stalled, None));
            let trace = trace(method, &puzzle, puzzle.given(), 0).unwrap();
            assert_eq!(trace.last(), Some(Event::GaveUp));
        }
    }
}

#[test]
fn annealing_cools_and_goes_uphill_as_often_as_its_chances_say() {
    let (mut expected, mut taken, mut coldest) = (0.0, 0.0, f64::MAX);
    for event in Trace::annealing(&blank(60), 1).unwrap() {
        match event {
            Event::Propose {
                change: 1..,
                temperature,
                chance,
                accepted,
                ..
            } => {
                assert!(temperature <= coldest);
                coldest = temperature;
                expected += chance;
                taken += f64::from(accepted);
            }
            Event::Restart => coldest = f64::MAX,
            _ => {}
        }
    }
    assert!(coldest < 0.3 && expected > 2000.0);
    assert!((taken - expected).abs() < 4.0 * expected.sqrt());
}

#[test]
fn a_repair_can_start_from_any_queens_in_different_rows() {
    let puzzle = blank(6).with_queens([(2, 5)]).unwrap();
    let puzzle = puzzle.with_blocked([(0, 0)]).unwrap();
    let board = |size, queens: &[_]| Placement::with_queens(size, queens.iter().copied()).unwrap();
    for method in REPAIRS {
        let start = board(6, &[(0, 5), (2, 5), (3, 4), (5, 5)]);
        let started = trace(method, &puzzle, &start, 1).unwrap();
        assert_eq!(started.board(), start);
        assert!(Solution::try_from(replay(&puzzle, method, started).1.unwrap()).is_ok());
        for start in [
            board(7, &[(2, 5), (6, 6)]),
            board(6, &[(1, 1)]),
            board(6, &[(2, 5), (2, 0)]),
            board(6, &[(2, 5), (0, 0)]),
        ] {
            let refusal = trace(method, &puzzle, &start, 1).unwrap_err();
            assert!(
                refusal
                    .to_string()
                    .contains("at most one queen in each row")
            );
        }
    }
}

#[test]
fn a_board_past_a_limit_is_refused() {
    for (method, limit) in [(Method::MinConflicts, 10_000_000), (Method::Anneal, 10_000)] {
        let refusal = solver(method).solve(&blank(limit + 1)).unwrap_err();
        let cause = format!("limit of {limit} for the method {method}");
        assert!(refusal.to_string().ends_with(&cause), "{refusal}");
    }
}

#[test]
fn stats_name_the_method_that_ended_the_run() {
    let pair = |stats: Stats| (stats.method, stats.steps);
    assert_eq!(
        pair(run(Solver::new(), &blank(50)).1),
        (Method::Construct, 50)
    );
    let (method, nodes) = pair(run(Solver::new().seed(1), &blank(50)).1);
    assert!(method == Method::Exact && nodes >= 50);

    let trace = Trace::local_search(&blank(500), 1).unwrap();
    let swaps = trace
        .filter(|event| matches!(event, Event::Swap { .. }))
        .count();
    let stats = run(Solver::new().seed(1), &blank(500)).1;
    assert_eq!(pair(stats), (Method::Local, swaps as u64));

    let trace = Trace::evolution(&blank(30), 0, Default::default()).unwrap();
    let generations = trace
        .filter(|event| matches!(event, Event::Generation(_)))
        .count();
    let stats = run(solver(Method::Evolve), &blank(30)).1;
    assert_eq!(pair(stats), (Method::Evolve, generations as u64 - 1));

    let dead_end = blank(8).with_queens([(0, 0), (1, 2)]).unwrap();
    for stats in [
        with_stats(Solver::new(), |solver| solver.place(&dead_end, 8)).1,
        with_stats(Solver::new(), |solver| solver.place_most(&dead_end)).1,
    ] {
        assert!(stats.method == Method::Exact && stats.steps > 0);
    }
}

#[test]
fn every_method_parses_from_its_name() {
    for &method in Method::ALL {
        assert_eq!(method.to_string().parse(), Ok(method));
        assert_eq!(method.name().to_uppercase().parse(), Ok(method));
    }
    let refusal = "magic".parse::<Method>().unwrap_err();
    assert!(refusal.to_string().contains("min-conflicts, anneal"));
}
