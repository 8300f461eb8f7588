use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Control, Counter, Error, Outcome, Placement, Solver, Square};

use crate::boards::{Dice, rows_as_regions, squares};
use crate::oracle;

fn sorted(answers: impl Iterator<Item = Result<Placement, Error>>) -> Vec<Vec<Square>> {
    let mut all: Vec<Vec<Square>> = answers.map(|one| one.unwrap().queens().collect()).collect();
    all.sort();
    all
}

#[test]
fn answers_are_those_of_brute_force() {
    let (control, mut counts) = (Control::new(), HashSet::new());
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let (size, stars) = match seed % 4 {
            0 => (9, 2),
            _ => (1 + dice.below(8), 1),
        };
        let moves = dice.below(size * size * 6 / usize::pow(stars, 3) + 1);
        let puzzle = dice.stirred(&rows_as_regions(size, stars), moves);
        let puzzle = match oracle::answers(&puzzle).first() {
            Some(answer) if seed % 3 == 0 => {
                let answer = Placement::with_queens(size, answer.iter().copied()).unwrap();
                dice.worn(&puzzle, &answer, size / 2)
            }
            _ => puzzle,
        };
        let expected = oracle::answers(&puzzle);
        assert_eq!(sorted(puzzle.solutions(&control)), expected, "{puzzle}");
        match puzzle.solve_with(&Solver::new().seed(seed)).unwrap() {
            Outcome::Found(answer) => assert!(expected.contains(&answer.queens().collect())),
            other => assert_eq!((other, expected.len()), (Outcome::Impossible, 0)),
        }
        assert_eq!(puzzle.count(&control), Ok(expected.len() as u128));
        counts.insert((stars, expected.len().min(2)));
    }
    assert_eq!(
        counts.len(),
        6,
        "none, one and several, for each of the stars"
    );
}

#[test]
fn boards_whose_regions_are_rows_have_the_published_counts() {
    let count = |size, stars| rows_as_regions(size, stars).count(&Control::new()).unwrap();
    assert_eq!([count(8, 2), count(9, 2)], [2, 664]);
    // Hertzsprung's problem, OEIS A002464.
    let one_star: Vec<u128> = (1..=9).map(|size| count(size, 1)).collect();
    assert_eq!(one_star, [1, 0, 0, 2, 14, 90, 646, 5242, 47622]);
    assert_eq!(count(14, 1), 11_661_506_218);
}

#[test]
fn large_counts_agree_with_the_list() {
    let control = Control::new();
    for (size, stars, moves) in [(10, 1, 12), (10, 1, 60), (10, 2, 0), (10, 2, 4)] {
        let puzzle = Dice::new(5).stirred(&rows_as_regions(size, stars), moves);
        let listed = puzzle.solutions(&control).count() as u128;
        assert!(listed > 10_000, "{listed} answers are too few to be swept");
        assert_eq!(puzzle.count(&control), Ok(listed));
    }
}

#[test]
fn draws_are_even_and_squares_are_counted() {
    let puzzle = Dice::new(3).stirred(&rows_as_regions(6, 1), 12);
    let (answers, control) = (oracle::answers(&puzzle), Control::new());
    let mut draws = vec![0; answers.len()];
    for seed in 0..100 * answers.len() as u64 {
        let drawn = puzzle.random_answer(seed, &control).unwrap().unwrap();
        draws[answers.binary_search(&drawn.queens().collect()).unwrap()] += 1;
    }
    // Four standard deviations.
    let is_even = draws.iter().all(|times| (60..=140).contains(times));
    assert!(is_even && draws.len() > 5, "{draws:?}");
    let with_queen = |at| answers.iter().filter(|one| one.contains(&at)).count() as u128;
    let counted = puzzle.per_square(&Counter::new()).unwrap().concat();
    assert!(squares(6).map(with_queen).eq(counted));
}

#[test]
fn large_boards_are_solved_with_each_number_of_stars() {
    for (size, stars) in [
        (26, 1),
        (26, 2),
        (26, 3),
        (12, 3),
        (17, 3),
        (17, 4),
        (22, 5),
        (26, 6),
    ] {
        let moves = if stars > 3 { 10 } else { (size - 12) * 20 };
        let puzzle = Dice::new(1).stirred(&rows_as_regions(size, stars), moves);
        let answer = puzzle.solve(&Control::new()).unwrap().unwrap();
        assert_eq!(puzzle.check(&answer), Ok(()));
    }
}

#[test]
fn too_many_regions_in_a_band_of_rows_is_proven_impossible() {
    // Thirteen regions share twelve rows: plain backtracking would try every order.
    let region = |row: usize, col: usize| if row < 12 { col / 2 } else { 13 + col / 2 };
    for stars in 1..=6 {
        let rows = (0..26).map(|row| (0..26).map(move |col| region(row, col)));
        let puzzle = RegionPuzzle::new(rows, stars).unwrap();
        assert_eq!(puzzle.solve(&Control::new()), Ok(None));
    }
}

#[test]
fn a_count_reports_progress_and_can_be_stopped() {
    let has_advanced = Arc::new(AtomicBool::new(false));
    let watched = has_advanced.clone();
    let control = Control::new()
        .on_progress(move |progress| has_advanced.store(progress.done > 0, Ordering::Relaxed))
        .stop_when(move || watched.load(Ordering::Relaxed));
    let puzzle = rows_as_regions(26, 1);
    assert!(puzzle.count(&control).is_err());
    let after: Vec<bool> = puzzle.solutions(&control).map(|one| one.is_ok()).collect();
    assert_eq!(after, [false]);
}
