//! The scheme `halves-1`, kept so that counts begun under it can be finished.
//!
//! A piece fixes the columns of the top half of the board, so its top and bottom halves can clash
//! only on a diagonal that crosses the midline. `lists` finds every half as a mask of those
//! diagonals, and `join` counts the pairs of masks that share none.

mod join;
mod lists;
mod pieces;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};

use super::schedule::{Job, Worker};
use crate::board::columns::columns_of;
use crate::{Control, Stopped};
use lists::Band;
use pieces::Piece;
pub(super) use pieces::Pieces;

/// The bytes that a thread needs at least. Half of them are for the join's tables and the like.
pub(super) const LEAST_MEMORY: u64 = 1 << 19;

pub(super) struct Halves {
    pub(super) pieces: Pieces,
    pub(super) level: Level,
    /// What each thread may take.
    pub(super) bytes: u64,
}

/// One thread's memory: for the top halves, the bottom halves, and the bands that make either.
struct Scratch(Level, [Vec<u64>; 2], Vec<Band>);

impl Job for Halves {
    fn pieces(&self) -> u64 {
        self.pieces.len()
    }

    fn worker(&self) -> Worker<'_> {
        // Longer lists gain little, and would delay a stop.
        let halves = ((self.bytes - LEAST_MEMORY / 2) / 24).min(1 << 22);
        let mut scratch = Scratch::new(self.level, halves as usize);
        Box::new(move |position, control| match self.pieces.get(position) {
            Some(piece) => Ok((scratch.points(&piece, control)? * piece.weight / 2).into()),
            None => Ok(0),
        })
    }
}

impl Scratch {
    fn new(level: Level, halves: usize) -> Self {
        Self(
            level,
            [vec![0; halves], vec![0; halves]],
            vec![0; halves / 2],
        )
    }

    /// The points of the piece's solutions: 1 where a half is tied, and otherwise 2.
    fn points(&mut self, piece: &Piece, control: &Control) -> Result<u64, Stopped> {
        control.check()?;
        let Self(level, [tops, bottoms], bands) = self;
        let mut list =
            |side, room| dispatch!(*level, simd => lists::halves(simd, piece, side, room, bands));
        if let Some([tops, tied_tops]) = list(0, tops)
            && let Some([bottoms, tied_bottoms]) = list(1, bottoms)
        {
            return Ok(2 * join::pairs(*level, tops, bottoms, control)?
                + join::pairs(*level, tied_tops, bottoms, control)?
                + join::pairs(*level, tied_bottoms, tops, control)?
                + join::pairs(*level, tied_tops, tied_bottoms, control)?);
        }
        // The lists are too long, so fix one more queen, on each square in turn.
        let side = usize::from(piece.unused(1).count_ones() > piece.unused(0).count_ones());
        columns_of(piece.unused(side)).try_fold(0, |sum, col| {
            let mut part = piece.clone();
            part.fixed[side].push(col);
            Ok(sum + self.points(&part, control)?)
        })
    }
}
