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

use fearless_simd::Level;

use super::schedule::{Job, Worker};
use crate::board::columns::columns_of;
use crate::{Control, Stopped};
use join::Join;
use lists::Halt;
pub(super) use pieces::Pieces;
use pieces::{Half, Piece};

/// The bytes that a thread needs at least: enough for lists of 16,384 halves.
pub(super) const LEAST_MEMORY: u64 = 1 << 18;
/// Longer lists of halves gain little.
const LONGEST_LIST: u64 = 1 << 22;

pub(super) struct Halves {
    size: u32,
    pieces: Pieces,
    level: Level,
    /// The room for one list. A piece whose lists are longer is counted in parts.
    capacity: usize,
}

impl Halves {
    pub(super) fn new(size: usize, level: Level, bytes_per_thread: u64) -> Self {
        let permutations: u64 = (1..=size.div_ceil(2) as u64).product();
        let capacity = (bytes_per_thread / 16).min(permutations + 1);
        Self {
            size: size as u32,
            pieces: Pieces::new(size),
            level,
            capacity: capacity.min(LONGEST_LIST) as usize,
        }
    }

    /// The points of the piece's solutions: 1 where a half is tied, and otherwise 2. Where the
    /// lists do not fit, it fixes one more queen and tries each square for her.
    fn points(
        &self,
        piece: &Piece,
        room: &mut [u64],
        join: &mut Join,
        control: &Control,
    ) -> Result<u64, Stopped> {
        match self.points_at_once(piece, room, join, control) {
            Ok(points) => Ok(points),
            Err(Halt::Stopped) => Err(Stopped),
            Err(Halt::Full) => {
                let unused = piece.halves.each_ref().map(Half::unused);
                let side = usize::from(unused[1].count_ones() > unused[0].count_ones());
                columns_of(unused[side]).try_fold(0, |points, col| {
                    let mut part = piece.clone();
                    part.halves[side].fixed.push(col);
                    Ok(points + self.points(&part, room, join, control)?)
                })
            }
        }
    }

    fn points_at_once(
        &self,
        piece: &Piece,
        room: &mut [u64],
        join: &mut Join,
        control: &Control,
    ) -> Result<u64, Halt> {
        let (for_tops, for_bottoms) = room.split_at_mut(room.len() / 2);
        let [tops, tied_tops] = lists::halves(self.size, piece, 0, for_tops, control)?;
        if tops.is_empty() && tied_tops.is_empty() {
            return Ok(0);
        }
        let [bottoms, tied_bottoms] = lists::halves(self.size, piece, 1, for_bottoms, control)?;
        Ok(2 * join.pairs(tops, bottoms, control)?
            + join.pairs(tied_tops, bottoms, control)?
            + join.pairs(tied_bottoms, tops, control)?
            + join.pairs(tied_tops, tied_bottoms, control)?)
    }
}

impl Job for Halves {
    fn pieces(&self) -> u64 {
        self.pieces.len()
    }

    fn worker(&self) -> Worker<'_> {
        let mut room = vec![0; 2 * self.capacity];
        let mut join = Join::new(self.size, self.level);
        Box::new(move |position, control| match self.pieces.get(position) {
            Some(piece) => Ok(piece.worth(self.points(&piece, &mut room, &mut join, control)?)),
            None => Ok(0),
        })
    }
}
