//! The lines that queens have taken.

use std::collections::HashSet;

use super::bits::Bits;
use super::square::Square;

/// The diagonals that hold a queen, a bit each.
#[derive(Clone, Debug)]
pub(crate) struct Diagonals {
    size: usize,
    rising: Bits,
    falling: Bits,
}

impl Diagonals {
    pub(crate) fn new(size: usize) -> Self {
        Self {
            size,
            rising: Bits::new(2 * size),
            falling: Bits::new(2 * size),
        }
    }

    /// How many of the two diagonals through the square are taken.
    #[inline]
    pub(crate) fn attacks_on(&self, square: Square) -> u8 {
        let [_, _, rising, falling] = square.lines(self.size);
        u8::from(self.rising.contains(rising)) + u8::from(self.falling.contains(falling))
    }

    /// Takes the diagonals through the square, and tells whether both were free.
    #[inline]
    pub(crate) fn take(&mut self, square: Square) -> bool {
        let [_, _, rising, falling] = square.lines(self.size);
        self.rising.insert(rising) & self.falling.insert(falling)
    }

    pub(crate) fn release(&mut self, square: Square) {
        let [_, _, rising, falling] = square.lines(self.size);
        self.rising.remove(rising);
        self.falling.remove(falling);
    }
}

/// The rows, columns and diagonals that hold a queen, a bit each.
#[derive(Clone, Debug)]
pub(crate) struct Lines {
    rows: Bits,
    columns: Bits,
    diagonals: Diagonals,
}

impl Lines {
    pub(crate) fn new(size: usize) -> Self {
        Self {
            rows: Bits::new(size),
            columns: Bits::new(size),
            diagonals: Diagonals::new(size),
        }
    }

    /// Whether none of the four lines through a square of the board is taken.
    pub(crate) fn is_free(&self, square: Square) -> bool {
        !self.rows.contains(square.row)
            && !self.columns.contains(square.col)
            && self.diagonals.attacks_on(square) == 0
    }

    /// Takes the lines through a square of the board, and tells whether all four were free.
    #[inline]
    pub(crate) fn take(&mut self, square: Square) -> bool {
        self.rows.insert(square.row) & self.columns.insert(square.col) & self.diagonals.take(square)
    }
}

/// The lines of a few queens on a huge board, in memory that does not grow with the board.
#[derive(Debug)]
pub(crate) struct SparseLines {
    size: usize,
    /// Each line's kind and number.
    taken: HashSet<(usize, usize)>,
}

impl SparseLines {
    /// `None` if there will be so many queens that [`Lines`] is the smaller.
    pub(crate) fn for_queens(queens: usize, size: usize) -> Option<Self> {
        (queens < size / 512).then(|| Self {
            size,
            taken: HashSet::new(),
        })
    }

    /// Takes the four lines through a square if all are free, and tells whether they were.
    pub(crate) fn take_if_free(&mut self, square: Square) -> bool {
        let lines = square.lines(self.size).into_iter().enumerate();
        let is_free = lines.clone().all(|line| !self.taken.contains(&line));
        if is_free {
            self.taken.extend(lines);
        }
        is_free
    }
}

/// The first queen that an earlier one attacks, after that attacker. Linear in the queens.
pub(super) fn first_attack(
    size: usize,
    mut queens: impl Iterator<Item = Square> + Clone,
) -> Option<(Square, Square)> {
    let most = queens.size_hint().1.unwrap_or(size);
    let victim = if let Some(mut lines) = SparseLines::for_queens(most, size) {
        queens.clone().find(|&queen| !lines.take_if_free(queen))?
    } else {
        let mut lines = Lines::new(size);
        queens.clone().find(|&queen| !lines.take(queen))?
    };
    let attacker = queens.find(|queen| queen.attacks(victim))?;
    Some((attacker, victim))
}
