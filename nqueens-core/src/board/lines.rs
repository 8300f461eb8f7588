use super::{SolutionError, Square};

/// The rows, columns and diagonals that hold a queen, a bit each.
#[derive(Clone, Debug)]
pub(crate) struct Lines {
    size: usize,
    taken: [Vec<u64>; 4],
}

impl Lines {
    pub(crate) fn new(size: usize) -> Self {
        let taken = [size, size, 2 * size, 2 * size].map(|lines| vec![0; lines.div_ceil(64)]);
        Self { size, taken }
    }

    /// Whether none of the four lines through a square of the board is taken.
    pub(crate) fn is_free(&self, square: Square) -> bool {
        let mut lines = self.taken.iter().zip(square.lines(self.size));
        lines.all(|(bits, line)| bits[line / 64] >> (line % 64) & 1 == 0)
    }

    /// Takes the lines through a square of the board, and tells whether all four were free.
    pub(crate) fn take(&mut self, square: Square) -> bool {
        let mut clashes = 0;
        for (bits, line) in self.taken.iter_mut().zip(square.lines(self.size)) {
            clashes |= bits[line / 64] & 1 << (line % 64);
            bits[line / 64] |= 1 << (line % 64);
        }
        clashes == 0
    }
}

/// The first queen that an earlier one attacks, after that attacker. Linear in the queens.
pub(super) fn first_attack(
    size: usize,
    mut queens: impl Iterator<Item = Square> + Clone,
) -> Option<(Square, Square)> {
    let mut lines = Lines::new(size);
    let victim = queens.clone().find(|&queen| !lines.take(queen))?;
    let attacker = queens.find(|queen| queen.attacks(victim))?;
    Some((attacker, victim))
}

/// Checks that the queens, in reading order, are `expected` in number and that none is attacked.
/// A board of size 0 never passes.
pub(crate) fn check_queens(
    size: usize,
    queens: impl Iterator<Item = Square> + Clone,
    expected: usize,
) -> Result<(), SolutionError> {
    if size == 0 {
        return Err(SolutionError::Empty);
    }
    if let Some((first, second)) = first_attack(size, queens.clone()) {
        return Err(SolutionError::Attack(first, second));
    }
    let found = queens.clone().count();
    if found == expected {
        Ok(())
    } else if expected == size {
        let gap = queens.enumerate().position(|(row, queen)| queen.row != row);
        Err(SolutionError::EmptyRow(gap.unwrap_or(found)))
    } else {
        Err(SolutionError::WrongQueenCount { expected, found })
    }
}
