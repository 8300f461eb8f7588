//! Seeded inputs.

use nqueens_core::{Exact, Puzzle, Square};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::oracle::clash;

pub struct Dice(SplitMix64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn square(&mut self, size: usize) -> Square {
        Square::new(self.below(size), self.below(size))
    }

    /// Random queens that do not attack each other: `count`, unless the board fills up first.
    pub fn safe_queens(&mut self, size: usize, count: usize) -> Vec<Square> {
        let (mut rows, mut cols): (Vec<_>, Vec<_>) = (0..size).zip(0..size).unzip();
        let mut queens = Vec::new();
        for _ in 0..100 * count {
            let (row, col) = (self.below(rows.len()), self.below(cols.len()));
            let at = Square::new(rows[row], cols[col]);
            if queens.iter().all(|&queen| !clash(queen, at)) {
                queens.push(at);
                rows.swap_remove(row);
                cols.swap_remove(col);
            }
            if queens.len() == count {
                break;
            }
        }
        queens
    }

    /// Up to three given queens, which now and then clash, and few or many blocked squares.
    pub fn puzzle(&mut self, size: usize) -> Puzzle {
        let count = self.below(size.min(3) + 1);
        let mut queens = self.safe_queens(size, count);
        if self.below(10) == 0 {
            queens.push(self.square(size));
        }
        let percent = [0, 5, 15, 30, 50, 80][self.below(6)];
        let is_open = |at| queens.contains(&at) || self.below(100) >= percent;
        shape(size, is_open).with_queens(queens).unwrap()
    }
}

pub fn squares(size: usize) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |index| Square::new(index / size, index % size))
}

/// A board with only some squares open.
pub fn shape(size: usize, mut is_open: impl FnMut(Square) -> bool) -> Puzzle {
    let blocked = squares(size).filter(|&at| !is_open(at));
    blank(size).with_blocked(blocked).unwrap()
}

pub fn blank(size: usize) -> Puzzle {
    Puzzle::new(size).unwrap()
}

pub fn given(size: usize, queens: &[(usize, usize)]) -> Puzzle {
    blank(size).with_queens(queens.iter().copied()).unwrap()
}

pub fn exact(puzzle: &Puzzle) -> Exact {
    Exact::new(puzzle).unwrap()
}
