//! The Solutions view. What it shows is all in its route, so back and forward just work.

mod canvas;
mod counts;
mod crew;
mod detail;
mod gallery;
mod heat;
mod job;
mod random;
mod tile;
mod wording;

use nqueens_core::Solution;
use yew::prelude::*;

use crate::browser;
use crate::components::NumberField;
use crate::components::controls::choice;
use crate::route::{BROWSE_SIZES, Browse, Route, Show};
use crate::shell::Shell;
use crate::worker::browse::{Board, LARGEST_LISTED, List};
use counts::{Counted, Counts};
use detail::Detail;
use gallery::Gallery;
use heat::HeatMap;
use random::RandomBoard;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub browse: Browse,
}

pub enum Message {
    Count(crew::Message),
    Scrolled(u64),
    Place(Board),
    /// Opens a solution, shows another in its place, or closes it.
    Open(Option<Solution>),
}

pub struct Solutions {
    /// The route, with the gallery's place kept up to date.
    browse: Browse,
    /// `None` for a board that is too large to count.
    counts: Option<Counts>,
    /// Closing may be a step back in the history, which must not be taken twice.
    is_closing: bool,
    /// Made once, since a new callback would redraw every tile.
    on_open: Callback<Solution>,
    on_scroll: Callback<u64>,
    on_place: Callback<Board>,
}

impl Component for Solutions {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        Self {
            browse: ctx.props().browse.clone(),
            counts: start_counts(ctx),
            is_closing: false,
            on_open: link.callback(|solution| Message::Open(Some(solution))),
            on_scroll: link.callback(Message::Scrolled),
            on_place: link.callback(Message::Place),
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.shell.visit != old.shell.visit {
            (self.browse, self.is_closing) = (props.browse.clone(), false);
        }
        if props.browse.board != old.browse.board {
            self.counts = start_counts(ctx);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Count(message) => {
                if let Some(counts) = &mut self.counts {
                    counts.update(message);
                }
                return true;
            }
            Message::Scrolled(at) => {
                self.browse.at = at;
                browser::keep(Route::Solutions(self.browse.clone()));
            }
            Message::Place(board) => go(board, self.browse.show),
            Message::Open(_) if self.is_closing => {}
            Message::Open(open) => {
                let navigate = match (&self.browse.open, &open) {
                    (None, None) => return false,
                    (None, Some(_)) => browser::open_dialog,
                    (Some(_), Some(_)) => browser::replace,
                    (Some(_), None) => browser::close_dialog,
                };
                self.is_closing = open.is_none();
                let browse = self.browse.clone();
                navigate(&Route::Solutions(Browse { open, ..browse }));
            }
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Browse { board, show, .. } = &self.browse;
        let list = List {
            board: board.clone(),
            is_unique: *show == Show::Unique,
        };
        let counted = self.counts.as_ref().map(|counts| &counts.counted);
        let on_open = ctx.link().callback(Message::Open);
        html! {
            <div class="solutions">
                <div class="panel">
                    { self.summary() }
                    if let Some(counted) = counted.filter(|_| !matches!(board.size, 2 | 3)) {
                        <HeatMap board={board.clone()} total={counted.all} on_change={&self.on_place} />
                    }
                </div>
                <>{ self.content(ctx, list.clone(), counted) }</>
                <Detail {list} solution={self.browse.open.clone()} {on_open} />
            </div>
        }
    }
}

impl Solutions {
    fn summary(&self) -> Html {
        let (board, show) = (&self.browse.board, self.browse.show);
        let on_pick = move |size| go(Board::empty(size), show);
        let mode = |mode| {
            let (label, board) = match mode {
                Show::All => ("All", board.clone()),
                Show::Unique => ("Unique", Board::empty(board.size)),
                Show::Random => ("Random", board.clone()),
            };
            let pick = move |_| {
                if mode != show {
                    go(board.clone(), mode);
                }
            };
            choice(label.into(), mode == show, pick.into())
        };
        html! {
            <section class="card summary">
                <h2>{ "Solutions" }</h2>
                <NumberField label="Size" noun="size" range={BROWSE_SIZES} value={board.size} {on_pick} />
                if let Some(counts) = &self.counts {
                    { counts.view() }
                    <div class="choices" role="group" aria-label="Which solutions to show">
                        { for Show::ALL.map(mode) }
                    </div>
                }
                if let Some(note) = wording::note(board.size, show) {
                    <p class="aside">{ note }</p>
                }
            </section>
        }
    }

    fn content(&self, ctx: &Context<Self>, list: List, counted: Option<&Counted>) -> Html {
        let (shell, on_open) = (&ctx.props().shell, &self.on_open);
        let Browse {
            board, show, at, ..
        } = self.browse.clone();
        let total = counted.and_then(|one| if list.is_unique { one.unique } else { one.all });
        // A new key makes a new component, and the old one's worker ends with it.
        let key = Browse::start(board.clone(), show).to_query();
        if let Some(explanation) = wording::why_none(&board, total) {
            explanation
        } else if show == Show::Random || counted.is_none() {
            html! { <RandomBoard {key} {board} theme={shell.settings.theme} {on_open} /> }
        } else {
            let (visit, on_scroll) = (shell.visit, &self.on_scroll);
            html! { <Gallery {key} {list} {total} {at} {visit} {on_scroll} {on_open} /> }
        }
    }
}

fn go(board: Board, show: Show) {
    browser::visit(&Route::Solutions(Browse::start(board, show)));
}

fn start_counts(ctx: &Context<Solutions>) -> Option<Counts> {
    let board = ctx.props().browse.board.clone();
    let send = ctx.link().callback(Message::Count);
    (board.size <= LARGEST_LISTED).then(|| Counts::start(board, send))
}
