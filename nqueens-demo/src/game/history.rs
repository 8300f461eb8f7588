//! Undo and redo, for a game and for the editor.

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    /// Never empty.
    states: Vec<T>,
    /// The index of the present state. Those after it can be redone.
    present: usize,
}

impl<T: Default> Default for History<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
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

    pub fn push(&mut self, state: T) {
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
