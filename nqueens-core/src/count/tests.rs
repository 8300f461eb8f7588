//! Tests of what the public interface cannot reach: single pieces, tiny lists, other lane counts.

use fearless_simd::{Fallback, u32x8, u32x16, u64x8};

use super::columns::{binomial, columns_of, rank_of, subset_at, subsets};
use super::kernel::{Backend, Kernel, Scratch};
use super::pieces::{Piece, Pieces, Rule};
use super::simd::{Points, points_on};
use super::{Simd, symmetric};
use crate::random::Random;
use crate::{Control, Square};

/// OEIS A000170, from size 1.
const TOTALS: [u128; 14] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596,
];

/// AVX-512's lane counts on any CPU, so that they are tested wherever the tests run.
#[derive(Clone, Copy)]
struct SixteenLanes;

impl Backend for SixteenLanes {
    type Token = Fallback;
    type Narrow = u32x16<Fallback>;
    type Wide = u64x8<Fallback>;
    type Slice = u32x16<Fallback>;
    type ShortSlice = u32x8<Fallback>;

    fn token(self) -> Fallback {
        Fallback::new()
    }
}

fn every_backend() -> Vec<Points> {
    let levels = [
        Simd::Avx512,
        Simd::Avx2,
        Simd::Neon,
        Simd::Simd128,
        Simd::Portable,
    ];
    levels
        .into_iter()
        .filter_map(Simd::points)
        .chain([points_on(SixteenLanes)])
        .collect()
}

fn total(pieces: &Pieces, kernel: &Kernel, capacity: usize, points: &Points) -> u128 {
    let mut scratch = Scratch::new(capacity);
    let pieces = (0..pieces.len()).filter_map(|position| pieces.get(position));
    pieces
        .map(|piece| piece.worth(points(kernel, &piece, &mut scratch, &Control::new()).unwrap()))
        .sum()
}

/// A piece's points by plain backtracking, with the rules as docs/counting.md words them.
fn plain_points(size: usize, piece: &Piece) -> u64 {
    fn search(
        size: usize,
        choices: &[(usize, u32)],
        queens: &mut Vec<Square>,
        taken: [u64; 3],
        piece: &Piece,
    ) -> u64 {
        let Some(&(row, columns)) = choices.get(queens.len()) else {
            return judge(size, queens, piece);
        };
        let attacked = taken[0] | taken[1] >> row | taken[2] >> (31 - row);
        let mut points = 0;
        for col in columns_of(columns & !attacked as u32) {
            let queen = 1 << col;
            let taken = [
                taken[0] | queen,
                taken[1] | queen << row,
                taken[2] | queen << (31 - row),
            ];
            queens.push(Square::new(row, col as usize));
            points += search(size, choices, queens, taken, piece);
            queens.pop();
        }
        points
    }

    fn judge(size: usize, queens: &[Square], piece: &Piece) -> u64 {
        let half = size / 2;
        let col = |row: usize| queens.iter().find(|queen| queen.row == row).unwrap().col;
        match piece.halves[0].rule {
            Rule::Any => 2,
            Rule::MiddleColumnOutermost => {
                let row = queens.iter().find(|queen| queen.col == half).unwrap().row;
                2 * u64::from(row != half && half - row > half.abs_diff(col(half)))
            }
            Rule::PatternUpTo(limit) => {
                let pattern = |row: &dyn Fn(usize) -> usize| -> u32 {
                    let is_left = |depth: usize| col(row(depth)) < half;
                    (0..half)
                        .map(|depth| u32::from(is_left(depth) != is_left(half - 1)) << depth)
                        .sum()
                };
                let highest = pattern(&|depth| depth).max(pattern(&|depth| size - 1 - depth));
                u64::from(highest <= limit) + u64::from(highest < limit)
            }
        }
    }

    let mut choices = Vec::new();
    for (side, half) in piece.halves.iter().enumerate() {
        for (nth, depth) in (0..half.columns.count_ones() as usize).rev().enumerate() {
            let row = if side == 0 { depth } else { size - 1 - depth };
            choices.push((
                row,
                half.fixed.get(nth).map_or(half.columns, |col| 1 << col),
            ));
        }
    }
    choices.sort_by_key(|&(row, columns)| (columns.count_ones() > 1, row.abs_diff(size / 2)));
    search(size, &choices, &mut Vec::new(), [0; 3], piece)
}

/// A real piece with more of its queens fixed, on safe squares, so that `free_rows` are left.
fn small_piece(size: usize, free_rows: [u32; 2], random: &mut Random) -> Option<Piece> {
    let pieces = Pieces::new(size);
    let mut piece = pieces.get(random.next_u64() % pieces.len())?;
    let mut queens = Vec::new();
    for (side, half) in piece.halves.iter_mut().enumerate() {
        let rows = half.columns.count_ones();
        for (nth, depth) in (free_rows[side] as usize..rows as usize).rev().enumerate() {
            let row = if side == 0 { depth } else { size - 1 - depth };
            let columns = half.fixed.get(nth).map_or(half.columns, |col| 1 << col);
            let squares = columns_of(columns).map(|col| Square::new(row, col as usize));
            let safe: Vec<_> = squares
                .filter(|square| !queens.iter().any(|&q| square.attacks(q)))
                .collect();
            let queen = *safe.get(random.below(safe.len()))?;
            queens.push(queen);
            half.fixed
                .extend((half.fixed.len() == nth).then_some(queen.col as u32));
        }
    }
    Some(piece)
}

#[test]
fn pieces_of_wide_boards_agree_with_plain_search() {
    let backends = every_backend();
    let mut scratch = Scratch::new(1 << 16);
    for size in [18, 19, 23, 24, 27, 31, 32] {
        let kernel = Kernel::new(size as u32, false);
        let mut random = Random::new(size as u64);
        let mut with_solutions = 0;
        for free_rows in [[8, 8], [10, 6], [6, 9]].into_iter().cycle() {
            let free_rows = free_rows.map(|rows: u32| rows.min(size as u32 / 2 - 2));
            let Some(piece) = small_piece(size, free_rows, &mut random) else {
                continue;
            };
            let expected = plain_points(size, &piece);
            // Most small pieces have no solution, and a sample of those is enough.
            if expected == 0 && !random.chance(0.02) {
                continue;
            }
            for points in &backends {
                assert_eq!(
                    points(&kernel, &piece, &mut scratch, &Control::new()),
                    Ok(expected),
                    "{piece:?}"
                );
            }
            with_solutions += usize::from(expected > 0);
            if with_solutions == 6 {
                break;
            }
        }
    }
}

#[test]
fn every_piece_of_small_boards_agrees_with_plain_search() {
    let points = Simd::best().points().unwrap();
    let mut scratch = Scratch::new(1 << 12);
    for size in 1..=11 {
        let (pieces, kernel) = (Pieces::new(size), Kernel::new(size as u32, true));
        for piece in (0..pieces.len()).filter_map(|position| pieces.get(position)) {
            let found = points(&kernel, &piece, &mut scratch, &Control::new());
            assert_eq!(found, Ok(plain_points(size, &piece)), "{piece:?}");
        }
    }
}

#[test]
fn small_boards_cut_like_wide_ones_give_the_known_totals() {
    let points = Simd::best().points().unwrap();
    for (size, fixed_rows) in [
        (9, [1, 1]),
        (12, [1, 0]),
        (12, [1, 1]),
        (13, [1, 1]),
        (13, [2, 1]),
        (14, [1, 1]),
    ] {
        let pieces = Pieces::new(size).cut_finer(fixed_rows);
        let kernel = Kernel::new(size as u32, true);
        assert_eq!(
            total(&pieces, &kernel, 1 << 12, &points),
            TOTALS[size - 1],
            "{size} {fixed_rows:?}"
        );
    }
}

#[test]
fn lists_that_outgrow_their_room_are_counted_in_parts() {
    for points in every_backend() {
        for size in [18, 19, 20] {
            let (pieces, kernel) = (Pieces::new(size), Kernel::new(size as u32, true));
            for piece in (1..7).filter_map(|position| pieces.get(position)) {
                let [roomy, cramped] = [1 << 18, 1 << 10].map(|capacity| {
                    points(
                        &kernel,
                        &piece,
                        &mut Scratch::new(capacity),
                        &Control::new(),
                    )
                });
                assert_eq!(roomy, cramped, "{piece:?}");
            }
        }
    }
}

#[test]
fn the_wide_join_gives_the_known_totals_on_small_boards() {
    for points in every_backend() {
        for size in 1..=12 {
            let kernel = Kernel::new(size as u32, false).staying_wide();
            assert_eq!(
                total(&Pieces::new(size), &kernel, 1 << 12, &points),
                TOTALS[size - 1]
            );
        }
    }
}

#[test]
fn symmetric_solutions_match_the_published_counts() {
    // OEIS A032522 and A033148, from size 1.
    let half_turn = [
        1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104,
    ];
    let quarter_turn = [
        1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704, 0, 0, 3328,
    ];
    for (size, expected) in (1..).zip(half_turn) {
        assert_eq!(
            symmetric::unchanged_by_turns::<2>(size, &Control::new()),
            Ok(expected)
        );
    }
    for (size, expected) in (1..).zip(quarter_turn) {
        assert_eq!(
            symmetric::unchanged_by_turns::<4>(size, &Control::new()),
            Ok(expected)
        );
    }
}

#[test]
fn subsets_ranks_and_unranking_agree() {
    for universe in [0b1011_0110_1101, 0xF000_000F, 1 << 31, 0] {
        for len in 0..=u32::count_ones(universe).min(5) {
            let all: Vec<u32> = subsets(universe, len).collect();
            assert_eq!(all.len() as u64, binomial(universe.count_ones(), len));
            for (rank, subset) in (0..).zip(all) {
                assert_eq!((subset & universe, subset.count_ones()), (subset, len));
                assert_eq!(
                    (
                        rank_of(universe, subset) as u64,
                        subset_at(universe, len, rank)
                    ),
                    (rank, subset)
                );
            }
        }
    }
}
