//! Everything in the Play view beside the board.

use yew::prelude::*;

use super::{Command, Message, Play};
use crate::app;
use crate::components::controls::{button, choice, figure, icon, key_help, text_button};
use crate::components::{NumberField, Share};
use crate::game::{Level, SIZES, speech};
use crate::route::Route;

const KEYS: [(&str, &str); 7] = [
    ("←|↑|↓|→", "Move over the board"),
    ("Home|End", "Ends of the row"),
    ("Enter|Space", "Place or remove"),
    ("X", "Cross (or right-click)"),
    ("H", "Hint"),
    ("Ctrl Z", "Undo"),
    ("Ctrl Y", "Redo"),
];

fn on(ctx: &Context<Play>, command: Command) -> Callback<MouseEvent> {
    ctx.link().callback(move |_| Message::Command(command))
}

impl Play {
    pub(super) fn panel(&self, ctx: &Context<Self>) -> Html {
        html! {
            <div class="panel">
                <section class="card">
                    { self.standing() }
                    { self.tools(ctx) }
                    { self.status(ctx) }
                    { self.aids(ctx) }
                </section>
                { self.new_game(ctx) }
                { key_help(&KEYS) }
            </div>
        }
    }

    fn standing(&self) -> Html {
        let position = &self.position;
        let (size, invalid) = (position.size(), position.invalid_moves());
        let alarm = if invalid > 0 { "bad" } else { "" };
        html! {
            <div class="standing">
                <div class="heading">
                    <h2>{ speech::title(position) }</h2>
                    <span>{ format!("{size} × {size}") }</span>
                </div>
                <dl class="figures">
                    { figure("Queens left", position.queens_left().to_string(), "") }
                    { figure("Invalid moves", invalid.to_string(), alarm) }
                </dl>
            </div>
        }
    }

    fn tools(&self, ctx: &Context<Self>) -> Html {
        let store = ctx.props().shell.store.borrow();
        let game = self.visiting.as_ref().unwrap_or(&store.game);
        let has_marks = self.position != self.position.cleared();
        let is_open = !self.position.is_won();
        html! {
            <div class="tools">
                { button("undo", "Undo", game.can_undo(), on(ctx, Command::Undo)) }
                { button("redo", "Redo", game.can_redo(), on(ctx, Command::Redo)) }
                { button("reset", "Reset", has_marks, on(ctx, Command::Reset)) }
                { button("hint", "Hint", is_open, on(ctx, Command::Hint)) }
                { button("eye", "Show a solution", is_open, on(ctx, Command::ShowSolution)) }
                <Share route={Route::Play(Some(self.position.clone()))} />
            </div>
        }
    }

    fn status(&self, ctx: &Context<Self>) -> Html {
        let (tone, picture) = match &self.advice {
            _ if self.position.is_won() => ("good", "crown"),
            Some(_) => ("advice", "hint"),
            None if self.position.invalid_moves() > 0 => ("bad", "warning"),
            None => ("", "info"),
        };
        let steps = self.advice.as_ref().map_or(&[][..], |advice| &advice.steps);
        html! {
            <div class={format!("status {tone}")}>
                { icon(picture) }
                <div role="status">
                    <p>{ &self.status }</p>
                    if !steps.is_empty() {
                        <ol>{ for steps.iter().map(|step| html! { <li>{ step }</li> }) }</ol>
                    }
                </div>
                if self.is_thinking {
                    <div class="thinking">
                        { "Thinking…" }
                        { button("stop", "Stop", true, on(ctx, Command::Stop)) }
                    </div>
                }
            </div>
        }
    }

    fn aids(&self, ctx: &Context<Self>) -> Html {
        let mark = |picture, name: &'static str, is_cross| {
            let label = html! { <>{ icon(picture) }{ name }</> };
            let pick = on(ctx, Command::UseCrosses(is_cross));
            choice(label, self.uses_crosses == is_cross, pick)
        };
        let shell = &ctx.props().shell;
        let mut toggled = shell.settings;
        toggled.shade_attacks ^= true;
        let onchange = shell.send.reform(move |_| app::Message::Settings(toggled));
        html! {
            <>
                <div class="choices" role="group" aria-label="What to place">
                    { mark("crown", "Queens", false) }
                    { mark("close", "Crosses", true) }
                </div>
                <label class="switch">
                    { "Shade attacked squares" }
                    <input type="checkbox" checked={shell.settings.shade_attacks} {onchange} />
                </label>
            </>
        }
    }

    fn new_game(&self, ctx: &Context<Self>) -> Html {
        let size = self.position.size();
        let puzzle = |level| text_button(speech::level(level), on(ctx, Command::Puzzle(level)));
        let on_pick = (ctx.link()).callback(|size| Message::Command(Command::Empty(size)));
        html! {
            <section class="card new-game">
                <div class="heading">
                    <h2>{ "New game" }</h2>
                    <NumberField label="Size" noun="size" range={SIZES} value={size} {on_pick} />
                </div>
                <div class="row" role="group" aria-label="New puzzle">
                    { for Level::ALL.map(puzzle) }
                </div>
                <div class="row">
                    { button("calendar", "Daily puzzle", true, on(ctx, Command::Daily)) }
                    { button("grid", "Empty board", true, on(ctx, Command::Empty(size))) }
                </div>
            </section>
        }
    }
}
