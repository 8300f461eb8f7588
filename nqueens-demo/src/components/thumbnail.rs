//! Games and drafts in miniature.

use std::rc::Rc;

use nqueens_core::Square;
use yew::prelude::*;

use super::regions::Ground;
use super::{board, recent_entry};
use crate::game::{Draft, Game, Paint, Position, speech};

pub fn of_position(position: &Position) -> Html {
    let queens: Vec<_> = position.queens().queens().collect();
    draw(position.map().clone(), position.is_painted(), &queens)
}

pub fn of_draft(draft: &Draft) -> Html {
    draw(Rc::new(draft.clone()), true, &draft.all(Paint::Given))
}

fn draw(map: Rc<Draft>, is_painted: bool, queens: &[Square]) -> Html {
    let (size, queens) = (map.size(), board::crowns("small-queens", queens));
    let picture = match map.stars() {
        None => board::diagram(size, queens),
        Some(_) => board::drawing(size, html! { <><Ground {map} {is_painted} />{ queens }</> }),
    };
    html! { <span class="thumbnail">{ picture }</span> }
}

/// A game's entry in a list of class `recent`.
pub fn game_entry(key: &str, game: &Game, onclick: Callback<MouseEvent>) -> Html {
    let position = game.position();
    let words = [
        speech::title(position),
        speech::draft_shape(position.map()),
        speech::progress(game),
    ];
    recent_entry(key, of_position(position), words, onclick)
}
