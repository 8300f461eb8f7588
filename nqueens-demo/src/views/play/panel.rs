//! The card beside the board: how the game stands, and what can be done in it.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::clock::Clock;
use super::moves::uses_crosses;
use super::{Command, Message, Play};
use crate::browser;
use crate::components::Share;
use crate::components::controls::{button, choice, figure, icon, text_button, thinking};
use crate::game::speech;
use crate::route::Route;

pub fn on(ctx: &Context<Play>, command: Command) -> Callback<MouseEvent> {
    (ctx.link()).callback(move |_| Message::Command(command.clone()))
}

/// Apply goes with its hint, so if it has the focus, that passes to the button for the next.
pub fn focus_hint_button() -> Option<()> {
    let find = |selector| browser::document().query_selector(selector).ok()?;
    find(".status :focus")?;
    find(".ask-hint button")?
        .dyn_ref::<HtmlElement>()?
        .focus()
        .ok()
}

impl Play {
    pub(super) fn game_card(&self, ctx: &Context<Self>) -> Html {
        let mark = |picture, name: &'static str, is_cross| {
            let label = html! { <>{ icon(picture) }{ name }</> };
            choice(
                label,
                uses_crosses() == is_cross,
                on(ctx, Command::UseCrosses(is_cross)),
            )
        };
        html! {
            <section class="card">
                { self.standing() }
                { self.tools(ctx) }
                { self.status(ctx) }
                { for self.result(ctx) }
                <div class="choices" role="group" aria-label="What to place">
                    { mark("crown", "Queens", false) }
                    { mark("close", "Crosses", true) }
                </div>
            </section>
        }
    }

    fn standing(&self) -> Html {
        let session = &self.session;
        let position = &session.position;
        let invalid = position.invalid_moves();
        let alarm = if invalid > 0 { "bad" } else { "" };
        let has_timer = session.shelf().options().timer && !position.board().is_blank();
        html! {
            <div class="standing">
                <div class="heading">
                    <h2>{ speech::title(position) }</h2>
                    <span>{ speech::shape(position.board()) }</span>
                </div>
                <dl class="figures">
                    { figure("Queens left", position.queens_left().to_string(), "") }
                    { figure("Invalid moves", invalid.to_string(), alarm) }
                    if has_timer {
                        <Clock recorded={session.score.milliseconds} since={session.since} />
                    }
                </dl>
            </div>
        }
    }

    fn tools(&self, ctx: &Context<Self>) -> Html {
        let session = &self.session;
        let is_open = !session.position.is_won();
        html! {
            <div class="tools">
                { button("undo", "Undo", session.can_undo, on(ctx, Command::Undo)) }
                { button("redo", "Redo", session.can_redo, on(ctx, Command::Redo)) }
                { button("reset", "Reset", session.position.has_marks(), on(ctx, Command::Reset)) }
                <span class="ask-hint">{ button("hint", "Hint", is_open, on(ctx, Command::Hint)) }</span>
                { button("eye", "Show a solution", is_open, on(ctx, Command::ShowSolution)) }
                // Keyed, so that a link copied in one game is not shown in the next.
                { for [html! { <Share key={session.key()} route={Route::Play(Some(session.position.clone()))} /> }] }
            </div>
        }
    }

    fn status(&self, ctx: &Context<Self>) -> Html {
        let position = &self.session.position;
        let (tone, picture) = match &self.hint {
            _ if position.is_won() => ("good", "crown"),
            Some(_) => ("advice", "hint"),
            None if self.is_warned => ("advice", "warning"),
            None if position.invalid_moves() > 0 => ("bad", "warning"),
            None => ("", "info"),
        };
        let details = self.hint.as_ref().map_or(&[][..], |hint| &hint.details);
        html! {
            <div class={format!("status {tone}")}>
                { icon(picture) }
                <div class="words">
                    { self.status.view() }
                    if !details.is_empty() {
                        <details>
                            <summary>{ "Why" }</summary>
                            <ol>{ for details.iter().map(|line| html! { <li>{ line }</li> }) }</ol>
                        </details>
                    }
                </div>
                if self.hint.is_some() { { text_button("Apply", on(ctx, Command::ApplyHint)) } }
                if self.is_thinking { { thinking(on(ctx, Command::Stop)) } }
            </div>
        }
    }
}
