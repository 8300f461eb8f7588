use std::collections::{BTreeSet, HashSet};

use nqueens_core::{Difficulty, ErrorKind, Puzzle, Square, generate};

use crate::boards::blank;
use crate::oracle;
use crate::player::Player;

/// The puzzle without each of its clues in turn.
fn lessened(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let clues = puzzle.given().queens().chain(puzzle.blocked());
    clues.map(|clue| {
        let queens = puzzle.given().queens().filter(|&at| at != clue);
        let blocked = puzzle.blocked().filter(|&at| at != clue);
        let with_queens = blank(puzzle.size()).with_queens(queens).unwrap();
        with_queens.with_blocked(blocked).unwrap()
    })
}

fn has_no_redundant_clue(puzzle: &Puzzle) -> bool {
    lessened(puzzle).all(|lesser| oracle::solutions(&lesser).len() > 1)
}

/// The grade of every puzzle of a size that has one solution and no redundant clue.
fn grades_that_exist(size: usize) -> BTreeSet<Difficulty> {
    let mut grades = BTreeSet::new();
    for solution in oracle::solutions(&blank(size)) {
        let mut seen = HashSet::new();
        let mut drafts = vec![blank(size)];
        while let Some(draft) = drafts.pop() {
            let rivals = oracle::solutions(&draft);
            let Some(rival) = rivals.iter().find(|&rival| *rival != solution) else {
                grades.extend(
                    has_no_redundant_clue(&draft)
                        .then(|| Player::new(&draft).grade())
                        .flatten(),
                );
                continue;
            };
            // Some clue has to tell the two apart. One that is redundant stays so.
            let differences = solution
                .iter()
                .zip(rival)
                .filter(|(right, wrong)| right != wrong);
            for (&right, &wrong) in differences {
                let next = [
                    draft.clone().with_queens([right]),
                    draft.clone().with_blocked([wrong]),
                ];
                drafts.extend(next.into_iter().flatten().filter(|next| {
                    seen.insert(next.clone()) && {
                        let count = oracle::solutions(next).len();
                        lessened(next).all(|lesser| oracle::solutions(&lesser).len() > count)
                    }
                }));
            }
        }
    }
    grades
}

#[test]
fn puzzles_are_unique_minimal_and_rightly_graded() {
    for size in 4..=16 {
        for wanted in Difficulty::ALL {
            for seed in 0..4 {
                let made = generate(size, wanted, seed).unwrap();
                let context = format!("size {size}, {wanted}, seed {seed}");
                let solution: Vec<Square> = made.answer.queens().collect();
                assert_eq!(oracle::solutions(&made.puzzle), [solution], "{context}");
                assert!(has_no_redundant_clue(&made.puzzle), "{context}");
                assert_eq!(
                    Player::new(&made.puzzle).grade(),
                    Some(made.difficulty),
                    "{context}"
                );
                assert!(size < 7 || made.difficulty == wanted, "{context}");
            }
        }
    }
}

#[test]
fn small_sizes_get_the_nearest_grade_that_exists() {
    for size in 4..7 {
        let grades = grades_that_exist(size);
        for wanted in Difficulty::ALL {
            let distance = |grade: Difficulty| (grade as u8).abs_diff(wanted as u8);
            let least = grades.iter().copied().map(distance).min();
            for seed in 0..3 {
                let grade = generate(size, wanted, seed).unwrap().difficulty;
                assert_eq!(Some(distance(grade)), least, "size {size} has {grades:?}");
            }
        }
    }
}

#[test]
fn a_seed_repeats_and_seeds_differ() {
    let puzzle = |seed| generate(12, Difficulty::Medium, seed).unwrap().puzzle;
    assert_eq!(puzzle(u64::MAX), puzzle(u64::MAX));
    assert_eq!((0..20).map(puzzle).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn other_sizes_are_refused() {
    for size in [0, 1, 3, 17, usize::MAX] {
        let error = generate(size, Difficulty::Easy, 0).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert_eq!(
            error.to_string(),
            format!("classic puzzles are generated at sizes from 4 to 16, not {size}")
        );
    }
}
