//! Everything in the editor beside the board.

use nqueens_core::limits::MAX_STARS;
use yew::prelude::*;

use super::command::Command;
use super::easel::Easel;
use crate::browser::Store;
use crate::components::controls::{button, choice, icon, key_help, on, text_button, thinking};
use crate::components::{NumberField, Share, recent_entry, regions, thumbnail};
use crate::game::{Draft, Kind, Origin, Paint, Position, Sketch, speech};
use crate::notation::{counted, region};
use crate::route::Route;
use crate::worker::Verdict;

/// The length of the list of drafts, until it is unfolded.
const RECENT_DRAFTS: usize = 4;

const KEYS: [(&str, &str); 6] = [
    ("←|↑|↓|→", "Move over the board"),
    ("Enter|Space", "Paint"),
    ("X", "Erase (or right-click)"),
    ("[|]", "Another brush"),
    ("Ctrl Z", "Undo"),
    ("Ctrl Y", "Redo"),
];

pub fn view(
    easel: &Easel,
    store: &Store,
    pasted: &NodeRef,
    lists_all: bool,
    send: &Callback<Command>,
) -> Html {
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
            { drafts(easel, store, lists_all, send) }
            { key_help(&KEYS) }
        </div>
    }
}

fn tools(easel: &Easel, draft: &Draft, send: &Callback<Command>) -> Html {
    html! {
        <div class="row">
            { button("undo", "Undo", easel.sketch(|it| it.history.can_undo()), on(send, Command::Undo)) }
            { button("redo", "Redo", easel.sketch(|it| it.history.can_redo()), on(send, Command::Redo)) }
            { button("reset", "Clear", !draft.is_blank(), on(send, Command::Clear)) }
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
                { for regions::brush_colours(draft.size()).into_iter().enumerate().map(coloured) }
                <button class="hole" aria-pressed={(brush == Paint::Blocked).to_string()} onclick={pick(Paint::Blocked)}>
                    { "Hole" }
                </button>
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
        _ if easel.has_refused => ("bad", "warning"),
        Some(Verdict::Reasoned(..) | Verdict::Search) => ("good", "crown"),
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

/// A board can be played as soon as it is one, whatever its answers. Until then, Share gives the draft.
fn links(easel: &Easel, draft: &Draft) -> Html {
    let origin = match easel.verdict {
        Some(Verdict::Reasoned(level, _)) => Origin::Puzzle(level),
        _ => Origin::Free,
    };
    let game = Position::painted(draft, origin).map(|start| Route::Play(Some(start)));
    html! {
        <div class="row links">
            if let Ok(game) = &game {
                <a class="button primary" href={game.to_hash()}>{ icon("play") }{ "Play it" }</a>
            } else {
                { button("play", "Play it", false, Callback::noop()) }
            }
            <Share route={game.unwrap_or_else(|_| Route::Edit(Some(draft.clone())))} />
        </div>
    }
}

fn drafts(easel: &Easel, store: &Store, lists_all: bool, send: &Callback<Command>) -> Html {
    let (drafts, open) = (&store.shelf.drafts, easel.draft());
    let is_other = |&(key, sketch): &(&str, &Sketch)| key != easel.key() && !sketch.is_unused();
    let others: Vec<_> = drafts.all().filter(is_other).collect();
    let entry = |&(key, sketch): &(&str, &Sketch)| {
        let draft = sketch.draft();
        let state = if draft.board().is_ok() {
            ""
        } else {
            "Unfinished"
        };
        let words = ["Draft".into(), speech::draft_shape(draft), state.into()];
        recent_entry(
            key,
            thumbnail::of_draft(draft),
            words,
            on(send, Command::Resume(key.into())),
        )
    };
    let listed = others
        .iter()
        .take(if lists_all { usize::MAX } else { RECENT_DRAFTS });
    let begin = Command::Begin(Draft::blank(open.size(), open.stars()), "");
    let unreadable = drafts.unreadable().len() as u64;
    html! {
        <section class="card recent">
            <div class="heading"><h2>{ "Your drafts" }</h2>{ button("plus", "New draft", true, on(send, begin)) }</div>
            if !others.is_empty() { <ul>{ for listed.map(entry) }</ul> }
            if others.len() > RECENT_DRAFTS {
                { text_button(if lists_all { "Show fewer" } else { "Show all" }, on(send, Command::ListAll)) }
            }
            if unreadable > 0 {
                <p class="aside">{ format!("{} could not be read. Nothing was removed.", counted(unreadable, "draft")) }</p>
            }
        </section>
    }
}

fn sources(store: &Store, pasted: &NodeRef, send: &Callback<Command>) -> Html {
    let game = store.in_play().map(|position| Draft::clone(position.map()));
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
                placeholder="A grid of letters or queens, a list of squares, JSON, a puzz.link address, or a link to this site"
            />
            <div class="row">
                { text_button("Read it", on(send, Command::Read)) }
                if let Some(draft) = game {
                    { text_button("Copy my game’s board", on(send, Command::Begin(draft, "Copied your game’s board."))) }
                }
            </div>
        </section>
    }
}

fn shape(draft: &Draft, send: &Callback<Command>) -> Html {
    let (size, stars) = (draft.size(), draft.stars());
    let chosen = Kind::with_stars(stars);
    let game = |kind: Kind| {
        choice(
            kind.name().into(),
            kind == chosen,
            on(send, Command::Stars(kind.stars())),
        )
    };
    let (on_pick, on_stars) = (
        send.reform(Command::Size),
        send.reform(|stars| Command::Stars(Some(stars))),
    );
    html! {
        <section class="card">
            <div class="heading">
                <h2>{ "Board" }</h2>
                <NumberField label="Size" noun="size" range={Draft::sizes(stars)} value={size} {on_pick} />
            </div>
            <div class="choices" role="group" aria-label="Game">{ for Kind::ALL.map(game) }</div>
            if chosen == Kind::TwoStars {
                <NumberField label="Stars" noun="stars" range={2..=MAX_STARS} value={stars} on_pick={on_stars} />
            }
        </section>
    }
}
