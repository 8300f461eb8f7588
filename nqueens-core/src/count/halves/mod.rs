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
use join::Join;
use lists::Halt;
use pieces::Piece;
pub(super) use pieces::Pieces;

/// The bytes that a thread needs at least. Half of them are for the join's tables and the like.
pub(super) const LEAST_MEMORY: u64 = 1 << 19;
/// Longer lists of halves gain little.
const LONGEST_LIST: u64 = 1 << 22;

pub(super) struct Halves {
    size: u32,
    pieces: Pieces,
    level: Level,
    /// The room for one list. A piece whose lists are longer is counted in parts.
    capacity: usize,
}

/// One thread's memory.
struct Scratch {
    size: u32,
    level: Level,
    lists: [Vec<u64>; 2],
    bands: Vec<u128>,
    join: Join,
}

impl Halves {
    pub(super) fn new(size: usize, level: Level, bytes_per_thread: u64) -> Self {
        let capacity = (bytes_per_thread - LEAST_MEMORY / 2) / 24;
        Self {
            size: size as u32,
            pieces: Pieces::new(size),
            level,
            capacity: capacity.min(LONGEST_LIST).min(64 << size) as usize,
        }
    }
}

impl Job for Halves {
    fn pieces(&self) -> u64 {
        self.pieces.len()
    }

    fn worker(&self) -> Worker<'_> {
        let mut scratch = Scratch::new(self.size, self.level, self.capacity);
        Box::new(move |position, control| match self.pieces.get(position) {
            Some(piece) => scratch.worth(&piece, control),
            None => Ok(0),
        })
    }
}

impl Scratch {
    fn new(size: u32, level: Level, capacity: usize) -> Self {
        Self {
            size,
            level,
            lists: [vec![0; capacity], vec![0; capacity]],
            bands: vec![0; capacity / 2],
            join: Join::new(size, level),
        }
    }

    fn worth(&mut self, piece: &Piece, control: &Control) -> Result<u128, Stopped> {
        Ok(u128::from(self.points(piece, control)?) * u128::from(piece.weight) / 2)
    }

    /// The points of the piece's solutions: 1 where a half is tied, and otherwise 2. Where the
    /// lists do not fit, it fixes one more queen and tries each square for her.
    fn points(&mut self, piece: &Piece, control: &Control) -> Result<u64, Stopped> {
        match self.points_at_once(piece, control) {
            Ok(points) => Ok(points),
            Err(Halt::Stopped) => Err(Stopped),
            Err(Halt::Full) => {
                let unused = [0, 1].map(|side| piece.unused(side));
                let side = usize::from(unused[1].count_ones() > unused[0].count_ones());
                columns_of(unused[side]).try_fold(0, |points, col| {
                    let mut part = piece.clone();
                    part.fixed[side].push(col);
                    Ok(points + self.points(&part, control)?)
                })
            }
        }
    }

    fn points_at_once(&mut self, piece: &Piece, control: &Control) -> Result<u64, Halt> {
        let ([for_tops, for_bottoms], join) = (&mut self.lists, &mut self.join);
        let mut list = |side, room| dispatch!(self.level, simd => lists::halves(simd, self.size, piece, side, (room, &mut self.bands), control));
        let [tops, tied_tops] = list(0, for_tops)?;
        if tops.is_empty() && tied_tops.is_empty() {
            return Ok(0);
        }
        let [bottoms, tied_bottoms] = list(1, for_bottoms)?;
        Ok(2 * join.pairs(tops, bottoms, control)?
            + join.pairs(tied_tops, bottoms, control)?
            + join.pairs(tied_bottoms, tops, control)?
            + join.pairs(tied_tops, tied_bottoms, control)?)
    }
}
