//! What the editor's buttons and keys ask for.

use yew::prelude::*;

use crate::components::controls::undo_shortcut;
use crate::game::{Draft, Paint};

#[derive(Clone)]
pub enum Command {
    Undo,
    Redo,
    Clear,
    Size(usize),
    /// `None` for a classic board.
    Stars(Option<usize>),
    /// Begins another draft, with words to say so.
    Begin(Draft, &'static str),
    /// Opens the draft with this key.
    Resume(String),
    ListAll,
    Brush(Paint),
    /// Moves along the palette.
    NextBrush(isize),
    /// Reads the pasted text.
    Read,
    Stop,
}

pub fn shortcut(event: &KeyboardEvent) -> Option<Command> {
    match event.key().as_str() {
        "[" if !event.meta_key() => Some(Command::NextBrush(-1)),
        "]" if !event.meta_key() => Some(Command::NextBrush(1)),
        _ => undo_shortcut(event, Command::Undo, Command::Redo),
    }
}
