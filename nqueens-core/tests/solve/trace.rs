use nqueens_core::limits::MAX_TRACE_SIZE;
use nqueens_core::{Error, Event, Evolution, Method, Outcome, Placement, Puzzle, Square, Trace};
use proptest::prelude::*;

use crate::oracle::{blank, brute_force, cases, conflicts, small_puzzles, solver};

const SHORT_EVOLUTION: Evolution = Evolution::new().population(8).generations(15);

fn all_traces(puzzle: &Puzzle) -> [Result<Trace, Error>; 3] {
    [
        Trace::backtracking(puzzle),
        Trace::local_search(puzzle, 3),
        Trace::evolution(puzzle, 3, SHORT_EVOLUTION),
    ]
}

/// Plays a trace as a viewer would, checking each event, and returns the solutions it showed.
fn watch(puzzle: &Puzzle, trace: &mut Trace) -> Vec<Vec<usize>> {
    let mut board = puzzle.given().clone();
    let mut solutions = Vec::new();
    while let Some(event) = trace.next() {
        match event {
            Event::Place { square } => assert_eq!(board.place(square), Ok(true)),
            Event::TakeBack { square } => assert!(board.remove(square)),
            Event::Blocked { square } => assert!(puzzle.is_blocked(square)),
            Event::Reject { square, attacker } => {
                assert!(board.has_queen(attacker) && attacker.attacks(square));
            }
            Event::Swap {
                from,
                to,
                conflicts: reported,
            } => {
                assert!(board.remove(from[0]) && board.remove(from[1]));
                for (mover, other) in [(0, 1), (1, 0)] {
                    assert_eq!(to[mover], Square::new(from[mover].row, from[other].col));
                    assert_eq!(board.place(to[mover]), Ok(true));
                }
                assert_eq!(reported, conflicts(puzzle, &board));
            }
            Event::Generation(generation) => {
                board = trace.board();
                assert_eq!(generation.best_conflicts, conflicts(puzzle, &board));
            }
            Event::Solved => solutions.push(board.queens().map(|queen| queen.col).collect()),
            Event::GaveUp => assert_eq!(trace.next(), None),
            _ => panic!("unknown event {event:?}"),
        }
        assert_eq!(trace.board(), board);
        assert!(puzzle.given().queens().all(|queen| board.has_queen(queen)));
    }
    assert_eq!(trace.conflicts(), conflicts(puzzle, &board));
    assert_eq!(trace.next(), None);
    solutions
}

fn columns(outcome: Outcome) -> Vec<Vec<usize>> {
    let solutions = outcome.into_solution().into_iter();
    solutions.map(|found| found.columns().collect()).collect()
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn backtracking_meets_every_solution_in_order(puzzle in small_puzzles()) {
        let mut trace = Trace::backtracking(&puzzle).unwrap();
        prop_assert_eq!(watch(&puzzle, &mut trace), brute_force(&puzzle));
        prop_assert_eq!(&trace.board(), puzzle.given());
    }

    #[test]
    fn local_search_is_the_solvers(puzzle in small_puzzles(), seed in any::<u64>()) {
        let outcome = solver(Method::Local).seed(seed).solve(&puzzle).unwrap();
        let mut trace = Trace::local_search(&puzzle, seed).unwrap();
        prop_assert_eq!(watch(&puzzle, &mut trace), columns(outcome));
    }

    #[test]
    fn evolution_is_the_solvers(puzzle in small_puzzles(), seed in any::<u64>()) {
        let solver = solver(Method::Evolve).seed(seed).evolution(SHORT_EVOLUTION);
        let outcome = solver.solve(&puzzle).unwrap();
        let mut trace = Trace::evolution(&puzzle, seed, SHORT_EVOLUTION).unwrap();
        let shown = watch(&puzzle, &mut trace);
        if let Outcome::GaveUp { best: Some(best), .. } = &outcome {
            prop_assert_eq!(&trace.board(), best);
        }
        prop_assert_eq!(shown, columns(outcome));
    }
}

#[test]
fn backtracking_on_size_8_has_the_textbook_tree() {
    let events: Vec<_> = Trace::backtracking(&blank(8)).unwrap().collect();
    let count = |is: fn(&Event) -> bool| events.iter().filter(|event| is(event)).count();
    assert_eq!(count(|event| matches!(event, Event::Solved)), 92);
    assert_eq!(count(|event| matches!(event, Event::Place { .. })), 2056);
    let tries = count(|event| matches!(event, Event::Place { .. } | Event::Reject { .. }));
    assert_eq!(tries, 15_720);
}

#[test]
fn local_search_is_the_solvers_at_the_largest_size() {
    let puzzle = blank(MAX_TRACE_SIZE);
    let outcome = solver(Method::Local).seed(5).solve(&puzzle).unwrap();
    let shown = watch(&puzzle, &mut Trace::local_search(&puzzle, 5).unwrap());
    assert_eq!((shown.len(), shown), (1, columns(outcome)));
}

#[test]
fn a_clone_goes_on_from_the_same_place() {
    for trace in all_traces(&blank(6)) {
        let mut trace = trace.unwrap();
        let events: Vec<_> = trace.clone().collect();
        for done in 0..events.len() {
            assert!(trace.clone().eq(events[done..].iter().copied()));
            trace.next();
        }
    }
}

/// Shared links hold a version and a seed. If this fails, raise the version along with the digest.
#[test]
fn a_version_fixes_the_events() {
    let puzzle = blank(20).with_queens([(4, 9)]).unwrap();
    let puzzle = puzzle.with_blocked((0..20).map(|i| (i, i))).unwrap();
    let digests = all_traces(&puzzle).map(|trace| {
        let trace = trace.unwrap();
        let version = trace.version();
        let text: String = trace.take(5000).map(|event| format!("{event:?}")).collect();
        let mix = |digest: u32, byte| digest.wrapping_mul(31).wrapping_add(u32::from(byte));
        (version, text.bytes().fold(0, mix))
    });
    assert_eq!(digests, [(1, 799900594), (1, 1052038022), (1, 2143908182)]);
}

#[test]
fn a_version_fixes_the_events_of_the_repairs() {
    let traces = [
        Trace::min_conflicts(&blank(12), 3),
        Trace::annealing(&blank(12), 3),
    ];
    let summaries = traces.map(|trace| {
        let mut trace = trace.unwrap();
        let events = trace.by_ref().count();
        let columns = trace
            .board()
            .queens()
            .map(|queen| format!("{:x}", queen.col))
            .collect::<String>();
        format!("version {}: {columns} after {events}", trace.version())
    });
    assert_eq!(
        summaries,
        [
            "version 1: 5724b8a36091 after 43",
            "version 1: 730b849152a6 after 4171"
        ]
    );
}

#[test]
fn size_0_has_no_solution() {
    let events = all_traces(&blank(0)).map(|trace| trace.unwrap().collect::<Vec<_>>());
    assert_eq!(events, [vec![], vec![Event::GaveUp], vec![Event::GaveUp]]);
}

#[test]
fn bad_inputs_are_refused() {
    for trace in all_traces(&blank(MAX_TRACE_SIZE + 1)) {
        let message = trace.unwrap_err().to_string();
        assert_eq!(message, "size 1001 is past the limit of 1000 for a trace");
    }
    let nobody = Trace::evolution(&blank(8), 0, Evolution::new().population(0));
    assert!(
        nobody
            .unwrap_err()
            .to_string()
            .contains("the population must be")
    );

    let puzzle = blank(3).with_queens([(0, 0)]).unwrap();
    for (size, queens) in [
        (2, &[(0, 0), (1, 1)][..]),
        (3, &[(0, 0), (1, 1)]),
        (3, &[(0, 0), (1, 1), (2, 1)]),
        (3, &[(0, 0), (1, 1), (1, 2)]),
        (3, &[(0, 1), (1, 0), (2, 2)]),
    ] {
        let start = Placement::with_queens(size, queens.iter().copied()).unwrap();
        let refusal = Trace::local_search_from(&puzzle, &start, 0).unwrap_err();
        assert!(
            refusal
                .to_string()
                .contains("one queen in each row and column")
        );
    }
}
