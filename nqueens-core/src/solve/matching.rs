//! A bound that ignores the attacks along diagonals between new queens: each needs a row and a
//! column of her own, so no more fit than there are pairs in a largest matching of the free rows
//! with the free columns.
//!
//! This sees at once that k rows have only k − 1 columns between them. It lists no squares, and
//! in one pass looks at each disallowed square at most twice, so it serves boards of any size.

use super::meter::Meter;
use super::remainder::Remainder;
use crate::Stopped;

/// A few boards, such as triangles, take a pass for each row. The search ends after this much
/// work, plus some for each clue and free row.
const LEAST_BUDGET: u64 = 1 << 25;
const BUDGET_PER_CLUE: u64 = 16;

/// The memory that [`room`] takes for each free row.
pub(super) const BYTES_PER_ROW: u64 = 20;

/// A number of new queens that no board passes. It is the size of a largest matching, or the
/// number of free rows if that matching takes too long to find.
pub(super) fn room(remainder: &Remainder, meter: &mut Meter) -> Result<usize, Stopped> {
    let slots = remainder.slots();
    if !may_fall_short(remainder) {
        return Ok(slots);
    }
    let clues = (remainder.size() + remainder.blocked_count()) as u64;
    let deadline = meter.work() + LEAST_BUDGET + BUDGET_PER_CLUE * clues;
    let mut matching = Matching {
        remainder,
        spare_columns: Vec::with_capacity(slots),
        pairs: Vec::with_capacity(slots),
        reached: 0,
    };
    for col in remainder.free_columns(0..remainder.size()) {
        meter.tick(1)?;
        matching.spare_columns.push(col);
    }
    let mut unpaired: Vec<u32> = (0..slots as u32).collect();
    loop {
        matching.reached = 0;
        let mut kept = 0;
        for index in 0..unpaired.len() {
            if meter.work() > deadline {
                return Ok(slots);
            }
            if !matching.augment(unpaired[index], meter)? {
                unpaired[kept] = unpaired[index];
                kept += 1;
            }
        }
        // After a pass that changed nothing, no path is left to find.
        if kept == unpaired.len() {
            return Ok(slots - kept);
        }
        unpaired.truncate(kept);
    }
}

/// By Hall's theorem a matching falls short only if the clues take more than half of the squares
/// of some free row or column. A given queen takes at most two.
pub(super) fn may_fall_short(remainder: &Remainder) -> bool {
    let given = remainder.size() - remainder.slots();
    2 * given + remainder.blocked_count() > remainder.slots() / 2
}

struct Matching<'a> {
    remainder: &'a Remainder,
    spare_columns: Vec<u32>,
    pairs: Vec<Pair>,
    /// The searches of this pass have reached this many pairs, and moved them to the front.
    reached: usize,
}

#[derive(Clone, Copy)]
struct Pair {
    slot: u32,
    col: u32,
    /// Once it is reached: the pair whose row would take this column, or [`NEW_ROW`].
    wanted_by: u32,
}

const NEW_ROW: u32 = u32::MAX;

impl Matching<'_> {
    /// Pairs a new row if a breadth-first search finds a chain of rows, each able to take the
    /// next one's column, whose last can take a spare column.
    fn augment(&mut self, new_slot: u32, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut found = self.take_spare(new_slot, meter)?.map(|col| (NEW_ROW, col));
        let (mut from, mut slot, mut next) = (NEW_ROW, new_slot, self.reached);
        while found.is_none() {
            for index in self.reached..self.pairs.len() {
                meter.tick(1)?;
                if !self.allows(slot, self.pairs[index].col) {
                    continue;
                }
                let place = self.reached;
                self.reached += 1;
                self.pairs.swap(index, place);
                self.pairs[place].wanted_by = from;
                if let Some(col) = self.take_spare(self.pairs[place].slot, meter)? {
                    found = Some((place as u32, col));
                    break;
                }
            }
            if next == self.reached {
                break;
            }
            (from, slot) = (next as u32, self.pairs[next].slot);
            next += 1;
        }
        let Some((mut taker, mut col)) = found else {
            return Ok(false);
        };
        while taker != NEW_ROW {
            let pair = &mut self.pairs[taker as usize];
            col = std::mem::replace(&mut pair.col, col);
            taker = pair.wanted_by;
        }
        self.pairs.push(Pair {
            slot: new_slot,
            col,
            wanted_by: NEW_ROW,
        });
        Ok(true)
    }

    fn take_spare(&mut self, slot: u32, meter: &mut Meter) -> Result<Option<u32>, Stopped> {
        for index in (0..self.spare_columns.len()).rev() {
            meter.tick(1)?;
            if self.allows(slot, self.spare_columns[index]) {
                return Ok(Some(self.spare_columns.swap_remove(index)));
            }
        }
        Ok(None)
    }

    #[inline]
    fn allows(&self, slot: u32, col: u32) -> bool {
        let square = self.remainder.square(slot as usize, col);
        self.remainder.allows(square)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::{Control, Puzzle};

    /// The most rooks that fit on the rows, which are masks of their open columns.
    fn most_rooks(rows: &[u32], used: u32) -> usize {
        let Some((row, rest)) = rows.split_first() else {
            return 0;
        };
        let columns = (0..8).filter(|col| (row & !used) >> col & 1 == 1);
        let with_one = columns.map(|col| 1 + most_rooks(rest, used | 1 << col));
        with_one.fold(most_rooks(rest, used), usize::max)
    }

    #[test]
    fn the_room_is_that_of_a_brute_force() {
        let mut short = 0;
        for seed in 0..3000 {
            let mut random = Random::new(seed);
            let size = 1 + random.below(8);
            let given = random.chance(0.3).then(|| (0, random.below(size)));
            let chance = [0.3, 0.6, 0.7, 0.8][random.below(4)];
            let squares = (0..size * size).map(|index| (index / size, index % size));
            let blocked = squares.filter(|&at| Some(at) != given && random.chance(chance));
            let puzzle = Puzzle::new(size).unwrap().with_queens(given).unwrap();
            let puzzle = puzzle.with_blocked(blocked).unwrap();
            let is_open = |at| {
                !puzzle.is_blocked(at)
                    && Some(at) != given
                    && puzzle.attackers(puzzle.given(), at).is_empty()
            };
            let mask = |row| {
                (0..size)
                    .map(|col| u32::from(is_open((row, col))) << col)
                    .sum()
            };
            let expected = most_rooks(&Vec::from_iter((0..size).map(mask)), 0);

            let meter = &mut Meter::new(Control::new());
            let remainder = Remainder::new(&puzzle, meter).unwrap();
            assert_eq!(room(&remainder, meter), Ok(expected), "{puzzle:?}");
            short += usize::from(expected < remainder.slots());
        }
        assert!((500..2500).contains(&short), "{short}");
    }
}
