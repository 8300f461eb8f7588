//! The frame around the three views: the address, the settings, the saved game and notices.

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser;
use crate::components::controls::{choice, icon, icon_button};
use crate::route::Route;
use crate::settings::{Settings, Theme};
use crate::shell::{Message, Shell};
use crate::views::{Editor, Play, Solutions, Watch};

pub fn start() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

struct App {
    route: Route,
    shell: Shell,
    notices: Vec<String>,
    _listeners: [EventListener; 3],
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(|message| message);
        let listen = |event: &'static str, message: fn() -> Message| {
            let send = send.clone();
            EventListener::new(&browser::window(), event, move |_| send.emit(message()))
        };
        let solver_loaded = ctx.link().callback(|()| Message::SolverLoaded);
        let mut app = Self {
            route: Route::Play(None),
            notices: Vec::new(),
            _listeners: [
                listen("hashchange", || Message::AddressChanged),
                listen("storage", || Message::StorageChanged),
                browser::on_solver_loaded(move || solver_loaded.emit(())),
            ],
            shell: Shell {
                settings: Settings::default(),
                store: Rc::default(),
                visit: 0,
                reloads: 0,
                send,
            },
        };
        app.read_address();
        app.read_storage();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::AddressChanged => self.read_address(),
            Message::StorageChanged => self.read_storage(),
            Message::Settings(settings) => {
                self.shell.settings = settings;
                browser::save_settings(settings);
            }
            Message::Notice(notice) => self.notify(notice),
            Message::Dismiss => self.notices.clear(),
            Message::SolverLoaded => self.notices.retain(|one| one != browser::SOLVER_FAILED),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let shell = self.shell.clone();
        let theme = shell.settings.theme;
        let view = match self.route.clone() {
            Route::Play(shared) => html! { <Play {shell} {shared} /> },
            Route::Edit(draft) => html! { <Editor {shell} {draft} /> },
            Route::Solutions(browse) => html! { <Solutions {shell} {browse} /> },
            Route::Watch(scene) => html! { <Watch {shell} {scene} /> },
        };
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
                <nav aria-label="Views">{ for ["Play", "Solutions", "Watch"].map(tab) }</nav>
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
