//! The editor: paint or paste a board, and learn as you go whether it is a fair puzzle.

mod panel;
mod picture;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use nqueens_core::Square;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::{self, Solver};
use crate::components::controls::undo_shortcut;
use crate::components::{Grid, Status};
use crate::game::{Draft, History, Input, Paint, speech, squares};
use crate::notation::name;
use crate::route::Route;
use crate::shell::Shell;
use crate::worker::{Answer, Reply, Request, Task, Verdict};

/// Grading waits for a pause this long, since a busy worker has to be ended and loaded again.
const PAUSE_MS: u32 = 150;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub draft: Option<Draft>,
}

#[derive(Clone)]
pub enum Command {
    Undo,
    Redo,
    /// Replaces the draft, with words to say so.
    Set(Draft, &'static str),
    Brush(Paint),
    /// Moves along the palette.
    NextBrush(isize),
    Read,
    Stop,
}

pub enum Message {
    Input(Input),
    Command(Command),
    Paused,
    Reply(Reply),
}

/// A drag, which is one change however far it goes.
struct Stroke {
    paint: Paint,
    has_changed: bool,
}

pub struct Editor {
    /// It is kept while another view is open.
    history: Rc<RefCell<History<Draft>>>,
    brush: Paint,
    stroke: Option<Stroke>,
    /// What the last change was, to go before the verdict on it.
    news: String,
    verdict: Option<Verdict>,
    status: Status,
    pasted: NodeRef,
    pause: Option<Timeout>,
    /// Whether the worker has a task, and whether its answer is still of use.
    is_busy: bool,
    is_awaited: bool,
    solver: Solver,
    _shortcuts: EventListener,
}

impl Component for Editor {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let command = ctx.link().callback(Message::Command);
        let mut editor = Self {
            history: browser::kept(),
            brush: Paint::Region(0),
            stroke: None,
            news: String::new(),
            verdict: None,
            status: Status::default(),
            pasted: NodeRef::default(),
            pause: None,
            is_busy: false,
            is_awaited: false,
            solver: Solver::new(ctx.link().callback(Message::Reply)),
            _shortcuts: browser::on_shortcut(move |event, _| {
                shortcut(event).map(|one| command.emit(one)).is_some()
            }),
        };
        if editor.history.borrow().states().len() == 1 {
            let saved = browser::load_draft().unwrap_or_default();
            editor.history.replace(History::new(saved));
        }
        editor.arrive(ctx);
        editor
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().shell.visit != old.shell.visit {
            self.arrive(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Input(input) => self.take(ctx, input),
            Message::Command(command) => self.obey(ctx, command),
            Message::Paused => self.ask(Task::Grade {
                draft: self.draft().to_text(),
            }),
            Message::Reply(reply) => self.receive(ctx, reply),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let draft = self.draft();
        let size = draft.size();
        let label = |square| {
            format!(
                "{}, {}",
                name(square, size),
                speech::paint(draft.at(square))
            )
        };
        html! {
            <div class="stage editor">
                <Grid
                    {size}
                    labels={squares(size).map(label).collect::<Vec<_>>()}
                    takes_swipes=true
                    on_input={ctx.link().callback(Message::Input)}
                >
                    { picture::draft(&draft, self.verdict.as_ref(), ctx.props().shell.store.borrow().shelf.options()) }
                </Grid>
                { self.panel(ctx, &draft) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.status.rendered();
    }
}

impl Editor {
    fn draft(&self) -> Draft {
        self.history.borrow().now().clone()
    }

    fn arrive(&mut self, ctx: &Context<Self>) {
        self.set(
            ctx,
            ctx.props().draft.clone().unwrap_or_else(|| self.draft()),
            String::new(),
        );
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Tells whether the draft is another than before.
    fn set(&mut self, ctx: &Context<Self>, draft: Draft, news: String) -> bool {
        let is_new = draft != self.draft();
        if is_new {
            self.history.borrow_mut().push(draft);
        }
        self.judge(ctx, news);
        is_new
    }

    /// Says what keeps the draft from being a board or, after a pause, has it graded.
    fn judge(&mut self, ctx: &Context<Self>, news: String) {
        let draft = self.draft();
        if self.brush != Paint::Nothing && !draft.palette().contains(&self.brush) {
            self.brush = draft.palette()[0];
        }
        (self.verdict, self.is_awaited, self.pause) = (None, false, None);
        match draft.board() {
            Ok(_) => {
                let link = ctx.link().clone();
                self.pause = Some(Timeout::new(PAUSE_MS, move || {
                    link.send_message(Message::Paused)
                }));
                self.status.say(&news);
            }
            Err(problem) => self
                .status
                .say(format!("{news} Not a puzzle yet: {problem}.")),
        }
        self.news = news;
        browser::save_draft(&draft);
        browser::keep(Route::Edit(Some(draft)));
    }

    fn paint(
        &mut self,
        ctx: &Context<Self>,
        squares: &[Square],
        paint: Paint,
        amends: bool,
    ) -> bool {
        let mut draft = self.draft();
        squares.iter().for_each(|&square| draft.set(square, paint));
        if amends {
            self.history.borrow_mut().undo();
        }
        let news = speech::repainting(&self.draft(), &draft);
        self.set(ctx, draft, news)
    }

    /// A clue is taken away by the brush that put it there.
    fn paint_for(&self, square: Square) -> Paint {
        match self.brush {
            Paint::Given | Paint::Blocked if self.draft().at(square) == self.brush => {
                Paint::Nothing
            }
            brush => brush,
        }
    }

    fn take(&mut self, ctx: &Context<Self>, input: Input) {
        let stroke = self.stroke.take();
        match input {
            Input::Press(square) => _ = self.paint(ctx, &[square], self.paint_for(square), false),
            Input::Cross(square) => _ = self.paint(ctx, &[square], Paint::Nothing, false),
            Input::DragFrom(square) => {
                self.stroke = Some(Stroke {
                    paint: self.paint_for(square),
                    has_changed: false,
                });
            }
            Input::DragOver(squares) => {
                self.stroke = stroke.map(|Stroke { paint, has_changed }| Stroke {
                    paint,
                    has_changed: self.paint(ctx, &squares, paint, has_changed),
                });
            }
        }
    }

    fn travel(
        &mut self,
        ctx: &Context<Self>,
        go: fn(&mut History<Draft>) -> bool,
        news: &str,
        verb: &str,
    ) {
        let before = self.draft();
        let went = go(&mut self.history.borrow_mut());
        match went {
            true => self.judge(
                ctx,
                format!("{news} {}", speech::repainting(&before, &self.draft())),
            ),
            false => self.status.say(format!("There is nothing to {verb}.")),
        }
    }

    fn obey(&mut self, ctx: &Context<Self>, command: Command) {
        self.stroke = None;
        match command {
            Command::Undo => self.travel(ctx, History::undo, "Undone.", "undo"),
            Command::Redo => self.travel(ctx, History::redo, "Redone.", "redo"),
            Command::Set(draft, news) => _ = self.set(ctx, draft, news.into()),
            Command::Brush(brush) => self.brush = brush,
            Command::NextBrush(by) => {
                let palette = self.draft().palette();
                let at = palette
                    .iter()
                    .position(|&one| one == self.brush)
                    .unwrap_or(0);
                self.brush = palette[(at + palette.len()).wrapping_add_signed(by) % palette.len()];
                self.status
                    .say(format!("Brush: {}.", speech::paint(self.brush)));
            }
            Command::Read => {
                let field = self.pasted.cast::<HtmlTextAreaElement>();
                self.ask(Task::Read {
                    text: field.map(|field| field.value()).unwrap_or_default(),
                    stars: self.draft().stars().unwrap_or(1),
                });
            }
            Command::Stop => {
                self.stop();
                self.status
                    .say("Stopped, so the number of answers is unknown.");
            }
        }
    }

    fn stop(&mut self) {
        self.is_awaited = false;
        if std::mem::take(&mut self.is_busy) {
            self.solver.stop();
        }
    }

    fn ask(&mut self, task: Task) {
        self.stop();
        (self.is_busy, self.is_awaited, self.pause) = (true, true, None);
        self.solver.send(&Request::Play(task));
    }

    fn receive(&mut self, ctx: &Context<Self>, reply: Reply) {
        self.is_busy = false;
        if matches!(reply, Reply::Failed(_)) {
            self.solver.stop();
        }
        match reply {
            _ if !std::mem::take(&mut self.is_awaited) => {}
            Reply::Play(Answer::Grade(verdict)) => {
                self.status
                    .say(format!("{} {}", self.news, panel::describe(&verdict)));
                self.verdict = Some(verdict);
            }
            Reply::Play(Answer::Draft { draft, news }) => {
                match Draft::from_text(&draft) {
                    Ok(draft) => _ = self.set(ctx, draft, news),
                    Err(problem) => self.status.say(format!("That did not work: {problem}.")),
                }
                self.status.reveal();
            }
            Reply::Play(Answer::Refusal(message)) | Reply::Failed(message) => {
                self.status.say(message);
                self.status.reveal();
            }
            _ => {}
        }
    }
}

fn shortcut(event: &KeyboardEvent) -> Option<Command> {
    match event.key().as_str() {
        "[" if !event.meta_key() => Some(Command::NextBrush(-1)),
        "]" if !event.meta_key() => Some(Command::NextBrush(1)),
        _ => undo_shortcut(event, Command::Undo, Command::Redo),
    }
}
