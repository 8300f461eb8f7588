//! One state of the board, and the moves that lead to the next.

use std::rc::Rc;

use nqueens_core::{AnyPuzzle, Breach, Placement, Puzzle, Square};
use serde::{Deserialize, Serialize};

use super::{Draft, Origin, SIZES, squares};
use crate::fields::Problem;
use crate::notation::region;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    Empty,
    Cross,
    Queen,
    Given,
    Blocked,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Places a queen, or removes the one that is there.
    Queen(Square),
    /// Draws a cross, or rubs out the one that is there.
    Cross(Square),
    /// Does the same on several squares, as a drag or a hint does.
    Crosses(Vec<Square>),
    /// Replaces the whole position: a reset or a shown solution. In a save of version 1, which
    /// held every game, it may change the board too.
    Set(Position),
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Given(Square),
    Blocked(Square),
    OffBoard,
    NoQueensLeft,
    NoChange,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    origin: Origin,
    board: Rc<AnyPuzzle>,
    /// The board, with the letters that its regions are shown with.
    map: Rc<Draft>,
    /// Whether its regions have the letters and colours of the editor's brushes.
    is_painted: bool,
    /// The given queens and the player's.
    queens: Placement,
    /// In reading order.
    crosses: Vec<Square>,
}

impl Default for Position {
    fn default() -> Self {
        Self::empty(8)
    }
}

impl Position {
    /// An empty board of the nearest size within [`SIZES`].
    pub fn empty(size: usize) -> Self {
        let size = size.clamp(*SIZES.start(), *SIZES.end());
        let puzzle = Puzzle::new(size).expect("the game's sizes are within the core's limit");
        Self::start(AnyPuzzle::Classic(puzzle), Origin::Free)
    }

    pub fn start(board: impl Into<Rc<AnyPuzzle>>, origin: Origin) -> Self {
        let board = board.into();
        Self {
            origin,
            map: Rc::new(Draft::of(&board)),
            is_painted: false,
            queens: board.start().queens().clone(),
            board,
            crosses: Vec::new(),
        }
    }

    /// The start of a puzzle that looks as it did in the editor.
    pub fn painted(draft: &Draft, origin: Origin) -> Result<Self, Problem> {
        Ok(Self {
            map: Rc::new(draft.clone()),
            is_painted: draft.stars().is_some(),
            ..Self::start(draft.board()?, origin)
        })
    }

    pub fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// The same puzzle, without the player's marks.
    pub fn cleared(&self) -> Self {
        Self {
            queens: self.board.start().queens().clone(),
            crosses: Vec::new(),
            ..self.clone()
        }
    }

    /// The same puzzle, with the queens of one of its solutions.
    pub fn completed(&self, solution: Placement) -> Self {
        Self {
            queens: solution,
            ..self.cleared()
        }
    }

    pub fn size(&self) -> usize {
        self.board.size()
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn board(&self) -> &AnyPuzzle {
        &self.board
    }

    pub fn map(&self) -> &Rc<Draft> {
        &self.map
    }

    pub fn is_painted(&self) -> bool {
        self.is_painted
    }

    /// The letter of the region that the core knows by this number.
    pub fn region_letter(&self, index: usize) -> char {
        let square = squares(self.size()).find(|&one| self.board.region(one) == Some(index));
        region(square.and_then(|one| self.map.region(one)).unwrap_or(index))
    }

    /// The given queens and the player's.
    pub fn queens(&self) -> &Placement {
        &self.queens
    }

    pub fn player_queens(&self) -> impl Iterator<Item = Square> {
        self.queens
            .queens()
            .filter(|&one| !self.board.is_given(one))
    }

    pub fn crosses(&self) -> &[Square] {
        &self.crosses
    }

    pub fn has_marks(&self) -> bool {
        !self.crosses.is_empty() || self.player_queens().next().is_some()
    }

    pub fn cell(&self, square: Square) -> Cell {
        if self.board.is_given(square) {
            Cell::Given
        } else if self.board.is_blocked(square) {
            Cell::Blocked
        } else if self.queens.has_queen(square) {
            Cell::Queen
        } else if self.crosses.binary_search(&square).is_ok() {
            Cell::Cross
        } else {
            Cell::Empty
        }
    }

    /// Whether it is a classic board with no clues.
    pub fn is_blank(&self) -> bool {
        self.board.as_classic().is_some_and(Puzzle::is_blank)
    }

    pub fn queens_needed(&self) -> usize {
        self.size() * self.board.stars()
    }

    pub fn queens_left(&self) -> usize {
        self.queens_needed()
            .saturating_sub(self.queens.queens().len())
    }

    /// The groups of queens that cannot all stay.
    fn clashes(&self) -> Vec<Vec<Square>> {
        (self.board.breaches(&self.queens).iter())
            .map(Breach::queens)
            .collect()
    }

    /// The queens that are now in conflict, in reading order.
    pub fn in_conflict(&self) -> Vec<Square> {
        let clashing = self.clashes().concat();
        (self.queens.queens().filter(|one| clashing.contains(one))).collect()
    }

    /// The queens that the one on `square` is in conflict with, in reading order.
    pub fn rivals(&self, square: Square) -> Vec<Square> {
        let mut clashes = self.clashes();
        clashes.retain(|clash| clash.contains(&square));
        let is_rival = |one: &Square| *one != square && clashes.iter().any(|all| all.contains(one));
        self.queens.queens().filter(is_rival).collect()
    }

    pub fn invalid_moves(&self) -> usize {
        self.in_conflict().len()
    }

    pub fn is_won(&self) -> bool {
        self.queens_left() == 0 && self.board.check(&self.queens).is_ok()
    }

    pub fn after(&self, step: &Move) -> Result<Self, Refusal> {
        match *step {
            Move::Queen(square) => self.toggled(square, Cell::Queen),
            Move::Cross(square) => self.toggled(square, Cell::Cross),
            Move::Crosses(ref squares) if squares.is_empty() => Err(Refusal::NoChange),
            Move::Crosses(ref squares) => {
                (squares.iter()).try_fold(self.clone(), |next, &one| next.toggled(one, Cell::Cross))
            }
            Move::Set(ref position) if position == self => Err(Refusal::NoChange),
            Move::Set(ref position) => Ok(position.clone()),
        }
    }

    fn toggled(&self, square: Square, mark: Cell) -> Result<Self, Refusal> {
        if square.row.max(square.col) >= self.size() {
            return Err(Refusal::OffBoard);
        }
        let mut next = self.clone();
        next.queens.remove(square);
        next.crosses.retain(|&cross| cross != square);
        match self.cell(square) {
            Cell::Given => return Err(Refusal::Given(square)),
            Cell::Blocked => return Err(Refusal::Blocked(square)),
            present if present == mark => {}
            _ if mark == Cell::Cross => {
                let index = next.crosses.partition_point(|&cross| cross < square);
                next.crosses.insert(index, square);
            }
            _ if self.queens_left() == 0 => return Err(Refusal::NoQueensLeft),
            _ => {
                next.queens.place(square).map_err(|_| Refusal::OffBoard)?;
            }
        }
        Ok(next)
    }
}
