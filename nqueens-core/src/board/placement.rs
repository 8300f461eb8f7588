use std::iter;

use super::lines::first_attack;
use super::{BoardError, Lines, SizeError, Square};

/// The largest size of any board. Counting, listing and exact search have lower limits.
pub const MAX_SIZE: usize = 100_000_000;

/// Any queens on a board: too few, too many, or attacking each other.
///
/// ```
/// use nqueens_core::{Placement, Square};
///
/// // Q . . .
/// // . . Q .
/// // . . . .
/// // . . . .
/// let mut board = Placement::with_queens(4, [(0, 0), (1, 2)])?;
/// assert!(board.is_safe((3, 1)));
/// assert_eq!(board.attacked_squares().count(), 13);
///
/// board.place((2, 0))?;
/// let pairs: Vec<_> = board.conflicts().collect();
/// assert_eq!(pairs, [(Square::new(0, 0), Square::new(2, 0))]);
/// # Ok::<(), nqueens_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    size: usize,
    /// In reading order, without repeats.
    queens: Vec<Square>,
}

impl Placement {
    /// An empty board of a size up to [`MAX_SIZE`].
    pub fn new(size: usize) -> Result<Self, SizeError> {
        SizeError::check(size, MAX_SIZE)?;
        Ok(Self {
            size,
            queens: Vec::new(),
        })
    }

    /// A board with these queens, in any order. A square named twice holds one queen.
    pub fn with_queens(
        size: usize,
        queens: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, BoardError> {
        SizeError::check(size, MAX_SIZE)?;
        Ok(Self {
            size,
            queens: sorted_on_board(size, queens)?,
        })
    }

    /// For queens known to be on the board, in reading order and without repeats.
    pub(crate) fn from_sorted(size: usize, queens: Vec<Square>) -> Self {
        debug_assert!(queens.is_sorted());
        Self { size, queens }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The queens, in reading order.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        self.queens.iter().copied()
    }

    /// Whether the square holds a queen.
    pub fn has_queen(&self, square: impl Into<Square>) -> bool {
        self.queens.binary_search(&square.into()).is_ok()
    }

    /// Puts a queen on the square, attacked or not, and tells whether the square was empty.
    pub fn place(&mut self, square: impl Into<Square>) -> Result<bool, BoardError> {
        let square = square.into().on_board(self.size)?;
        let gap = self.queens.binary_search(&square).err();
        Ok(gap.map(|index| self.queens.insert(index, square)).is_some())
    }

    /// Takes the queen off the square, and tells whether there was one.
    pub fn remove(&mut self, square: impl Into<Square>) -> bool {
        let found = self.queens.binary_search(&square.into());
        found.map(|index| self.queens.remove(index)).is_ok()
    }

    /// The queens that attack the square, in reading order. A queen does not attack its own.
    pub fn attackers(&self, square: impl Into<Square>) -> impl Iterator<Item = Square> {
        let square = square.into();
        self.queens().filter(move |queen| queen.attacks(square))
    }

    /// Whether the square is on the board and no queen on another square attacks it.
    pub fn is_safe(&self, square: impl Into<Square>) -> bool {
        let square = square.into();
        square.on_board(self.size).is_ok() && self.attackers(square).next().is_none()
    }

    /// The squares that are not [safe](Self::is_safe), lazily and in reading order.
    pub fn attacked_squares(&self) -> impl Iterator<Item = Square> {
        let size = self.size;
        let mut lines = Lines::new(size);
        for queen in self.queens() {
            lines.take(queen);
        }
        let rows = if self.queens.is_empty() { 0 } else { size };
        (0..rows)
            .flat_map(move |row| (0..size).map(move |col| Square::new(row, col)))
            .filter(move |&square| {
                !lines.is_free(square) && (!self.has_queen(square) || !self.is_safe(square))
            })
    }

    /// Each pair of queens that attack each other, once, lazily and in reading order.
    pub fn conflicts(&self) -> impl Iterator<Item = (Square, Square)> {
        // Most boards have no conflict, which is much cheaper to find out than all the pairs.
        let links = match first_attack(self.size, self.queens()) {
            Some(_) => self.next_on_each_line(),
            None => Vec::new(),
        };
        (0..links.len()).flat_map(move |first| {
            let along = |kind: usize| {
                let links = &links;
                iter::successors(links[first][kind], move |&queen| {
                    links[queen as usize][kind]
                })
            };
            let mut others: Vec<u32> = (0..4).flat_map(along).collect();
            others.sort_unstable();
            others
                .into_iter()
                .map(move |second| (self.queens[first], self.queens[second as usize]))
        })
    }

    /// For each queen, the index of the next one on each of its four lines.
    fn next_on_each_line(&self) -> Vec<[Option<u32>; 4]> {
        let mut links = vec![[None; 4]; self.queens.len()];
        let mut link = |kind: usize| {
            let lines = self
                .queens()
                .map(|queen| queen.lines(self.size)[kind] as u32);
            let mut by_line: Vec<(u32, u32)> = lines.zip(0..).collect();
            by_line.sort_unstable();
            for pair in by_line.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
                links[pair[0].1 as usize][kind] = Some(pair[1].1);
            }
        };
        (0..4).for_each(&mut link);
        links
    }

    /// Whether there are as many queens as rows, at least one, and none attacks another.
    pub fn is_solution(&self) -> bool {
        self.size > 0
            && self.queens.len() == self.size
            && first_attack(self.size, self.queens()).is_none()
    }
}

/// The squares in reading order without repeats, if all are on the board.
pub(super) fn sorted_on_board(
    size: usize,
    squares: impl IntoIterator<Item = impl Into<Square>>,
) -> Result<Vec<Square>, BoardError> {
    let on_board = squares
        .into_iter()
        .map(|square| square.into().on_board(size));
    let mut squares = on_board.collect::<Result<Vec<_>, _>>()?;
    squares.sort_unstable();
    squares.dedup();
    Ok(squares)
}
