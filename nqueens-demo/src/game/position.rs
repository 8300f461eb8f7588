//! One state of the board, and the moves that lead to the next.

use std::ops::RangeInclusive;

use nqueens_core::{Placement, Puzzle, Square};
use serde::{Deserialize, Serialize};

pub const SIZES: RangeInclusive<usize> = 4..=16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Free,
    Puzzle(Level),
    /// The puzzle of a day, written as the number YYYYMMDD.
    Daily(u32),
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Replaces the whole position: a reset, a new game, a link or a shown solution.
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
    puzzle: Puzzle,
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
        Self::start(puzzle, Origin::Free)
    }

    pub fn start(puzzle: Puzzle, origin: Origin) -> Self {
        Self {
            origin,
            queens: puzzle.given().clone(),
            puzzle,
            crosses: Vec::new(),
        }
    }

    /// The same puzzle, without the player's marks.
    pub fn cleared(&self) -> Self {
        Self::start(self.puzzle.clone(), self.origin)
    }

    /// The same puzzle, with the queens of one of its solutions.
    pub fn completed(&self, solution: Placement) -> Self {
        Self {
            queens: solution,
            ..self.cleared()
        }
    }

    pub fn size(&self) -> usize {
        self.puzzle.size()
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The given queens and the player's.
    pub fn queens(&self) -> &Placement {
        &self.queens
    }

    pub fn player_queens(&self) -> impl Iterator<Item = Square> {
        let given = self.puzzle.given();
        self.queens.queens().filter(|&one| !given.has_queen(one))
    }

    pub fn crosses(&self) -> &[Square] {
        &self.crosses
    }

    pub fn cell(&self, square: Square) -> Cell {
        if self.puzzle.given().has_queen(square) {
            Cell::Given
        } else if self.puzzle.is_blocked(square) {
            Cell::Blocked
        } else if self.queens.has_queen(square) {
            Cell::Queen
        } else if self.crosses.binary_search(&square).is_ok() {
            Cell::Cross
        } else {
            Cell::Empty
        }
    }

    pub fn queens_left(&self) -> usize {
        self.size().saturating_sub(self.queens.queens().len())
    }

    /// The number of queens that are now in conflict.
    pub fn invalid_moves(&self) -> usize {
        let queens = self.queens.queens();
        queens.filter(|&one| !self.queens.is_safe(one)).count()
    }

    pub fn is_won(&self) -> bool {
        self.puzzle.check(&self.queens, self.size()).is_ok()
    }

    pub fn after(&self, step: &Move) -> Result<Self, Refusal> {
        match *step {
            Move::Queen(square) => self.toggled(square, Cell::Queen),
            Move::Cross(square) => self.toggled(square, Cell::Cross),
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
