use nqueens_demo::game::{
    Cell, Ending, Game, Gesture, Input, Move, Position, Refusal, Saved, speech,
};

use crate::{REGIONS, position, square};

fn play(game: &mut Game, names: &str) {
    for name in names.split(' ') {
        let square = square(name, game.position().size());
        game.play(&Move::Queen(square)).unwrap();
    }
}

fn label(position: &Position, name: &str) -> String {
    let (size, square) = (position.size(), square(name, position.size()));
    speech::labels(position).remove(square.row * size + square.col)
}

#[test]
fn of_all_ways_to_place_four_queens_only_the_two_solutions_win() {
    let mut winners = Vec::new();
    for squares in (0u16..=u16::MAX).filter(|bits| bits.count_ones() <= 4) {
        let mut game = Game::new(Position::empty(4));
        for index in (0..16).filter(|index| squares >> index & 1 == 1) {
            let square = (index / 4, index % 4).into();
            game.play(&Move::Queen(square)).unwrap();
        }
        if game.position().is_won() {
            winners.push(game.position().to_string());
        }
    }
    assert_eq!(winners, ["n=4&queens=c4a3d2b1", "n=4&queens=b4d3a2c1"]);
}

#[test]
fn a_win_is_judged_again_after_every_change() {
    let mut game = Game::new(Position::empty(4));
    play(&mut game, "b4 d3 a2 c1");
    assert!(speech::verdict(game.position()).starts_with("Solved"));
    game.undo();
    assert!(!game.position().is_won());
    game.redo();
    assert!(game.position().is_won());
    play(&mut game, "b4");
    assert_eq!(speech::verdict(game.position()), "1 queen left to place.");
}

#[test]
fn invalid_moves_are_the_queens_now_in_conflict() {
    let mut game = Game::default();
    play(&mut game, "a8 c8 e8 b1");
    assert_eq!(game.position().invalid_moves(), 3);
    assert_eq!(game.position().queens_left(), 4);
    play(&mut game, "c8 e8");
    assert_eq!(game.position().invalid_moves(), 0);
}

#[test]
fn clues_stay_and_queens_run_out() {
    let mut game = Game::new(position("n=4&given=b4&blocked=a1&queens=a4c4d4"));
    let [given, blocked, free] = ["b4", "a1", "a2"].map(|name| square(name, 4));
    for mark in [Move::Queen, Move::Cross] {
        assert_eq!(game.play(&mark(given)), Err(Refusal::Given(given)));
        assert_eq!(game.play(&mark(blocked)), Err(Refusal::Blocked(blocked)));
        assert_eq!(game.play(&mark((4, 0).into())), Err(Refusal::OffBoard));
    }
    assert_eq!(game.play(&Move::Queen(free)), Err(Refusal::NoQueensLeft));
    assert!(!game.can_undo());
}

#[test]
fn a_queen_and_a_cross_replace_each_other() {
    let (mut game, at) = (Game::default(), square("c3", 8));
    for (step, cell) in [
        (Move::Cross(at), Cell::Cross),
        (Move::Queen(at), Cell::Queen),
        (Move::Cross(at), Cell::Cross),
        (Move::Cross(at), Cell::Empty),
    ] {
        game.play(&step).unwrap();
        assert_eq!(game.position().cell(at), cell);
    }
}

#[test]
fn thousands_of_moves_and_a_reset_can_be_undone_after_a_reload() {
    let mut game = Game::default();
    let mut seen = vec![game.position().clone()];
    for turn in 0..3000 {
        let step = match turn {
            2999 => Move::Set(game.position().cleared()),
            _ => Move::Cross((turn % 8, turn % 7).into()),
        };
        game.play(&step).unwrap();
        seen.push(game.position().clone());
    }
    let mut game = Game::from_save(&game.to_save()).unwrap();
    while let Some(expected) = seen.pop() {
        assert_eq!(*game.position(), expected);
        assert_eq!(game.undo(), !seen.is_empty());
    }
}

#[test]
fn a_new_move_ends_the_redo_list() {
    let mut game = Game::default();
    play(&mut game, "a1 b3");
    game.undo();
    play(&mut game, "h2");
    assert!(!game.redo());
    assert_eq!(game.position().to_string(), "n=8&queens=h2a1");
}

#[test]
fn labels_give_the_square_the_queen_and_the_attack() {
    let board = position("n=6&given=b6&blocked=f1&queens=d5d2&crosses=a4");
    let label = |name| label(&board, name);
    assert_eq!(label("b6"), "b6, given queen, safe");
    assert_eq!(label("d5"), "d5, queen, in conflict with d2");
    assert_eq!(label("a5"), "a5, empty, attacked by b6, d5 and d2");
    assert_eq!(label("a4"), "a4, crossed out, safe");
    assert_eq!(label("f1"), "f1, blocked");
}

const SAVE: &str = include_str!("../fixtures/save-v1.txt");

#[test]
fn a_version_1_save_still_loads() {
    let save = SAVE.replace("\r\n", "\n");
    let mut game = Game::from_save(&save).unwrap();
    assert_eq!(Game::from_save(&game.to_save()).as_ref(), Ok(&game));
    let expected = "n=6&puzzle=medium&given=b6&blocked=f1&queens=d5d2&crosses=a4";
    assert_eq!(game.position().to_string(), expected);
    assert!(game.redo());
    assert_eq!(game.position().cell(square("f4", 6)), Cell::Queen);
    (0..5).for_each(|_| assert!(game.undo()));
    assert_eq!(game.position().to_string(), "n=8&queens=a8");
}

const SAVE_V2: &str = include_str!("../fixtures/save-v2.txt");

#[test]
fn a_version_2_save_loads() {
    let save = SAVE_V2.replace("\r\n", "\n");
    let mut game = Game::from_save(&save).unwrap();
    assert_eq!(game.to_save(), save);
    assert!(
        game.position()
            .to_string()
            .ends_with("&queens=d6&crosses=a1b1")
    );
    let score = game.score;
    assert_eq!(
        (score.milliseconds, score.hints, score.ending),
        (83_000, 2, Some(Ending::Shown))
    );
    assert!(game.redo() && game.position().is_won());
}

#[test]
fn a_damaged_save_is_refused() {
    for save in [SAVE, SAVE_V2] {
        for end in 0..save.len() {
            assert!(Game::from_save(&save[..end]).is_err(), "cut at {end}");
        }
    }
    for (good, bad) in [
        ("v=1", "v=3"),
        ("made=5", "made=7"),
        ("Qd5", "Qb6"),
        ("Xa4", "é"),
    ] {
        assert!(Game::from_save(&SAVE.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn a_region_game_has_its_own_rules() {
    let mut game = Game::new(position(REGIONS));
    let mut say = |name| {
        let before = game.position().clone();
        play(&mut game, name);
        speech::after_move(&before, game.position())
    };
    assert_eq!(say("d6"), "Queen on d6. 5 queens left to place.");
    assert_eq!(
        say("f4"),
        "Queen on f4. 4 queens left to place.",
        "a long diagonal is fine"
    );
    assert_eq!(
        say("e3"),
        "Conflict: the queen on e3 touches f4. 2 queens are in conflict."
    );
    say("e3");
    assert!(say("e1").starts_with("Conflict: the queen on e1 makes 2 in region F."));
    let label = |name| label(game.position(), name);
    assert_eq!(label("e1"), "e1, queen, in conflict with f4, region F");
    assert_eq!(label("a6"), "a6, empty, ruled out, region A");
    assert_eq!(label("a5"), "a5, empty, safe, region A");
    play(&mut game, "e1 f4 a5 e4 c3 f2 b1");
    assert_eq!(game.score.ending, Some(Ending::Solved));
}

#[test]
fn two_stars_allow_two_queens_in_a_line() {
    let rows: String = "ABCDEFGH".chars().flat_map(|letter| [letter; 8]).collect();
    let mut game = Game::new(position(&format!("n=8&stars=2&regions={rows}")));
    play(&mut game, "a1 c1");
    assert_eq!(
        (
            game.position().queens_left(),
            game.position().invalid_moves()
        ),
        (14, 0)
    );
    play(&mut game, "e1");
    assert_eq!(game.position().invalid_moves(), 3);
}

#[test]
fn any_change_can_be_told() {
    let tell = |before, after| speech::change(&position(before), &position(after));
    assert_eq!(tell("n=8&queens=a1", "n=8"), "Removed the queen from a1.");
    assert_eq!(tell("n=8&queens=a1", "n=8&crosses=a1"), "Crossed out a1.");
    assert_eq!(
        tell("n=8&crosses=a1b1c1d1e1", "n=8&queens=a8c7"),
        "Removed the crosses from 5 squares. Queens on a8 and c7."
    );
    assert_eq!(tell("n=8", "n=6&given=a2"), "Puzzle, 6 × 6.");
}

#[test]
fn a_press_is_a_tap_unless_it_is_held_or_dragged() {
    let corner = square("a8", 8);
    let press = || Gesture::new(8, corner, (0.9, 0.5));

    let mut slip = press();
    assert_eq!(slip.move_to((1.1, 0.5)), []);
    assert_eq!(slip.click(), Some(Input::Press(corner)));

    let mut long = press();
    assert_eq!(
        [long.hold(), long.hold()],
        [Some(Input::Cross(corner)), None]
    );
    assert_eq!((long.move_to((1.1, 0.5)), long.click()), (vec![], None));
    let over = |cols: &[usize]| Input::DragOver(cols.iter().map(|&col| (0, col).into()).collect());
    assert_eq!(long.move_to((2.5, 0.5)), [over(&[0, 1, 2])]);

    let mut drag = press();
    assert_eq!(
        drag.move_to((3.5, 0.5)),
        [Input::DragFrom(corner), over(&[0, 1, 2, 3])]
    );
    assert_eq!(drag.move_to((-2.0, 0.5)), []);
    assert_eq!(drag.move_to((20.0, 0.5)), [over(&[4, 5, 6, 7])]);
    assert_eq!([drag.hold(), drag.click()], [None, None]);
}
