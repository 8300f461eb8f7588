//! Making moves, and saying what they did.

use nqueens_core::Square;

use super::Play;
use crate::browser;
use crate::game::{Cell, Game, Input, Move, Position, speech};

/// Whether a press draws a cross. It is kept while another view is open.
#[derive(Default)]
struct UsesCrosses(bool);

/// A drag, which is one move however far it goes.
pub struct Drag {
    /// The squares that it changes: empty ones or, if it began on a cross, crosses.
    changes: Cell,
    changed: Vec<Square>,
}

pub fn uses_crosses() -> bool {
    browser::kept::<UsesCrosses>().borrow().0
}

pub fn use_crosses(uses: bool) {
    browser::kept::<UsesCrosses>().borrow_mut().0 = uses;
}

impl Play {
    pub(super) fn take(&mut self, input: Input) {
        let drag = self.drag.take();
        match input {
            Input::Press(square) if !uses_crosses() => self.play(&[Move::Queen(square)], false),
            Input::Press(square) | Input::Cross(square) => self.play(&[Move::Cross(square)], false),
            Input::DragFrom(square) => {
                let changes = match self.session.position.cell(square) {
                    Cell::Cross => Cell::Cross,
                    _ => Cell::Empty,
                };
                self.drag = Some(Drag {
                    changes,
                    changed: Vec::new(),
                });
            }
            Input::DragOver(mut squares) => {
                let Some(mut drag) = drag else { return };
                squares.retain(|&one| self.session.position.cell(one) == drag.changes);
                if !squares.is_empty() {
                    let replaces_last = !drag.changed.is_empty();
                    drag.changed.extend(squares);
                    self.play(&[Move::Crosses(drag.changed.clone())], replaces_last);
                }
                self.drag = Some(drag);
            }
        }
    }

    pub(super) fn play(&mut self, moves: &[Move], replaces_last: bool) {
        let played = self.session.change(|game| {
            if replaces_last {
                game.undo();
            }
            let before = game.position().clone();
            moves
                .iter()
                .try_for_each(|step| game.play(step))
                .map(|()| before)
        });
        let after = self.session.position.clone();
        match played {
            Some(Ok(before)) => {
                let hint = self
                    .hint
                    .take()
                    .filter(|hint| hint.is_under_way(&before, &after));
                self.forget_help();
                self.status.say(match &hint {
                    _ if after.is_won() => self.verdict(),
                    Some(hint) => format!("{} {}", speech::change(&before, &after), hint.text),
                    None => speech::after_move(&before, &after),
                });
                self.hint = hint;
            }
            Some(Err(refusal)) => self.status.say(speech::refusal(&after, refusal)),
            None => {}
        }
    }

    pub(super) fn travel(&mut self, go: fn(&mut Game) -> bool, news: &str, refusal: &str) {
        let before = self.session.position.clone();
        match self.session.change(go) {
            Some(true) => self.moved(&before, news),
            _ => self.status.say(refusal),
        }
    }

    pub(super) fn set(&mut self, position: Position, news: &str) {
        // The only refusal is of the position that is already there.
        self.session
            .change(|game| game.play(&Move::Set(position)).ok());
        self.forget_help();
        self.status.say(format!("{news} {}", self.verdict()));
    }

    /// Says all that changed since `before`, for a move that the player did not make by hand.
    pub(super) fn moved(&mut self, before: &Position, news: &str) {
        self.forget_help();
        let change = speech::change(before, &self.session.position);
        self.status
            .say(format!("{news} {change} {}", self.verdict()));
    }
}
