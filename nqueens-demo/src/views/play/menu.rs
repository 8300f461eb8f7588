//! The cards that lead to other games, and the options.

use std::mem::replace;
use std::ops::RangeInclusive;

use nqueens_core::{Difficulty, Generator};
use yew::prelude::*;

use super::command::Command;
use super::session::Session;
use crate::browser;
use crate::components::controls::{button, choice, icon, key_help, on, switch, text_button};
use crate::components::{NumberField, daily, letter_keys_switch, thumbnail};
use crate::game::{Game, Kind, Options, Position, SIZES, Shelf, speech};
use crate::notation::{capitalised, counted};
use crate::route::Route;
use crate::shell::{self, Shell};
use crate::worker::Task;

/// The length of the list of games, until it is unfolded.
const RECENT_GAMES: usize = 4;

const KEYS: [(&str, &str); 8] = [
    ("←|↑|↓|→", "Move over the board"),
    ("Home|End", "Ends of the row"),
    ("Enter|Space", "Place or remove"),
    ("X", "Cross (or right-click, or drag)"),
    ("H", "Hint"),
    ("A", "Apply the hint"),
    ("Ctrl Z", "Undo"),
    ("Ctrl Y", "Redo"),
];

fn kind_icon(kind: Kind) -> Html {
    icon(match kind {
        Kind::Classic => "crown",
        Kind::Regions => "regions",
        Kind::TwoStars => "star",
    })
}

pub struct Menu {
    /// Those of the next game. A classic one has no stars.
    pub stars: Option<usize>,
    pub size: usize,
    pub lists_all: bool,
}

/// The most stars with which puzzles can be made.
fn most_stars() -> usize {
    (1..)
        .take_while(|&stars| Generator::sizes(stars).is_some())
        .count()
}

impl Menu {
    /// A menu that offers games like the one on the board.
    pub fn like(position: &Position) -> Self {
        let mut menu = Self {
            stars: None,
            size: 0,
            lists_all: false,
        };
        menu.choose(position.map().stars(), position.size());
        menu
    }

    /// Takes the nearest stars and size with which a puzzle can be made.
    pub fn choose(&mut self, stars: Option<usize>, size: usize) {
        self.stars = stars.map(|stars| stars.min(most_stars()));
        self.size = size.clamp(*self.sizes().start(), *self.sizes().end());
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        Generator::sizes(self.stars).unwrap_or(SIZES)
    }

    pub fn puzzle(&self, level: Difficulty, seed: u32) -> Task {
        Task::Puzzle {
            stars: self.stars,
            size: self.size,
            level,
            seed,
        }
    }

    pub fn view(&self, session: &Session, shell: &Shell, send: &Callback<Command>) -> Html {
        html! {
            <>
                { dailies(&session.shelf(), shell.today, send) }
                { self.new_game(send) }
                { self.recent_games(session, send) }
                { options(session, shell, send) }
                { key_help(&KEYS) }
            </>
        }
    }

    fn new_game(&self, send: &Callback<Command>) -> Html {
        let chosen = Kind::with_stars(self.stars);
        let kind = |kind: Kind| {
            choice(
                kind.name().into(),
                kind == chosen,
                on(send, Command::Stars(kind.stars())),
            )
        };
        let puzzle = |&level| text_button(capitalised(level), on(send, Command::Puzzle(level)));
        let (on_pick, on_stars) = (
            send.reform(Command::Size),
            send.reform(|stars| Command::Stars(Some(stars))),
        );
        let editor = browser::kept_route(Route::EDITOR).unwrap_or(Route::Edit(None));
        html! {
            <section class="card new-game">
                <div class="heading">
                    <h2>{ "New game" }</h2>
                    <NumberField label="Size" noun="size" range={self.sizes()} value={self.size} {on_pick} />
                </div>
                <div class="choices" role="group" aria-label="Game">{ for Kind::ALL.map(kind) }</div>
                if chosen == Kind::TwoStars && most_stars() > 2 {
                    <NumberField label="Stars" noun="stars" range={2..=most_stars()} value={self.stars} on_pick={on_stars} />
                }
                <div class="row" role="group" aria-label="New puzzle">{ for Generator::grades(self.size, self.stars).iter().map(puzzle) }</div>
                <div class="row">
                    { button("grid", "Empty board", true, on(send, Command::Empty)) }
                    <a class="button" href={editor.to_hash()}>{ icon("pencil") }{ "Editor" }</a>
                </div>
            </section>
        }
    }

    fn recent_games(&self, session: &Session, send: &Callback<Command>) -> Html {
        let shelf = session.shelf();
        let mut games: Vec<_> = shelf.others(session.key()).collect();
        let (count, unreadable) = (games.len(), shelf.unreadable().len());
        if !self.lists_all {
            // Puzzles that were only glanced at must not crowd out a game in progress.
            let mut has_untouched = false;
            games.retain(|(_, game)| !game.is_untouched() || !replace(&mut has_untouched, true));
            games.truncate(RECENT_GAMES);
        }
        let can_fold = self.lists_all || games.len() < count;
        let entry = |(key, game): (&str, &Game)| {
            thumbnail::game_entry(key, game, on(send, Command::Resume(key.into())))
        };
        html! {
            if count + unreadable > 0 {
                <section class="card recent">
                    <h2>{ "Recent games" }</h2>
                    <ul>{ for games.into_iter().map(entry) }</ul>
                    if can_fold {
                        { text_button(if self.lists_all { "Show fewer" } else { "Show all" }, on(send, Command::ListAll)) }
                    }
                    if unreadable > 0 {
                        <p class="aside">
                            { format!("{} could not be read. Nothing was removed.", counted(unreadable as u64, "saved game")) }
                        </p>
                    }
                </section>
            }
        }
    }
}

fn dailies(shelf: &Shelf, today: u32, send: &Callback<Command>) -> Html {
    let daily = |kind: Kind| {
        let (class, state) = daily::state(shelf, kind, today);
        html! {
            <button {class} onclick={on(send, Command::Daily(kind))}>
                <b>{ kind_icon(kind) }{ kind.name() }</b>{ state }
            </button>
        }
    };
    html! {
        <section class="card">
            <div class="heading"><h2>{ "Daily puzzles" }</h2><span>{ speech::date(today) }</span></div>
            <div class="row">{ for Kind::ALL.map(daily) }</div>
        </section>
    }
}

fn options(session: &Session, shell: &Shell, send: &Callback<Command>) -> Html {
    let board = session.position.board();
    let option = |label, field: fn(&mut Options) -> &mut bool| {
        let mut toggled = session.shelf().options();
        *field(&mut toggled) ^= true;
        let toggle = send.reform(move |_| Command::Options(toggled));
        switch(label, !*field(&mut toggled), toggle)
    };
    let mut shaded = shell.settings;
    shaded.shade_attacks ^= true;
    let shade = shell.send.reform(move |_| shell::Message::Settings(shaded));
    html! {
        <section class="card">
            <h2>{ "Options" }</h2>
            if board.as_regions().is_some() {
                { option("Cross out squares for me", |all| &mut all.auto_crosses) }
                { option("Patterns in the regions", |all| &mut all.patterns) }
            } else {
                { switch("Shade attacked squares", shell.settings.shade_attacks, shade) }
            }
            { option("Show the timer", |all| &mut all.timer) }
            { letter_keys_switch(shell) }
        </section>
    }
}
