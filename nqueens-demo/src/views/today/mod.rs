//! The first screen: today's puzzles, and the ways to everything else.

mod backup;

use yew::prelude::*;

use crate::browser::{self, Advisor, Delivery};
use crate::components::controls::icon;
use crate::components::{daily, thumbnail};
use crate::game::{Game, Kind, Position, Shelf, speech};
use crate::route::Route;
use crate::shell::{self, Shell};
use crate::worker::{Answer, Task};
use backup::Backup;

/// Each game, what its players know it by, and a board that stands for it until today's is made.
const GAMES: [(Kind, &str, &str); 3] = [
    (
        Kind::Regions,
        "As on LinkedIn: one queen in each row, column and colour.",
        "n=5&regions=AABBBACCBBACCDDAEEDDEEEED&queens=a5d4b3",
    ),
    (
        Kind::TwoStars,
        "Or Two Not Touch: two in each row, column and region.",
        "n=6&regions=AAABBBACCBBBCCCDDBEECDDDEEFFDDEFFFFD&queens=a6c6e5b4e3a2",
    ),
    (
        Kind::Classic,
        "The N-queens chess puzzle: no queen may attack another.",
        "n=5&given=b5d4a3",
    ),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
}

pub enum Message {
    Daily(Kind),
    /// Opens the game with this key.
    Resume(String),
    Reply(Delivery),
}

pub struct Today {
    advisor: Advisor,
    /// The daily puzzle that is being made.
    awaited: Option<Kind>,
}

impl Component for Today {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
        Self {
            advisor: Advisor::new(ctx.link().callback(Message::Reply)),
            awaited: None,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let shell = &ctx.props().shell;
        match message {
            Message::Daily(kind) if self.awaited == Some(kind) => {}
            Message::Daily(kind) => {
                let day = browser::today();
                let known =
                    (shell.store.borrow().shelf.daily(kind, day)).map(|(key, _)| key.to_owned());
                match known {
                    Some(key) => open(shell, &key, String::new()),
                    None => {
                        self.awaited = Some(kind);
                        self.advisor.ask(Task::Daily { kind, day });
                    }
                }
            }
            Message::Resume(key) => open(shell, &key, String::new()),
            Message::Reply(reply) => match self.advisor.receive(reply) {
                Some(Answer::Puzzle(position, rating, news)) => {
                    let key = shell.store.borrow_mut().add(Game::rated(position, rating));
                    open(shell, &key, news);
                }
                Some(Answer::Refusal(reason)) => {
                    self.awaited = None;
                    shell.send.emit(shell::Message::Notice(reason));
                }
                _ => {}
            },
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let shell = &ctx.props().shell;
        let shelf = &shell.store.borrow().shelf;
        let editor = browser::kept_route(Route::EDITOR).unwrap_or(Route::Edit(None));
        html! {
            <div class="today panel">
                <section class="card">
                    <div class="heading"><h2>{ "Today’s puzzles" }</h2><span>{ speech::date(shell.today) }</span></div>
                    <div class="games">{ for GAMES.map(|game| self.daily(ctx, shelf, game)) }</div>
                </section>
                <section class="card">
                    <h2>{ "More to do" }</h2>
                    <div class="ways">
                        // `assets/screenshot.js` takes the file.
                        <label class="button">
                            { icon("upload") }
                            <span><b>{ "Hint from a screenshot" }</b>{ " It never leaves this device" }</span>
                            <input class="hidden choose-picture" type="file" accept="image/*" />
                        </label>
                        { way("grid", "Classic board", "Eight queens, free play", &Route::Play(Some(Position::default()))) }
                        { way("pencil", "Editor", "Paint or paste a puzzle", &editor) }
                    </div>
                </section>
                { unfinished(ctx, shelf) }
                <Backup shell={shell.clone()} />
            </div>
        }
    }
}

impl Today {
    fn daily(&self, ctx: &Context<Self>, shelf: &Shelf, game: (Kind, &str, &str)) -> Html {
        let ((kind, about, sample), today) = (game, ctx.props().shell.today);
        let picture = match shelf.daily(kind, today) {
            Some((_, game)) => thumbnail::of_position(game.position()),
            None => thumbnail::of_position(&sample.parse().unwrap_or_default()),
        };
        let (class, mut state) = daily::state(shelf, kind, today);
        if self.awaited == Some(kind) {
            state = html! { <span class="state">{ "Opening…" }</span> };
        }
        html! {
            <button {class} onclick={ctx.link().callback(move |_| Message::Daily(kind))}>
                { picture }<b>{ kind.name() }</b>{ state }<span class="about-game">{ about }</span>
            </button>
        }
    }
}

/// A link to something else to do.
fn way(picture: &str, name: &'static str, about: &'static str, route: &Route) -> Html {
    html! {
        <a class="button" href={route.to_hash()}>
            { icon(picture) }<span><b>{ name }</b>{ " " }{ about }</span>
        </a>
    }
}

/// The latest game in progress, unless it is among today's puzzles.
fn unfinished(ctx: &Context<Today>, shelf: &Shelf) -> Html {
    let today = ctx.props().shell.today;
    let is_offered = |(_, game): &(&str, &Game)| {
        let is_todays = game.daily().is_some_and(|(_, day)| day == today);
        game.has_moves() && !game.position().is_won() && !is_todays
    };
    let Some((key, game)) = shelf.games().find(is_offered) else {
        return Html::default();
    };
    let own_key = key.to_owned();
    let resume = (ctx.link()).callback(move |_| Message::Resume(own_key.clone()));
    html! {
        <section class="card recent">
            <h2>{ "Go on with" }</h2>
            <ul>{ thumbnail::game_entry(key, game, resume) }</ul>
        </section>
    }
}

fn open(shell: &Shell, key: &str, news: String) {
    let mut store = shell.store.borrow_mut();
    store.play(key, |_| ());
    store.greeting = Some(news);
    browser::visit(&Route::Play(None));
}
