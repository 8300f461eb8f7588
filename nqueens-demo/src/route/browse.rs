//! A place in the Solutions view, and its fields in a link.

use std::ops::RangeInclusive;

use nqueens_core::{Placement, Puzzle, Solution};

use crate::fields::{Fields, Problem};
use crate::notation::{pack, unpack};
use crate::worker::browse::{Board, LARGEST_LISTED};

pub const BROWSE_SIZES: RangeInclusive<usize> = 1..=1_000_000;
/// The numbers that a solution may have until the solutions are counted: more than any list has.
pub const SOLUTION_NUMBERS: RangeInclusive<u64> = 1..=10_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    All,
    Unique,
    Random,
}

impl Show {
    pub const ALL: [Self; 3] = [Self::All, Self::Unique, Self::Random];

    fn key(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Unique => "unique",
            Self::Random => "random",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Browse {
    pub board: Board,
    pub show: Show,
    /// The solution at the top of the gallery, from 0. A link counts from 1, as the page does.
    pub at: u64,
    pub open: Option<Solution>,
}

impl Default for Browse {
    fn default() -> Self {
        Self::start(Board::empty(8), Show::All)
    }
}

impl Browse {
    /// The top of a gallery. Placed queens break the board's symmetry, so they show all solutions.
    pub fn start(board: Board, show: Show) -> Self {
        let is_narrowed = show == Show::Unique && !board.given.is_empty();
        Self {
            board,
            show: if is_narrowed { Show::All } else { show },
            at: 0,
            open: None,
        }
    }

    pub fn from_query(query: &str) -> Result<Self, Problem> {
        let fields = Fields::parse(query, &["n", "show", "given", "at", "open"])?;
        let size = fields.size(BROWSE_SIZES)?;
        let show = |key| Show::ALL.into_iter().find(|show| show.key() == key);
        let queens = |list| {
            let squares = (size <= LARGEST_LISTED).then(|| unpack(list, size))??;
            Placement::with_queens(size, squares).ok()
        };
        let given = |list| {
            queens(list).filter(|queens| Puzzle::from(queens.clone()).breaches(queens).is_empty())
        };
        let solution = |list| Solution::try_from(&queens(list)?).ok();
        let number = |text: &str| text.parse().ok().filter(|at| SOLUTION_NUMBERS.contains(at));

        let mut board = Board::empty(size);
        if let Some(given) = fields.read("given", given)? {
            board.given = given.queens().map(|one| (one.row, one.col)).collect();
        }
        Ok(Self {
            at: fields.read("at", number)?.unwrap_or(1) - 1,
            open: fields.read("open", solution)?,
            ..Self::start(board, fields.read("show", show)?.unwrap_or(Show::All))
        })
    }

    pub fn to_query(&self) -> String {
        let size = self.board.size;
        let mut query = format!("n={size}&show={}", self.show.key());
        if !self.board.given.is_empty() {
            query += &format!("&given={}", pack(self.board.queens(), size));
        }
        if self.at > 0 {
            query += &format!("&at={}", self.at + 1);
        }
        if let Some(solution) = &self.open {
            query += &format!("&open={}", pack(solution.queens(), size));
        }
        query
    }
}
