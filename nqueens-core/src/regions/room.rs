//! How many queens fit on some cells without touching.

use super::layout::Cells;

/// The most queens that fit on the cells, or `enough` if at least that many do.
pub(super) fn room(cells: &Cells, enough: usize) -> usize {
    match cells.rows() {
        0 => 0,
        rows => {
            let span = rows.trailing_zeros() as usize..=rows.ilog2() as usize;
            pack([0; 3], &cells.0[span], enough)
        }
    }
}

/// [`room`], on three rows and those `below` them.
///
/// A queen on the first cell, `x`, is as good as any near it, unless two could stand there instead:
/// one on `a`, and one on a `b`. Only then is there a choice, between `x` and `a`.
///
/// ```text
/// . x b
/// a . b
/// ```
fn pack([mut top, mut next, mut third]: [u32; 3], mut below: &[u32], enough: usize) -> usize {
    for count in 0..enough {
        while top == 0 {
            let (&row, rest) = below.split_first().unwrap_or((&0, &[]));
            if below.is_empty() && next | third == 0 {
                return count;
            }
            (top, next, third, below) = (next, third, row, rest);
        }
        let first = top & top.wrapping_neg();
        let near = first >> 1 | first | first << 1;
        if next & first >> 1 != 0 && (top | next) & first << 1 != 0 {
            let more = enough - count - 1;
            let mut best = pack([top & !near, next & !near, third], below, more);
            if best < more {
                let instead = [top, next, third].map(|row| row & !(near >> 1));
                best = best.max(pack(instead, below, more));
            }
            return count + 1 + best;
        }
        (top, next) = (top & !near, next & !near);
    }
    enough
}

/// Cuts the free places along a line into *slots* of one or two, which hold at most one queen each.
/// There are as many slots as the line has room for queens.
///
/// If it needs that many, each slot holds one. A run of odd length then has its queens on every other
/// place, so the places between are in no slot.
pub(super) fn slots(mut places: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let first = (places != 0).then(|| places & places.wrapping_neg())?;
        let run = places & !(places + first);
        let is_odd = (run + first).trailing_zeros() % 2 != first.trailing_zeros() % 2;
        places &= !(first | first << 1);
        Some(if is_odd { first } else { first | first << 1 })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn by_brute_force(cells: Cells) -> usize {
        let Some(first) = cells.iter().next() else {
            return 0;
        };
        let mut rest = cells;
        rest.remove(first);
        by_brute_force(rest).max(1 + by_brute_force(cells.without(&Cells::around(first))))
    }

    #[test]
    fn room_is_that_of_brute_force() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let (mut cells, top, left) = (Cells::default(), random.below(22), random.below(21));
            for row in top..top + 5 {
                cells.0[row] = (random.below(64) as u32) << left;
            }
            let (most, enough) = (by_brute_force(cells), random.below(10));
            assert_eq!(room(&cells, enough), most.min(enough), "{cells:?}");
        }
    }

    #[test]
    fn only_runs_of_even_length_have_wide_slots() {
        let all: Vec<u32> = slots(0b10_1111_0111).collect();
        assert_eq!(all, [1, 1 << 2, 0b11 << 4, 0b11 << 6, 1 << 9]);
    }
}
