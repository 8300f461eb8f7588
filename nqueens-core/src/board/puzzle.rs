use super::lines::check_queens;
use super::placement::sorted_on_board;
use super::{BoardError, Placement, SizeError, Solution, SolutionError, Square};

/// A board to complete: a size, given queens that must stay, and blocked squares.
///
/// A blocked square cannot hold a queen, but attacks pass through it. Given queens that attack
/// each other make a well-formed puzzle with no solution.
///
/// ```
/// use nqueens_core::{Placement, Puzzle};
///
/// // . Q . .
/// // . . . .
/// // . . . #
/// // . . . .
/// let puzzle = Puzzle::new(4)?.with_queens([(0, 1)])?.with_blocked([(2, 3)])?;
/// let answer = Placement::with_queens(4, [(0, 1), (1, 3), (2, 0), (3, 2)])?;
/// assert_eq!(puzzle.check(&answer, 4), Ok(()));
/// # Ok::<(), nqueens_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    given: Placement,
    /// In reading order, without repeats.
    blocked: Vec<Square>,
}

impl Puzzle {
    /// An empty board of a size up to [`MAX_SIZE`](crate::MAX_SIZE).
    pub fn new(size: usize) -> Result<Self, SizeError> {
        Placement::new(size).map(Self::from)
    }

    /// Adds given queens.
    pub fn with_queens(
        mut self,
        queens: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, BoardError> {
        let all = self
            .given
            .queens()
            .chain(queens.into_iter().map(Into::into));
        self.given = Placement::with_queens(self.size(), all)?;
        self.without_overlap()
    }

    /// Adds blocked squares.
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, BoardError> {
        let all = self.blocked().chain(squares.into_iter().map(Into::into));
        self.blocked = sorted_on_board(self.size(), all)?;
        self.without_overlap()
    }

    fn without_overlap(self) -> Result<Self, BoardError> {
        self.check_unblocked(self.given.queens())?;
        Ok(self)
    }

    fn check_unblocked(&self, mut queens: impl Iterator<Item = Square>) -> Result<(), BoardError> {
        match queens.find(|&queen| self.is_blocked(queen)) {
            Some(queen) => Err(BoardError::QueenOnBlockedSquare(queen)),
            None => Ok(()),
        }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.given.size()
    }

    /// The given queens.
    pub fn given(&self) -> &Placement {
        &self.given
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        self.blocked.iter().copied()
    }

    /// Whether the square is blocked.
    pub fn is_blocked(&self, square: impl Into<Square>) -> bool {
        self.blocked.binary_search(&square.into()).is_ok()
    }

    /// Whether there are no given queens and no blocked squares.
    pub fn is_blank(&self) -> bool {
        self.given.queens().len() == 0 && self.blocked.is_empty()
    }

    /// Checks that `board` has exactly `queens` queens, the given ones among them, none blocked
    /// and none attacked. For a full solution, `queens` is the size.
    pub fn check(&self, board: &Placement, queens: usize) -> Result<(), SolutionError> {
        self.check_clues(board.size(), board.queens(), |square| {
            board.has_queen(square)
        })?;
        check_queens(board.size(), board.queens(), queens)
    }

    /// Checks that `solution` has this size, keeps the given queens and avoids blocked squares.
    pub fn check_solution(&self, solution: &Solution) -> Result<(), SolutionError> {
        let has_queen = |square: Square| solution.column(square.row) == Some(square.col);
        self.check_clues(solution.size(), solution.queens(), has_queen)
    }

    pub(crate) fn check_clues(
        &self,
        size: usize,
        queens: impl Iterator<Item = Square>,
        has_queen: impl Fn(Square) -> bool,
    ) -> Result<(), SolutionError> {
        if size != self.size() {
            return Err(SolutionError::WrongSize {
                expected: self.size(),
                found: size,
            });
        }
        if let Some(queen) = self.given.queens().find(|&queen| !has_queen(queen)) {
            return Err(SolutionError::MissingGiven(queen));
        }
        Ok(self.check_unblocked(queens)?)
    }
}

impl From<Placement> for Puzzle {
    fn from(given: Placement) -> Self {
        Self {
            given,
            blocked: Vec::new(),
        }
    }
}

impl From<&Placement> for Puzzle {
    fn from(given: &Placement) -> Self {
        given.clone().into()
    }
}

/// The given queens, unless blocked squares would be lost. [`Puzzle::given`] never fails.
impl TryFrom<Puzzle> for Placement {
    type Error = BoardError;

    fn try_from(puzzle: Puzzle) -> Result<Self, BoardError> {
        match puzzle.blocked.first() {
            Some(&square) => Err(BoardError::BlockedSquare(square)),
            None => Ok(puzzle.given),
        }
    }
}

/// The puzzle that gives every queen.
impl From<&Solution> for Puzzle {
    fn from(solution: &Solution) -> Self {
        Placement::from(solution).into()
    }
}

/// The puzzle that gives every queen.
impl From<Solution> for Puzzle {
    fn from(solution: Solution) -> Self {
        Self::from(&solution)
    }
}
