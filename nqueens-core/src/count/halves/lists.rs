//! Lists every way to fill one half of a piece, from its edge to the midline.
//!
//! Backtracking would mispredict a branch at nearly every queen. This takes a batch of partly
//! filled halves a row further at a time, in passes that have no branch.

use std::array;

use super::pieces::{Cut, Piece, marked_columns};
use crate::board::columns::all_columns;
use crate::{Control, Stopped};

const BATCH: usize = 512;
/// With this many rows left, a batch is long enough to be worth a look at the [`Control`].
const ROWS_BETWEEN_CHECKS: usize = 8;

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

/// A half's first rows, as masks of the next row's columns.
#[derive(Clone, Copy, Default)]
struct Partial {
    unused: u32,
    leftward: u32,
    rightward: u32,
    /// A bit for each row so far: see [`marked_columns`].
    marks: u32,
    untried: u32,
}

struct Lister<'a> {
    size: u32,
    is_top: bool,
    /// For each row, the columns that the piece's fixed queens leave it.
    open: Vec<u32>,
    /// The half's rule, for each column of its innermost queen.
    cuts: [Cut; 32],
    /// Holds the untied halves at its start, and the tied ones at its end.
    room: &'a mut [u64],
    untied: usize,
    tied: usize,
    control: &'a Control,
}

/// The untied and the tied halves on one `side` of the piece, 0 for the top. Each is a mask of the
/// `2 * (size - 1)` diagonals that cross the midline.
pub(super) fn halves<'a>(
    size: u32,
    piece: &Piece,
    side: usize,
    room: &'a mut [u64],
    control: &Control,
) -> Result<[&'a mut [u64]; 2], Halt> {
    let (half, other) = (&piece.halves[side], &piece.halves[1 - side]);
    let rows = half.columns.count_ones();
    if rows == 0 {
        room[0] = 0;
        return Ok([&mut room[..1], &mut []]);
    }
    let mut open = vec![half.columns; rows as usize];
    let own = (0..rows).rev().zip(&half.fixed);
    for (fixed_row, &col) in own.chain((rows..).zip(&other.fixed)) {
        for (row, open) in (0..).zip(&mut open) {
            let (queen, apart) = (1u32 << col, fixed_row.abs_diff(row));
            let attacked = queen | queen << apart | queen >> apart;
            *open &= if apart == 0 { queen } else { !attacked };
        }
    }
    let start = Partial {
        unused: half.columns,
        untried: open[0],
        ..Partial::default()
    };
    let mut lister = Lister {
        size,
        is_top: side == 0,
        cuts: array::from_fn(|col| half.rule.cut(size, (size - 1).min(col as u32))),
        open,
        room,
        untied: 0,
        tied: 0,
        control,
    };
    if !lister.open.contains(&0) {
        lister.grow(0, &mut [start])?;
    }
    let Lister { untied, tied, .. } = lister;
    let (front, back) = room.split_at_mut(room.len() - tied);
    Ok([&mut front[..untied], back])
}

impl Partial {
    /// With a queen in `row`, on its first untried square.
    #[inline(always)]
    fn extended(self, row: usize, marked: u32, next_open: u32) -> Self {
        let queen = self.untried & self.untried.wrapping_neg();
        let unused = self.unused ^ queen;
        let (leftward, rightward) = ((self.leftward | queen) >> 1, (self.rightward | queen) << 1);
        Self {
            unused,
            leftward,
            rightward,
            marks: self.marks | u32::from(queen & marked != 0) << row,
            untried: unused & next_open & !(leftward | rightward),
        }
    }
}

impl Lister<'_> {
    /// Lists what grows from a batch whose halves each have a square to try in `row`.
    fn grow(&mut self, row: usize, mut batch: &mut [Partial]) -> Result<(), Halt> {
        let Some(&next_open) = self.open.get(row + 1) else {
            return self.finish(row, batch);
        };
        if self.open.len() - row >= ROWS_BETWEEN_CHECKS {
            self.control.check()?;
        }
        let marked = marked_columns(self.size);
        let (mut longer, mut len) = ([Partial::default(); BATCH], 0);
        while !batch.is_empty() {
            let mut kept = 0;
            for index in 0..batch.len() {
                let mut partial = batch[index];
                let extended = partial.extended(row, marked, next_open);
                longer[len % BATCH] = extended;
                len += usize::from(extended.untried != 0);
                partial.untried &= partial.untried - 1;
                batch[kept] = partial;
                kept += usize::from(partial.untried != 0);
            }
            batch = &mut batch[..kept];
            if len > 0 && (kept == 0 || len + kept > BATCH) {
                self.grow(row + 1, &mut longer[..len])?;
                len = 0;
            }
        }
        Ok(())
    }

    /// Fills the innermost row, which has one column left, and applies the rule.
    fn finish(&mut self, row: usize, batch: &[Partial]) -> Result<(), Halt> {
        if self.untied + self.tied + batch.len() > self.room.len() {
            return Err(Halt::Full);
        }
        let (marked, board) = (marked_columns(self.size), all_columns(self.size));
        let (mut untied, gaps) = (self.untied, self.size - 1);
        for partial in batch {
            let half = partial.extended(row, marked, 0);
            let (left, right) = (half.leftward, (half.rightward & board) >> 1);
            // What runs rightward out of one half runs leftward out of the other.
            let (low, high) = if self.is_top {
                (right, left)
            } else {
                (left, right)
            };
            let mask = u64::from(low) | u64::from(high) << gaps;
            let Cut { flip, limit } = self.cuts[partial.untried.trailing_zeros() as usize % 32];
            self.room[untied] = mask;
            untied += usize::from(half.marks ^ flip < limit);
            if half.marks ^ flip == limit {
                self.tied += 1;
                self.room[self.room.len() - self.tied] = mask;
            }
        }
        self.untied = untied;
        Ok(())
    }
}
