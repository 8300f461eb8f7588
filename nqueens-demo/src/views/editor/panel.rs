//! Everything in the editor beside the board.

use nqueens_core::regions::MAX_STARS;
use yew::prelude::*;

use super::{Command, Editor, Message, picture};
use crate::components::controls::{button, choice, icon, key_help, text_button, thinking};
use crate::components::{NumberField, Share};
use crate::game::{Draft, Origin, Paint, Position};
use crate::notation::region;
use crate::route::Route;
use crate::worker::Verdict;

const KEYS: [(&str, &str); 6] = [
    ("←|↑|↓|→", "Move over the board"),
    ("Enter|Space", "Paint"),
    ("X", "Erase (or right-click)"),
    ("[|]", "Another brush"),
    ("Ctrl Z", "Undo"),
    ("Ctrl Y", "Redo"),
];

pub fn describe(verdict: &Verdict) -> String {
    match verdict {
        Verdict::None => "No answer.".into(),
        Verdict::One(Some(level)) => format!("One answer. Grade: {}.", level.key()),
        Verdict::One(None) => {
            "One answer, but it takes a search: reasoning does not reach it.".into()
        }
        Verdict::Several(_) => "Several answers. The pale queens could move to the rings.".into(),
    }
}

fn on(ctx: &Context<Editor>, command: Command) -> Callback<MouseEvent> {
    (ctx.link()).callback(move |_| Message::Command(command.clone()))
}

impl Editor {
    pub(super) fn panel(&self, ctx: &Context<Self>, draft: &Draft) -> Html {
        html! {
            <div class="panel">
                <section class="card">
                    <div class="heading"><h2>{ "Editor" }</h2>{ self.tools(ctx, draft) }</div>
                    { self.brushes(ctx, draft) }
                    { self.status(ctx) }
                    { self.links(draft) }
                </section>
                { shape(ctx, draft) }
                { self.sources(ctx) }
                { key_help(&KEYS) }
            </div>
        }
    }

    fn tools(&self, ctx: &Context<Self>, draft: &Draft) -> Html {
        let history = self.history.borrow();
        let blank = Draft::blank(draft.size(), draft.stars());
        html! {
            <div class="row">
                { button("undo", "Undo", history.can_undo(), on(ctx, Command::Undo)) }
                { button("redo", "Redo", history.can_redo(), on(ctx, Command::Redo)) }
                { button("reset", "Clear", blank != *draft, on(ctx, Command::Set(blank.clone(), "Cleared."))) }
            </div>
        }
    }

    fn brushes(&self, ctx: &Context<Self>, draft: &Draft) -> Html {
        let pick = |paint| on(ctx, Command::Brush(paint));
        let named = |paint, picture, name: &'static str| {
            choice(
                html! { <>{ icon(picture) }{ name }</> },
                self.brush == paint,
                pick(paint),
            )
        };
        let coloured = |(index, colour): (usize, String)| {
            html! {
                <button
                    style={format!("background:{colour}")}
                    aria-label={format!("Region {}", region(index))}
                    aria-pressed={(self.brush == Paint::Region(index)).to_string()}
                    onclick={pick(Paint::Region(index))}
                >
                    { region(index) }
                </button>
            }
        };
        html! {
            if draft.stars().is_some() {
                <div class="palette" role="group" aria-label="Brush">
                    { for picture::palette(draft.size()).into_iter().enumerate().map(coloured) }
                </div>
            } else {
                <div class="choices" role="group" aria-label="Brush">
                    { named(Paint::Given, "crown", "Given queen") }
                    { named(Paint::Blocked, "close", "Blocked square") }
                </div>
            }
        }
    }

    fn status(&self, ctx: &Context<Self>) -> Html {
        let (tone, picture) = match self.verdict {
            Some(Verdict::One(_)) => ("good", "crown"),
            Some(Verdict::Several(_)) => ("advice", "warning"),
            Some(Verdict::None) => ("bad", "warning"),
            None => ("", "info"),
        };
        html! {
            <div class={format!("status {tone}")}>
                { icon(picture) }
                { self.status.view() }
                if self.is_awaited { { thinking(on(ctx, Command::Stop)) } }
            </div>
        }
    }

    /// A board can be played and shared as soon as it is one, whatever its answers.
    fn links(&self, draft: &Draft) -> Html {
        let origin = match self.verdict {
            Some(Verdict::One(Some(level))) => Origin::Puzzle(level),
            _ => Origin::Free,
        };
        let route = (draft.board()).map(|board| Route::Play(Some(Position::start(board, origin))));
        html! {
            <div class="row links">
                if let Ok(route) = route {
                    <a class="button primary" href={route.to_hash()}>{ icon("play") }{ "Play it" }</a>
                    // Keyed, so that the link to an earlier draft is not left in view.
                    { for [html! { <Share key={draft.to_text()} {route} /> }] }
                } else {
                    { button("play", "Play it", false, Callback::noop()) }
                    { button("link", "Share", false, Callback::noop()) }
                }
            </div>
        }
    }

    fn sources(&self, ctx: &Context<Self>) -> Html {
        let store = ctx.props().shell.store.borrow();
        let game =
            (store.shelf.game(store.own_key())).map(|game| Draft::of(game.position().board()));
        let oninput = ctx.link().batch_callback(|event: InputEvent| {
            let is_paste = event.input_type() == "insertFromPaste";
            is_paste.then_some(Message::Command(Command::Read))
        });
        html! {
            <section class="card">
                <h2><label for="pasted">{ "Paste a board" }</label></h2>
                <textarea
                    id="pasted"
                    ref={&self.pasted}
                    {oninput}
                    rows="4"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder="A grid of letters or queens, a list of squares, JSON, or a puzz.link address"
                />
                <div class="row">
                    { text_button("Read it", on(ctx, Command::Read)) }
                    if let Some(draft) = game {
                        { text_button("Copy my game’s board", on(ctx, Command::Set(draft, "Copied your game’s board."))) }
                    }
                </div>
            </section>
        }
    }
}

fn shape(ctx: &Context<Editor>, draft: &Draft) -> Html {
    let (size, stars) = (draft.size(), draft.stars());
    let game = |wanted: Option<usize>| {
        let name = match wanted {
            None => "Classic".into(),
            Some(1) => "Regions".into(),
            Some(stars) => format!("{stars} stars"),
        };
        let reshape = on(ctx, Command::Set(draft.reshaped(size, wanted), ""));
        choice(name.into(), wanted == stars, reshape)
    };
    let draft = draft.clone();
    let on_pick = (ctx.link())
        .callback(move |size| Message::Command(Command::Set(draft.reshaped(size, stars), "")));
    html! {
        <section class="card">
            <div class="heading">
                <h2>{ "Board" }</h2>
                <NumberField label="Size" noun="size" range={Draft::sizes(stars)} value={size} {on_pick} />
            </div>
            <div class="choices" role="group" aria-label="Game">
                { game(None) }{ for (1..=MAX_STARS).map(Some).map(game) }
            </div>
        </section>
    }
}
