use fearless_simd::Level;

use super::board::{Axis, Board, Colour, LineSet};
use super::cells::Cells;
use super::parts::MAX_QUEENS;
use super::symmetry::Symmetry;
use super::{Division, Kernel, Piece, Pieces, Scratch, Table};
use crate::count::Simd;
use crate::random::Random;
use crate::{Control, Puzzle, solve};

pub(super) const PLENTY: u64 = 1 << 28;

pub(super) fn levels() -> impl Iterator<Item = Level> {
    let levels = Simd::ALL.iter().filter_map(|simd| simd.level());
    // CPUs with no vectors at all use the fallback, which no level selects on x86-64.
    levels.chain([Level::fallback()])
}

fn kernels(puzzle: &Puzzle, bytes: u64) -> impl Iterator<Item = Kernel> {
    levels().map(move |level| Kernel::new(puzzle, Division::Narrow, level, bytes))
}

fn cells_at(pieces: &Pieces, position: u64) -> Cells<'_> {
    match pieces.get(position) {
        Some(Piece::Cells(cells)) => cells,
        _ => panic!("piece {position} is no box of cells"),
    }
}

pub(super) fn total(kernel: &Kernel, scratch: &mut Scratch) -> u128 {
    let piece = |position| kernel.count(position, scratch, &Control::new()).unwrap();
    (0..kernel.pieces().len()).map(piece).sum()
}

/// The ways to put one queen in each row, on the columns that its mask allows.
fn plain_search(rows: &[(usize, u64)], [columns, rising, falling]: [u64; 3]) -> u128 {
    let Some((&(row, allowed), rest)) = rows.split_first() else {
        return 1;
    };
    let mut free = allowed & !(columns | rising >> row | falling >> (31 - row));
    let mut ways = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        ways += plain_search(
            rest,
            [
                columns | queen,
                rising | queen << row,
                falling | queen << (31 - row),
            ],
        );
    }
    ways
}

fn solutions(puzzle: &Puzzle) -> u128 {
    let allowed = |row: usize| match puzzle.given().queens().find(|queen| queen.row == row) {
        Some(queen) => 1 << queen.col,
        None => (0..puzzle.size())
            .filter(|&col| !puzzle.is_blocked((row, col)))
            .map(|col| 1u64 << col)
            .sum(),
    };
    let mut rows: Vec<_> = (0..puzzle.size()).map(|row| (row, allowed(row))).collect();
    rows.sort_by_key(|(_, allowed)| allowed.count_ones());
    plain_search(&rows, [0; 3])
}

/// The ways to place one colour's queens on an empty board, when these lines hold the dark ones.
fn ways_in_cell(size: usize, dark: [LineSet; 4], is_dark: bool) -> u128 {
    let holds =
        |axis: usize, line: usize| (dark[axis + line % 2] >> (line / 2) & 1 == 1) == is_dark;
    let is_open =
        |row: usize, col: usize| holds(2, col) && (row + col).is_multiple_of(2) == is_dark;
    let allowed = |row| {
        (0..size)
            .filter(|&col| is_open(row, col))
            .map(|col| 1u64 << col)
            .sum()
    };
    let rows = (0..size).filter(|&row| holds(0, row));
    let mut rows: Vec<_> = rows.map(|row| (row, allowed(row))).collect();
    rows.sort_by_key(|&(row, _)| row.abs_diff(size / 2));
    plain_search(&rows, [0; 3])
}

pub(super) fn weighted_solutions(cells: &Cells) -> u128 {
    let mut all = vec![[0; 4]];
    for (axis, sets) in cells.sets.iter().enumerate() {
        let with = |mut cell: [LineSet; 4], set| {
            cell[axis] = set;
            cell
        };
        all = all
            .iter()
            .flat_map(|&cell| sets.iter().map(move |&set| with(cell, set)))
            .collect();
    }
    let weighted = |cell: [LineSet; 4]| {
        let traits = Axis::ALL.map(|axis| {
            cells
                .symmetry
                .traits(&cells.board, axis, cell[axis as usize], cell[0])
        });
        let weight = cells
            .symmetry
            .weight(traits.into_iter().fold(0, |all, traits| all | traits));
        let ways = [true, false].map(|is_dark| ways_in_cell(cells.board.size, cell, is_dark));
        u128::from(weight) * ways[0] * ways[1]
    };
    all.into_iter().map(weighted).sum()
}

fn randomly_blocked(size: usize, one_in: usize, random: &mut Random) -> Puzzle {
    let squares = (0..size * size).map(|at| (at / size, at % size));
    let blocked: Vec<_> = squares.filter(|_| random.below(one_in) == 0).collect();
    Puzzle::new(size).unwrap().with_blocked(blocked).unwrap()
}

#[test]
fn every_level_agrees_with_a_plain_search_on_empty_boards() {
    for size in 1..=12 {
        let puzzle = Puzzle::new(size).unwrap();
        let expected = solutions(&puzzle);
        for kernel in kernels(&puzzle, PLENTY) {
            assert_eq!(
                total(&kernel, &mut kernel.scratch()),
                expected,
                "size {size}"
            );
        }
    }
}

#[test]
fn every_piece_agrees_with_a_plain_search_of_its_cells() {
    for size in 8..=13 {
        let kernels: Vec<_> = kernels(&Puzzle::new(size).unwrap(), PLENTY).collect();
        for position in 0..kernels[0].pieces().len() {
            let expected = weighted_solutions(&cells_at(kernels[0].pieces(), position));
            for kernel in &kernels {
                let counted = kernel.count(position, &mut kernel.scratch(), &Control::new());
                assert_eq!(counted, Ok(expected), "size {size}, piece {position}");
            }
        }
    }
}

#[test]
fn corners_of_large_boards_pieces_agree_with_a_plain_search() {
    // Many of the major colour's pairs fit at the smaller lead, and few at the larger.
    for (size, leads, side) in [(23, [1, 3], 3), (27, [1, 3], 2), (32, [0, 4], 1)] {
        let puzzle = Puzzle::new(size).unwrap();
        let pieces = Pieces::new(&puzzle, Division::Narrow);
        for lead in leads {
            let (corner, expected) = (0..)
                .map(|position| cells_at(&pieces, position))
                .filter(|cells| cells.lead() == lead)
                .map(|cells| Cells {
                    sets: cells.sets.map(|sets| &sets[..sets.len().min(side)]),
                    ..cells
                })
                .map(|corner| (corner, weighted_solutions(&corner)))
                .find(|&(_, solutions)| solutions > 0)
                .unwrap();
            for kernel in kernels(&puzzle, PLENTY) {
                assert_eq!(
                    kernel.sum(&corner, &mut kernel.scratch(), &Control::new()),
                    Ok(expected),
                    "size {size}, lead {lead}"
                );
            }
        }
    }
}

#[test]
fn crowded_blocks_of_a_large_board_agree_with_a_plain_search() {
    // These have enough pairs for the dense join, and for its counters to carry.
    let puzzle = Puzzle::new(28).unwrap();
    let pieces = Pieces::new(&puzzle, Division::Wide);
    let mut boxes = (0..).map(|position| cells_at(&pieces, position));
    let piece = boxes.find(|cells| cells.lead() == 0).unwrap();
    let cells = Cells {
        sets: piece.sets.map(|sets| &sets[..2]),
        symmetry: Symmetry::None,
        ..piece
    };
    let expected = weighted_solutions(&cells);
    for kernel in kernels(&puzzle, PLENTY) {
        let (mut scratch, control) = (kernel.scratch(), Control::new());
        assert_eq!(kernel.sum(&cells, &mut scratch, &control), Ok(expected));
        let mut table = Table::default();
        at_level!(kernel.level, |simd| {
            (scratch
                .for_cells()
                .add_squares(simd, &cells, &mut table, &control))
            .unwrap();
        });
        for line in 0..28 {
            assert_eq!(table[line].iter().sum::<u128>(), expected);
            assert_eq!(table.iter().map(|row| row[line]).sum::<u128>(), expected);
        }
    }
}

#[test]
fn each_square_agrees_with_a_plain_search_in_any_memory() {
    let mut random = Random::new(2);
    for size in [9, 10] {
        let puzzle = randomly_blocked(size, 20, &mut random);
        let mut expected = Table::default();
        for (row, col) in (0..size * size).map(|at| (at / size, at % size)) {
            let with_queen = puzzle.clone().with_queens([(row, col)]);
            expected[row][col] = with_queen.map_or(0, |puzzle| solutions(&puzzle));
        }
        for (kernel, bytes) in kernels(&puzzle, PLENTY).zip([64 << 10, 1 << 28].repeat(3)) {
            let (mut table, mut scratch) = (Table::default(), Scratch::new(bytes, 0));
            for position in 0..kernel.pieces().len() {
                (kernel.add_squares(position, &mut scratch, &mut table, &Control::new())).unwrap();
            }
            assert_eq!(table, expected, "{puzzle:?}");
        }
    }
}

#[test]
fn wide_pieces_cover_the_same_cells_as_narrow_ones() {
    // Each cell that counts adds a number that few other cells share.
    let fingerprint = |cells: Cells| -> u128 {
        let of_plane = |&plane: &LineSet| {
            let key = |axis, set| cells.symmetry.key(&cells.board, axis, set);
            let sum = |axis: Axis| {
                let sets = cells.on(axis).iter().copied();
                let counted = sets.filter(|&set| key(axis, set) <= key(Axis::EvenRows, plane));
                counted.map(|set| 1 + u128::from(set)).sum::<u128>()
            };
            let others: u128 = Axis::ALL[1..].iter().map(|&axis| sum(axis)).product();
            others * (1 + u128::from(plane))
        };
        cells.on(Axis::EvenRows).iter().map(of_plane).sum()
    };
    for size in 21..=24 {
        let [narrow, wide] = [Division::Narrow, Division::Wide].map(|division| {
            let pieces = Pieces::new(&Puzzle::new(size).unwrap(), division);
            let boxes = (0..pieces.len()).map(|position| cells_at(&pieces, position));
            boxes.map(fingerprint).sum::<u128>()
        });
        assert_eq!(narrow, wide, "size {size}");
    }
}

#[test]
fn blocked_squares_and_given_queens_are_respected() {
    let mut random = Random::new(1);
    for round in 0..120 {
        let size = 1 + round % 11;
        let mut puzzle = randomly_blocked(size, 3 + round % 13, &mut random);
        for _ in 0..round % 3 {
            let queen = (random.below(size), random.below(size));
            if puzzle.given().queens().all(|given| given.row != queen.0)
                && !puzzle.is_blocked(queen)
            {
                puzzle = puzzle.with_queens([queen]).unwrap();
            }
        }
        for kernel in kernels(&puzzle, PLENTY) {
            assert_eq!(
                total(&kernel, &mut kernel.scratch()),
                solutions(&puzzle),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn large_boards_with_many_givens_agree_with_a_plain_search() {
    for size in [23, 27, 32] {
        let solution = solve(size).unwrap().unwrap();
        let given = solution
            .queens()
            .filter(|queen| queen.row % 2 == queen.row / 2 % 2 || queen.row >= 24);
        let puzzle = Puzzle::new(size).unwrap().with_queens(given).unwrap();
        let expected = solutions(&puzzle);
        assert!(expected > 0);
        for kernel in kernels(&puzzle, PLENTY) {
            assert_eq!(
                total(&kernel, &mut kernel.scratch()),
                expected,
                "size {size}"
            );
        }
    }
}

#[test]
fn a_box_that_is_cut_to_fit_the_memory_has_the_same_sum() {
    let kernel = kernels(&Puzzle::new(11).unwrap(), PLENTY).next().unwrap();
    assert_eq!(total(&kernel, &mut Scratch::new(64 << 10, 0)), 2680);

    // So little that the parts of a single cell do not fit, and its squares must be shared out.
    let puzzle = Puzzle::new(26).unwrap();
    let kernel = kernels(&puzzle, PLENTY).next().unwrap();
    let piece = cells_at(kernel.pieces(), 1);
    let cell = Cells {
        sets: piece.sets.map(|sets| &sets[..1]),
        symmetry: Symmetry::None,
        ..piece
    };
    let expected = weighted_solutions(&cell);
    assert!(expected > 0);
    assert_eq!(
        kernel.sum(&cell, &mut Scratch::new(240 << 10, 0), &Control::new()),
        Ok(expected)
    );
}

#[test]
fn a_count_too_large_for_a_cell_is_taken_in_shares() {
    let puzzle = Puzzle::new(30).unwrap();
    let pieces = Pieces::new(&puzzle, Division::Narrow);
    let (cell, [dark, light]) = (0..)
        .map(|position| cells_at(&pieces, position))
        .filter(|cells| cells.lead() == 2)
        .map(|cells| Cells {
            sets: cells.sets.map(|sets| &sets[..1]),
            symmetry: Symmetry::None,
            ..cells
        })
        .map(|cell| {
            (
                cell,
                [true, false]
                    .map(|is_dark| ways_in_cell(30, cell.sets.map(|sets| sets[0]), is_dark)),
            )
        })
        .find(|&(_, [dark, light])| dark >= 1 << 12 && light > 0)
        .unwrap();
    for kernel in kernels(&puzzle, PLENTY) {
        assert_eq!(
            kernel.sum(&cell, &mut kernel.scratch(), &Control::new()),
            Ok(dark * light)
        );
    }
}

#[test]
fn no_class_that_is_counted_has_more_queens_than_a_part_holds() {
    for size in 24..=32 {
        let board = Board::new(&Puzzle::new(size).unwrap());
        // A colour with more than this in one class has at least one fewer in the other.
        let queens = 2 * (MAX_QUEENS + 1) - size % 2;
        let mut spreads: Vec<_> = (0..size)
            .map(|line| board.spread(Axis::ALL[line % 2], 1 << (line / 2)))
            .collect();
        spreads.sort_unstable();
        let widest = 2 * spreads.iter().rev().take(queens).sum::<usize>();
        for colour in [Colour::Dark, Colour::Light] {
            assert!(widest < board.least_spread(colour, queens), "size {size}");
        }
    }
}
