use super::remainder::Remainder;
use crate::Square;

/// Scores queens in different rows and columns: one conflict for each pair on a diagonal, and
/// one for each queen on a blocked square. A change takes constant time.
#[derive(Clone, Debug)]
pub(crate) struct Conflicts {
    rising: Vec<u32>,
    falling: Vec<u32>,
    total: u64,
}

impl Conflicts {
    /// Starts with the given queens.
    pub(crate) fn new(remainder: &Remainder, given: impl Iterator<Item = Square>) -> Self {
        let mut conflicts = Self {
            rising: vec![0; 2 * remainder.size()],
            falling: vec![0; 2 * remainder.size()],
            total: 0,
        };
        given.for_each(|queen| conflicts.add(remainder, queen));
        conflicts
    }

    pub(crate) fn total(&self) -> u64 {
        self.total
    }

    /// Becomes a copy of `other` without allocating.
    pub(super) fn reset_to(&mut self, other: &Self) {
        self.rising.copy_from_slice(&other.rising);
        self.falling.copy_from_slice(&other.falling);
        self.total = other.total;
    }

    #[inline]
    pub(crate) fn add(&mut self, remainder: &Remainder, queen: Square) {
        let [_, _, rising, falling] = queen.lines(remainder.size());
        self.total += self.added_by(remainder, queen);
        self.rising[rising] += 1;
        self.falling[falling] += 1;
    }

    #[inline]
    fn remove(&mut self, remainder: &Remainder, queen: Square) {
        let [_, _, rising, falling] = queen.lines(remainder.size());
        self.rising[rising] -= 1;
        self.falling[falling] -= 1;
        self.total -= self.added_by(remainder, queen);
    }

    /// Has two queens trade columns, and returns their new squares.
    #[inline]
    pub(crate) fn swap(
        &mut self,
        remainder: &Remainder,
        [first, second]: [Square; 2],
    ) -> [Square; 2] {
        let moved = [
            Square::new(first.row, second.col),
            Square::new(second.row, first.col),
        ];
        self.remove(remainder, first);
        self.remove(remainder, second);
        self.add(remainder, moved[0]);
        self.add(remainder, moved[1]);
        moved
    }

    /// Whether a queen that has been added is part of a conflict.
    #[inline]
    pub(super) fn is_in_conflict(&self, remainder: &Remainder, queen: Square) -> bool {
        // She is herself counted on both of her diagonals.
        self.added_by(remainder, queen) > 2
    }

    /// The conflicts that a new queen on the square would bring.
    #[inline]
    fn added_by(&self, remainder: &Remainder, square: Square) -> u64 {
        let [_, _, rising, falling] = square.lines(remainder.size());
        u64::from(self.rising[rising] + self.falling[falling])
            + u64::from(remainder.is_blocked(square))
    }
}
