//! Counts one piece: lists its top and bottom halves, and joins the two lists.

mod backend;
mod bands;
mod block;
mod geometry;
mod halves;
mod join;
mod lists;
mod narrow;
mod prefetch;
mod scratch;
mod shares;
mod sieve;
mod tables;
mod verdicts;

pub(super) use backend::Backend;
use join::Join;
use lists::Halves;
pub(super) use scratch::Scratch;
use tables::Tables;

use super::columns::{all_columns, columns_of};
use super::pieces::{Half, Piece};
use crate::{Control, Stopped};

/// Why the work on a piece ended early.
enum Halt {
    /// A list outgrew its room.
    Full,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// What the threads of one count share.
pub(super) struct Kernel {
    size: u32,
    /// Tables for the whole board. Without them, each piece makes its own.
    tables: Option<Tables>,
    /// Masks are narrowed once no more diagonals than this are live.
    narrow_bits: u32,
}

impl Kernel {
    pub(super) fn new(size: u32, shares_tables: bool) -> Self {
        let tables = (shares_tables && size > 0).then(|| Tables::new(size, all_columns(size)));
        Self {
            size,
            tables,
            narrow_bits: u32::BITS,
        }
    }

    /// Sends a small board down the path of the wide ones.
    #[cfg(test)]
    pub(super) fn staying_wide(self) -> Self {
        Self {
            narrow_bits: 4,
            ..self
        }
    }

    /// The most memory that tables take: once, and on each thread.
    pub(super) fn table_bytes(size: u32, shares_tables: bool) -> (u64, u64) {
        if shares_tables {
            (Tables::bytes(size, size), 0)
        } else {
            (0, 2 * Tables::bytes(size, size.div_ceil(2)))
        }
    }

    /// The points of the piece's solutions: 1 where a half is tied, and otherwise 2.
    pub(super) fn points<B: Backend>(
        &self,
        backend: B,
        piece: &Piece,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<u64, Stopped> {
        let own_tables;
        let tables = match &self.tables {
            Some(shared) => [shared, shared],
            None => {
                own_tables = piece
                    .halves
                    .each_ref()
                    .map(|half| Tables::new(self.size, half.columns));
                own_tables.each_ref()
            }
        };
        self.points_in_parts(backend, tables, piece, scratch, control)
    }

    /// Where the lists do not fit, fixes one more queen and tries each square for it. Halves that
    /// are down to their outer band always fit.
    fn points_in_parts<B: Backend>(
        &self,
        backend: B,
        tables: [&Tables; 2],
        piece: &Piece,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<u64, Stopped> {
        match self.points_at_once(backend, tables, piece, scratch, control) {
            Ok(points) => return Ok(points),
            Err(Halt::Stopped) => return Err(Stopped),
            Err(Halt::Full) => {}
        }
        let unused = piece.halves.each_ref().map(Half::unused);
        let side = usize::from(unused[1].count_ones() > unused[0].count_ones());
        columns_of(unused[side]).try_fold(0, |points, col| {
            let mut part = piece.clone();
            part.halves[side].fixed.push(col);
            Ok(points + self.points_in_parts(backend, tables, &part, scratch, control)?)
        })
    }

    fn points_at_once<B: Backend>(
        &self,
        backend: B,
        tables: [&Tables; 2],
        piece: &Piece,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<u64, Halt> {
        let parts = scratch.parts();
        let [top, bottom] = &piece.halves;
        let [whole, tied] = halves::build(backend, tables[0], [top, bottom], parts.tops, control)?;
        let tops = Halves { whole, tied };
        if tops.len() == 0 {
            return Ok(0);
        }
        let [whole, tied] =
            halves::build(backend, tables[1], [bottom, top], parts.bottoms, control)?;
        // What runs rightward out of the bottom half runs leftward out of the top one.
        backend.enable(
            #[inline(always)]
            || {
                for list in [&mut *whole, &mut *tied] {
                    for mask in list {
                        *mask = mask.rotate_left(32);
                    }
                }
            },
        );
        let mut join = Join {
            backend,
            block: parts.block,
            control,
            narrow_bits: self.narrow_bits,
        };
        join.wide(tops, Halves { whole, tied }, parts.wide_rooms, &mut {
            parts.narrow_rooms
        })
    }
}
