//! The card beside the board: how the game stands, and what can be done in it.

use yew::prelude::*;

use super::clock::Clock;
use super::command::Command;
use super::result;
use super::session::Session;
use super::table::Table;
use crate::browser;
use crate::components::Share;
use crate::components::controls::{button, choice, figure, icon, on, text_button, thinking};
use crate::game::{Origin, Tap, speech};
use crate::route::Route;

/// A button in the message goes with it, so if it has the focus, that passes to Hint.
pub fn focus_hint_button() -> Option<()> {
    browser::find(".status :focus")?;
    browser::find(".ask-hint button")?.focus().ok()
}

pub fn view(table: &Table, tap: Tap, today: u32, send: &Callback<Command>) -> Html {
    let (position, options) = (table.position(), table.session.shelf().options());
    let has_regions = position.board().as_regions().is_some();
    let mark = |chosen| {
        let label = match chosen {
            Tap::Cycle => html! { <>{ "Cross, then queen" }</> },
            Tap::Queen => html! { <>{ icon("crown") }{ "Queen" }</> },
            Tap::Cross => html! { <>{ icon("close") }{ "Cross" }</> },
        };
        let mut options = options;
        options.taps[usize::from(has_regions)] = Some(chosen);
        choice(label, chosen == tap, on(send, Command::Options(options)))
    };
    let tapping = match tap {
        Tap::Cycle => {
            "One tap crosses a square out, a second places a queen, and a third clears it."
        }
        Tap::Queen => "A tap or click places a queen, and another removes her.",
        Tap::Cross => "A tap or click draws a cross, and another rubs it out.",
    };
    let is_old = matches!(position.origin(), Origin::Daily(day) if day < today);
    html! {
        <section class="card">
            { standing(&table.session) }
            { tools(&table.session, send) }
            { status(table, send) }
            { for result::view(table, today, send) }
            if is_old {
                <a class="button" href={Route::Today.to_hash()}>{ icon("calendar") }{ "Today’s puzzles are ready" }</a>
            }
            <div class="choices taps" role="group" aria-label="What a tap does">{ for Tap::ALL.map(mark) }</div>
            <details class="rules">
                <summary>{ "How to play" }</summary>
                <p>{ speech::rules(position) }</p>
                <p>{ tapping }{ " A cross is your own note that no queen goes there. Hold or right-click a square to draw one, and drag on to draw more." }</p>
            </details>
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
                <span>
                    { speech::draft_shape(position.map()) }
                    { for session.game(|game| game.rating).map(|score| format!(" · difficulty {score}")) }
                </span>
            </div>
            <dl class="figures">
                { figure("Queens left", position.queens_left().to_string(), "") }
                { figure("Invalid moves", invalid.to_string(), alarm) }
                if has_timer {
                    <Clock recorded={session.score.milliseconds} zero={session.zero} />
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
            <Share route={Route::Play(Some(session.position.clone()))} />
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
            if table.is_warned { { text_button("Show it", on(send, Command::Reveal)) } }
            if table.advisor.is_busy() { { thinking(on(send, Command::Stop)) } }
        </div>
    }
}
