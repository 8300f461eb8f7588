//! The cards that lead to other games, and the options.

use yew::prelude::*;

use super::panel::on;
use super::{Command, Message, Play, picture};
use crate::browser;
use crate::components::controls::{button, choice, icon, key_help, switch, text_button};
use crate::components::{NumberField, letter_keys_switch};
use crate::game::{Game, Kind, Level, Options, speech};
use crate::notation::counted;
use crate::route::Route;
use crate::shell;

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

impl Play {
    pub(super) fn menu(&self, ctx: &Context<Self>) -> Html {
        html! {
            <>
                { self.dailies(ctx) }
                { self.new_game(ctx) }
                { self.recent_games(ctx) }
                { self.options(ctx) }
                { key_help(&KEYS) }
            </>
        }
    }

    fn dailies(&self, ctx: &Context<Self>) -> Html {
        let (shelf, today) = (self.session.shelf(), browser::today());
        let daily = |kind: Kind| {
            let is_solved = shelf.dailies().has(kind, today);
            let state = match shelf.daily(kind, today) {
                _ if is_solved => "Solved".into(),
                Some((_, game)) => speech::progress(game),
                None => "New".into(),
            };
            let streak = shelf.dailies().streak(kind, today);
            let label = match streak {
                0 => format!("{} daily: {state}", kind.name()),
                days => format!("{} daily: {state}, {days}-day streak", kind.name()),
            };
            html! {
                <button
                    class={if is_solved { "button daily solved" } else { "button daily" }}
                    aria-label={label}
                    onclick={on(ctx, Command::Daily(kind))}
                >
                    <b>{ kind_icon(kind) }{ kind.name() }</b>
                    <span>{ state }if streak > 0 { { icon("flame") }{ streak } }</span>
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

    fn new_game(&self, ctx: &Context<Self>) -> Html {
        let kind = |kind: Kind| {
            choice(
                kind.name().into(),
                kind == self.next_kind,
                on(ctx, Command::Kind(kind)),
            )
        };
        let puzzle = |level: Level| text_button(level.name(), on(ctx, Command::Puzzle(level)));
        let on_pick = (ctx.link()).callback(|size| Message::Command(Command::Size(size)));
        let editor = browser::kept_route(Route::EDITOR).unwrap_or(Route::Edit(None));
        html! {
            <section class="card new-game">
                <div class="heading">
                    <h2>{ "New game" }</h2>
                    <NumberField label="Size" noun="size" range={self.next_kind.sizes()} value={self.next_size} {on_pick} />
                </div>
                <div class="choices" role="group" aria-label="Game">{ for Kind::ALL.map(kind) }</div>
                <div class="row" role="group" aria-label="New puzzle">{ for Level::ALL.map(puzzle) }</div>
                <div class="row">
                    { button("grid", "Empty board", true, on(ctx, Command::Empty)) }
                    <a class="button" href={editor.to_hash()}>{ icon("pencil") }{ "Editor" }</a>
                </div>
            </section>
        }
    }

    fn recent_games(&self, ctx: &Context<Self>) -> Html {
        let shelf = self.session.shelf();
        let is_listed = |&(key, game): &(&str, &Game)| {
            key != self.session.key()
                && !(game.is_untouched() && game.position().board().is_blank())
        };
        let mut games: Vec<_> = shelf.games().filter(is_listed).collect();
        let (count, unreadable) = (games.len(), shelf.unreadable().len());
        games.truncate(if self.lists_all { count } else { RECENT_GAMES });
        let entry = |(key, game): (&str, &Game)| {
            let position = game.position();
            html! {
                <li>
                    <button class="button" onclick={on(ctx, Command::Resume(key.into()))}>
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
                    if count > RECENT_GAMES {
                        { text_button(if self.lists_all { "Show fewer" } else { "Show all" }, on(ctx, Command::ListAll)) }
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

    fn options(&self, ctx: &Context<Self>) -> Html {
        let (shell, board) = (&ctx.props().shell, self.session.position.board());
        let option = |label, field: fn(&mut Options) -> &mut bool| {
            let mut toggled = self.session.shelf().options();
            *field(&mut toggled) ^= true;
            let toggle = ctx
                .link()
                .callback(move |_| Message::Command(Command::Options(toggled)));
            switch(label, !*field(&mut toggled), toggle)
        };
        let mut shaded = shell.settings;
        shaded.shade_attacks ^= true;
        let shade = shell.send.reform(move |_| shell::Message::Settings(shaded));
        html! {
            <section class="card">
                <h2>{ "Options" }</h2>
                if board.regions().is_some() {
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
}
