//! Everything in the editor beside the board.

use nqueens_core::limits::MAX_STARS;
use yew::prelude::*;

use super::command::Command;
use super::easel::Easel;
use super::picture;
use crate::browser::Store;
use crate::components::controls::{button, choice, icon, key_help, on, text_button, thinking};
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

pub fn view(easel: &Easel, store: &Store, pasted: &NodeRef, send: &Callback<Command>) -> Html {
    let draft = &easel.draft();
    html! {
        <div class="panel">
            <section class="card">
                <div class="heading"><h2>{ "Editor" }</h2>{ tools(easel, draft, send) }</div>
                { brushes(easel.brush, draft, send) }
                { status(easel, send) }
                { links(easel, draft) }
            </section>
            { shape(draft, send) }
            { sources(store, pasted, send) }
            { key_help(&KEYS) }
        </div>
    }
}

fn tools(easel: &Easel, draft: &Draft, send: &Callback<Command>) -> Html {
    let history = easel.history.borrow();
    let blank = Draft::blank(draft.size(), draft.stars());
    html! {
        <div class="row">
            { button("undo", "Undo", history.can_undo(), on(send, Command::Undo)) }
            { button("redo", "Redo", history.can_redo(), on(send, Command::Redo)) }
            { button("reset", "Clear", !draft.is_blank(), on(send, Command::Set(blank, "Cleared."))) }
        </div>
    }
}

fn brushes(brush: Paint, draft: &Draft, send: &Callback<Command>) -> Html {
    let pick = |paint| on(send, Command::Brush(paint));
    let named = |paint, picture, name: &'static str| {
        choice(
            html! { <>{ icon(picture) }{ name }</> },
            brush == paint,
            pick(paint),
        )
    };
    let coloured = |(index, colour): (usize, String)| {
        html! {
            <button
                style={format!("background:{colour}")}
                aria-label={format!("Region {}", region(index))}
                aria-pressed={(brush == Paint::Region(index)).to_string()}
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

fn status(easel: &Easel, send: &Callback<Command>) -> Html {
    let (tone, picture) = match easel.verdict {
        Some(Verdict::Reasoned(_) | Verdict::Search) => ("good", "crown"),
        Some(Verdict::Several(_)) => ("advice", "warning"),
        Some(Verdict::None) => ("bad", "warning"),
        None => ("", "info"),
    };
    html! {
        <div class={format!("status {tone}")}>
            { icon(picture) }
            { easel.status.view() }
            if easel.advisor.is_busy() { { thinking(on(send, Command::Stop)) } }
        </div>
    }
}

/// A board can be played and shared as soon as it is one, whatever its answers.
fn links(easel: &Easel, draft: &Draft) -> Html {
    let origin = match easel.verdict {
        Some(Verdict::Reasoned(level)) => Origin::Puzzle(level),
        _ => Origin::Free,
    };
    let route = (draft.board()).map(|board| Route::Play(Some(Position::start(board, origin))));
    html! {
        <div class="row links">
            if let Ok(route) = route {
                <a class="button primary" href={route.to_hash()}>{ icon("play") }{ "Play it" }</a>
                // Keyed, so that the link to an earlier draft is not left in view.
                { for [html! { <Share key={draft.to_string()} {route} /> }] }
            } else {
                { button("play", "Play it", false, Callback::noop()) }
                { button("link", "Share", false, Callback::noop()) }
            }
        </div>
    }
}

fn sources(store: &Store, pasted: &NodeRef, send: &Callback<Command>) -> Html {
    let game = (store.shelf.game(store.own_key())).map(|game| Draft::of(game.position().board()));
    let read = send.clone();
    let oninput = move |event: InputEvent| {
        if event.input_type() == "insertFromPaste" {
            read.emit(Command::Read);
        }
    };
    html! {
        <section class="card">
            <h2><label for="pasted">{ "Paste a board" }</label></h2>
            <textarea
                id="pasted"
                ref={pasted}
                {oninput}
                rows="6"
                spellcheck="false"
                autocapitalize="off"
                placeholder="A grid of letters or queens, a list of squares, JSON, or a puzz.link address"
            />
            <div class="row">
                { text_button("Read it", on(send, Command::Read)) }
                if let Some(draft) = game {
                    { text_button("Copy my game’s board", on(send, Command::Set(draft, "Copied your game’s board."))) }
                }
            </div>
        </section>
    }
}

fn shape(draft: &Draft, send: &Callback<Command>) -> Html {
    let (size, stars) = (draft.size(), draft.stars());
    let game = |wanted: Option<usize>| {
        let name = match wanted {
            None => "Classic".into(),
            Some(1) => "Regions".into(),
            Some(stars) => format!("{stars} stars"),
        };
        let reshape = on(send, Command::Set(draft.reshaped(size, wanted), ""));
        choice(name.into(), wanted == stars, reshape)
    };
    let draft = draft.clone();
    let on_pick = send.reform(move |size| Command::Set(draft.reshaped(size, stars), ""));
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
