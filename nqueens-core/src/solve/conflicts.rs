use super::Frame;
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
    pub(crate) fn new(frame: &Frame, given: impl Iterator<Item = Square>) -> Self {
        let mut conflicts = Self {
            rising: vec![0; 2 * frame.size()],
            falling: vec![0; 2 * frame.size()],
            total: 0,
        };
        given.for_each(|queen| conflicts.add(frame, queen));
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
    pub(crate) fn add(&mut self, frame: &Frame, queen: Square) {
        let [_, _, rising, falling] = queen.lines(frame.size());
        self.total += self.met_on(frame, queen);
        self.rising[rising] += 1;
        self.falling[falling] += 1;
    }

    #[inline]
    fn remove(&mut self, frame: &Frame, queen: Square) {
        let [_, _, rising, falling] = queen.lines(frame.size());
        self.rising[rising] -= 1;
        self.falling[falling] -= 1;
        self.total -= self.met_on(frame, queen);
    }

    /// Has two queens trade columns, and returns their new squares.
    #[inline]
    pub(crate) fn swap(&mut self, frame: &Frame, [first, second]: [Square; 2]) -> [Square; 2] {
        let moved = [
            Square::new(first.row, second.col),
            Square::new(second.row, first.col),
        ];
        self.remove(frame, first);
        self.remove(frame, second);
        self.add(frame, moved[0]);
        self.add(frame, moved[1]);
        moved
    }

    /// Whether a queen that has been added is part of a conflict.
    #[inline]
    pub(super) fn involve(&self, frame: &Frame, queen: Square) -> bool {
        // She meets herself on both diagonals.
        self.met_on(frame, queen) > 2
    }

    /// The conflicts that a new queen on the square would bring.
    #[inline]
    fn met_on(&self, frame: &Frame, square: Square) -> u64 {
        let [_, _, rising, falling] = square.lines(frame.size());
        u64::from(self.rising[rising] + self.falling[falling]) + u64::from(frame.is_blocked(square))
    }
}
