//! The card beside the board: how the game stands, and what can be done in it.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::clock::Clock;
use super::command::Command;
use super::result;
use super::session::Session;
use super::table::Table;
use crate::browser;
use crate::components::Share;
use crate::components::controls::{button, choice, figure, icon, on, text_button, thinking};
use crate::game::speech;
use crate::route::Route;

/// Apply goes with its hint, so if it has the focus, that passes to the button for the next.
pub fn focus_hint_button() -> Option<()> {
    let find = |selector| browser::document().query_selector(selector).ok()?;
    find(".status :focus")?;
    find(".ask-hint button")?
        .dyn_ref::<HtmlElement>()?
        .focus()
        .ok()
}

pub fn view(table: &Table, draws_crosses: bool, send: &Callback<Command>) -> Html {
    let mark = |picture, name: &'static str, is_cross| {
        let label = html! { <>{ icon(picture) }{ name }</> };
        choice(
            label,
            draws_crosses == is_cross,
            on(send, Command::UseCrosses(is_cross)),
        )
    };
    let tip = match table.position().board().as_regions().is_some() || draws_crosses {
        true => "Hold a square or drag to cross out.",
        false => "Hold a square to cross it out.",
    };
    html! {
        <section class="card">
            { standing(&table.session) }
            { tools(&table.session, send) }
            { status(table, send) }
            { for result::view(table, send) }
            <div class="choices" role="group" aria-label="What to place">
                { mark("crown", "Queens", false) }
                { mark("close", "Crosses", true) }
            </div>
            <p class="aside touch-tip">{ tip }</p>
        </section>
    }
}

fn standing(session: &Session) -> Html {
    let position = &session.position;
    let invalid = position.invalid_moves();
    let alarm = if invalid > 0 { "bad" } else { "" };
    let has_timer = session.shelf().options().timer && !position.is_blank();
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

fn tools(session: &Session, send: &Callback<Command>) -> Html {
    let is_open = !session.position.is_won();
    html! {
        <div class="tools">
            { button("undo", "Undo", session.can_undo, on(send, Command::Undo)) }
            { button("redo", "Redo", session.can_redo, on(send, Command::Redo)) }
            { button("reset", "Reset", session.position.has_marks(), on(send, Command::Reset)) }
            <span class="ask-hint">{ button("hint", "Hint", is_open, on(send, Command::Hint)) }</span>
            { button("eye", "Show a solution", is_open, on(send, Command::ShowSolution)) }
            // Keyed, so that a link copied in one game is not shown in the next.
            { for [html! { <Share key={session.key()} route={Route::Play(Some(session.position.clone()))} /> }] }
        </div>
    }
}

fn status(table: &Table, send: &Callback<Command>) -> Html {
    let position = table.position();
    let (tone, picture) = match &table.hint {
        _ if position.is_won() => ("good", "crown"),
        Some(_) => ("advice", "hint"),
        None if table.is_warned => ("advice", "warning"),
        None if position.invalid_moves() > 0 => ("bad", "warning"),
        None => ("", "info"),
    };
    let details = table.hint.as_ref().map_or(&[][..], |hint| &hint.details);
    html! {
        <div class={format!("status {tone}")}>
            { icon(picture) }
            <div class="words">
                { table.status.view() }
                if !details.is_empty() {
                    <details>
                        <summary>{ "Why" }</summary>
                        <ol>{ for details.iter().map(|line| html! { <li>{ line }</li> }) }</ol>
                    </details>
                }
            </div>
            if table.hint.is_some() { { text_button("Apply", on(send, Command::ApplyHint)) } }
            if table.advisor.is_busy() { { thinking(on(send, Command::Stop)) } }
        </div>
    }
}
