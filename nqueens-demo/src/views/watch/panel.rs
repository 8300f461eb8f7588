//! Everything in the Watch view beside the board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Command, Message, SPEEDS, Watch, chart, keys, tree};
use crate::components::controls::{button, choice, icon, icon_button, key_help};
use crate::components::{NumberField, Share};
use crate::notation::{counted, grouped};
use crate::route::WATCH_SIZES;
use crate::worker::{Algorithm, Film};

fn on(ctx: &Context<Watch>, command: Command) -> Callback<MouseEvent> {
    ctx.link().callback(move |_| Message::Command(command))
}

fn on_slide(ctx: &Context<Watch>, command: fn(u32) -> Command) -> Callback<InputEvent> {
    ctx.link().callback(move |event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        Message::Command(command(slider.value_as_number() as u32))
    })
}

impl Watch {
    pub(super) fn panel(&self, ctx: &Context<Self>) -> Html {
        html! {
            <div class="panel">
                <section class="card">
                    <h2 class="hidden">{ "Watch a search" }</h2>
                    { self.caption() }
                    { self.setup(ctx) }
                </section>
                { self.insight() }
                { key_help(&keys::HELP) }
            </div>
        }
    }

    pub(super) fn transport(&self, ctx: &Context<Self>) -> Html {
        let step = self.scene.step;
        let overview = self.overview.as_deref();
        let last = overview.map_or(step, |overview| overview.last_step);
        let found = overview.map_or(0, |all| all.solutions.partition_point(|&at| at <= step));
        let of = match overview {
            Some(overview) if overview.is_cut => " of the first ",
            _ => " of ",
        };
        let place = format!("Step {}{of}{}", grouped(step.into()), grouped(last.into()));
        let (picture, name) = match self.clock {
            Some(_) => ("pause", "Pause"),
            None => ("play", "Play"),
        };
        let has_next = self.next_solution().is_some();
        html! {
            <div class="card transport">
                <div class="row">
                    { icon_button("first", "First step", step > 0, on(ctx, Command::Seek(0))) }
                    { icon_button("back", "Step back", step > 0, on(ctx, Command::Step(-1))) }
                    <button class="button primary" onclick={on(ctx, Command::PlayOrPause)}>
                        { icon(picture) }{ name }
                    </button>
                    { icon_button("forward", "Step forwards", step < last, on(ctx, Command::Step(1))) }
                    { button("crown", "Next solution", has_next, on(ctx, Command::NextSolution)) }
                </div>
                <div class="scrubber">
                    <input
                        type="range"
                        aria-label="Step"
                        aria-valuetext={place.clone()}
                        max={last.to_string()}
                        value={step.to_string()}
                        oninput={on_slide(ctx, Command::Seek)}
                    />
                    <span class="place">{ place }</span>
                    <span class="found">{ counted(found as u64, "solution") }</span>
                    { self.speed_slider(ctx) }
                </div>
            </div>
        }
    }

    fn speed_slider(&self, ctx: &Context<Self>) -> Html {
        let speed = SPEEDS[self.speed].into();
        html! {
            <div class="speed">
                <label for="speed">{ "Speed" }</label>
                <input
                    id="speed"
                    type="range"
                    aria-valuetext={counted(speed, "step") + " a second"}
                    max={(SPEEDS.len() - 1).to_string()}
                    value={self.speed.to_string()}
                    oninput={on_slide(ctx, |speed| Command::Speed(speed as usize))}
                />
                <span aria-hidden="true">{ grouped(speed) + "/s" }</span>
            </div>
        }
    }

    fn caption(&self) -> Html {
        let (tone, picture) = match &self.frame {
            frame if frame.is_solved => ("good", "crown"),
            frame if frame.attacker.is_some() && self.is_slow() => ("bad", "close"),
            _ => ("", "info"),
        };
        // A screen reader could not keep up with a search that is playing.
        let live = self.clock.as_ref().map(|_| "off");
        html! {
            <div class={format!("status {tone}")}>
                { icon(picture) }
                <p role="status" aria-live={live}>{ &self.frame.caption }</p>
            </div>
        }
    }

    fn setup(&self, ctx: &Context<Self>) -> Html {
        let Film {
            algorithm, size, ..
        } = self.scene.film;
        let method = |method| {
            let name = match method {
                Algorithm::Backtracking => "Backtracking",
                Algorithm::LocalSearch => "Local search",
                Algorithm::Evolution => "Evolution",
            };
            let pick = on(ctx, Command::Algorithm(method));
            choice(name.into(), method == algorithm, pick)
        };
        let on_pick = (ctx.link()).callback(|size| Message::Command(Command::Size(size)));
        let is_random = algorithm != Algorithm::Backtracking;
        html! {
            <>
                <div class="choices" role="group" aria-label="Method">
                    { for Algorithm::ALL.map(method) }
                </div>
                <div class="row extras">
                    <NumberField label="Size" noun="size" range={WATCH_SIZES} value={size} {on_pick} />
                    if is_random {
                        { icon_button("dice", "Another run", true, on(ctx, Command::AnotherRun)) }
                    }
                    { icon_button("expand", "Full screen", true, on(ctx, Command::FullScreen)) }
                    <Share route={self.route()} />
                </div>
            </>
        }
    }

    fn insight(&self) -> Html {
        let Film {
            algorithm, size, ..
        } = self.scene.film;
        let samples = self.overview.as_ref().map_or(&[][..], |all| &all.samples);
        let (title, figure) = match algorithm {
            Algorithm::Backtracking => ("Search tree", tree::draw(size, &self.frame)),
            Algorithm::LocalSearch => (
                "Conflicts: pairs of queens that attack",
                chart::draw(self.scene.film, samples, self.frame.step),
            ),
            Algorithm::Evolution => (
                "Fitness: pairs of queens at peace",
                chart::draw(self.scene.film, samples, self.frame.step),
            ),
        };
        let line = |(index, &text): (usize, &&'static str)| {
            html! { <li aria-current={(index == self.frame.line).then_some("step")}>{ text }</li> }
        };
        html! {
            <section class="card insight">
                <div>
                    <h3>{ title }</h3>
                    { figure }
                </div>
                <ol class="code" aria-label="Pseudocode">
                    { for algorithm.pseudocode().iter().enumerate().map(line) }
                </ol>
            </section>
        }
    }
}
