//! Lists every way to fill one half of a piece.
//!
//! A *band* is a way to fill some of the half's rows. The bands of its outer rows, and those of its
//! inner rows, are listed for each set of columns. A half is then any outer band with an inner one
//! on the other columns, if the two share no diagonal.

use fearless_simd::{Simd, SimdBase, SimdMask};

use super::pieces::Piece;
use crate::board::columns::columns_of;
use crate::{Control, Stopped};

/// Queens, as bits. The lowest 64 are the diagonals that cross the midline, and the next 32 are the
/// other diagonals. Then come what a rule reads: the rows' marks and the innermost queen's column.
type Band = u128;
const MARKS: u32 = 96;
const INNERMOST: u32 = 112;
/// Fills up a vector. Its marks are past every limit.
const NEVER: Band = Band::MAX;

/// Why a list is not whole.
pub(super) enum Halt {
    /// It outgrew its room.
    Full,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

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
/// the midline.
#[inline(always)]
pub(super) fn halves<'a, S: Simd>(
    simd: S,
    size: u32,
    piece: &Piece,
    side: usize,
    (room, bands): (&'a mut [u64], &mut [Band]),
    control: &Control,
) -> Result<[&'a mut [u64]; 2], Halt> {
    // Of the other half's queens, only the diagonals that cross the midline matter.
    let (mut fixed, mut taken) = (0, 0);
    for (its_side, kept) in [(1 - side, Band::from(u64::MAX)), (side, Band::MAX)] {
        for (depth, &col) in (0..).zip(&piece.fixed[its_side]) {
            let queen = queen(size, its_side, depth, col) & kept;
            if taken & queen != 0 {
                return Ok([&mut [], &mut []]);
            }
            taken |= queen;
            fixed |= if its_side == side { queen } else { 0 };
        }
    }
    let safe = |depth, col| Some(queen(size, side, depth, col)).filter(|it| it & taken == 0);
    let free_rows: Vec<Vec<_>> = (piece.fixed[side].len() as u32..piece.columns[side].count_ones())
        .map(|depth| Vec::from_iter(columns_of(piece.unused(side)).map(|col| safe(depth, col))))
        .collect();
    let (inner_rows, outer_rows) = free_rows.split_at(free_rows.len() / 2);
    let (for_inner, for_outer) = bands.split_at_mut(bands.len() / 2);
    let inner = by_columns(fixed, inner_rows, free_rows.len(), for_inner)?;
    let outer = by_columns(0, outer_rows, free_rows.len(), for_outer)?;

    let (untied, tied) = room.split_at_mut(room.len() / 8 * 7);
    let (mut lists, mut vectors) = ([(untied, 0), (tied, 0)], Vec::new());
    for (set, (inner, outer)) in inner.iter().zip(outer.iter().rev()).enumerate() {
        if set.count_ones() as usize != inner_rows.len() {
            continue;
        }
        control.check()?;
        vectors.clear();
        for bands in outer.chunks(S::u64s::LEN) {
            let word = |shift| move |lane| (bands.get(lane).unwrap_or(&NEVER) >> shift) as u64;
            vectors.push([
                S::u64s::from_fn(simd, word(0)),
                S::u64s::from_fn(simd, word(64)),
            ]);
        }
        for &inner in *inner {
            let (flip, limit) = piece.rules[side].cut(size, (inner >> INNERMOST) as u32);
            let flip = flip ^ u32::from((inner >> MARKS) as u16);
            // The inner rows' marks are the high bits, and as a rule they decide alone.
            let (high, high_limit) = (flip >> outer_rows.len(), limit >> outer_rows.len());
            if high <= high_limit {
                add::<S, false>(inner, &vectors, (flip, limit), &mut lists[0])?;
            }
            if high == high_limit {
                add::<S, true>(inner, &vectors, (flip, limit), &mut lists[1])?;
            }
        }
    }
    Ok(lists.map(|(list, len)| &mut list[..len]))
}

/// Adds to a list the halves that `inner` makes with the `outer` bands: the tied, or the others.
#[inline(always)]
fn add<S: Simd, const TIED: bool>(
    inner: Band,
    outer: &[[S::u64s; 2]],
    (flip, limit): (u32, u32),
    (list, len): &mut (&mut [u64], usize),
) -> Result<(), Halt> {
    let (mask, mut end) = (inner as u64, *len);
    for &[masks, rest] in outer {
        let clashes = masks & mask | rest & (inner >> 64) as u64;
        let (rank, limit) = ((rest >> (MARKS - 64)) ^ u64::from(flip), u64::from(limit));
        let wanted = if TIED {
            rank.simd_eq(limit)
        } else {
            rank.simd_lt(limit)
        };
        let kept = clashes.simd_eq(0) & wanted;
        let room = list.get_mut(end..end + S::u64s::LEN).ok_or(Halt::Full)?;
        let (masks, bits) = (masks | mask, kept.to_bitmask() as usize);
        if S::u64s::LEN > 2 {
            masks.compress(kept).store_slice(room);
            end += bits.count_ones() as usize;
        } else {
            // The narrow levels would compress with branches.
            (room[0], room[bits & 1]) = (masks[0], masks[1]);
            end += bits.div_ceil(2);
        }
    }
    *len = end;
    Ok(())
}

/// For each set of the free columns, the ways to add to `start` a queen in each of the `rows`.
/// A row has its queen for each free column, where that is safe.
fn by_columns<'a>(
    start: Band,
    rows: &[Vec<Option<Band>>],
    columns: usize,
    mut room: &'a mut [Band],
) -> Result<Vec<&'a [Band]>, Halt> {
    let mut lists: Vec<&[Band]> = Vec::with_capacity(1 << columns);
    room[0] = start;
    for set in 0..1u32 << columns {
        let mut len = usize::from(set == 0);
        // A set of k columns fills the first k rows, so it extends the sets that lack one of them.
        let row = (set.count_ones().checked_sub(1)).and_then(|last| rows.get(last as usize));
        for col in columns_of(set).take_while(|_| row.is_some()) {
            let Some(queen) = row.and_then(|row| row[col as usize]) else {
                continue;
            };
            for &band in lists[(set ^ 1 << col) as usize] {
                *room.get_mut(len).ok_or(Halt::Full)? = band | queen;
                len += usize::from(band & queen == 0);
            }
        }
        let list;
        (list, room) = room.split_at_mut(len);
        lists.push(list);
    }
    Ok(lists)
}
