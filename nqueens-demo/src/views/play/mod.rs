//! The Play view: it turns input into moves, and asks the worker for puzzles and help.

mod clock;
mod help;
mod menu;
mod moves;
mod panel;
mod picture;
mod result;
mod session;

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::{self, Solver};
use crate::components::controls::undo_shortcut;
use crate::components::{Grid, Status};
use crate::game::{
    Ending, Game, Hint, Input, Kind, Level, Options, Origin, Position, speech, squares,
};
use crate::shell::{self, Shell};
use crate::worker::{Reply, Task};
use moves::{Drag, uses_crosses};
use picture::Aids;
use session::Session;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub shared: Option<Position>,
}

#[derive(Clone)]
pub enum Command {
    Undo,
    Redo,
    Reset,
    Hint,
    ApplyHint,
    ShowSolution,
    Stop,
    UseCrosses(bool),
    Options(Options),
    /// Chooses the kind or the size of the next game.
    Kind(Kind),
    Size(usize),
    Empty,
    Puzzle(Level),
    /// A puzzle like the one on the board.
    Another,
    Daily(Kind),
    /// Opens the game with this key.
    Resume(String),
    ListAll,
}

pub enum Message {
    Input(Input),
    Command(Command),
    Reply(Reply),
    /// The tab was hidden, shown or closed.
    Visibility,
}

pub struct Play {
    session: Session,
    status: Status,
    hint: Option<Hint>,
    drag: Option<Drag>,
    next_kind: Kind,
    next_size: usize,
    lists_all: bool,
    /// Whether the player has just been told what showing a daily puzzle's solution costs.
    is_warned: bool,
    is_thinking: bool,
    solver: Solver,
    _listeners: [EventListener; 3],
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, link) = (ctx.props(), ctx.link());
        let command = link.callback(Message::Command);
        let [hidden, closed] = [(); 2].map(|()| link.callback(|()| Message::Visibility));
        let mut play = Self {
            session: Session::arrive(props.shell.store.clone(), props.shared.as_ref()),
            status: Status::default(),
            hint: None,
            drag: None,
            next_kind: Kind::Classic,
            next_size: 0,
            lists_all: false,
            is_warned: false,
            is_thinking: false,
            solver: Solver::new(link.callback(Message::Reply)),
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
        play.arrived(props);
        play
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.shell.visit != old.shell.visit {
            self.session.record_time();
            self.session = Session::arrive(props.shell.store.clone(), props.shared.as_ref());
            self.arrived(props);
        } else if props.shell.reloads != old.shell.reloads {
            let before = self.session.position.clone();
            self.session.refresh();
            if self.session.position != before {
                self.moved(&before, "In another tab:");
            }
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Input(input) => self.take(input),
            Message::Command(command) => self.obey(&ctx.props().shell, command),
            Message::Reply(reply) if self.is_thinking => self.receive(reply),
            // It was already queued when the position changed.
            Message::Reply(_) => return false,
            Message::Visibility => {
                self.session.record_time();
                self.session.refresh();
            }
        }
        let shell = &ctx.props().shell;
        let warning = shell.store.borrow_mut().warning();
        if let Some(warning) = warning {
            shell.send.emit(shell::Message::Notice(warning));
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let position = &self.session.position;
        let size = position.size();
        let aids = Aids {
            options: self.session.shelf().options(),
            shade_attacks: ctx.props().shell.settings.shade_attacks,
            hint: self.hint.as_ref(),
        };
        html! {
            <div class="stage play">
                <Grid
                    {size}
                    labels={squares(size).map(|one| speech::label(position, one)).collect::<Vec<_>>()}
                    takes_swipes={uses_crosses() || position.board().regions().is_some()}
                    is_solved={position.is_won()}
                    on_input={ctx.link().callback(Message::Input)}
                >
                    { picture::position(position, &aids) }
                </Grid>
                <div class="panel">{ self.game_card(ctx) }{ self.menu(ctx) }</div>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.status.rendered();
    }
}

impl Play {
    fn arrived(&mut self, props: &Props) {
        let is_resumed = (props.shared.as_ref()).is_some_and(|link| *link != self.session.position);
        self.opened(if is_resumed {
            "You have played this puzzle, and left it here."
        } else {
            ""
        });
        self.status.stay();
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Another game is on the board.
    fn opened(&mut self, news: &str) {
        self.forget_help();
        self.follow_board();
        self.status.say(format!("{news} {}", self.verdict()));
        self.status.reveal();
    }

    /// Chooses the open game's kind and size for the next.
    fn follow_board(&mut self) {
        let position = &self.session.position;
        self.next_kind = position.board().kind();
        self.choose_size(position.size());
    }

    fn choose_size(&mut self, size: usize) {
        let (least, most) = self.next_kind.sizes().into_inner();
        self.next_size = size.clamp(least, most);
    }

    /// How the game stands, and what a solved puzzle took.
    fn verdict(&self) -> String {
        let Session {
            position, score, ..
        } = &self.session;
        if self.has_result() {
            format!(
                "Solved {}!",
                speech::effort(*score, self.session.shelf().options().timer)
            )
        } else {
            speech::verdict(position)
        }
    }

    fn has_result(&self) -> bool {
        let Session {
            position, score, ..
        } = &self.session;
        score.ending == Some(Ending::Solved) && position.is_won() && !position.board().is_blank()
    }

    fn start(&mut self, position: Position, news: &str) {
        let left = &self.session.position;
        let is_unfinished = left.has_marks() && !left.is_won();
        self.session.start(position);
        self.opened(news);
        if is_unfinished {
            self.status.say(format!(
                "{news} {} Your last game is kept below.",
                self.verdict()
            ));
        }
    }

    fn obey(&mut self, shell: &Shell, command: Command) {
        self.drag = None;
        let (kind, size, seed) = (self.next_kind, self.next_size, browser::random_seed());
        let position = self.session.position.clone();
        let is_warned = std::mem::take(&mut self.is_warned);
        match command {
            Command::Undo => self.travel(Game::undo, "Undone.", "There is nothing to undo."),
            Command::Redo => self.travel(Game::redo, "Redone.", "There is nothing to redo."),
            Command::Reset => self.set(position.cleared(), "Reset."),
            Command::Hint => self.ask(Task::Hint {
                position: position.to_text(),
            }),
            Command::ApplyHint => {
                if let Some(hint) = &self.hint {
                    self.play(&hint.moves(&position), false);
                    panel::focus_hint_button();
                }
            }
            // Undo would bring back the board, but not the streak.
            Command::ShowSolution if self.session.counts_for_streak() && !is_warned => {
                self.forget_help();
                self.is_warned = true;
                self.status.say("A daily puzzle whose solution you see does not count for your streak. Press again to see it.");
                self.status.reveal();
            }
            Command::ShowSolution => self.ask(Task::Complete {
                position: position.to_text(),
                seed,
            }),
            Command::Stop => {
                self.stop_thinking();
                self.status.say("Stopped.");
            }
            Command::UseCrosses(uses) => moves::use_crosses(uses),
            Command::Options(options) => shell.store.borrow_mut().shelf.set_options(options),
            Command::Kind(kind) => {
                self.next_kind = kind;
                self.choose_size(size);
            }
            // An empty board is resized, as it is no puzzle that could be replaced. The page
            // stays where it is, for the next press of the same button.
            Command::Size(size) if kind == Kind::Classic && position.board().is_blank() => {
                self.start(Position::empty(size), "");
                self.status.stay();
            }
            Command::Size(size) => self.choose_size(size),
            Command::Empty => self.start(Position::empty(size), ""),
            Command::Puzzle(level) => self.ask(Task::Puzzle {
                kind,
                size,
                level,
                seed,
            }),
            Command::Another => {
                self.follow_board();
                let level = match position.origin() {
                    Origin::Puzzle(level) => level,
                    _ => Level::Medium,
                };
                self.obey(shell, Command::Puzzle(level));
            }
            Command::Daily(kind) => {
                let day = browser::today();
                let known = self
                    .session
                    .shelf()
                    .daily(kind, day)
                    .map(|(key, _)| key.into());
                match known {
                    Some(key) => self.obey(shell, Command::Resume(key)),
                    None => self.ask(Task::Daily { kind, day }),
                }
            }
            Command::Resume(key) => {
                self.session.open(key);
                self.opened(&format!("{}.", speech::title(&self.session.position)));
            }
            Command::ListAll => self.lists_all ^= true,
        }
    }
}

fn shortcut(event: &KeyboardEvent) -> Option<Command> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
    match event.key().as_str() {
        "h" | "H" if is_plain => Some(Command::Hint),
        "a" | "A" if is_plain => Some(Command::ApplyHint),
        _ => undo_shortcut(event, Command::Undo, Command::Redo),
    }
}
