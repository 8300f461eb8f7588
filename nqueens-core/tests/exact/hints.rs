use std::collections::BTreeSet;

use nqueens_core::{
    Control, Difficulty, ExactError, Fault, Hint, HintError, Line, Placement, Puzzle, Reason,
    Square, generate, hint,
};

use crate::boards::{Dice, blank, given};
use crate::oracle::{self, clash};
use crate::player::Player;

fn ask(puzzle: &Puzzle, queens: &[Square]) -> Hint {
    let board = Placement::with_queens(puzzle.size(), queens.iter().copied()).unwrap();
    hint(puzzle, &board, &Control::new()).unwrap()
}

/// Follows an argument step by step, and returns the reasoning that it takes.
fn check_reason(mut player: Player, square: Square, reason: &Reason) -> Option<Difficulty> {
    let simplest = (Difficulty::ALL.into_iter()).find(|&level| player.forced(level).is_some());
    let (level, line, steps) = match reason {
        Reason::LastFree { line } => (Difficulty::Easy, line, &[][..]),
        Reason::Elimination { line, steps } => (Difficulty::Medium, line, &steps[..]),
        Reason::LookAhead { line, steps } => (Difficulty::Hard, line, &steps[..]),
        _ => {
            assert_eq!(simplest, None);
            return None;
        }
    };
    assert_eq!(simplest, Some(level));
    for step in steps {
        assert!(level == Difficulty::Hard || step.forces.is_empty());
        let mut supposing = player.clone();
        supposing.place(step.square);
        for &at in &step.forces {
            let lines = [Line::Row(at.row), Line::Column(at.col)];
            assert!(lines.iter().any(|&line| supposing.free_on(line) == [at]));
            supposing.place(at);
        }
        assert_eq!(supposing.free_on(step.empties), []);
        player.free.retain(|&at| at != step.square);
    }
    assert_eq!(player.free_on(*line), [square]);
    simplest
}

/// Checks the hint against every solution, and names its kind.
fn check(puzzle: &Puzzle, queens: &[Square]) -> String {
    let solutions = oracle::solutions(puzzle);
    let with = |queens: &[Square]| -> Vec<&Vec<Square>> {
        let keeps = |solution: &&Vec<Square>| queens.iter().all(|at| solution.contains(at));
        solutions.iter().filter(keeps).collect()
    };
    let reachable = with(queens);
    let is_new = |at: &Square| !queens.contains(at) && !puzzle.given().has_queen(*at);
    let is_certain = |at: &Square| is_new(at) && reachable.iter().all(|way| way.contains(at));
    match ask(puzzle, queens) {
        Hint::NoSolution => {
            assert!(solutions.is_empty());
            "no solution".into()
        }
        Hint::Solved => {
            assert!(!reachable[0].iter().any(is_new));
            "solved".into()
        }
        Hint::Try { square } => {
            assert!(is_new(&square) && reachable.iter().any(|way| way.contains(&square)));
            assert!(!reachable[0].iter().any(is_certain));
            "try".into()
        }
        Hint::Forced { square, reason } => {
            assert!(!reachable.is_empty() && is_certain(&square));
            let position = puzzle.clone().with_queens(queens.iter().copied()).unwrap();
            let level = check_reason(Player::new(&position), square, &reason);
            level.map_or("search".into(), |level| level.to_string())
        }
        Hint::Remove { queen, reason } => {
            assert!(!solutions.is_empty() && reachable.is_empty());
            assert!(queens.contains(&queen) && !puzzle.given().has_queen(queen));
            // With one solution, the queen is never a right one.
            assert!(solutions.len() > 1 || !solutions[0].contains(&queen));
            match reason {
                Fault::Blocked => {
                    assert!(puzzle.is_blocked(queen));
                    "blocked".into()
                }
                Fault::Attacked { by } => {
                    assert!(by != queen && clash(by, queen) && !is_new(&by));
                    "attacked".into()
                }
                Fault::DeadEnd { with: others } => {
                    assert!(others.iter().all(|at| queens.contains(at)));
                    let all = [&others[..], &[queen]].concat();
                    assert!(with(&all).is_empty());
                    for index in 0..all.len() {
                        assert!(!with(&[&all[..index], &all[index + 1..]].concat()).is_empty());
                    }
                    if others.is_empty() {
                        "wrong"
                    } else {
                        "clashing"
                    }
                    .into()
                }
                other => panic!("{other:?}"),
            }
        }
    }
}

#[test]
fn hints_on_random_positions_are_true() {
    let mut kinds = BTreeSet::new();
    for seed in 0..1500 {
        let (mut dice, size) = (Dice::new(seed), 1 + seed as usize % 9);
        let puzzle = dice.puzzle(size);
        let count = dice.below(size + 1);
        let mut queens = match oracle::solutions(&puzzle).pop() {
            Some(solution) if seed % 2 == 0 => solution[..count].to_vec(),
            _ => dice.safe_queens(size, count),
        };
        if dice.below(5) == 0 {
            queens.push(dice.square(size));
        }
        kinds.insert(check(&puzzle, &queens));
    }
    let expected =
        "attacked, blocked, clashing, easy, hard, medium, no solution, solved, try, wrong";
    kinds.remove("search");
    assert_eq!(Vec::from_iter(kinds).join(", "), expected);
}

#[test]
fn a_square_that_only_search_forces_is_still_forced() {
    assert_eq!(check(&given(10, &[(7, 3), (8, 1), (9, 6)]), &[]), "search");
}

#[test]
fn hints_solve_a_generated_puzzle_within_its_grade() {
    for size in 4..=16 {
        for wanted in Difficulty::ALL {
            let made = generate(size, wanted, 9).unwrap();
            let (mut queens, mut player) = (Vec::new(), Player::new(&made.puzzle));
            let mut hardest = Difficulty::Easy;
            while let Hint::Forced { square, reason } = ask(&made.puzzle, &queens) {
                hardest = hardest.max(check_reason(player.clone(), square, &reason).unwrap());
                player.place(square);
                queens.push(square);
            }
            assert_eq!(ask(&made.puzzle, &queens), Hint::Solved);
            assert_eq!(hardest, made.difficulty);
        }
    }
}

#[test]
fn hints_read_as_sentences() {
    let say = |puzzle: Puzzle, queens: &[(usize, usize)]| {
        let queens: Vec<Square> = queens.iter().copied().map(Square::from).collect();
        ask(&puzzle, &queens).to_string()
    };
    assert_eq!(
        say(given(4, &[(0, 1)]), &[]),
        "(1, 3) must hold a queen: it is the last free square of row 1."
    );
    assert_eq!(
        say(given(4, &[(0, 1)]), &[(0, 1), (2, 3)]),
        "The queen on (2, 3) cannot stay: the queen on (0, 1) attacks it."
    );
    assert_eq!(
        say(blank(8), &[(0, 0), (1, 2)]),
        "The queen on (0, 0) cannot stay: no solution has it together with (1, 2)."
    );
    assert_eq!(
        say(given(8, &[(0, 0), (1, 2)]), &[]),
        "The puzzle has no solution."
    );
    assert_eq!(say(blank(0), &[]), "The puzzle has no solution.");
    assert_eq!(say(blank(1), &[(0, 0)]), "The puzzle is solved.");
}

#[test]
fn larger_boards_get_hints_too() {
    let Hint::Try { square } = ask(&blank(100), &[Square::new(0, 0)]) else {
        panic!("an open board forces nothing");
    };
    assert!(!clash(square, Square::new(0, 0)));
}

#[test]
fn errors_name_their_cause() {
    let error = |size, board| {
        hint(
            &blank(size),
            &Placement::new(board).unwrap(),
            &Control::new(),
        )
        .unwrap_err()
    };
    assert_eq!(
        error(8, 9).to_string(),
        "the player's board has size 9, but the puzzle has size 8"
    );
    assert_eq!(
        error(50_000, 50_000),
        HintError::TooLarge(ExactError::TooManyFreeRows(50_000))
    );
}
