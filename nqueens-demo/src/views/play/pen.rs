//! Turns presses and drags on the board into moves.

use nqueens_core::Square;

use crate::game::{Cell, Input, Move, Position};

#[derive(Default)]
pub struct Pen {
    /// Whether a press draws a cross, and not a queen.
    pub draws_crosses: bool,
    drag: Option<Drag>,
}

/// A drag, which is one move however far it goes.
struct Drag {
    /// The squares that it changes: empty ones or, if it began on a cross, crosses.
    changes: Cell,
    changed: Vec<Square>,
}

pub struct Stroke {
    pub step: Move,
    /// Whether it takes the place of the last move, which was the same drag when it was shorter.
    pub replaces_last: bool,
}

impl Pen {
    /// Ends any drag, since the last move may no longer be its own.
    pub fn lift(&mut self) {
        self.drag = None;
    }

    pub fn take(&mut self, input: Input, position: &Position) -> Option<Stroke> {
        if let Input::Cross(square) | Input::DragFrom(square) = input {
            let changes = match position.cell(square) {
                Cell::Cross => Cell::Cross,
                _ => Cell::Empty,
            };
            let changed = Vec::new();
            self.drag = Some(Drag { changes, changed });
        }
        let (step, replaces_last) = match input {
            Input::Press(square) if !self.draws_crosses => (Move::Queen(square), false),
            Input::Press(square) | Input::Cross(square) => (Move::Cross(square), false),
            Input::DragFrom(_) => return None,
            Input::DragOver(mut squares) => {
                let Drag { changes, changed } = self.drag.as_mut()?;
                squares.retain(|&one| position.cell(one) == *changes);
                if squares.is_empty() {
                    return None;
                }
                let replaces_last = !changed.is_empty();
                changed.extend(squares);
                (Move::Crosses(changed.clone()), replaces_last)
            }
        };
        Some(Stroke {
            step,
            replaces_last,
        })
    }
}
