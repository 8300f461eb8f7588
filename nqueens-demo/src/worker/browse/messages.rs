//! What the Solutions view asks of the worker, and what it gets back.

use nqueens_core::{Error, Puzzle, Solution, Square};
use serde::{Deserialize, Serialize};

/// A solution, as the column of each row's queen.
pub type Columns = Vec<u32>;

pub fn columns_of(solution: &Solution) -> Columns {
    solution.columns().map(|col| col as u32).collect()
}

pub fn solution_of(columns: &[u32]) -> Option<Solution> {
    Solution::from_columns(columns.iter().map(|&col| col as usize)).ok()
}

/// A size, and the queens that have been placed on its heat map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub size: usize,
    /// Each as (row, column), in order.
    pub given: Vec<(usize, usize)>,
}

impl Board {
    pub fn empty(size: usize) -> Self {
        let given = Vec::new();
        Self { size, given }
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.given.iter().map(|&queen| queen.into())
    }

    /// Row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Square::new(index / size, index % size))
    }

    pub fn has_queen(&self, square: Square) -> bool {
        self.given.contains(&(square.row, square.col))
    }

    pub fn attackers(&self, square: Square) -> Vec<Square> {
        self.queens()
            .filter(|queen| queen.attacks(square))
            .collect()
    }

    /// With that square's queen added, or removed.
    pub fn toggled(&self, Square { row, col }: Square) -> Self {
        let mut toggled = self.clone();
        match self.given.binary_search(&(row, col)) {
            Ok(place) => drop(toggled.given.remove(place)),
            Err(place) => toggled.given.insert(place, (row, col)),
        }
        toggled
    }

    /// The rows that are left to fill, which decide how long a count takes.
    pub fn free_rows(&self) -> usize {
        self.size.saturating_sub(self.given.len())
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle, Error> {
        Puzzle::new(self.size)?.with_queens(self.queens())
    }
}

/// A board's solutions in lexicographic order, numbered from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub board: Board,
    /// Only one of each family of turned and flipped solutions. The board must be empty.
    pub is_unique: bool,
}

/// A solution whose number is known, so that its neighbours are quick to find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub number: u64,
    pub columns: Columns,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    Count {
        board: Board,
        shard: u64,
        shards: u64,
    },
    Unique {
        size: usize,
        total: u64,
    },
    Heat(Board),
    Page(PageQuery),
    /// The number of a solution in a list.
    Rank(List, Columns),
    Random {
        board: Board,
        seed: u32,
    },
}

/// It holds all that is known, so a worker can be ended at any time and a new one asked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PageQuery {
    pub list: List,
    pub first: u64,
    pub length: usize,
    pub nearest: Option<Bookmark>,
    pub total: Option<u64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Counted {
        count: u64,
        milliseconds: u64,
    },
    Unique(u64),
    /// The solutions with a queen on each square, row by row.
    Heat(Vec<u64>),
    /// A long walk through a list has come this far, and goes on.
    Passed(Bookmark),
    Page(Page),
    Rank(u64),
    /// Empty if the board has no solution.
    Random(Columns),
}

/// Consecutive solutions.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub first: u64,
    pub solutions: Vec<Columns>,
    /// The length of the list, if it ended before the page did.
    pub total: Option<u64>,
}
