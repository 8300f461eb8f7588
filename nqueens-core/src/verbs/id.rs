//! Tells puzzles apart, up to turns and reflections of the board.
//!
//! Data sets store ids, so they must never change. Each of a puzzle's eight images is written as
//! 32-bit numbers, lowest byte first, and hashed by 128-bit FNV-1a. The least hash is the id.
//!
//! | Game | Numbers |
//! |---|---|
//! | Regions | The size and the stars. Then each square's region, in reading order: from 1 as they first appear, or 0 for a hole |
//! | Classic | The size and 0. Then each clue, in reading order: its row, its column, and 1 for a queen or 2 for a block |

use crate::any::Game;
use crate::{Square, Symmetry};

const FNV_OFFSET: u128 = 0x6c62272e_07bb0142_62b82175_6295c58d;
const FNV_PRIME: u128 = (1 << 88) + 0x13b;

impl Game<'_> {
    pub(crate) fn id(self) -> u128 {
        let hashes = Symmetry::ALL.map(|symmetry| hash(&self.numbers(symmetry)));
        hashes.into_iter().fold(u128::MAX, u128::min)
    }

    fn numbers(self, symmetry: Symmetry) -> Vec<u32> {
        let size = self.size() as u32;
        let image = |row, col| symmetry.image(row, col, size - 1);
        match self {
            Self::Classic(puzzle) => {
                let clue = |(at, kind): (Square, u32)| {
                    let (row, col) = image(at.row as u32, at.col as u32);
                    [row, col, kind]
                };
                let queens = puzzle.given().queens().map(|at| (at, 1));
                let blocks = puzzle.blocked().map(|at| (at, 2));
                let mut clues = Vec::from_iter(queens.chain(blocks).map(clue));
                clues.sort_unstable();
                [&[size, 0], clues.as_flattened()].concat()
            }
            Self::Regions(puzzle) => {
                let squares = (0..size * size).map(|index| image(index / size, index % size));
                let regions = squares.map(|(row, col)| puzzle.region((row as usize, col as usize)));
                [vec![size, puzzle.stars() as u32], renumbered(regions)].concat()
            }
        }
    }
}

fn renumbered(regions: impl Iterator<Item = Option<usize>>) -> Vec<u32> {
    let mut seen = vec![None];
    let mut number = |region| {
        seen.extend((!seen.contains(&region)).then_some(region));
        seen.iter().take_while(|&&one| one != region).count() as u32
    };
    regions.map(&mut number).collect()
}

fn hash(numbers: &[u32]) -> u128 {
    let bytes = numbers.iter().flat_map(|number| number.to_le_bytes());
    bytes.fold(FNV_OFFSET, |hash, byte| {
        (hash ^ u128::from(byte)).wrapping_mul(FNV_PRIME)
    })
}
