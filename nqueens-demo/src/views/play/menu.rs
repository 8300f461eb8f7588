//! The cards that lead to other games, and the options.

use std::mem::replace;

use nqueens_core::Difficulty;
use yew::prelude::*;

use super::command::Command;
use super::picture;
use super::session::Session;
use crate::browser;
use crate::components::controls::{button, choice, icon, key_help, on, switch, text_button};
use crate::components::{NumberField, letter_keys_switch};
use crate::game::{Game, Kind, Options, Position, Shelf, speech};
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
    /// Those of the next game.
    pub kind: Kind,
    pub size: usize,
    pub lists_all: bool,
}

impl Menu {
    /// A menu that offers games like the one on the board.
    pub fn like(position: &Position) -> Self {
        let mut menu = Self {
            kind: Kind::of(position.board()),
            size: position.size(),
            lists_all: false,
        };
        menu.choose(menu.kind, menu.size);
        menu
    }

    /// Takes the nearest size at which that kind of puzzle can be made.
    pub fn choose(&mut self, kind: Kind, size: usize) {
        let (least, most) = kind.sizes().into_inner();
        (self.kind, self.size) = (kind, size.clamp(least, most));
    }

    pub fn puzzle(&self, level: Difficulty, seed: u32) -> Task {
        Task::Puzzle {
            kind: self.kind,
            size: self.size,
            level,
            seed,
        }
    }

    pub fn view(&self, session: &Session, shell: &Shell, send: &Callback<Command>) -> Html {
        html! {
            <>
                { dailies(&session.shelf(), send) }
                { self.new_game(send) }
                { self.recent_games(session, send) }
                { options(session, shell, send) }
                { key_help(&KEYS) }
            </>
        }
    }

    fn new_game(&self, send: &Callback<Command>) -> Html {
        let kind = |kind: Kind| {
            choice(
                kind.name().into(),
                kind == self.kind,
                on(send, Command::Kind(kind)),
            )
        };
        let puzzle = |level| text_button(capitalised(level), on(send, Command::Puzzle(level)));
        let on_pick = send.reform(Command::Size);
        let editor = browser::kept_route(Route::EDITOR).unwrap_or(Route::Edit(None));
        html! {
            <section class="card new-game">
                <div class="heading">
                    <h2>{ "New game" }</h2>
                    <NumberField label="Size" noun="size" range={self.kind.sizes()} value={self.size} {on_pick} />
                </div>
                <div class="choices" role="group" aria-label="Game">{ for Kind::ALL.map(kind) }</div>
                <div class="row" role="group" aria-label="New puzzle">{ for Difficulty::ALL.map(puzzle) }</div>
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
            let position = game.position();
            html! {
                <li {key}>
                    <button class="button" onclick={on(send, Command::Resume(key.into()))}>
                        { picture::thumbnail(position) }
                        <span><b>{ speech::title(position) }</b>{ " " }{ speech::shape(position.board()) }</span>
                        { " " }{ speech::progress(game) }
                    </button>
                </li>
            }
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

fn dailies(shelf: &Shelf, send: &Callback<Command>) -> Html {
    let today = browser::today();
    let daily = |kind: Kind| {
        let is_solved = shelf.dailies().has(kind, today);
        let state = match shelf.daily(kind, today) {
            _ if is_solved => "Solved".into(),
            Some((_, game)) => speech::progress(game),
            None => "New".into(),
        };
        let streak = shelf.dailies().streak(kind, today);
        let unseen = |text: &str| html! { <span class="hidden">{ text }</span> };
        html! {
            <button
                class={if is_solved { "button daily solved" } else { "button daily" }}
                onclick={on(send, Command::Daily(kind))}
            >
                <b>{ kind_icon(kind) }{ kind.name() }{ unseen("daily:") }</b>
                <span>{ state }if streak > 0 { { icon("flame") }{ format!(" {streak}") }{ unseen("day streak") } }</span>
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
