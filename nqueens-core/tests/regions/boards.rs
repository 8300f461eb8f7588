//! Puzzles for the tests.

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Placement, Square};

/// A puzzle from rows of letters, with `/` between them.
pub fn drawn(rows: &str, stars: usize) -> RegionPuzzle {
    RegionPuzzle::new(rows.split('/').map(str::chars), stars).unwrap()
}

pub fn rows_as_regions(size: usize, stars: usize) -> RegionPuzzle {
    RegionPuzzle::new((0..size).map(|row| vec![row; size]), stars).unwrap()
}

pub fn squares(size: usize) -> impl Iterator<Item = Square> + Clone {
    (0..size * size).map(move |index| Square::new(index / size, index % size))
}

pub fn board(size: usize, queens: &[(usize, usize)]) -> Placement {
    Placement::with_queens(size, queens.iter().copied()).unwrap()
}

pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    pub fn square(&mut self, size: usize) -> Square {
        Square::new(self.below(size), self.below(size))
    }

    /// The puzzle after up to so many squares have become holes, and twice as many have joined the
    /// region below. It keeps the `answer`, and may get others.
    pub fn worn(
        &mut self,
        puzzle: &RegionPuzzle,
        answer: &Placement,
        holes: usize,
    ) -> RegionPuzzle {
        let size = puzzle.size();
        let label = |at| puzzle.region(at).map_or("#".into(), |it| it.to_string());
        let mut labels: Vec<String> = squares(size).map(label).collect();
        for change in 0..3 * holes {
            let at = self.square(size);
            if !answer.has_queen(at) {
                labels[at.row * size + at.col] = match change % 3 {
                    0 => "#".into(),
                    _ => label(Square::new((at.row + 1) % size, at.col)),
                };
            }
        }
        RegionPuzzle::new(labels.chunks(size), puzzle.stars()).unwrap()
    }

    /// The puzzle after this many squares have each joined the region of a square nearby. Regions
    /// may fall into pieces.
    pub fn stirred(&mut self, puzzle: &RegionPuzzle, moves: usize) -> RegionPuzzle {
        let size = puzzle.size();
        let mut regions: Vec<usize> = squares(size).flat_map(|at| puzzle.region(at)).collect();
        for _ in 0..moves {
            let to = self.below(size * size);
            let from = (to + [1, size, size * size - 1, size * size - size][self.below(4)])
                % regions.len();
            if regions.iter().filter(|&&one| one == regions[to]).count() > 1 {
                regions[to] = regions[from];
            }
        }
        RegionPuzzle::new(regions.chunks(size), puzzle.stars()).unwrap()
    }
}
