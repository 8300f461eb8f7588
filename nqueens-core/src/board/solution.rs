use std::cmp::Ordering;

use super::lines::first_attack;
use super::{Breach, Placement, Square, Symmetry};
use crate::Error;
use crate::limits::{MAX_SIZE, check_size};

/// An answer of the classic game: a queen in every row, none attacking another.
/// Every way to make one checks it.
///
/// Solutions of one size sort in lexicographic order of their columns.
///
/// ```
/// use nqueens_core::Solution;
///
/// // . . Q .
/// // Q . . .
/// // . . . Q
/// // . Q . .
/// let solution = Solution::from_columns([2, 0, 3, 1])?;
/// assert_eq!(solution.size(), 4);
/// assert_eq!(solution.column(2), Some(3));
/// assert!(solution.canonical().columns().eq([1, 3, 0, 2]));
///
/// assert!(Solution::from_columns([1, 3, 0, 4, 2]).is_err());
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(pub(crate) Placement);

impl Solution {
    /// Checks each row's column, top row first, in linear time.
    pub fn from_columns(columns: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let mut narrow = Vec::new();
        let mut rightmost = Square::new(0, 0);
        for (row, col) in columns.into_iter().enumerate() {
            check_size(row + 1, MAX_SIZE, "a board")?;
            if col > rightmost.col {
                rightmost = Square::new(row, col);
            }
            narrow.push(col as u32);
        }
        rightmost.on_board(narrow.len().max(1))?;
        Ok(Placement::from_columns(narrow.len(), narrow).try_into()?)
    }

    /// For solvers, whose boards are valid by construction. Debug builds check all the same.
    pub(crate) fn from_valid_columns(columns: Vec<u32>) -> Self {
        let solution = Self(Placement::from_columns(columns.len(), columns));
        debug_assert!(solution.size() > 0);
        debug_assert_eq!(first_attack(solution.size(), solution.queens()), None);
        solution
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// The column of the queen in `row`, if the board has that row.
    pub fn column(&self, row: usize) -> Option<usize> {
        self.0.columns.get(row).map(|&col| col as usize)
    }

    /// Each row's column, top row first.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone {
        self.0.columns.iter().map(|&col| col as usize)
    }

    /// The queens, top row first.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        self.columns().enumerate().map(Square::from)
    }

    /// The solution after the board is turned or flipped.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut columns = vec![0; self.size()];
        symmetry.apply(&self.0.columns, &mut columns);
        Self(Placement::from_columns(self.size(), columns))
    }

    /// The eight images, in the order of [`Symmetry::ALL`]. A symmetric solution has repeats.
    pub fn symmetries(&self) -> [Self; 8] {
        Symmetry::ALL.map(|symmetry| self.transformed(symmetry))
    }

    /// The lexicographically first image: the same for all solutions that differ only by a
    /// turn or a flip.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let images = Symmetry::ALL[1..]
            .iter()
            .map(|&symmetry| self.transformed(symmetry));
        images.fold(self.clone(), Ord::min)
    }
}

impl Ord for Solution {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.columns.cmp(&other.0.columns)
    }
}

impl PartialOrd for Solution {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<Solution> for Placement {
    fn from(solution: Solution) -> Self {
        solution.0
    }
}

impl From<&Solution> for Placement {
    fn from(solution: &Solution) -> Self {
        solution.0.clone()
    }
}

/// Checks the classic rules.
impl TryFrom<Placement> for Solution {
    type Error = Breach;

    fn try_from(board: Placement) -> Result<Self, Breach> {
        board.check_classic(board.size())?;
        Ok(Self(board))
    }
}

/// Checks the classic rules.
impl TryFrom<&Placement> for Solution {
    type Error = Breach;

    fn try_from(board: &Placement) -> Result<Self, Breach> {
        board.clone().try_into()
    }
}

/// Each row's column, top row first.
impl From<Solution> for Vec<usize> {
    fn from(solution: Solution) -> Self {
        solution.columns().collect()
    }
}
