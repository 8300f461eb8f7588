use nqueens_core::{Exact, Solution, solutions};
use nqueens_demo::game::{Level, Move, Origin, Position};
use nqueens_demo::worker::{Advice, Reply, Request, Service};

use crate::{ask, position};

fn answer(request: Request) -> Reply {
    ask(&mut Service::new(|| 0.0), request).pop().unwrap()
}

fn new_position(request: Request) -> (Position, String) {
    match answer(request) {
        Reply::Position { text, news } => (position(&text), news),
        other => panic!("{other:?}"),
    }
}

fn complete(text: &str) -> (Position, String) {
    let position = text.into();
    new_position(Request::Complete { position, seed: 1 })
}

fn hint(text: &str) -> Advice {
    let position = text.into();
    match answer(Request::Hint { position }) {
        Reply::Advice(advice) => advice,
        other => panic!("{other:?}"),
    }
}

#[test]
fn hints_lead_through_a_puzzle_of_each_level() {
    for level in Level::ALL {
        let (size, seed) = (9, 5);
        let (mut board, _) = new_position(Request::Puzzle { size, level, seed });
        assert_eq!(board.origin(), Origin::Puzzle(level));
        assert_eq!(Exact::new(board.puzzle()).unwrap().count(), Ok(1));
        while board.queens_left() > 0 {
            let advice = hint(&board.to_text());
            assert!(
                advice.text.contains("the last free square of"),
                "{advice:?}"
            );
            assert_eq!(advice.steps.len(), advice.ruled_out.len());
            board = board.after(&Move::Queen(advice.targets[0].into())).unwrap();
        }
        assert!(board.is_won());
    }
}

#[test]
fn hints_use_the_names_on_the_board() {
    assert_eq!(
        hint("n=4&given=b4").text,
        "d3 must hold a queen: it is the last free square of row 3."
    );
    assert_eq!(
        hint("n=4&given=b4&queens=b1").text,
        "Remove the queen on b1: the queen on b4 attacks it."
    );
    assert!(hint("n=4&given=a4").text.contains("has no solution"));
}

#[test]
fn a_board_too_small_for_a_level_says_so() {
    let (size, level, seed) = (4, Level::Hard, 1);
    let (board, news) = new_position(Request::Puzzle { size, level, seed });
    assert_ne!(board.origin(), Origin::Puzzle(level));
    assert!(news.starts_with("This size has no hard puzzle"));
}

#[test]
fn the_daily_puzzle_depends_on_the_day_alone() {
    let daily = |day| new_position(Request::Daily(day)).0.puzzle().clone();
    assert_eq!(daily(20_260_314), daily(20_260_314));
    assert_ne!(daily(20_260_314), daily(20_260_315));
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
}
