//! Undo and redo, for a game and for the editor.

use crate::fields::{Fields, Problem};

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    /// Never empty.
    states: Vec<T>,
    /// The index of the present state. Those after it can be redone.
    present: usize,
}

impl<T> History<T> {
    pub fn new(start: T) -> Self {
        Self {
            states: vec![start],
            present: 0,
        }
    }

    pub fn now(&self) -> &T {
        &self.states[self.present]
    }

    /// Every state from the first, those that were undone included.
    pub fn states(&self) -> &[T] {
        &self.states
    }

    /// How many changes lead to the present state.
    pub fn made(&self) -> usize {
        self.present
    }

    pub(super) fn push(&mut self, state: T) {
        self.present += 1;
        self.states.truncate(self.present);
        self.states.push(state);
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.states.len()
    }

    /// Tells whether there was a change to undo.
    pub fn undo(&mut self) -> bool {
        let can = self.can_undo();
        self.present -= usize::from(can);
        can
    }

    /// Tells whether there was a change to redo.
    pub fn redo(&mut self) -> bool {
        let can = self.can_redo();
        self.present += usize::from(can);
        can
    }
}

/// A history that can be saved: each state comes with the line of text that leads to it.
impl<T: Clone> History<(String, T)> {
    /// A header with the count of the changes, between `version` and `fields`, and then the lines.
    pub fn to_save(&self, version: &str, fields: &str) -> String {
        let (moves, made) = (self.states.len() - 1, self.present);
        let header = format!("{version}moves={moves}&made={made}{fields}\n");
        (self.states.iter()).fold(header, |save, (line, _)| save + line + "\n")
    }

    /// Once all the lines of a `save` are pushed, goes back to the state that its header names.
    pub fn rewind(&mut self, header: &Fields, save: &str) -> Result<(), Problem> {
        let moves = self.present as u64;
        let is_whole = save.ends_with('\n') && header.number("moves")? == Some(moves);
        match header.number("made")? {
            Some(made) if is_whole && made <= moves => self.present = made as usize,
            _ => return Err("it is incomplete".into()),
        }
        Ok(())
    }

    /// Becomes the longer of the two, if one is the start of the other.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let agrees = (self.states.iter().zip(&other.states)).all(|(own, its)| own.0 == its.0);
        if agrees && other.states.len() > self.states.len() {
            self.clone_from(other);
        }
        agrees
    }
}
