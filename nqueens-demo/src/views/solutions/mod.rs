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

use nqueens_core::{Solution, Square};
use yew::prelude::*;

use crate::browser;
use crate::components::controls::choice;
use crate::components::{Later, NumberField};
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
    Size(usize),
    Show(Show),
    /// Places or removes a queen on the heat map, or removes them all.
    Place(Option<Square>),
    /// Opens a solution, shows another in its place, or closes it.
    Open(Option<Solution>),
}

pub struct Solutions {
    /// The route, with the gallery's place kept up to date.
    browse: Browse,
    /// Where the view is going. The address gets there only after the click that ends a typed
    /// size, and that click must not take the size back.
    next: Browse,
    /// `None` for a board that is too large to count.
    counts: Option<Counts>,
    /// Closing may be a step back in the history, which must not be taken twice.
    is_closing: bool,
    /// Made once, since a new callback would redraw every tile.
    on_open: Callback<Solution>,
    on_scroll: Callback<u64>,
    on_place: Callback<Option<Square>>,
}

impl Component for Solutions {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        Self {
            browse: ctx.props().browse.clone(),
            next: ctx.props().browse.clone(),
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
            self.next = props.browse.clone();
        }
        if props.browse.board != old.browse.board {
            self.counts = start_counts(ctx);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let (board, show) = (self.next.board.clone(), self.next.show);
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
            Message::Size(size) => self.go(Board::empty(size), show),
            Message::Show(mode) if mode == show => {}
            Message::Show(Show::Unique) => self.go(Board::empty(board.size), Show::Unique),
            Message::Show(mode) => self.go(board, mode),
            Message::Place(None) => self.go(Board::empty(board.size), show),
            Message::Place(Some(square)) => {
                let has_room =
                    (square.row.max(square.col) + 1..=LARGEST_LISTED).contains(&board.size);
                if has_room && board.attackers(square).is_empty() {
                    self.go(board.toggled(square), show);
                }
            }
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
                    { self.summary(ctx) }
                    if let Some(counted) = counted.filter(|_| !matches!(board.size, 2 | 3)) {
                        <Later><HeatMap board={board.clone()} total={counted.all} on_change={&self.on_place} /></Later>
                    }
                </div>
                <Later>{ self.content(ctx, list.clone(), counted) }</Later>
                <Detail {list} solution={self.browse.open.clone()} route={Route::Solutions(self.browse.clone())} {on_open} />
            </div>
        }
    }
}

impl Solutions {
    fn go(&mut self, board: Board, show: Show) {
        self.next = Browse::start(board, show);
        browser::visit(&Route::Solutions(self.next.clone()));
    }

    fn summary(&self, ctx: &Context<Self>) -> Html {
        let (board, show) = (&self.browse.board, self.browse.show);
        let on_pick = ctx.link().callback(Message::Size);
        let mode = |mode| {
            let label = match mode {
                Show::All => "All",
                Show::Unique => "Unique",
                Show::Random => "Random",
            };
            let pick = ctx.link().callback(move |_| Message::Show(mode));
            choice(label.into(), mode == show, pick)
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

fn start_counts(ctx: &Context<Solutions>) -> Option<Counts> {
    let board = ctx.props().browse.board.clone();
    let send = ctx.link().callback(Message::Count);
    (board.size <= LARGEST_LISTED).then(|| Counts::start(board, send))
}
