//! The Play view: it turns input into moves, saves them, and asks the worker for help.

mod grid;
mod panel;

use gloo_events::EventListener;
use nqueens_core::Square;
use yew::prelude::*;

use crate::app::{self, Shell};
use crate::browser::{self, Solver};
use crate::game::{Game, Level, Move, Position, speech};
use crate::route::Route;
use crate::worker::{Advice, Reply, Request};
use grid::{Grid, Input};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub shared: Option<Position>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Undo,
    Redo,
    Reset,
    Hint,
    ShowSolution,
    Stop,
    Empty(usize),
    Puzzle(Level),
    Daily,
    UseCrosses(bool),
}

pub enum Message {
    Input(Input),
    Command(Command),
    Reply(Reply),
}

pub struct Play {
    /// The saved game with a shared position played on top. It replaces the saved game only
    /// once the player does something with it.
    visiting: Option<Game>,
    position: Position,
    status: String,
    advice: Option<Advice>,
    uses_crosses: bool,
    is_thinking: bool,
    solver: Solver,
    _shortcuts: EventListener,
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let command = ctx.link().callback(Message::Command);
        let mut play = Self {
            visiting: None,
            position: Position::default(),
            status: String::new(),
            advice: None,
            uses_crosses: false,
            is_thinking: false,
            solver: Solver::new(ctx.link().callback(Message::Reply)),
            _shortcuts: browser::on_shortcut(move |event, _| {
                shortcut(event).map(|one| command.emit(one)).is_some()
            }),
        };
        play.open(ctx.props(), ctx.props().shared.as_ref());
        play
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.shell.visit != old.shell.visit {
            self.open(props, props.shared.as_ref());
        } else if props.shell.reloads != old.shell.reloads {
            let shared = props.shared.as_ref().filter(|_| self.visiting.is_some());
            self.open(props, shared);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let shell = &ctx.props().shell;
        match message {
            Message::Input(Input::Press(square)) if !self.uses_crosses => {
                self.mark(shell, Move::Queen, square);
            }
            Message::Input(Input::Press(square) | Input::Cross(square)) => {
                self.mark(shell, Move::Cross, square);
            }
            Message::Input(Input::Hint) => self.obey(shell, Command::Hint),
            Message::Command(command) => self.obey(shell, command),
            Message::Reply(reply) if self.is_thinking => self.receive(shell, reply),
            // It was already queued when the position changed.
            Message::Reply(_) => return false,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        html! {
            <div class="stage play">
                <Grid
                    position={self.position.clone()}
                    advice={self.advice.clone()}
                    shade_attacks={ctx.props().shell.settings.shade_attacks}
                    on_input={ctx.link().callback(Message::Input)}
                />
                { self.panel(ctx) }
            </div>
        }
    }
}

impl Play {
    fn open(&mut self, props: &Props, shared: Option<&Position>) {
        let saved = &props.shell.store.borrow().game;
        self.visiting = shared.and_then(|position| {
            let mut game = saved.clone();
            game.play(&Move::Set(position.clone())).ok().map(|()| game)
        });
        let position = shared.unwrap_or(saved.position());
        self.show(position.clone());
        if self.visiting.is_some() && saved.can_undo() {
            self.status += " Undo returns to the game you had.";
        }
    }

    /// Whatever the worker is doing is about the position that is being left.
    fn show(&mut self, position: Position) {
        self.stop_thinking();
        self.advice = None;
        self.status = speech::verdict(&position);
        self.position = position;
    }

    fn stop_thinking(&mut self) {
        if std::mem::take(&mut self.is_thinking) {
            self.solver.stop();
        }
    }

    /// Lets `edit` change the game. If it succeeds, the game is saved and shown.
    fn edit<E>(
        &mut self,
        shell: &Shell,
        edit: impl FnOnce(&mut Game) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut store = shell.store.borrow_mut();
        edit(self.visiting.as_mut().unwrap_or(&mut store.game))?;
        if let Some(game) = self.visiting.take() {
            store.game = game;
        }
        if let Err(notice) = store.save() {
            shell.send.emit(app::Message::Notice(notice));
        }
        // A reload must now find the saved game, and not the link that it began from.
        if browser::hash().contains('?') {
            browser::keep(Route::Play(None));
        }
        self.show(store.game.position().clone());
        Ok(())
    }

    fn mark(&mut self, shell: &Shell, mark: fn(Square) -> Move, square: Square) {
        let before = self.position.clone();
        self.status = match self.edit(shell, |game| game.play(&mark(square))) {
            Ok(()) => speech::after_move(&before, &self.position, square),
            Err(refusal) => speech::refusal(&before, refusal),
        };
    }

    fn set(&mut self, shell: &Shell, position: Position, news: &str) {
        // The only refusal is of the position that is already there.
        let step = Move::Set(position.clone());
        self.edit(shell, |game| game.play(&step)).ok();
        self.show(position);
        self.status = format!("{news} {}", self.status).trim().to_owned();
    }

    fn travel(&mut self, shell: &Shell, go: fn(&mut Game) -> bool, news: &str) {
        let went = self.edit(shell, |game| go(game).then_some(()).ok_or(()));
        if went.is_ok() {
            self.status = format!("{news} {}", self.status);
        }
    }

    fn obey(&mut self, shell: &Shell, command: Command) {
        let (size, position) = (self.position.size(), self.position.to_text());
        let seed = browser::random_seed();
        match command {
            Command::Undo => self.travel(shell, Game::undo, "Undone."),
            Command::Redo => self.travel(shell, Game::redo, "Redone."),
            Command::Reset => self.set(shell, self.position.cleared(), "Reset."),
            Command::Empty(size) => self.set(shell, Position::empty(size), ""),
            Command::Hint => self.ask(&Request::Hint { position }),
            Command::ShowSolution => self.ask(&Request::Complete { position, seed }),
            Command::Puzzle(level) => self.ask(&Request::Puzzle { size, level, seed }),
            Command::Daily => self.ask(&Request::Daily(browser::today())),
            Command::Stop => {
                self.stop_thinking();
                self.status = "Stopped.".into();
            }
            Command::UseCrosses(uses_crosses) => self.uses_crosses = uses_crosses,
        }
    }

    fn ask(&mut self, request: &Request) {
        self.stop_thinking();
        self.is_thinking = true;
        self.solver.send(request);
    }

    fn receive(&mut self, shell: &Shell, reply: Reply) {
        self.is_thinking = false;
        match reply {
            Reply::Position { text, news } => match Position::from_text(&text) {
                Ok(position) => self.set(shell, position, &news),
                Err(_) => self.receive(shell, Reply::out_of_date()),
            },
            Reply::Advice(advice) => {
                self.status = advice.text.clone();
                self.advice = Some(advice);
            }
            Reply::Failed(message) => {
                self.solver.stop();
                self.status = message;
            }
            _ => {}
        }
    }
}

fn shortcut(event: &KeyboardEvent) -> Option<Command> {
    match event.key().as_str() {
        _ if !event.ctrl_key() && !event.meta_key() => None,
        "z" | "Z" if event.shift_key() => Some(Command::Redo),
        "z" | "Z" => Some(Command::Undo),
        "y" | "Y" => Some(Command::Redo),
        _ => None,
    }
}
