//! What follows a solved puzzle: the streak, a result to share, and the next puzzle.

use yew::prelude::*;

use super::command::Command;
use super::table::Table;
use crate::components::Share;
use crate::components::controls::{button, icon, on};
use crate::game::calendar::{WEEKDAYS, back_from, weekday};
use crate::game::{Dailies, Kind, speech};
use crate::route::Route;

/// It is never drawn over the board, where the winning tap could press one of its buttons.
pub fn view(table: &Table, today: u32, send: &Callback<Command>) -> Option<Html> {
    let (shelf, key) = (table.session.shelf(), table.session.key());
    let game = shelf.game(key).filter(|_| table.has_result())?;
    let (dailies, daily) = (shelf.dailies(), game.daily());
    let streak = daily.map_or(0, |(kind, day)| dailies.streak(kind, day));
    let text = speech::result(game, streak, shelf.options().timer);
    let route = Route::Play(Some(game.position().cleared()));
    Some(html! {
        <div class="result">
            { for daily.map(|(kind, _)| week(dailies, kind, today)) }
            { button("forward", "Next puzzle", true, on(send, Command::Another)) }
            { for [html! { <Share {key} label="Share result" text={Some(text)} {route} /> }] }
        </div>
    })
}

/// The streak, beside the last seven days.
fn week(dailies: &Dailies, kind: Kind, today: u32) -> Html {
    let mut days: Vec<_> = back_from(today).take(WEEKDAYS.len()).collect();
    days.reverse();
    let mark = |day| {
        let name = WEEKDAYS[weekday(day)];
        let (class, state) = match dailies.has(kind, day) {
            true => ("done", "solved"),
            false => ("", "not solved"),
        };
        html! { <li {class} aria-label={format!("{name}: {state}")}>{ &name[..1] }</li> }
    };
    html! {
        <div class="streak">
            { icon("flame") }
            <p>
                <b>{ format!("{}-day streak", dailies.streak(kind, today)) }</b>
                { format!(" Best: {}", dailies.best_streak(kind)) }
            </p>
            <ol>{ for days.into_iter().map(mark) }</ol>
        </div>
    }
}
