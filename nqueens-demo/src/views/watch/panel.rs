//! Everything in the Watch view beside the board.

use yew::prelude::*;

use super::command::{Change, Command};
use super::player::Player;
use super::{chart, keys, population, tree};
use crate::components::controls::{choice, icon, icon_button, key_help, text_button};
use crate::components::{NumberField, Share, letter_keys_switch};
use crate::route::{MUTATION_PERCENTS, POPULATIONS, WATCH_SIZES};
use crate::shell::Shell;
use crate::worker::{Algorithm, Mood};

pub fn draw(player: &Player, shell: &Shell, send: &Callback<Command>) -> Html {
    let film = &player.scene.film;
    let counter =
        |(name, value): &(String, String)| html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> };
    html! {
        <div class="panel">
            <section class="card story">
                <h2 class="hidden">{ "Watch a search" }</h2>
                { caption(player) }
                <dl class="figures">{ for player.frame.counters.iter().map(counter) }</dl>
                { pseudocode(player) }
                <div class="insight">
                    { insight(player) }
                    if !film.clues.blocked.is_empty() && film.algorithm != Algorithm::Backtracking {
                        <p class="key">{ "A queen on a blocked square counts as a conflict." }</p>
                    }
                </div>
            </section>
            { setup(player, send) }
            { letter_keys_switch(shell) }
            { key_help(&keys::HELP) }
        </div>
    }
}

fn caption(player: &Player) -> Html {
    let (tone, picture) = match player.frame.mood {
        Mood::Solved | Mood::Finished => ("good", "crown"),
        Mood::Failed => ("bad", "warning"),
        // These would flash at speed.
        Mood::Refused if player.is_slow() => ("bad", "close"),
        Mood::Uphill if player.is_slow() => ("uphill", "uphill"),
        _ => ("", "info"),
    };
    // A screen reader could not keep up with a search that is playing.
    let live = player.is_playing().then_some("off");
    html! {
        <div class={format!("status {tone}")}>
            { icon(picture) }
            <p role="status" aria-live={live}>{ &player.frame.caption }</p>
        </div>
    }
}

fn pseudocode(player: &Player) -> Html {
    let line = |(index, &text): (usize, &&'static str)| {
        html! { <li aria-current={(index == player.frame.line).then_some("step")}>{ text }</li> }
    };
    let lines = player.scene.film.algorithm.pseudocode().iter();
    html! { <ol class="code" aria-label="Pseudocode">{ for lines.enumerate().map(line) }</ol> }
}

fn insight(player: &Player) -> Html {
    let (film, frame) = (&player.scene.film, &player.frame);
    let Some(overview) = &player.overview else {
        return Html::default();
    };
    // Children go by too fast to follow at speed, and the chart says more then.
    let family = frame.family.filter(|_| player.is_slow());
    match film.algorithm {
        Algorithm::Backtracking => tree::draw(film.size, frame),
        Algorithm::Evolution => html! {
            <>
                { population::boards(&frame.population, family) }
                if let Some(family) = family {
                    { population::genomes(frame, family) }
                } else {
                    { chart::draw(film, overview, frame) }
                }
            </>
        },
        _ => chart::draw(film, overview, frame),
    }
}

fn setup(player: &Player, send: &Callback<Command>) -> Html {
    let film = &player.scene.film;
    let on = |command| send.reform(move |_| command);
    let change = |change| on(Command::Change(change));
    let pick =
        |change: fn(usize) -> Change| send.reform(move |number| Command::Change(change(number)));
    let method = |method: Algorithm| {
        choice(
            method.name().into(),
            method == film.algorithm,
            change(Change::Algorithm(method)),
        )
    };
    html! {
        <section class="card setup" aria-label="Set-up">
            <div class="choices" role="group" aria-label="Method">
                { for Algorithm::ALL.map(method) }
            </div>
            <div class="row extras">
                <NumberField label="Size" noun="size" range={WATCH_SIZES} value={film.size} on_pick={pick(Change::Size)} />
                if film.algorithm != Algorithm::Backtracking {
                    { icon_button("dice", "Another run", true, change(Change::AnotherRun)) }
                }
                { icon_button("expand", "Full screen", true, on(Command::ToggleProjector)) }
                <Share route={player.route()} is_moving={player.is_playing()} />
            </div>
            if film.algorithm == Algorithm::Evolution {
                <div class="row breeding">
                    <NumberField
                        label="Population"
                        noun="population"
                        range={POPULATIONS}
                        value={film.population}
                        on_pick={pick(Change::Population)}
                    />
                    <NumberField
                        label="Mutation %"
                        noun="rate"
                        range={MUTATION_PERCENTS}
                        value={film.mutation_percent}
                        on_pick={pick(Change::MutationPercent)}
                    />
                </div>
            }
            <div class="row origins" role="group" aria-labelledby="origins">
                <span id="origins">{ "Start from" }</span>
                { text_button("Empty", change(Change::EmptyBoard)) }
                { text_button("A puzzle", on(Command::FromPuzzle)) }
                { text_button("Play’s position", on(Command::FromPlay)) }
            </div>
        </section>
    }
}
