//! What Play's buttons and keys ask for.

use nqueens_core::Difficulty;
use yew::prelude::*;

use crate::components::controls::undo_shortcut;
use crate::game::{Kind, Options};

#[derive(Clone)]
pub enum Command {
    Undo,
    Redo,
    Reset,
    Hint,
    ApplyHint,
    /// In a puzzle that has yet to end, this only asks whether to `Reveal` it.
    ShowSolution,
    Reveal,
    Stop,
    Options(Options),
    /// Chooses the stars of the next game, or none for a classic one.
    Stars(Option<usize>),
    Size(usize),
    Empty,
    Puzzle(Difficulty),
    /// A puzzle like the one on the board.
    Another,
    Daily(Kind),
    /// Opens the game with this key.
    Resume(String),
    ListAll,
}

pub fn shortcut(event: &KeyboardEvent) -> Option<Command> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
    match event.key().as_str() {
        "h" | "H" if is_plain => Some(Command::Hint),
        "a" | "A" if is_plain => Some(Command::ApplyHint),
        _ => undo_shortcut(event, Command::Undo, Command::Redo),
    }
}
