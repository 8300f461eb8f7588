use std::convert::Infallible;

use fearless_simd::Level;

use super::{Orbits, Split};
use crate::count::colours::board::{Axis, Board, LineSet};
use crate::count::colours::cells::Cells;
use crate::count::colours::tests::{PLENTY, levels, total, weighted_solutions};
use crate::count::colours::{Division, Kernel, Piece, Pieces, Scratch};
use crate::{Control, Puzzle};

/// OEIS A000170, from size 8.
const TOTALS: [u128; 9] = [
    92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512,
];

fn kernels(size: usize) -> impl Iterator<Item = Kernel> {
    let puzzle = Puzzle::new(size).unwrap();
    levels().map(move |level| Kernel::new(&puzzle, Division::Orbits, level, PLENTY))
}

fn split(size: usize, queens: usize) -> Split {
    Split::new(Board::new(&Puzzle::new(size).unwrap()), queens)
}

/// The ranks of the necklaces that hold these sets.
fn ranks_of(split: &Split, sets: &[LineSet]) -> Vec<u16> {
    let necklaces = split.on(Axis::EvenRows);
    let rank = |set| necklaces.iter().position(|it| it.sets.contains(set));
    sets.iter().map(|set| rank(set).unwrap() as u16).collect()
}

fn worth_by_cells(orbits: &Orbits, mut sum: impl FnMut(&Cells) -> u128) -> u128 {
    let each = orbits.places().map(|places| orbits.at(places));
    let counted = each.filter(|&orbit| orbits.split.weight(orbit) > 0);
    let mut sum = |cells: &Cells| Ok::<_, Infallible>(sum(cells));
    let worth = |orbit| orbits.split.worth_by_cells(orbit, &mut sum).unwrap();
    counted.map(worth).sum()
}

#[test]
fn every_level_gives_the_known_totals() {
    for (size, known) in (8..).zip(TOTALS) {
        for kernel in kernels(size) {
            assert_eq!(total(&kernel, &mut kernel.scratch()), known, "size {size}");
        }
    }
}

#[test]
fn any_memory_gives_the_same_total() {
    // The least of these holds the tables of no orbit, so all are summed by cells.
    for (size, known) in (8..).zip(TOTALS).skip(5).take(2) {
        let kernel = kernels(size).next().unwrap();
        for bytes in [60 << 10, 240 << 10, 960 << 10] {
            let counted = total(&kernel, &mut Scratch::new(bytes, usize::MAX));
            assert_eq!(counted, known, "size {size} in {bytes} bytes");
        }
    }
}

#[test]
fn the_pieces_count_each_cell_of_a_split_once() {
    let choose = |all: u128, some| (0..some).fold(1, |ways, nth| ways * (all - nth) / (nth + 1));
    // A split of an even board also counts for the one with its colours swapped.
    for (size, cells) in [
        (20, choose(10, 5).pow(4) + 2 * choose(10, 4).pow(4)),
        (21, (choose(11, 6) * choose(10, 5)).pow(2)),
        (22, 2 * choose(11, 5).pow(4) + 2 * choose(11, 4).pow(4)),
    ] {
        let pieces = Pieces::new(&Puzzle::new(size).unwrap(), Division::Orbits);
        let volume = |cells: &Cells| cells.sets.iter().map(|it| it.len() as u128).product();
        let covered = (0..pieces.len()).map(|position| match pieces.get(position) {
            Some(Piece::Orbits(orbits)) => worth_by_cells(&orbits, volume),
            _ => 0,
        });
        assert_eq!(covered.sum::<u128>(), cells, "size {size}");
    }
}

#[test]
fn orbits_of_large_boards_agree_with_a_plain_search() {
    // Necklaces that repeat have few enough rotations for that.
    for (size, queens, sets) in [(24, 6, &[0x555, 0x333][..]), (32, 8, &[0x3333])] {
        let split = &split(size, queens);
        let ranks = ranks_of(split, sets);
        let ranks = [&ranks[..]; 4];
        let orbits = Orbits { split, ranks };
        let expected = worth_by_cells(&orbits, weighted_solutions);
        assert!(expected > 0);
        for kernel in kernels(size) {
            let counted = kernel.sum_orbits(&orbits, &mut kernel.scratch(), &Control::new());
            assert_eq!(counted, Ok(expected), "size {size}");
        }
    }
}

#[test]
fn corners_of_large_boards_pieces_agree_with_their_cells() {
    for size in [23, 24, 26] {
        let kernel = kernels(size).next().unwrap();
        let (mut scratch, control) = (kernel.scratch(), Control::new());
        let corner = |position| match kernel.pieces().get(position) {
            Some(Piece::Orbits(Orbits { split, ranks })) => Some(Orbits {
                split,
                ranks: ranks.map(|ranks| &ranks[..1]),
            }),
            _ => None,
        };
        let counts = |it: &Orbits| it.split.weight(it.at([0; 4])) > 0;
        for corner in (0..).filter_map(corner).filter(counts).take(2) {
            let sum = |cells: &Cells| kernel.sum(cells, &mut scratch, &control).unwrap();
            let expected = worth_by_cells(&corner, sum);
            let counted = kernel.sum_orbits(&corner, &mut scratch, &control);
            assert_eq!(counted, Ok(expected), "size {size}");
        }
    }
}

#[test]
fn an_orbit_with_too_large_a_count_is_left_to_be_summed_by_cells() {
    let split = &split(32, 8);
    let ranks = ranks_of(split, &[0x00ff]);
    let ranks = [&ranks[..]; 4];
    let (orbits, level) = (Orbits { split, ranks }, levels().next().unwrap());
    let mut scratch = Scratch::new(PLENTY as usize, usize::MAX);
    let ((sums, tables), control) = (scratch.for_orbits(), Control::new());
    let sum = at_level!(level, |simd| sums.sum(simd, &orbits, tables, &control)).unwrap();
    assert_eq!((sum.worth, sum.too_large), (0, vec![orbits.at([0; 4])]));
}
