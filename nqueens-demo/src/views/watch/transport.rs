//! The buttons and the scrubber under the board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::command::Command;
use super::player::{Player, SPEEDS};
use crate::components::controls::{button, icon, icon_button};
use crate::notation::{counted, grouped};
use crate::worker::Algorithm;

fn on_slide(send: &Callback<Command>, command: fn(u32) -> Command) -> Callback<InputEvent> {
    send.reform(move |event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        command(slider.value_as_number() as u32)
    })
}

pub fn draw(player: &Player, is_projected: bool, send: &Callback<Command>) -> Html {
    let on = |command| send.reform(move |_| command);
    let (step, goes_on) = (player.scene.step, !player.is_at_end());
    let (picture, name) = if player.is_playing() {
        ("pause", "Pause")
    } else {
        ("play", "Play")
    };
    let has_next = player.next_solution().is_some();
    html! {
        <div class="card transport">
            <div class="row">
                { icon_button("first", "First step", step > 0, on(Command::Seek(0))) }
                { icon_button("back", "Step back", step > 0, on(Command::Step(-1))) }
                <button class="button primary" onclick={on(Command::PlayOrPause)}>
                    { icon(picture) }<span>{ name }</span>
                </button>
                { icon_button("forward", "Step forwards", goes_on, on(Command::Step(1))) }
                if player.scene.film.algorithm == Algorithm::Evolution {
                    { button("skip", "Next generation", goes_on, on(Command::NextGeneration)) }
                    { icon_button("crown", "Next solution", has_next, on(Command::NextSolution)) }
                } else {
                    { button("crown", "Next solution", has_next, on(Command::NextSolution)) }
                }
                if is_projected {
                    { icon_button("close", "Leave full screen", true, on(Command::LeaveProjector)) }
                }
            </div>
            { scrubber(player, send) }
        </div>
    }
}

fn scrubber(player: &Player, send: &Callback<Command>) -> Html {
    let (film, step) = (&player.scene.film, player.scene.step);
    let overview = player.overview.as_ref();
    let last = overview.map_or(0, |overview| overview.last_step);
    let (unit, period) = film
        .steps_a_generation()
        .map_or(("Step", 1), |period| ("Generation", period));
    let [now, all] = [step, last].map(|step| grouped((step / period).into()));
    let place = match overview {
        None => "Loading…".into(),
        Some(overview) if overview.is_cut => format!("{unit} {now} of {all}+"),
        Some(_) => format!("{unit} {now} of {all}"),
    };
    let found = overview.map_or(0, |all| all.solutions.partition_point(|&at| at <= step));
    html! {
        <div class="scrubber">
            <input
                type="range"
                aria-label="Step"
                aria-valuetext={place.clone()}
                max={last.to_string()}
                value={step.min(last).to_string()}
                oninput={on_slide(send, Command::Seek)}
            />
            <span class="place">{ place }</span>
            <span class="found">
                if film.algorithm == Algorithm::Backtracking {
                    { counted(found as u64, "solution") }
                } else {
                    { film.algorithm.name() }
                }
            </span>
            { speed_slider(player.speed, send) }
        </div>
    }
}

fn speed_slider(index: usize, send: &Callback<Command>) -> Html {
    let speed = SPEEDS[index].into();
    html! {
        <div class="speed">
            <label for="speed">{ "Speed" }</label>
            <input
                id="speed"
                type="range"
                aria-valuetext={counted(speed, "step") + " a second"}
                max={(SPEEDS.len() - 1).to_string()}
                value={index.to_string()}
                oninput={on_slide(send, |speed| Command::Speed(speed as usize))}
            />
            <span aria-hidden="true">{ grouped(speed) + "/s" }</span>
        </div>
    }
}
