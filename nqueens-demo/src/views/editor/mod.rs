//! The editor: paint or paste a board, and learn as you go whether it is a fair puzzle.

mod command;
mod easel;
mod panel;
mod picture;

use gloo_events::EventListener;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::{self, Advisor, Delivery};
use crate::components::Grid;
use crate::game::{Draft, History, Input, speech, squares};
use crate::notation::name;
use crate::shell::Shell;
use command::{Command, shortcut};
use easel::Easel;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub draft: Option<Draft>,
}

pub enum Message {
    Input(Input),
    Command(Command),
    Paused,
    Reply(Delivery),
}

pub struct Editor {
    easel: Easel,
    pasted: NodeRef,
    lists_all: bool,
    /// The draft as it was last drawn, to tell whether another tab has changed it.
    drawn: Draft,
    _shortcuts: EventListener,
}

impl Component for Editor {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        let command = link.callback(Message::Command);
        let advisor = Advisor::new(link.callback(Message::Reply));
        let mut editor = Self {
            easel: Easel::new(
                ctx.props().shell.store.clone(),
                advisor,
                link.callback(|()| Message::Paused),
            ),
            pasted: NodeRef::default(),
            lists_all: false,
            drawn: Draft::default(),
            _shortcuts: browser::on_shortcut(move |event, _| {
                shortcut(event).map(|one| command.emit(one)).is_some()
            }),
        };
        editor.arrive(ctx.props());
        editor
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().shell.visit != old.shell.visit {
            self.arrive(ctx.props());
        } else if self.easel.draft() != self.drawn {
            self.easel.judge("Changed in another tab.".into());
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Input(input) => self.easel.take(input),
            Message::Command(command) => self.obey(command),
            Message::Paused => self.easel.grade(),
            Message::Reply(reply) => self.easel.receive(reply),
        }
        ctx.props().shell.report_unsaved();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (store, draft) = (ctx.props().shell.store.borrow(), self.easel.draft());
        let size = draft.size();
        let label = |square| {
            let paint = speech::paint(draft.at(square));
            format!("{}, {paint}", name(square, size))
        };
        let send = ctx.link().callback(Message::Command);
        html! {
            <div class="stage editor">
                <Grid
                    {size}
                    labels={squares(size).map(label).collect::<Vec<_>>()}
                    takes_swipes=true
                    on_input={ctx.link().callback(Message::Input)}
                >
                    { picture::draft(&draft, self.easel.verdict.as_ref(), store.shelf.options()) }
                </Grid>
                { panel::view(&self.easel, &store, &self.pasted, self.lists_all, &send) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.drawn = self.easel.draft();
        self.easel.status.rendered();
    }
}

impl Editor {
    fn arrive(&mut self, props: &Props) {
        self.easel.open(props.draft.clone());
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn obey(&mut self, command: Command) {
        let (draft, easel) = (self.easel.draft(), &mut self.easel);
        match command {
            Command::Undo => easel.travel(History::undo, "Undone.", "There is nothing to undo."),
            Command::Redo => easel.travel(History::redo, "Redone.", "There is nothing to redo."),
            Command::Clear => {
                easel.set(Draft::blank(draft.size(), draft.stars()), "Cleared.".into())
            }
            Command::Size(size) => easel.reshape(Some(size), draft.stars()),
            Command::Stars(stars) => easel.reshape(None, stars),
            Command::Begin(draft, news) => easel.begin(draft, news.into()),
            Command::Resume(key) => {
                easel.resume(key, "Opened your draft.".into());
                browser::find(Grid::CURSOR).inspect(browser::focus);
            }
            Command::ListAll => self.lists_all ^= true,
            Command::Brush(brush) => easel.brush = brush,
            Command::NextBrush(by) => easel.move_brush(by),
            Command::Read => {
                let field = self.pasted.cast::<HtmlTextAreaElement>();
                easel.read(field.map(|field| field.value()).unwrap_or_default());
            }
            Command::Stop => easel.stop(),
        }
    }
}
