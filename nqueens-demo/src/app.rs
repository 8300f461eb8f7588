//! The frame around the views: the address, the settings, the saved game and notices.
//!
//! The page comes in two wasm modules. The first has only the [first views](views::first). When the
//! address asks for another, `assets/start.js` loads the full one, which takes its place.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser;
use crate::components::controls::{choice, icon, icon_button};
use crate::game::Game;
use crate::route::Route;
use crate::settings::{Settings, Theme};
use crate::shell::{Message, Shell};
use crate::views;

/// How often the date is looked at. A timer set for midnight would be late after a sleep.
const TICK_MS: u32 = 1000;

thread_local! {
    static RUNNING: RefCell<Option<AppHandle<App>>> = const { RefCell::new(None) };
}

pub fn start_with_first_views() {
    start(views::first);
}

/// `game` is what [`stop`] gave, if the other module ran first.
pub fn start_with_all_views(game: Option<String>) {
    if let Some(game) = game {
        browser::remember(game);
    }
    start(|route, shell| Some(views::any(route, shell)));
}

fn start(draw: fn(Route, Shell) -> Option<Html>) {
    if let Some(root) = browser::document().get_element_by_id("app") {
        let draw = Callback::from(move |(route, shell)| draw(route, shell));
        let app = yew::Renderer::<App>::with_root_and_props(root, Props { draw });
        RUNNING.set(Some(app.render()));
    }
}

/// Gives the address at which Play was left, if it has been open.
pub fn stop() -> Option<String> {
    RUNNING.take()?.destroy();
    browser::kept_route("Play").map(|route| route.to_hash())
}

#[derive(PartialEq, Properties)]
struct Props {
    /// `None` for a view that this module lacks.
    draw: Callback<(Route, Shell), Option<Html>>,
}

struct App {
    route: Route,
    shell: Shell,
    notices: Vec<String>,
    _listeners: [EventListener; 3],
    _ticks: Interval,
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(|message| message);
        let listen = |event: &'static str, message: fn() -> Message| {
            let send = send.clone();
            EventListener::new(&browser::window(), event, move |_| send.emit(message()))
        };
        let solver_loaded = ctx.link().callback(|()| Message::SolverLoaded);
        let tick = send.clone();
        let mut app = Self {
            route: Route::Today,
            notices: Vec::new(),
            _listeners: [
                listen("hashchange", || Message::AddressChanged),
                listen("storage", || Message::StorageChanged),
                browser::on_solver_loaded(move || solver_loaded.emit(())),
            ],
            _ticks: Interval::new(TICK_MS, move || tick.emit(Message::Tick)),
            shell: Shell {
                settings: Settings::default(),
                store: Rc::default(),
                visit: 0,
                reloads: 0,
                today: browser::today(),
                send,
            },
        };
        app.read_address();
        app.read_storage();
        app.leave_old_result();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::AddressChanged => self.read_address(),
            Message::StorageChanged => self.read_storage(),
            Message::Tick if browser::today() == self.shell.today => return false,
            Message::Tick => {
                self.shell.today = browser::today();
                self.leave_old_result();
            }
            Message::Settings(settings) => {
                self.shell.settings = settings;
                browser::save_settings(settings);
            }
            Message::Notice(notice) => self.notify(notice),
            Message::Dismiss if self.notices.is_empty() => return false,
            Message::Dismiss => self.notices.clear(),
            Message::SolverLoaded => self.notices.retain(|one| one != browser::SOLVER_FAILED),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let shell = self.shell.clone();
        let theme = shell.settings.theme;
        let view = ctx.props().draw.emit((self.route.clone(), shell));
        let view =
            view.unwrap_or_else(|| html! { <p class="loading" id="awaited">{ "Loading…" }</p> });
        html! {
            <div class="app" data-theme={theme.key()}>
                <div class="sprites" aria-hidden="true">
                    { Html::from_html_unchecked(theme.queen().into()) }
                </div>
                { self.header() }
                <main>
                    { self.notices() }
                    { view }
                </main>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::allow_letter_keys(!self.shell.settings.letter_keys_off);
        if browser::document().get_element_by_id("awaited").is_some() {
            browser::announce("viewawaited");
        }
    }
}

impl App {
    fn read_address(&mut self) {
        let (route, problem) = browser::arrive();
        self.route = route;
        self.shell.visit += 1;
        self.notices.clear();
        if let Some(problem) = problem {
            self.notify(format!("This link could not be opened: {problem}."));
        }
        browser::document().set_title(&format!("{} · N-queens", self.route.view()));
    }

    fn read_storage(&mut self) {
        self.shell.reloads += 1;
        let game = self.shell.store.borrow_mut().load();
        let settings = browser::load_settings().map(|settings| self.shell.settings = settings);
        if let Err(notice) = game.and(settings) {
            self.notify(notice);
        }
    }

    /// A board that was solved on an earlier day gives way to today's puzzles.
    fn leave_old_result(&mut self) {
        let is_old = |game: &Game| game.position().is_won() && game.day < self.shell.today;
        let store = self.shell.store.borrow();
        let is_left = browser::kept_route(self.route.view()) == Some(Route::Play(None))
            && self.notices.is_empty()
            && store.shelf.game(store.own_key()).is_some_and(is_old);
        drop(store);
        if is_left {
            browser::rewrite_address(&Route::Today);
            self.read_address();
        }
    }

    fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// A link to where the view was left. A click on the open view's tab does nothing.
    fn tab(&self, view: &'static str) -> Html {
        let start = || format!("#/{}", view.to_ascii_lowercase());
        let href = browser::kept_route(view).map_or_else(start, |route| route.resumed().to_hash());
        let is_open = view == self.route.view();
        let onclick = is_open.then(|| Callback::from(|event: MouseEvent| event.prevent_default()));
        html! { <a {href} aria-current={is_open.then_some("page")} {onclick}>{ view }</a> }
    }

    fn header(&self) -> Html {
        let tab = |view| self.tab(view);
        let settings = self.shell.settings;
        let themes = Theme::ALL.map(|theme| {
            let name = match theme {
                Theme::Classic => "Classic",
                Theme::Wood => "Wood",
            };
            let label = html! {
                <><span class="swatch" data-theme={theme.key()} /><span class="name">{ name }</span></>
            };
            let pick = move |_| Message::Settings(Settings { theme, ..settings });
            choice(label, theme == settings.theme, self.shell.send.reform(pick))
        });
        html! {
            <header>
                <h1>{ icon("crown") }<span>{ "N-queens" }</span></h1>
                <nav aria-label="Views">{ for ["Today", "Play", "Solutions", "Watch"].map(tab) }</nav>
                <div class="choices themes" role="group" aria-label="Board theme">{ for themes }</div>
            </header>
        }
    }

    fn notices(&self) -> Html {
        let dismiss = self.shell.send.reform(|_| Message::Dismiss);
        html! {
            if !self.notices.is_empty() {
                <div class="notice">
                    <p role="alert">{ self.notices.join(" ") }</p>
                    { icon_button("close", "Dismiss", true, dismiss) }
                </div>
            }
        }
    }
}
