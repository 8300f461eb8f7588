//! Textbook backtracking: free rows from the top, columns from the left.

use super::Event;
use crate::{Placement, Puzzle, Square};

#[derive(Clone, Debug)]
pub(super) struct Backtracking {
    free_rows: Vec<usize>,
    /// The queens placed so far, one for each of the first free rows.
    placed: Vec<Square>,
    next: Next,
}

#[derive(Clone, Copy, Debug)]
enum Next {
    /// Two given queens attack each other, which ends the search before it starts.
    Clash(Square, Square),
    /// Try this column of the first empty row, or if there is no such row, announce a solution.
    Try(usize),
    TakeBack,
}

impl Backtracking {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let given = puzzle.given();
        let is_free = |&row: &usize| given.queens().all(|queen| queen.row != row);
        Self {
            free_rows: (0..puzzle.size()).filter(is_free).collect(),
            placed: Vec::new(),
            next: match given.conflicts().next() {
                Some((first, second)) => Next::Clash(first, second),
                None if puzzle.size() == 0 => Next::TakeBack,
                None => Next::Try(0),
            },
        }
    }

    /// The next event, given the board that the events so far have made.
    pub(super) fn step(&mut self, puzzle: &Puzzle, board: &Placement) -> Option<Event> {
        let (next, event) = match (self.next, self.free_rows.get(self.placed.len())) {
            (Next::Clash(attacker, square), _) => {
                (Next::TakeBack, Event::Reject { square, attacker })
            }
            (Next::Try(_), None) => (Next::TakeBack, Event::Solved),
            (Next::Try(col), Some(&row)) if col < puzzle.size() => {
                self.try_square(Square::new(row, col), puzzle, board)
            }
            (Next::Try(_) | Next::TakeBack, _) => {
                let square = self.placed.pop()?;
                (Next::Try(square.col + 1), Event::TakeBack { square })
            }
        };
        self.next = next;
        Some(event)
    }

    fn try_square(&mut self, square: Square, puzzle: &Puzzle, board: &Placement) -> (Next, Event) {
        let onward = Next::Try(square.col + 1);
        if puzzle.is_blocked(square) {
            (onward, Event::Blocked { square })
        } else if let Some(attacker) = board.attackers(square).next() {
            (onward, Event::Reject { square, attacker })
        } else {
            self.placed.push(square);
            (Next::Try(0), Event::Place { square })
        }
    }
}
