//! The player's picture, and the board that was read from it.

use nqueens_core::Square;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use crate::components::{board, regions};
use crate::game::{Cell, Repair, speech};
use crate::notation::name;

/// Puts the picture on the canvas: all of it, or the board with a margin like our own frame.
pub fn show(canvas: &HtmlCanvasElement, pixels: &ImageData, read: Option<&Repair>) -> Option<()> {
    let whole = [0, 0, pixels.width() as usize, pixels.height() as usize];
    let [left, top, right, bottom] = read.map_or(whole, |read| read.seen.bounds);
    let margin = read.map_or(0, |_| (right - left) / 18);
    canvas.set_width((right - left + 2 * margin) as u32);
    canvas.set_height((bottom - top + 2 * margin) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let [x, y] = [left, top].map(|start| margin as f64 - start as f64);
    context.put_image_data(pixels, x, y).ok()
}

/// The board, in the picture's own colours.
pub fn board(repair: &Repair) -> Html {
    let (draft, colours) = (&repair.draft, &repair.seen.colours);
    let queen = |at: Square| board::queen(at.row * draft.size() + at.col, at, "own");
    let layers = html! {
        <g class={colours.iter().copied().all(is_dark).then_some("on-dark")}>
            { regions::ground(draft, &Vec::from_iter(colours.iter().copied().map(css))) }
            { regions::walls(draft) }
            { board::stamps("#cross", repair.marked(Cell::Cross)) }
            <g>{ for repair.marked(Cell::Queen).into_iter().map(queen) }</g>
            { regions::letters(draft) }
        </g>
    };
    board::drawing(draft.size(), layers)
}

/// What a screen reader says of a square.
pub fn label(repair: &Repair, square: Square) -> String {
    let mark = match repair.mark(square) {
        Cell::Queen => "queen",
        Cell::Cross => "crossed out",
        _ => "empty",
    };
    let (place, paint) = (name(square, repair.draft.size()), repair.draft.at(square));
    format!("{place}, {mark}, {}", speech::paint(paint))
}

pub fn css([red, green, blue]: [u8; 3]) -> String {
    format!("rgb({red} {green} {blue})")
}

/// Whether white shows on it better than black.
pub fn is_dark(colour: [u8; 3]) -> bool {
    let [red, green, blue] = colour.map(|level| u32::from(level).pow(2));
    2 * red + 7 * green + blue < 10 * 120 * 120
}
