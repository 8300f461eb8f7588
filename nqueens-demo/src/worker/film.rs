//! A search as the Watch view sees it. Step 0 is the board before the first event.

use serde::{Deserialize, Serialize};

/// A longer search is cut off here. Backtracking fits up to size 11.
pub const MAX_STEPS: u32 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Algorithm {
    Backtracking,
    LocalSearch,
    Evolution,
}

impl Algorithm {
    pub const ALL: [Self; 3] = [Self::Backtracking, Self::LocalSearch, Self::Evolution];

    pub fn key(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::LocalSearch => "local",
            Self::Evolution => "evolution",
        }
    }
}

/// Everything that decides a search's steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Film {
    pub algorithm: Algorithm,
    pub size: usize,
    pub seed: u32,
}

impl Default for Film {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::Backtracking,
            size: 8,
            seed: 1,
        }
    }
}

/// What is known of a whole search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub version: u32,
    pub last_step: u32,
    /// Whether the search goes on past [`MAX_STEPS`].
    pub is_cut: bool,
    /// The steps that find a solution, in order.
    pub solutions: Vec<u32>,
    /// One for each step. Empty for backtracking.
    pub samples: Vec<Sample>,
}

/// Conflicts for local search; the best and the mean fitness, in tenths, for evolution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub best: u32,
    pub mean: u32,
}

/// A square that backtracking has tried.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Branch {
    Rejected,
    /// A queen stands there now.
    Open {
        solutions: u32,
    },
    /// A queen stood there, and all that follows from her has been tried.
    Closed {
        solutions: u32,
    },
}

/// One step. Squares are (row, column).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub step: u32,
    pub caption: String,
    pub queens: Vec<(usize, usize)>,
    /// The squares that the step is about.
    pub touched: Vec<(usize, usize)>,
    /// The queen for which the touched square was rejected.
    pub attacker: Option<(usize, usize)>,
    pub is_solved: bool,
    /// The line of the algorithm's pseudocode, from 0.
    pub line: usize,
    /// For each row that backtracking has entered, the squares tried there, from the left.
    pub tree: Vec<Vec<Branch>>,
}

impl Algorithm {
    /// [`Frame::line`] counts these.
    pub fn pseudocode(self) -> &'static [&'static str] {
        match self {
            Self::Backtracking => &[
                "fill(row):",
                "  if no row is left: report a solution",
                "  else for each square of the row:",
                "    if a queen attacks it: reject it",
                "    else: place a queen there",
                "          fill(the next row)",
                "          take the queen back",
            ],
            Self::LocalSearch => &[
                "put a queen in each row and column",
                "while some queens attack each other:",
                "  swap the columns of two queens",
                "report the board",
            ],
            Self::Evolution => &[
                "make a population of random boards",
                "while the fittest has conflicts:",
                "  select, cross and mutate boards",
                "report the fittest",
            ],
        }
    }
}
