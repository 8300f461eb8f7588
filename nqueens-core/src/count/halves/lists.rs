//! Lists every way to fill one half of a piece.
//!
//! A *band* is a way to fill some of the half's rows. The bands of its outer rows, and those of its
//! inner rows, are listed for each set of columns. A half is then any outer band with an inner one
//! on the other columns, if the two share no diagonal.

use std::ops::Range;

use fearless_simd::{Simd, SimdBase, SimdMask};

use super::pieces::Piece;
use crate::board::columns::columns_of;

/// Queens, as bits. The lowest 64 are the diagonals that cross the midline, and the next 32 are the
/// other diagonals. Then come what a rule reads: the rows' marks and the innermost queen's column.
pub(super) type Band = u128;
const MARKS: u32 = 96;
const INNERMOST: u32 = 112;

/// A queen on one `side` of the midline, 0 for the top, and `depth` rows from it.
fn queen(size: u32, side: usize, depth: u32, col: u32) -> Band {
    // What runs leftward out of one half runs rightward out of the other.
    let [left, right] = [[size - 1, 0], [0, size - 1]][side];
    let leftward = (col.checked_sub(depth + 1)).map_or_else(|| 64 + depth - col, |gap| left + gap);
    let rightward = (col + depth + 1)
        .checked_sub(size)
        .map_or(right + col + depth, |off| 80 + off);
    let row = [size.div_ceil(2), size / 2][side] - 1 - depth;
    let is_marked = [col < size / 2, col == size / 2][size as usize % 2];
    let mark = Band::from(is_marked) << (MARKS + row);
    let innermost = Band::from(if depth == 0 { col } else { 0 }) << INNERMOST;
    1 << leftward | 1 << rightward | mark | innermost
}

/// The untied and the tied halves on one `side` of the piece, as masks of the diagonals that cross
/// the midline. `None` if they outgrow their `room`, or the bands outgrow theirs.
#[inline(always)]
pub(super) fn halves<'a, S: Simd>(
    simd: S,
    piece: &Piece,
    side: usize,
    room: &'a mut [u64],
    mut bands: &mut [Band],
) -> Option<[&'a mut [u64]; 2]> {
    let size = piece.size;
    let fixed = |side: usize| {
        let queens = (0..).zip(&piece.fixed[side]);
        queens.map(move |(depth, &col)| queen(size, side, depth, col))
    };
    let join = |band, queen| (band & queen == 0).then_some(band | queen);
    let Some(start) = fixed(side).try_fold(0, join) else {
        return Some([&mut [], &mut []]);
    };
    let taken = fixed(1 - side).fold(start, |taken, queen| taken | Band::from(queen as u64));
    let safe = |depth, col| Some(queen(size, side, depth, col)).filter(|it| it & taken == 0);
    let free_rows: Vec<Vec<_>> = (piece.fixed[side].len() as u32..piece.columns[side].count_ones())
        .map(|depth| Vec::from_iter(columns_of(piece.unused(side)).map(|col| safe(depth, col))))
        .collect();
    let (inner_rows, outer_rows) = free_rows.split_at(free_rows.len() / 2);
    let inner = by_columns(start, inner_rows, free_rows.len(), &mut bands)?;
    let outer = by_columns(0, outer_rows, free_rows.len(), &mut bands)?;

    let (untied, tied) = room.split_at_mut(room.len() / 8 * 7);
    let (mut lists, mut vectors) = ([(untied, 0), (tied, 0)], Vec::new());
    for (&inner, outer) in inner.iter().zip(outer.iter().rev()) {
        vectors.clear();
        for bands in outer.chunks(S::u64s::LEN).take_while(|_| !inner.is_empty()) {
            // What fills up the last vector has marks past every limit.
            let word = |shift| move |lane| (bands.get(lane).unwrap_or(&!0) >> shift) as u64;
            vectors.push([
                S::u64s::from_fn(simd, word(0)),
                S::u64s::from_fn(simd, word(64)),
            ]);
        }
        for &inner in inner {
            let (flip, limit) = piece.cut((inner >> INNERMOST) as u32);
            let (flip, limit) = (u64::from(flip ^ (inner >> MARKS) as u16), u64::from(limit));
            // The inner rows' marks are the high bits, and as a rule they decide alone.
            let order = (flip >> outer_rows.len()).cmp(&(limit >> outer_rows.len()));
            let wanted = usize::from(order.is_le()) + usize::from(order.is_eq());
            for (list, ranks) in lists
                .iter_mut()
                .zip([0..limit, limit..limit + 1])
                .take(wanted)
            {
                add::<S>(inner, &vectors, flip, ranks, list)?;
            }
        }
    }
    Some(lists.map(|(list, len)| &mut list[..len]))
}

/// Adds to a list the halves that `inner` makes with the `outer` bands, if `marks ^ flip` is
/// among the `ranks`.
#[inline(always)]
fn add<S: Simd>(
    inner: Band,
    outer: &[[S::u64s; 2]],
    flip: u64,
    ranks: Range<u64>,
    (list, len): &mut (&mut [u64], usize),
) -> Option<()> {
    for &[masks, rest] in outer {
        let clashes = masks & inner as u64 | rest & (inner >> 64) as u64;
        let rank = (rest >> (MARKS - 64)) ^ flip;
        let kept = clashes.simd_eq(0) & (rank - ranks.start).simd_lt(ranks.end - ranks.start);
        let (masks, bits) = (masks | inner as u64, kept.to_bitmask() as usize);
        let room = list.get_mut(*len..*len + S::u64s::LEN)?;
        if S::u64s::LEN > 2 {
            masks.compress(kept).store_slice(room);
            *len += bits.count_ones() as usize;
        } else {
            // The narrow levels would compress with branches.
            (room[0], room[bits & 1]) = (masks[0], masks[1]);
            *len += bits.div_ceil(2);
        }
    }
    Some(())
}

/// For each set of the free columns, the ways to add to `start` a queen in each of the `rows`.
/// A row has its queen for each free column, where that is safe.
fn by_columns<'a>(
    start: Band,
    rows: &[Vec<Option<Band>>],
    columns: usize,
    room: &mut &'a mut [Band],
) -> Option<Vec<&'a [Band]>> {
    let mut lists: Vec<&[Band]> = Vec::with_capacity(1 << columns);
    *room.first_mut()? = start;
    for set in 0..1u32 << columns {
        let mut len = usize::from(set == 0);
        // A set of k columns fills the first k rows, so it extends the sets that lack one of them.
        if let Some(row) = rows.get((set.count_ones() as usize).wrapping_sub(1)) {
            for (col, queen) in columns_of(set).filter_map(|col| Some((col, row[col as usize]?))) {
                for &band in lists[(set ^ 1 << col) as usize] {
                    *room.get_mut(len)? = band | queen;
                    len += usize::from(band & queen == 0);
                }
            }
        }
        lists.push(room.split_off_mut(..len)?);
    }
    Some(lists)
}
