use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{
    Advice, AnyPuzzle, Breach, Control, Counter, ErrorKind, Generator, Grade, Marks, Notation,
    Placement, Puzzle, Sheet, Square, limits,
};

use crate::both_games;

/// Compiles only if the type has every verb, and checks that they agree with each other.
macro_rules! ask_everything {
    ($puzzle:expr) => {{
        let (puzzle, control) = ($puzzle, Control::new());
        let answer = puzzle.solve(&control).unwrap().unwrap();
        assert_eq!(puzzle.count(&control), Ok(1));
        assert!(puzzle.solutions(&control).eq([Ok(answer.clone())]));
        assert_eq!(puzzle.random_answer(1, &control), Ok(Some(answer.clone())));
        assert_eq!(
            (puzzle.check(&answer), puzzle.faults(&answer)),
            (Ok(()), vec![])
        );
        assert!(matches!(puzzle.grade(&control), Ok(Grade::Reasoned(_))));
        let squares = puzzle.per_square(&Counter::new()).unwrap();
        assert!(
            answer
                .queens()
                .all(|queen| squares[queen.row][queen.col] == 1)
        );

        let mut marks = puzzle.start();
        while let Advice::Step(step) = puzzle.next_step(&marks, &control).unwrap() {
            assert!(puzzle.check(&marks).is_err());
            marks.apply(&step);
            assert_eq!(puzzle.breaches(&marks), []);
        }
        assert_eq!(*marks.queens(), answer);
        assert_eq!(
            puzzle.closest_answer(&marks, 0, &control),
            Ok(Some(answer.clone()))
        );
        assert!(puzzle.picture(&answer).to_string().ends_with("</svg>"));
    }};
}

#[test]
fn the_three_types_have_the_same_verbs() {
    for puzzle in both_games() {
        ask_everything!(&puzzle);
        match &puzzle {
            AnyPuzzle::Classic(puzzle) => ask_everything!(puzzle),
            AnyPuzzle::Regions(puzzle) => ask_everything!(puzzle),
        }
    }
}

#[test]
fn the_rules_are_the_puzzles_own() {
    let on_a_long_diagonal =
        Placement::with_queens(5, [0, 2, 4, 1, 3].into_iter().rev().enumerate());
    let sharing = Placement::with_queens(5, [1, 4, 2, 0, 3].into_iter().enumerate()).unwrap();
    let touching = Placement::with_queens(5, [1, 2, 4, 0, 3].into_iter().enumerate()).unwrap();
    let rows = RegionPuzzle::new((0..5).map(|row| [row; 5]), 1).unwrap();
    assert_eq!(rows.check(&on_a_long_diagonal.unwrap()), Ok(()));
    assert_eq!(rows.check(&sharing), Ok(()));
    assert_eq!(
        rows.check(&touching),
        Err(Breach::Touch((0, 1).into(), (1, 2).into()))
    );

    let diagonal =
        Placement::with_queens(5, [0, 2, 4, 1, 3].map(|col| (col, col)).into_iter().take(2));
    let diagonal = diagonal.unwrap();
    assert_eq!(rows.breaches(&diagonal), []);
    let attack = Breach::Attack((0, 0).into(), (2, 2).into());
    assert_eq!(Puzzle::new(5).unwrap().breaches(&diagonal), [attack]);
    assert_eq!(rows.attackers(&diagonal, (4, 4)), []);
    assert_eq!(
        rows.attackers(&diagonal, (1, 1)),
        [Square::new(0, 0), Square::new(2, 2)]
    );
}

#[test]
fn given_queens_count_among_a_players_marks_but_not_in_an_answer() {
    let puzzle: Puzzle = "1 - - -".parse().unwrap();
    let own = Placement::with_queens(4, [(1, 3), (2, 0), (3, 2)]).unwrap();
    assert_eq!(puzzle.check(&Marks::new(own.clone())), Ok(()));
    assert_eq!(puzzle.check(&own), Err(Breach::MissingGiven((0, 1).into())));

    let beside_it = Placement::with_queens(4, [(1, 2)]).unwrap();
    let breaches = puzzle.breaches(&beside_it);
    let words = breaches[0].describe(&puzzle.names(Notation::Chess));
    assert_eq!(words, "the queens on b4 and c3 attack each other");
}

#[test]
fn a_queen_in_a_hole_is_a_breach_and_is_taken_back() {
    let [.., puzzle] = both_games();
    let mut marks = puzzle.start();
    marks.place((0, 3)).unwrap();
    assert_eq!(puzzle.breaches(&marks), [Breach::Blocked((0, 3).into())]);
    let advice = puzzle
        .next_step(&marks, &Control::new())
        .unwrap()
        .to_string();
    assert_eq!(
        advice,
        "Take back the queen on (0, 3): its square is blocked."
    );
}

#[test]
fn a_list_of_breaches_has_an_end() {
    let one_row = Placement::with_queens(5000, (0..5000).map(|col| (0, col))).unwrap();
    let breaches = Puzzle::new(5000).unwrap().breaches(&one_row);
    assert_eq!(breaches.len(), limits::MAX_BREACHES);
}

#[test]
fn a_sheet_refuses_a_wrong_answer() {
    for stars in [None, Some(1)] {
        let made = Generator::any(7, stars).generate().unwrap();
        let mut sheet = Sheet::new("");
        let mut short = made.answer.clone();
        short.remove(made.answer.queens().last().unwrap());
        for wrong in [short, Placement::new(8).unwrap()] {
            let refusal = sheet.add(&made.puzzle, &wrong, "").unwrap_err();
            assert_eq!(refusal.kind(), ErrorKind::Breach);
        }
        assert!(!sheet.to_string().contains("<svg"));
        assert_eq!(sheet.add(&made.puzzle, &made.answer, ""), Ok(()));
    }
}
