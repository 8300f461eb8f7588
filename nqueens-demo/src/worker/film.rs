//! A search as the Watch view sees it. Squares are (row, column).

use nqueens_core::Square;
use serde::{Deserialize, Serialize};

/// A longer search is cut off here. Backtracking fits up to size 11.
pub const MAX_STEPS: u32 = 2_000_000;

/// Selection, crossover and mutation.
pub const STEPS_A_CHILD: u32 = 3;

pub type Squares = Vec<(usize, usize)>;

pub fn pairs(squares: impl IntoIterator<Item = Square>) -> Squares {
    let pair = |square: Square| (square.row, square.col);
    squares.into_iter().map(pair).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Algorithm {
    Backtracking,
    LocalSearch,
    Evolution,
    MinConflicts,
    Annealing,
}

impl Algorithm {
    pub const ALL: [Self; 5] = [
        Self::Backtracking,
        Self::LocalSearch,
        Self::Evolution,
        Self::MinConflicts,
        Self::Annealing,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::LocalSearch => "local",
            Self::Evolution => "evolution",
            Self::MinConflicts => "min-conflicts",
            Self::Annealing => "annealing",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "Backtracking",
            Self::LocalSearch => "Local search",
            Self::Evolution => "Evolution",
            Self::MinConflicts => "Min-conflicts",
            Self::Annealing => "Annealing",
        }
    }

    /// [`Frame::line`] counts these. A line of more than 40 characters would wrap on a projector.
    pub fn pseudocode(self) -> &'static [&'static str] {
        match self {
            Self::Backtracking => &[
                "fill(row):",
                "  if no row is left: report a solution",
                "  else for each square of the row:",
                "    if attacked or blocked: reject it",
                "    else: place a queen there",
                "          fill(the next row)",
                "          take the queen back",
            ],
            Self::LocalSearch => &[
                "put a queen in each row and column",
                "while some queens attack each other:",
                "  swap two columns, to settle a queen",
                "report the board",
            ],
            Self::Evolution => &[
                "make a population of random boards",
                "while the fittest has conflicts:",
                "  for each child: select two parents",
                "    cross them, by chance",
                "    mutate the child, by chance",
                "  the children replace the population",
                "report the fittest",
            ],
            Self::MinConflicts => &[
                "put a queen in each row",
                "while some queens are attacked:",
                "  pick one of them at random",
                "  move her to her row’s safest square",
                "  if stuck for long: start again",
                "report the board",
            ],
            Self::Annealing => &[
                "put a queen anywhere in each row",
                "while some queens are attacked:",
                "  try a random move, adding Δ conflicts",
                "  if Δ ≤ 0: make it",
                "  else: make it with chance e^(−Δ/T)",
                "  lower T; if frozen, start again",
                "report the board",
            ],
        }
    }
}

/// What is on the board before a search begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clues {
    pub given: Squares,
    pub blocked: Squares,
    /// A player's queens. They stay like given ones, unless some queens attack each other and the
    /// method can move them.
    pub queens: Squares,
}

/// Everything that decides a search's steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Film {
    pub algorithm: Algorithm,
    pub size: usize,
    pub clues: Clues,
    pub seed: u32,
    pub population: usize,
    pub mutation_percent: usize,
}

/// Links leave out what is usual, so a change here would change what they show.
impl Default for Film {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::Backtracking,
            size: 8,
            clues: Clues::default(),
            seed: 1,
            population: 20,
            mutation_percent: 80,
        }
    }
}

impl Film {
    /// Evolution's step 0 is generation 0, and each generation comes this many steps after the
    /// one before. The other methods have no generations.
    pub fn steps_a_generation(&self) -> Option<u32> {
        let steps = STEPS_A_CHILD * self.population as u32 + 1;
        (self.algorithm == Algorithm::Evolution).then_some(steps)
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
    /// Its chart. Backtracking has none.
    pub series: Vec<Series>,
    /// Steps by which annealing has accepted another uphill move, thinned out like the series.
    pub uphill: Vec<u32>,
}

/// One line of a chart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    /// Steps, each with a height from 0 to 1000. A long run is thinned out.
    pub points: Vec<(u32, u32)>,
    /// The values at the top, middle and bottom. Empty if it shares the first series' axis.
    pub axis: Vec<String>,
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

/// How a step turned out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mood {
    #[default]
    Plain,
    /// A square or a move was turned down.
    Refused,
    /// Annealing accepted a move that adds conflicts.
    Uphill,
    Solved,
    /// The search is over, and has found solutions.
    Finished,
    /// The search is over, and has found none.
    Failed,
}

/// One step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub step: u32,
    pub caption: String,
    pub mood: Mood,
    /// The line of the algorithm's pseudocode, from 0.
    pub line: usize,
    /// Names and values.
    pub counters: Vec<(String, String)>,
    /// The present value of each of the overview's series.
    pub readings: Vec<String>,
    pub queens: Squares,
    /// Those of the queens that the search may not move.
    pub given: Squares,
    /// The squares that the step is about.
    pub touched: Squares,
    /// The squares that were turned down: in backtracking, all so far in the row being filled.
    pub crossed: Squares,
    /// The queen for which the touched square was rejected.
    pub attacker: Option<(usize, usize)>,
    /// The moves along a row that were made or proposed, each from one square to another.
    pub moves: Vec<[(usize, usize); 2]>,
    /// In min-conflicts, each open square of the row at hand, and the queens that attack it.
    pub row_conflicts: Vec<((usize, usize), usize)>,
    /// For each free row that backtracking has entered, the squares tried there, from the left.
    pub tree: Vec<Vec<Branch>>,
    /// Evolution's boards.
    pub population: Vec<Member>,
    /// The child that evolution is making, which is the frame's board.
    pub family: Option<Family>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Each row's column.
    pub columns: Vec<usize>,
    pub conflicts: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Family {
    /// Their places in the population.
    pub parents: [usize; 2],
    /// The boards among which each parent was the fittest.
    pub tournaments: [[usize; 3]; 2],
    /// Whether crossover has had its turn.
    pub has_child: bool,
    /// The first and the last row that the child took from the second parent.
    pub crossed_rows: Option<[usize; 2]>,
    pub mutated_rows: Option<[usize; 2]>,
}

impl Family {
    pub fn is_from_second_parent(&self, row: usize) -> bool {
        self.crossed_rows
            .is_some_and(|[first, last]| (first..=last).contains(&row))
    }
}
