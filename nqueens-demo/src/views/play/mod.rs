//! The Play view, for both games: it passes input and commands on to the table and the menu.

mod clock;
mod command;
mod menu;
mod panel;
mod picture;
mod result;
mod session;
mod table;

use gloo_events::EventListener;
use nqueens_core::Difficulty;
use yew::prelude::*;

use crate::browser::{self, Advisor, Delivery};
use crate::components::Grid;
use crate::game::{Draft, Game, Input, Origin, Pen, Position, Tap, speech};
use crate::route::Route;
use crate::shell::Shell;
use crate::worker::Task;
use command::{Command, shortcut};
use menu::Menu;
use picture::Aids;
use session::Session;
use table::Table;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub shared: Option<Position>,
}

pub enum Message {
    Input(Input),
    Command(Command),
    Reply(Delivery),
    /// The tab was hidden, shown or closed.
    Visibility,
}

pub struct Play {
    table: Table,
    menu: Menu,
    pen: Pen,
    is_touch_screen: bool,
    /// Whether a button that had the focus may have gone with the last change.
    may_drop_focus: bool,
    _listeners: [EventListener; 3],
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, link) = (ctx.props(), ctx.link());
        let command = link.callback(Message::Command);
        let [hidden, closed] = [(); 2].map(|()| link.callback(|()| Message::Visibility));
        let session = Session::arrive(props.shell.store.clone(), props.shared.as_ref());
        let mut play = Self {
            menu: Menu::like(&session.position),
            table: Table::new(session, Advisor::new(link.callback(Message::Reply))),
            pen: Pen::default(),
            is_touch_screen: browser::is_touch_screen(),
            may_drop_focus: false,
            _listeners: [
                browser::on_shortcut(move |event, _| {
                    shortcut(event).map(|one| command.emit(one)).is_some()
                }),
                EventListener::new(&browser::document(), "visibilitychange", move |_| {
                    hidden.emit(())
                }),
                EventListener::new(&browser::window(), "pagehide", move |_| closed.emit(())),
            ],
        };
        play.greet(props);
        play
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let (props, table) = (ctx.props(), &mut self.table);
        if props.shell.visit != old.shell.visit {
            table.session.record_time();
            table.session = Session::arrive(props.shell.store.clone(), props.shared.as_ref());
            self.menu = Menu::like(table.position());
            self.greet(props);
        } else if props.shell.reloads != old.shell.reloads {
            let before = table.position().clone();
            table.session.refresh();
            if *table.position() != before {
                self.pen.lift();
                table.announce_change(&before, "In another tab:");
            }
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let shell = &ctx.props().shell;
        let game_before = self.table.session.key().to_owned();
        match message {
            Message::Input(input) => {
                let (tap, table) = (self.tap(), &self.table);
                let stroke = self
                    .pen
                    .take(input, table.position(), tap, table.hint.as_ref());
                let Some(stroke) = stroke else { return false };
                self.table.play(&[stroke.step], stroke.replaces_last);
            }
            Message::Command(command) => self.obey(shell, command),
            Message::Reply(reply) => {
                self.pen.lift();
                self.table.receive(reply);
            }
            Message::Visibility => {
                self.table.session.record_time();
                self.table.session.refresh();
            }
        }
        if self.table.session.key() != game_before {
            self.menu = Menu::like(self.table.position());
            self.may_drop_focus = true;
        }
        shell.report_unsaved();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (shell, table) = (&ctx.props().shell, &self.table);
        let (position, tap) = (table.position(), self.tap());
        let size = position.size();
        let aids = Aids {
            options: table.session.shelf().options(),
            shade_attacks: shell.settings.shade_attacks,
            hint: table.hint.as_ref(),
        };
        let send = ctx.link().callback(Message::Command);
        html! {
            <div class="stage play">
                <Grid
                    {size}
                    labels={speech::labels(position)}
                    takes_swipes={tap != Tap::Queen || position.board().as_regions().is_some()}
                    is_solved={position.is_won()}
                    on_input={ctx.link().callback(Message::Input)}
                >
                    { picture::position(position, &aids) }
                </Grid>
                <div class="panel">
                    { panel::view(table, tap, shell.today, &send) }
                    { self.menu.view(&table.session, shell, &send) }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.table.status.rendered();
        if std::mem::take(&mut self.may_drop_focus) {
            browser::catch_focus(Grid::CURSOR);
        }
    }
}

impl Play {
    fn tap(&self) -> Tap {
        let has_regions = self.table.position().board().as_regions().is_some();
        (self.table.session.shelf().options()).tap(has_regions, self.is_touch_screen)
    }

    fn greet(&mut self, props: &Props) {
        let greeting = props.shell.store.borrow_mut().greeting.take();
        self.may_drop_focus = greeting.is_some();
        self.table.announce(match &props.shared {
            Some(link) if link.origin() != self.table.position().origin() => {
                "This is not the daily puzzle that you began that day, so it is a game of its own."
            }
            Some(link) if link != self.table.position() => {
                "You have played this puzzle, and left it here."
            }
            _ => greeting.as_deref().unwrap_or_default(),
        });
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn obey(&mut self, shell: &Shell, command: Command) {
        self.pen.lift();
        let Self { table, menu, .. } = self;
        let (position, seed) = (table.position().clone(), browser::random_seed());
        match command {
            Command::Undo => table.travel(Game::undo, "Undone.", "There is nothing to undo."),
            Command::Redo => table.travel(Game::redo, "Redone.", "There is nothing to redo."),
            Command::Reset => table.set(position.cleared(), "Reset."),
            Command::Hint => table.ask(Task::Hint(position)),
            Command::ApplyHint => {
                if let Some(hint) = &table.hint {
                    table.play(&hint.moves(&position), false);
                    panel::focus_hint_button();
                }
            }
            Command::ShowSolution if table.session.game(Game::is_timed) => table.warn_of_solution(),
            Command::ShowSolution | Command::Reveal => {
                panel::focus_hint_button();
                table.ask(Task::Complete(position, seed));
            }
            Command::Stop => table.announce("Stopped."),
            Command::Options(options) => shell.store.borrow_mut().shelf.set_options(options),
            Command::Stars(stars) => menu.choose(stars, menu.size),
            // A free board is no puzzle that could be replaced, so it changes size at once. The
            // page stays where it is, for the next press of the same button.
            Command::Size(size) if menu.stars.is_none() && position.is_blank() => {
                table.start(Position::empty(size), "");
            }
            Command::Size(size) => menu.choose(menu.stars, size),
            // Regions have to be painted before they can be played.
            Command::Empty if menu.stars.is_some() => {
                browser::visit(&Route::Edit(Some(Draft::blank(menu.size, menu.stars))));
            }
            Command::Empty => {
                table.start(Position::empty(menu.size), "");
                table.status.reveal();
            }
            Command::Puzzle(level) => table.ask(menu.puzzle(level, seed)),
            Command::Another => {
                let level = match position.origin() {
                    Origin::Puzzle(level) => level,
                    _ => Difficulty::Medium,
                };
                table.ask(Menu::like(&position).puzzle(level, seed));
            }
            Command::Daily(kind) => {
                let day = browser::today();
                let known = (table.session.shelf().daily(kind, day)).map(|(key, _)| key.into());
                match known {
                    Some(key) => table.resume(key),
                    None => table.ask(Task::Daily { kind, day }),
                }
            }
            Command::Resume(key) => table.resume(key),
            Command::ListAll => menu.lists_all ^= true,
        }
    }
}
