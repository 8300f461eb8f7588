//! Turns presses and drags on the board into moves.

use nqueens_core::Square;

use super::{Cell, Hint, Input, Move, Position, Tap};

#[derive(Default)]
pub struct Pen {
    drag: Option<Drag>,
}

/// A drag, which is one move however far it goes, with the long press that it began from.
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

    pub fn take(
        &mut self,
        input: Input,
        position: &Position,
        tap: Tap,
        hint: Option<&Hint>,
    ) -> Option<Stroke> {
        if let Input::Cross(square) | Input::DragFrom(square) = input {
            let cell = position.cell(square);
            let changes = if cell == Cell::Cross {
                cell
            } else {
                Cell::Empty
            };
            let crosses = input == Input::Cross(square);
            let is_marked = crosses && !matches!(cell, Cell::Given | Cell::Blocked);
            let changed = is_marked.then_some(square).into_iter().collect();
            self.drag = Some(Drag { changes, changed });
        }
        let (step, replaces_last) = match input {
            Input::Press(square) => (pressed(square, position, tap, hint), false),
            Input::Cross(square) => (Move::Cross(square), false),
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

fn pressed(square: Square, position: &Position, tap: Tap, hint: Option<&Hint>) -> Move {
    let hinted = hint.filter(|hint| hint.pending(position).contains(&square));
    // A hint to place a queen leaves the tap alone: from habit, a second one may follow.
    let draws_cross = match (hinted, tap) {
        (Some(hint), _) if hint.mark == Cell::Cross => true,
        (Some(hint), _) if hint.is_removal => false,
        (_, Tap::Cycle) => position.cell(square) == Cell::Empty,
        (_, tap) => tap == Tap::Cross,
    };
    match draws_cross {
        true => Move::Cross(square),
        false => Move::Queen(square),
    }
}
