use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use nqueens_demo::game::calendar::{WEEKDAYS, back_from, weekday};
use nqueens_demo::game::{Dailies, Ending, Kind, Move, Options, Position, Shelf, Storage, speech};

use crate::{REGIONS, position, square};

const ANSWER: &str = "d6 a5 e4 c3 f2 b1";

/// A browser's storage, which its tabs share.
#[derive(Clone, Default)]
struct Browser {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl Storage for Browser {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

impl Browser {
    fn tab(&self) -> Shelf {
        let mut shelf = Shelf::new(self.clone());
        shelf.refresh();
        shelf
    }

    /// What a new tab finds, the most recent first.
    fn games(&self) -> Vec<String> {
        (self
            .tab()
            .games()
            .map(|(_, game)| game.position().to_string()))
        .collect()
    }
}

fn play(shelf: &mut Shelf, key: &str, names: &str) {
    for name in names.split(' ') {
        let played = shelf.play(key, |game| {
            game.play(&Move::Queen(square(name, game.position().size())))
        });
        assert_eq!(played, Some(Ok(())));
    }
}

fn daily(day: u32) -> Position {
    position(&format!("{REGIONS}&daily={day}"))
}

#[test]
fn tabs_keep_their_games_apart_and_share_one_without_loss() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.tab(), browser.tab());
    let (small, large) = (
        one.add(Position::empty(4), 1),
        other.add(Position::empty(9), 2),
    );
    play(&mut one, &small, "a1");
    other.refresh();
    play(&mut other, &large, "b2");
    assert_eq!(browser.games(), ["n=9&queens=b2", "n=4&queens=a1"]);

    // Neither hears of the other's move, as when a tab is frozen.
    play(&mut other, &small, "c2");
    play(&mut one, &small, "d4");
    other.set_time(&small, 5);
    assert!(browser.games().contains(&"n=4&queens=d4c2a1".into()));
}

#[test]
fn the_one_game_of_version_1_goes_on_beside_new_ones() {
    let browser = Browser::default();
    browser.set(
        "nqueens.game",
        &include_str!("../fixtures/save-v1.txt").replace('\r', ""),
    );
    let mut shelf = browser.tab();
    let new = shelf.add(Position::default(), 1);
    play(&mut shelf, &new, "a1");
    play(&mut shelf, "nqueens.game", "d2");
    let old = "n=6&puzzle=medium&given=b6&blocked=f1&queens=d5&crosses=a4";
    assert_eq!(browser.games(), [old, "n=8&queens=a1"]);
}

#[test]
fn what_cannot_be_read_is_never_written_over() {
    let browser = Browser::default();
    let mut shelf = browser.tab();
    let key = shelf.add(daily(20_260_314), 1);
    for key in [&key, "nqueens.dailies"] {
        browser.set(key, "v=9&later=1\n");
    }
    let before = browser.texts.borrow().clone();
    play(&mut shelf, &key, ANSWER);
    shelf.leave(&key, "");
    assert_eq!(*browser.texts.borrow(), before);
    assert!(shelf.has_failed() && shelf.game(&key).unwrap().position().is_won());
    assert_eq!(shelf.unreadable(), [key]);
}

#[test]
fn moves_made_while_the_storage_is_full_are_stored_once_there_is_room() {
    let browser = Browser::default();
    let mut shelf = browser.tab();
    let key = shelf.add(Position::default(), 1);
    for (name, is_full) in [("a1", false), ("b3", true), ("c5", false)] {
        browser.is_full.set(is_full);
        play(&mut shelf, &key, name);
        shelf.refresh();
    }
    assert_eq!(browser.games(), ["n=8&queens=c5b3a1"]);
}

#[test]
fn only_empty_boards_and_old_finished_games_are_dropped() {
    let browser = Browser::default();
    let mut shelf = browser.tab();
    for number in 0..240 {
        let key = shelf.add(Position::empty(4), number);
        play(
            &mut shelf,
            &key,
            if number % 2 == 0 { "b4 d3 a2 c1" } else { "a1" },
        );
    }
    let empty = shelf.add(Position::empty(5), 999);
    shelf.play(&empty, |_| ());
    shelf.leave(&empty, "nqueens.game.0");
    let games = browser.games();
    let count = |text: &str| games.iter().filter(|&one| one == text).count();
    assert_eq!(
        (count("n=4&queens=a1"), count("n=5"), games.len()),
        (120, 0, 220)
    );
    assert!(browser.get("nqueens.game.0").is_some() && browser.get("nqueens.game.2").is_none());
}

#[test]
fn a_link_finds_the_game_that_it_means() {
    let mut shelf = Browser::default().tab();
    let (puzzle, free) = (
        shelf.add(position(REGIONS), 1),
        shelf.add(Position::default(), 2),
    );
    play(&mut shelf, &puzzle, "d6");
    play(&mut shelf, &free, "a1");
    let linked = shelf.add(position("n=5&queens=a1"), 3);
    let find = |text: &str| shelf.find(&position(text));
    assert_eq!(find(REGIONS), Some(&*puzzle));
    assert_eq!(find("n=5&queens=a1"), Some(&*linked));
    for new in [&format!("{REGIONS}&queens=d6"), "n=8&queens=a1", "n=8"] {
        assert_eq!(find(new), None, "{new}");
    }
}

#[test]
fn only_the_players_own_solving_counts_for_a_streak() {
    let browser = Browser::default();
    let mut shelf = browser.tab();
    let own = shelf.add(daily(20_260_314), 1);
    shelf.set_time(&own, 151_000);
    play(&mut shelf, &own, ANSWER);
    shelf.set_time(&own, 260_000);
    let shown = shelf.add(daily(20_260_315), 2);
    shelf.play(&shown, |game| game.score.ending = Some(Ending::Shown));
    play(&mut shelf, &shown, ANSWER);
    let friends = shelf.add(
        position(&format!("{REGIONS}&daily=20260316&queens=d6a5e4c3f2")),
        3,
    );
    play(&mut shelf, &friends, "b1");

    let shelf = browser.tab();
    assert_eq!(
        shelf.dailies().to_text(),
        "v=1&classic=&regions=20260314&stars="
    );
    assert!(shelf.daily(Kind::Regions, 20_260_316).is_none());
    assert_eq!(
        speech::result(shelf.game(&own).unwrap(), 3, true),
        "♛ N-queens · Daily, 14 Mar 2026 · Queens, 6 × 6 · Solved in 2:31 with no hints · 3 days in a row"
    );
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_years() {
    for (days, today, streak) in [
        ([20_251_231, 20_260_101], 20_260_101, 2),
        ([20_260_430, 20_260_501], 20_260_502, 2),
        ([20_260_430, 20_260_501], 20_260_503, 0),
        ([20_260_330, 20_260_401], 20_260_401, 1),
        ([20_280_228, 20_280_301], 20_280_301, 1),
        ([20_280_229, 20_280_301], 20_280_301, 2),
        ([21_000_228, 21_000_301], 21_000_301, 2),
    ] {
        let mut dailies = Dailies::default();
        days.into_iter()
            .for_each(|day| dailies.add(Kind::Classic, day));
        assert_eq!(dailies.streak(Kind::Classic, today), streak, "{days:?}");
        assert_eq!(dailies.streak(Kind::Regions, today), 0);
    }
}

#[test]
fn the_best_streak_is_the_longest_row_of_days() {
    let mut dailies = Dailies::default();
    assert_eq!(dailies.best_streak(Kind::Classic), 0);
    for day in [20_260_310, 20_260_301, 20_260_227, 20_260_228, 20_260_311] {
        dailies.add(Kind::Classic, day);
    }
    assert_eq!(dailies.best_streak(Kind::Classic), 3);
}

#[test]
fn weekdays_follow_each_other_from_a_known_one() {
    // 1 January 2400 is a Saturday, as 1 January 2000 was: the calendar repeats in 146,097 days.
    let days: Vec<_> = back_from(24_000_101).take(146_098).collect();
    assert_eq!(days.last(), Some(&20_000_101));
    let names = WEEKDAYS.iter().rev().cycle().skip(1);
    for (day, name) in days.into_iter().zip(names) {
        assert_eq!(WEEKDAYS[weekday(day)], *name, "{day}");
    }
}

#[test]
fn version_1_of_the_dailies_and_the_options_loads() {
    let browser = Browser::default();
    browser.set(
        "nqueens.dailies",
        include_str!("../fixtures/dailies-v1.txt"),
    );
    browser.set(
        "nqueens.options",
        include_str!("../fixtures/options-v1.txt"),
    );
    let shelf = browser.tab();
    assert_eq!(shelf.dailies().streak(Kind::Regions, 20_260_302), 2);
    assert_eq!(
        shelf.options(),
        Options {
            auto_crosses: false,
            patterns: true,
            timer: false,
            taps: [None; 2],
        }
    );
}

#[test]
fn version_1_of_the_exported_file_loads_whole() {
    let (browser, file) = (
        Browser::default(),
        include_str!("../fixtures/backup-v1.txt"),
    );
    assert_eq!(browser.tab().import(file), Ok([1, 1]));
    assert_eq!(browser.games(), ["n=4&given=d3&queens=b4"]);
    assert_eq!(browser.tab().dailies().streak(Kind::Regions, 20_260_314), 2);
    assert_eq!(browser.tab().export(), file.replace('\r', ""));
}

#[test]
fn an_import_keeps_both_sides_and_adds_nothing_twice() {
    let (here, there) = (Browser::default(), Browser::default());
    // The moves of three games, on each side: ahead, behind, and gone different ways.
    for (browser, games, day) in [
        (&here, ["a1 c2", "b1", "c1 a2"], 20_260_313),
        (&there, ["a1", "b1 d2", "c1 e2"], 20_260_314),
    ] {
        let mut shelf = browser.tab();
        for (number, names) in (0..).zip(games) {
            let key = shelf.add(Position::empty(5), number);
            play(&mut shelf, &key, names);
        }
        let key = shelf.add(daily(day), day.into());
        play(&mut shelf, &key, ANSWER);
    }
    there.set("nqueens.game.1f", "v=9 from\na later % version");
    let file = there.tab().export();
    for _ in 0..2 {
        assert_eq!(here.tab().import(&file), Ok([5, 0]));
        let mut games = here.games();
        games.sort();
        let kept = ["a2c1", "c2a1", "d2b1", "e2c1"].map(|queens| format!("n=5&queens={queens}"));
        assert_eq!((&games[..4], games.len()), (&kept[..], 6));
        assert_eq!(here.tab().dailies().streak(Kind::Regions, 20_260_314), 2);
        assert_eq!(here.tab().unreadable(), ["nqueens.game.1f"]);
        assert_eq!(here.get("nqueens.game.1f"), there.get("nqueens.game.1f"));
    }
}

#[test]
fn a_file_that_is_refused_changes_nothing() {
    let (browser, file) = (
        Browser::default(),
        include_str!("../fixtures/backup-v1.txt"),
    );
    for (text, cause) in [
        ("hello".into(), "not exported from this site"),
        (file.replace("version 1", "version 2"), "“2”, is unknown"),
        (file[..100].into(), "cut short"),
        (file.replace("nqueens.draft", "another.site"), "damaged"),
        (file.replace("20260313", "x"), "“regions”"),
    ] {
        assert!(
            browser.tab().import(&text).unwrap_err().contains(cause),
            "{cause}"
        );
        assert!(browser.keys().is_empty());
    }
}
