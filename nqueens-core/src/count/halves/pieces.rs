//! How `halves-1` divides a count into pieces.
//!
//! Checkpoints and shard results hold sums over these pieces, so what a piece is worth and where
//! it stands in the order must never change.
//!
//! Below, h is n/2 rounded down, and sets of columns are compared and ranked as binary numbers with
//! column 0 as the lowest bit.
//!
//! **Units.** A unit is the set of columns of the top half. On an odd board the top half includes
//! the middle row. Each unit stands for up to eight, by symmetry:
//!
//! | Board | Flip top and bottom | Flip left and right | Transpose |
//! |---|---|---|---|
//! | Even | Column 0 is in the top half | Of a unit and its mirror image, the lower counts for both | The pattern rule |
//! | Odd | The middle column is in the top half | The same | The middle column's queen is further from the centre than the middle row's |
//! | Odd, with a queen on the centre | Column 0 is in the top half | The same | Not used |
//!
//! **The pattern rule.** Each side of the board has a pattern: a bit for each of its h lines, the
//! innermost highest, set where the line's queen is across the board's middle from the innermost
//! line's queen. Transposing swaps the left and right sides' patterns with the top and bottom's. A
//! unit fixes the left and the right, and the larger of those is its limit. A solution counts twice
//! if both its halves are below the limit, once if the higher one equals it (it is *tied*), and not
//! at all otherwise.
//!
//! **Fixed queens.** From n = 25, a piece also fixes the queens of the ⌊2(n − 23)/3⌋ rows nearest
//! the midline, shared between the halves with any odd one on top.
//!
//! **Order.** Pieces are numbered by unit, centre units last, and then by fixed queens. They are
//! taken in runs of 8 neighbours up to n = 22, and of 1 above that. With R runs, position p holds
//! run p × s mod R, where s is the first number from ⌊R/φ⌋ that has no factor in common with R.
//! Shard I of K is the I-th K-th of the positions. A mirror image that is not the lower keeps its
//! position and is worth 0.
//!
//! For example, size 8 has the 35 units with column 0 and three others, from {0, 1, 2, 3} to
//! {0, 5, 6, 7}. They make R = 5 runs and 40 pieces, of which the last 5 are worth 0. So s = 3, and
//! the order takes the runs 0, 3, 1, 4, 2. Shard 1 of 5 is run 3: the units 24 to 31.

use crate::board::columns::{all_columns, binomial, columns_of, mirror, subset_at};
use crate::count::shard::Shuffle;

/// The pieces of one board size, in their order.
pub(in crate::count) struct Pieces {
    size: u32,
    /// The sets of columns of the top half, then those with a queen on an odd board's centre.
    units: [u64; 2],
    /// Rows with a fixed queen in the top half and in the bottom half.
    fixed_rows: [u32; 2],
    /// Units times the ways to place their fixed queens.
    count: u64,
    /// Neighbours that stay together in the order.
    run_len: u64,
    runs: Shuffle,
}

/// Some of the ways to fill the board: any top half with any bottom half. Each array has the top
/// half, which has the middle row of an odd board, and then the bottom half.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub(super) size: u32,
    /// The columns of the half's queens: as many as it has rows.
    pub(super) columns: [u32; 2],
    /// The columns of the queens in its innermost rows, from the midline outwards.
    pub(super) fixed: [Vec<u32>; 2],
    pub(super) rule: Rule,
    /// The solutions that each one stands for, or half as many if a half is tied under the rule.
    pub(super) weight: u64,
}

/// Which halves are counted. A rule keeps one of a solution and its transpose.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    /// Every half.
    Any,
    /// Halves whose pattern is below this one, and, tied, those that equal it.
    PatternUpTo(u32),
    /// Top halves with the middle column's queen nearer the edge than the middle row's.
    MiddleColumnOutermost,
}

impl Pieces {
    /// For a size up to 32.
    pub(in crate::count) fn new(size: usize) -> Self {
        // Enough fixed queens to keep a piece to a few seconds' work.
        let fixed = size.saturating_sub(23) as u32 * 2 / 3;
        Self::with_fixed_rows(size as u32, [fixed.div_ceil(2), fixed / 2])
    }

    pub(super) fn with_fixed_rows(size: u32, fixed_rows: [u32; 2]) -> Self {
        let rows = [size.div_ceil(2), size / 2];
        let units = match size {
            0 | 1 => [0, size.into()],
            _ => [
                binomial(size - 1, rows[1]),
                binomial(size - 2, rows[1]) * u64::from(size % 2),
            ],
        };
        let choices =
            (0..2).flat_map(|side| (0..fixed_rows[side]).map(move |row| rows[side] - row));
        let count = (units[0] + units[1]) * choices.map(u64::from).product::<u64>();
        let run_len = if size <= 22 { 8 } else { 1 };
        let runs = Shuffle::new(count.div_ceil(run_len));
        Self {
            size,
            units,
            fixed_rows,
            count,
            run_len,
            runs,
        }
    }

    pub(in crate::count) fn len(&self) -> u64 {
        self.count.next_multiple_of(self.run_len)
    }

    /// The piece at a position below [`len`](Self::len), unless it is plainly worth nothing.
    pub(super) fn get(&self, position: u64) -> Option<Piece> {
        let index = self.runs.at(position / self.run_len) * self.run_len + position % self.run_len;
        let units = self.units[0] + self.units[1];
        let mut piece = self.unit(index % units).filter(|_| index < self.count)?;
        let mut choices = index / units;
        for (side, fixed) in piece.fixed.iter_mut().enumerate() {
            let mut unused = piece.columns[side];
            for row in 0..self.fixed_rows[side] as usize {
                let options = u64::from(unused.count_ones());
                let col = columns_of(unused).nth((choices % options) as usize)?;
                choices /= options;
                unused ^= 1 << col;
                match fixed.get(row) {
                    Some(&centre) if centre != col => return None,
                    Some(_) => {}
                    None => fixed.push(col),
                }
            }
        }
        Some(piece)
    }

    /// Of a unit and its mirror image, the lower counts for both.
    fn unit(&self, index: u64) -> Option<Piece> {
        let (size, half, board) = (self.size, self.size / 2, all_columns(self.size));
        let centre_rank = index.checked_sub(self.units[0]);
        let centre = u32::from(centre_rank.is_some()) << half;
        let is_by_middle = size % 2 == 1 && centre == 0;
        // Flipping top and bottom moves the `anchor` column to the other half. So only units that
        // have it on top are listed, and each counts for its flip too.
        let (anchor, others) = (if is_by_middle { 1 << half } else { 1 }, board ^ centre);
        let rank = centre_rank.unwrap_or(index);
        let top = match (half + u32::from(is_by_middle)).checked_sub(1) {
            Some(more) => anchor | subset_at(others ^ anchor, more, rank),
            None => 0,
        };
        let mirrored = mirror(top, size);
        let image = if mirrored & anchor == 0 {
            others ^ mirrored
        } else {
            mirrored
        };
        // Of the left half's columns, those across the midline from the innermost one's queen.
        let pattern = |top: u32| (top ^ (top >> (half - 1) & 1).wrapping_neg()) & all_columns(half);
        let (rule, weight) = match centre_rank {
            Some(_) => (Rule::Any, if size == 1 { 1 } else { 2 }),
            None if is_by_middle => (Rule::MiddleColumnOutermost, 4),
            None => (Rule::PatternUpTo(pattern(top).max(pattern(mirrored))), 4),
        };
        (top <= image).then(|| Piece {
            size,
            columns: [top | centre, others ^ top],
            fixed: [columns_of(centre).collect(), Vec::new()],
            rule,
            weight: weight << u32::from(top < image),
        })
    }
}

impl Piece {
    /// The rule as a `flip` and a `limit`, for halves whose innermost queen is in that column: one
    /// is counted if `marks ^ flip` is below the limit, and tied if it equals it. The marks have a
    /// bit for each row from the edge, set if its queen is in the left half of an even board or in
    /// the middle column of an odd one.
    pub(super) fn cut(&self, innermost: u32) -> (u16, u32) {
        let half = self.size / 2;
        match self.rule {
            Rule::Any => (0, 1 << 16),
            Rule::PatternUpTo(limit) if innermost < half => (all_columns(half) as u16, limit),
            Rule::PatternUpTo(limit) => (0, limit),
            Rule::MiddleColumnOutermost if innermost == half => (0, 0),
            Rule::MiddleColumnOutermost => (0, 1 << (half - half.abs_diff(innermost))),
        }
    }

    /// A half's columns that are left for its rows with no fixed queen.
    pub(super) fn unused(&self, side: usize) -> u32 {
        let fixed = self.fixed[side].iter().map(|col| 1 << col);
        self.columns[side] ^ fixed.sum::<u32>()
    }
}
