//! Single pieces against a plain search.

use super::pieces::{Piece, Rule};
use super::{Pieces, Scratch};
use crate::board::columns::columns_of;
use crate::count::Simd;
use crate::random::Random;
use crate::{Control, Square};

/// A piece's points, with room for lists of `capacity` halves.
fn points(piece: &Piece, simd: Simd, capacity: usize) -> u64 {
    let mut scratch = Scratch::new(simd.level().unwrap(), capacity);
    scratch.points(piece, &Control::new()).unwrap()
}

/// A piece's points by plain backtracking, with the rules as `pieces.rs` words them.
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
        match piece.rule {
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
    for (side, (columns, fixed)) in piece.columns.into_iter().zip(&piece.fixed).enumerate() {
        for (nth, depth) in (0..columns.count_ones() as usize).rev().enumerate() {
            let row = if side == 0 { depth } else { size - 1 - depth };
            choices.push((row, fixed.get(nth).map_or(columns, |col| 1 << col)));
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
    for (side, (columns, fixed)) in piece.columns.into_iter().zip(&mut piece.fixed).enumerate() {
        let rows = columns.count_ones();
        for (nth, depth) in (free_rows[side] as usize..rows as usize).rev().enumerate() {
            let row = if side == 0 { depth } else { size - 1 - depth };
            let columns = fixed.get(nth).map_or(columns, |col| 1 << col);
            let squares = columns_of(columns).map(|col| Square::new(row, col as usize));
            let safe: Vec<_> = squares
                .filter(|square| !queens.iter().any(|&q| square.attacks(q)))
                .collect();
            let queen = *safe.get(random.below(safe.len()))?;
            queens.push(queen);
            fixed.extend((fixed.len() == nth).then_some(queen.col as u32));
        }
    }
    Some(piece)
}

#[test]
fn pieces_of_wide_boards_agree_with_plain_search() {
    for size in [18, 19, 23, 24, 27, 31, 32] {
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
            for simd in Simd::ALL.iter().filter(|simd| simd.is_available()) {
                assert_eq!(points(&piece, *simd, 1 << 14), expected, "{piece:?}");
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
    for size in 1..=11 {
        let pieces = Pieces::new(size);
        for piece in (0..pieces.len()).filter_map(|position| pieces.get(position)) {
            let found = points(&piece, Simd::best(), 1 << 10);
            assert_eq!(found, plain_points(size, &piece), "{piece:?}");
        }
    }
}

#[test]
fn small_boards_cut_like_wide_ones_give_the_known_totals() {
    // OEIS A000170.
    for (size, fixed_rows, total) in [
        (9, [1, 1], 352),
        (12, [1, 0], 14200),
        (12, [1, 1], 14200),
        (11, [2, 1], 2680),
    ] {
        let pieces = Pieces::with_fixed_rows(size as u32, fixed_rows);
        let pieces = (0..pieces.len()).filter_map(|position| pieces.get(position));
        let worths = pieces.map(|piece| piece.weight * points(&piece, Simd::best(), 1 << 10) / 2);
        assert_eq!(worths.sum::<u64>(), total, "{size} {fixed_rows:?}");
    }
}

#[test]
fn lists_that_outgrow_their_room_are_counted_in_parts() {
    for size in [18, 19, 20] {
        let pieces = Pieces::new(size);
        for piece in (1..7).filter_map(|position| pieces.get(position)) {
            let [roomy, cramped] =
                [1 << 18, 1 << 10].map(|capacity| points(&piece, Simd::best(), capacity));
            assert_eq!(roomy, cramped, "{piece:?}");
        }
    }
}
