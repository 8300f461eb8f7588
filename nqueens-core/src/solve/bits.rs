//! Sets of a bit a member, small enough to stay in cache on huge boards.

use crate::Square;

/// A set of numbers below a fixed bound.
#[derive(Clone, Debug)]
pub(super) struct Bits(Vec<u64>);

impl Bits {
    pub(super) fn new(bound: usize) -> Self {
        Self(vec![0; bound.div_ceil(64)])
    }

    #[inline]
    pub(super) fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }
}

/// The diagonals of some queens, no two of which share one.
#[derive(Clone, Debug)]
pub(super) struct Diagonals {
    size: usize,
    rising: Bits,
    falling: Bits,
}

impl Diagonals {
    pub(super) fn new(size: usize) -> Self {
        Self {
            size,
            rising: Bits::new(2 * size),
            falling: Bits::new(2 * size),
        }
    }

    /// How many of the two diagonals through the square are taken.
    #[inline]
    pub(super) fn attacks_on(&self, square: Square) -> u8 {
        let [_, _, rising, falling] = square.lines(self.size);
        u8::from(self.rising.contains(rising)) + u8::from(self.falling.contains(falling))
    }

    #[inline]
    pub(super) fn take(&mut self, square: Square) {
        let [_, _, rising, falling] = square.lines(self.size);
        self.rising.insert(rising);
        self.falling.insert(falling);
    }

    pub(super) fn release(&mut self, square: Square) {
        let [_, _, rising, falling] = square.lines(self.size);
        self.rising.remove(rising);
        self.falling.remove(falling);
    }
}
