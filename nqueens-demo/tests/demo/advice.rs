use nqueens_core::{Difficulty, Solution, solutions};
use nqueens_demo::game::{Hint, Kind, Move, Origin, Position};
use nqueens_demo::notation::name;
use nqueens_demo::worker::{Answer, Task};

use crate::{REGIONS, answer_to, position};

fn new_position(task: Task) -> (Position, String) {
    match answer_to(task) {
        Answer::Puzzle(position, _, news) | Answer::Solution(position, news) => (position, news),
        other => panic!("{other:?}"),
    }
}

fn complete(text: &str) -> (Position, String) {
    new_position(Task::Complete(position(text), 1))
}

fn hint(text: &str) -> Hint {
    match answer_to(Task::Hint(position(text))) {
        Answer::Hint(hint) => hint,
        other => panic!("{other:?}"),
    }
}

#[test]
fn short_hints_lead_through_a_puzzle_of_each_kind_and_level() {
    for kind in Kind::ALL {
        for level in Difficulty::ALL {
            let (mut board, _) = new_position(Task::Puzzle {
                stars: kind.stars(),
                size: 9,
                level,
                seed: 5,
            });
            assert_eq!(Kind::of(board.board()), kind);
            assert!(kind == Kind::TwoStars || board.origin() == Origin::Puzzle(level));
            while !board.is_won() {
                let hint = hint(&board.to_string());
                // A phone has room for about so much, beside the board.
                assert!(hint.text.len() < 360, "{hint:?}");
                let is_named = |&one: &(usize, usize)| hint.text.contains(&name(one.into(), 9));
                assert!(hint.targets.iter().all(is_named), "{hint:?}");
                assert!(!hint.is_removal && !hint.units.is_empty(), "{hint:?}");
                assert_eq!(hint.pending(&board).len(), hint.targets.len().max(1));
                for step in hint.moves(&board) {
                    board = board.after(&step).unwrap();
                }
                assert_eq!(hint.pending(&board), []);
            }
        }
    }
}

#[test]
fn hints_use_the_names_on_the_board_and_take_back_mistakes() {
    let last_free = hint("n=4&given=b4");
    assert!(
        last_free.text.contains("d3") && last_free.text.contains("row 3"),
        "{last_free:?}"
    );
    assert_eq!(last_free.units, [(1, 0), (1, 1), (1, 2), (1, 3)]);
    for (start, mistake) in [
        ("n=4&given=b4", "queens=b1"),
        (REGIONS, "queens=a6"),
        (REGIONS, "crosses=d6"),
    ] {
        let wrong = format!("{start}&{mistake}");
        let moves = hint(&wrong).moves(&position(&wrong));
        assert_eq!(position(&wrong).after(&moves[0]), Ok(position(start)));
    }
    let position = position("n=4&given=a4");
    assert!(
        matches!(answer_to(Task::Hint(position)), Answer::Refusal(why) if why.contains("no solution"))
    );
}

#[test]
fn a_take_back_gives_the_steps_that_decide_its_square() {
    let start = position(REGIONS);
    let answer = ["d6", "a5", "e4", "c3", "f2", "b1"];
    for square in nqueens_demo::game::squares(6).map(|one| name(one, start.size())) {
        let mark = if answer.contains(&&*square) {
            "crosses"
        } else {
            "queens"
        };
        let hint = hint(&format!("{REGIONS}&{mark}={square}"));
        let reason = (hint.details.last().map(String::as_str))
            .or(hint.text.split_once(". ").map(|(_, rest)| rest));
        assert!(
            hint.is_removal && reason.is_some_and(|why| why.contains(&square)),
            "{hint:?}"
        );
    }
}

#[test]
fn a_hint_lasts_while_it_is_being_followed() {
    let start = position(REGIONS);
    let hint = Hint {
        targets: vec![(0, 0), (0, 1)],
        mark: nqueens_demo::game::Cell::Cross,
        ..hint(REGIONS)
    };
    let cross = |board: &Position, col| board.after(&Move::Cross((0, col).into())).unwrap();
    let half = cross(&start, 0);
    assert!(hint.is_under_way(&start, &half));
    assert!(!hint.is_under_way(&half, &cross(&half, 1)));
    assert!(!hint.is_under_way(&half, &cross(&half, 5)));
}

#[test]
fn a_board_too_small_for_a_level_says_so() {
    let level = Difficulty::Hard;
    let (board, news) = new_position(Task::Puzzle {
        stars: None,
        size: 4,
        level,
        seed: 1,
    });
    assert_ne!(board.origin(), Origin::Puzzle(level));
    assert!(news.starts_with("This size has no hard puzzle"));
}

#[test]
fn a_daily_puzzle_depends_on_the_day_alone() {
    for kind in Kind::ALL {
        let daily = |day| new_position(Task::Daily { kind, day }).0.board().clone();
        let board = daily(20_260_314);
        assert_eq!(Kind::of(&board), kind);
        assert_eq!(board, daily(20_260_314));
        assert_ne!(board, daily(20_260_315));
    }
}

#[test]
fn a_shown_solution_keeps_as_many_queens_as_any_solution_does() {
    for queens in [
        "a8",
        "a8e7h6",
        "a8b7",
        "a8c7e6b5d4",
        "a1b2c3d4e5f6g7h8",
        "h8a7b5g4d3c1",
    ] {
        let text = format!("n=8&queens={queens}");
        let own = position(&text).queens().clone();
        let kept = |one: Solution| one.queens().filter(|&queen| own.has_queen(queen)).count();
        let most = solutions(8).unwrap().map(kept).max().unwrap();

        let (shown, news) = complete(&text);
        assert_eq!(kept(shown.queens().try_into().unwrap()), most, "{queens}");
        assert_eq!(news.starts_with("No solution"), most < own.queens().len());
    }
    let (shown, news) = complete(&format!("{REGIONS}&queens=d6a1"));
    assert!(shown.to_string().ends_with("queens=d6a5e4c3f2b1"));
    assert!(
        news.ends_with("keeps 1 of 2, and does without a1."),
        "{news}"
    );
}
