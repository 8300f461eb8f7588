use super::lines::{check_queens, first_attack};
use super::{BoardError, MAX_SIZE, Placement, SizeError, SolutionError, Square, Symmetry};

/// A queen in every row, none attacking another. Every way to make one checks it.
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
/// # Ok::<(), nqueens_core::SolutionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    /// Four bytes a queen keep 10^8 of them within 400 MB.
    columns: Vec<u32>,
}

impl Solution {
    /// Checks each row's column, top row first, in linear time.
    pub fn from_columns(columns: impl IntoIterator<Item = usize>) -> Result<Self, SolutionError> {
        let mut narrow = Vec::new();
        let mut rightmost = Square::new(0, 0);
        for (row, col) in columns.into_iter().enumerate() {
            SizeError::check(row + 1, MAX_SIZE).map_err(BoardError::Size)?;
            if col > rightmost.col {
                rightmost = Square::new(row, col);
            }
            narrow.push(col as u32);
        }
        if narrow.is_empty() {
            return Err(SolutionError::Empty);
        }
        rightmost.on_board(narrow.len())?;
        let unchecked = Self { columns: narrow };
        match first_attack(unchecked.size(), unchecked.queens()) {
            Some((first, second)) => Err(SolutionError::Attack(first, second)),
            None => Ok(unchecked),
        }
    }

    /// For solvers, whose boards are valid by construction. Debug builds check all the same.
    pub(crate) fn from_valid_columns(columns: Vec<u32>) -> Self {
        let solution = Self { columns };
        debug_assert!(solution.size() > 0);
        debug_assert_eq!(first_attack(solution.size(), solution.queens()), None);
        solution
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.columns.len()
    }

    /// The column of the queen in `row`, if the board has that row.
    pub fn column(&self, row: usize) -> Option<usize> {
        self.columns.get(row).map(|&col| col as usize)
    }

    /// Each row's column, top row first.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone {
        self.columns.iter().map(|&col| col as usize)
    }

    /// The queens, top row first.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        self.columns().enumerate().map(Square::from)
    }

    /// The solution after the board is turned or flipped.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut columns = vec![0; self.size()];
        symmetry.apply(&self.columns, &mut columns);
        Self { columns }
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

impl From<&Solution> for Placement {
    fn from(solution: &Solution) -> Self {
        Self::from_sorted(solution.size(), solution.queens().collect())
    }
}

impl TryFrom<&Placement> for Solution {
    type Error = SolutionError;

    fn try_from(board: &Placement) -> Result<Self, SolutionError> {
        check_queens(board.size(), board.queens(), board.size())?;
        Ok(Self {
            columns: board.queens().map(|queen| queen.col as u32).collect(),
        })
    }
}

impl From<Solution> for Placement {
    fn from(solution: Solution) -> Self {
        Self::from(&solution)
    }
}

impl TryFrom<Placement> for Solution {
    type Error = SolutionError;

    fn try_from(board: Placement) -> Result<Self, SolutionError> {
        Self::try_from(&board)
    }
}

/// Each row's column, as for [`Solution::from_columns`].
impl TryFrom<&[usize]> for Solution {
    type Error = SolutionError;

    fn try_from(columns: &[usize]) -> Result<Self, SolutionError> {
        Self::from_columns(columns.iter().copied())
    }
}

/// Each row's column, as for [`Solution::from_columns`].
impl TryFrom<Vec<usize>> for Solution {
    type Error = SolutionError;

    fn try_from(columns: Vec<usize>) -> Result<Self, SolutionError> {
        Self::from_columns(columns)
    }
}

/// Each row's column, top row first.
impl From<Solution> for Vec<usize> {
    fn from(solution: Solution) -> Self {
        solution.columns().collect()
    }
}
