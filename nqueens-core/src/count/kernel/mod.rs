//! Counts one piece: lists its top and bottom halves, and joins the two lists.

mod backend;
mod block;
mod geometry;
mod halves;
mod join;
mod sieve;
mod tables;

pub(super) use backend::Backend;
use block::Block;
use join::Join;
use tables::Tables;

use super::columns::{all_columns, columns_of};
use super::pieces::Piece;
use crate::{Control, Stopped};

const TUNE: [usize; 16] = [768, 1500, 0, 10, 300, 24, 64, 32, 0, 0, 0, 0, 0, 0, 0, 0];
#[inline(always)]
fn tune(i: usize) -> usize {
    TUNE[i]
}

/// Halves as masks of their diagonals into the other half.
struct Halves<'a, M> {
    whole: &'a mut [M],
    /// Those on the edge of their rule, which are worth half.
    tied: &'a mut [M],
}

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

/// One thread's memory.
pub(super) struct Scratch {
    capacity: usize,
    wide: Vec<u64>,
    narrow: Vec<u32>,
    block: Box<Block>,
}

impl Scratch {
    pub(super) const FIXED_BYTES: u64 = size_of::<Block>() as u64;
    pub(super) const BYTES_PER_CAPACITY: u64 = 5 * 8 + 4 * 4;

    /// With room for `capacity` halves in a list.
    pub(super) fn new(capacity: usize) -> Self {
        Self {
            capacity,
            wide: vec![0; 5 * capacity],
            narrow: vec![0; 4 * capacity],
            block: Block::new(),
        }
    }
}

impl Kernel {
    pub(super) fn new(size: u32, shares_tables: bool) -> Self {
        let tables = shares_tables.then(|| Tables::new(size, all_columns(size)));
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
            (Tables::bytes(size), 0)
        } else {
            (0, 2 * Tables::bytes(size.div_ceil(2)))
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

    /// Where the lists do not fit, fixes one more queen and tries each square for it.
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
        let unused = piece.halves.each_ref().map(|half| {
            half.fixed
                .iter()
                .fold(half.columns, |unused, col| unused ^ 1 << col)
        });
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
        let Scratch {
            capacity,
            wide,
            narrow,
            block,
        } = scratch;
        let mut spare = wide.as_mut_slice();
        let mut room = || -> Result<Halves<u64>, Halt> {
            let whole = spare.split_off_mut(..*capacity).ok_or(Halt::Full)?;
            let tied = spare.split_off_mut(..*capacity / 4).ok_or(Halt::Full)?;
            Ok(Halves { whole, tied })
        };
        let [top, bottom] = &piece.halves;
        let tops = halves::build(
            backend,
            tables[0],
            self.size,
            [top, bottom],
            room()?,
            control,
        )?;
        if tops.len() == 0 {
            return Ok(0);
        }
        let bottoms = halves::build(
            backend,
            tables[1],
            self.size,
            [bottom, top],
            room()?,
            control,
        )?;
        backend.enable(
            #[inline(always)]
            || {
                for mask in bottoms.whole.iter_mut() {
                    *mask = mask.rotate_left(32);
                }
                for mask in bottoms.tied.iter_mut() {
                    *mask = mask.rotate_left(32);
                }
            },
        );
        Join {
            backend,
            block,
            control,
            narrow_bits: self.narrow_bits,
        }
        .wide(tops, bottoms, spare, narrow)
    }
}
