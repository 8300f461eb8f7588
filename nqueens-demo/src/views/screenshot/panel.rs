//! Everything beside the picture and its board.

use nqueens_core::regions::RegionPuzzle;
use yew::prelude::*;

use super::{Command, Screenshot, picture};
use crate::components::NumberField;
use crate::components::controls::{button, choice, icon, on, thinking};
use crate::game::{Cell, Fix, Repair};
use crate::notation::region;
use crate::route::Route;

pub fn view(view: &Screenshot, repairs: &[Repair], send: &Callback<Command>) -> Html {
    let game = repairs.last().and_then(|repair| repair.position().ok());
    html! {
        <div class="panel">
            <section class="card">
                if let Some(game) = game {
                    <a class="button primary" href={Route::Play(Some(game)).to_hash()}>
                        { icon("play") }{ "Go on in Play" }
                    </a>
                }
                <div class={format!("status {}", view.tone)}>
                    { icon(if view.tone.is_empty() { "info" } else { "warning" }) }
                    { view.status.view() }
                    if view.advisor.is_busy() { { thinking(on(send, Command::Stop)) } }
                </div>
            </section>
            if let Some(repair) = repairs.last() {
                { fixes(view.fix, repair, repairs.len() > 1, send) }
            }
            <section class="card">
                <h2>{ if repairs.is_empty() { "Read a screenshot" } else { "Read another" } }</h2>
                <div class="row">
                    <label class="button">
                        { icon("upload") }{ "Choose a picture" }
                        <input class="hidden choose-picture" type="file" accept="image/*" />
                    </label>
                    <button class="button paste-picture">{ "Paste" }</button>
                </div>
                <p class="aside">{ "It is read here, and never leaves this device." }</p>
            </section>
        </div>
    }
}

fn fixes(chosen: Fix, repair: &Repair, can_undo: bool, send: &Callback<Command>) -> Html {
    let pick = |fix| on(send, Command::Pick(fix));
    let mark = |cell, picture, name: &'static str| {
        let label = html! { <>{ icon(picture) }{ name }</> };
        choice(label, chosen == Fix::Mark(cell), pick(Fix::Mark(cell)))
    };
    let swatch = |(index, &colour): (usize, &[u8; 3])| {
        html! {
            <button
                class={picture::is_dark(colour).then_some("on-dark")}
                style={format!("background:{}", picture::css(colour))}
                aria-label={format!("Region {}", region(index))}
                aria-pressed={(chosen == Fix::Region(index)).to_string()}
                onclick={pick(Fix::Region(index))}
            >
                { region(index) }
            </button>
        }
    };
    let most_stars = RegionPuzzle::most_stars(repair.draft.size());
    html! {
        <section class="card">
            <div class="heading">
                <h2>{ "Repair a square" }</h2>
                { button("undo", "Undo", can_undo, on(send, Command::Undo)) }
            </div>
            <p class="aside">{ "Pick a region or a mark, then press the square." }</p>
            <div class="palette" role="group" aria-label="Region">
                { for repair.seen.colours.iter().enumerate().map(swatch) }
            </div>
            <div class="choices" role="group" aria-label="Mark">
                { mark(Cell::Queen, "crown", "Queen") }
                { mark(Cell::Cross, "close", "Cross") }
            </div>
            if most_stars > 1 {
                <NumberField
                    label="Stars"
                    noun="stars"
                    range={1..=most_stars}
                    value={repair.draft.stars()}
                    on_pick={send.reform(Command::Stars)}
                />
            }
        </section>
    }
}
