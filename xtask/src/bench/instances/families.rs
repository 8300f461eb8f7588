//! Boards on which a counting argument decides, and a solver with a linear relaxation does well.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::instance::{Goal, Instance};

/// A size, and the open squares that an average row has.
const SPARSE: [(usize, f64); 6] = [
    (60, 4.0),
    (100, 3.0),
    (200, 2.0),
    (500, 1.5),
    (1000, 1.5),
    (3000, 1.25),
];
const BOARDS_PER_SPARSE_FAMILY: u64 = 3;
/// A size, and the side of a tile.
const CHEQUERS: [(usize, usize); 6] = [(24, 5), (28, 3), (28, 5), (28, 7), (30, 2), (32, 4)];
const SHAPE_SIZES: [usize; 2] = [30, 50];

/// Whether a row and a column of a board of some size cross on an open square.
type Shape = fn(usize, usize, usize) -> bool;

const SHAPES: [(&str, Shape); 4] = [
    ("dark", |row, col, _| (row + col) % 2 == 0),
    ("triangle", |row, col, _| col <= row),
    ("frame", |row, col, size| {
        row.min(col) < size / 6 || row.max(col) >= size - size / 6
    }),
    ("thirds", |row, col, _| {
        [row, col, row + col].iter().all(|line| line % 3 != 0)
    }),
];

pub struct Board {
    pub family: String,
    pub name: String,
    pub instance: Instance,
}

/// The random ones are drawn from `first_seed` and the seeds after it.
pub fn boards(first_seed: u64) -> Vec<Board> {
    let mut boards = Vec::new();
    let mut add = |family: &str, variant: String, instance| {
        let (family, name) = (family.to_owned(), format!("{family}-{variant}"));
        boards.push(Board {
            family,
            name,
            instance,
        });
    };
    for (size, per_row) in SPARSE {
        for seed in (0..BOARDS_PER_SPARSE_FAMILY).map(|later| first_seed.wrapping_add(later)) {
            let mut random = SplitMix64::seed_from_u64(seed);
            let mut line = || (random.next_u64() % size as u64) as usize;
            let open = (0..(per_row * size as f64) as usize).map(|_| (line(), line()));
            let instance = Instance::with_only(size, open, Goal::Most);
            add(
                &format!("sparse-{size}x{per_row}"),
                seed.to_string(),
                instance,
            );
        }
    }
    for (size, tile) in CHEQUERS {
        let is_open = |row, col| (row / tile + col / tile) % 2 == 0;
        add(
            "chequer",
            format!("{size}-{tile}"),
            drawn(size, is_open, Goal::Full),
        );
    }
    for (name, shape) in SHAPES {
        for size in SHAPE_SIZES {
            let is_open = |row, col| shape(row, col, size);
            add(
                "shape",
                format!("{name}-{size}"),
                drawn(size, is_open, Goal::Most),
            );
        }
    }
    boards
}

fn drawn(size: usize, is_open: impl Fn(usize, usize) -> bool, goal: Goal) -> Instance {
    let squares = (0..size * size).map(|index| (index / size, index % size));
    Instance::with_only(size, squares.filter(|&(row, col)| is_open(row, col)), goal)
}
