//! Counts by square colour. Queens on dark squares share no diagonal with queens on light ones, so
//! once the rows and columns are shared out between the colours, each colour can be counted alone
//! and the two counts multiplied.
//!
//! - A *class* is the squares of one colour in the even rows, or in the odd rows.
//! - A *part* is a way to fill a class. Its *tag* says which set of columns it is on.
//! - A *cell* is one sharing of the lines. The count is a sum over a table of cells.
//! - A *join* finds the pairs of a colour's two classes' parts that share no diagonal. Those on
//!   even rows are the *residents*, which are stored. Those on odd rows are the *visitors*.
//! - The *minor* colour is the one with fewer queens, and the other is the *major*.
//! - A colour's *spread* is the sum of its queens' squared distances from the centre.
//!
//! | Modules | Job |
//! |---|---|
//! | `board`, `symmetry`, `cells` | Classes, the weight of a cell, and a *box* of cells |
//! | `pieces`, `shape`, `tile` | The stored division of a count into boxes |
//! | `sum`, `squares` | A box's solutions: in all, and by square |
//! | `necklaces` | Boxes whose cells share their counts. They use the lists, trees and joins too |
//! | `scratch` | A thread's memory, for either kind of box |
//! | `parts`, `lists`, `sieve` | Listing parts |
//! | `block`, `tree`, `plant`, `seat` | Storing residents |
//! | `walk`, `pairs` | Bringing visitors to a block, and testing them against it |
//! | `join`, `grouped`, `dense`, `sparse`, `queue` | Counting the pairs that fit |
//! | `matrix`, `weights`, `sinks` | Multiplying one colour's counts by the other's |
//!
//! `docs/counting.md` in the repository explains the method from the start.

/// Does some work in a function of its own that is compiled for the vector level. Keeping each hot
/// loop apart leaves it all the registers.
macro_rules! vectorized {
    ($simd:expr, $work:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $work,
        )
    };
}

/// Like `dispatch!`, which would also compile the work for levels that are never chosen.
macro_rules! at_level {
    ($level:expr, |$simd:ident| $work:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512($simd) => $work,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2($simd) => $work,
            #[cfg(target_arch = "aarch64")]
            Level::Neon($simd) => $work,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128($simd) => $work,
            #[cfg(target_arch = "x86_64")]
            Level::Sse2($simd) => $work,
            _ => {
                let $simd = fearless_simd::Fallback::new();
                $work
            }
        }
    };
}

mod block;
mod board;
mod cells;
mod dense;
mod grouped;
mod join;
mod lists;
mod matrix;
mod necklaces;
mod pairs;
mod parts;
mod pieces;
mod plant;
mod queue;
mod scratch;
mod seat;
mod shape;
mod sieve;
mod sinks;
mod sparse;
mod squares;
mod sum;
mod symmetry;
#[cfg(test)]
mod tests;
mod tile;
mod tree;
mod walk;
mod weights;

use fearless_simd::Level;

use self::cells::Cells;
use self::necklaces::Orbits;
use self::pieces::Piece;
pub(super) use self::pieces::Pieces;
use self::scratch::Scratch;
pub(super) use self::shape::{Division, ORBITS_FROM_SIZE, WIDE_FROM_SIZE};
pub(super) use self::squares::{Table, add_table};
use crate::{Control, Puzzle, Stopped};

/// Counts the pieces of one board. Threads share it, and each has a [`Scratch`] of its own.
pub(super) struct Kernel {
    pieces: Pieces,
    level: Level,
    /// What a thread may spend on lists, trees and counts.
    bytes: usize,
    /// Enough for the counts of the largest box of orbits.
    table_bytes: usize,
}

impl Kernel {
    /// A kernel whose threads each stay within `bytes`, which is at least the least memory.
    pub fn new(puzzle: &Puzzle, division: Division, level: Level, bytes: u64) -> Self {
        // The pieces, and the indexes of listers and anchors, have an entry for each set of lines.
        let fixed = (256 << 10) + (96 << puzzle.size().div_ceil(2));
        Self {
            pieces: Pieces::new(puzzle, division),
            level,
            table_bytes: match (division, puzzle.size()) {
                (Division::Narrow | Division::Wide, _) => 0,
                (Division::Orbits, ..=22) => 40 << 20,
                (Division::Orbits, _) => 144 << 20,
            },
            bytes: usize::try_from(bytes).unwrap_or(usize::MAX) - fixed,
        }
    }

    /// The bytes that a thread needs. With less, it would cut its pieces too small to be quick.
    pub fn least_memory(size: usize) -> u64 {
        512 * (size as u64).pow(3).max(1024)
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub fn scratch(&self) -> Scratch {
        Scratch::new(self.bytes, self.table_bytes)
    }

    /// One piece's share of the count.
    pub fn count(
        &self,
        position: u64,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<u128, Stopped> {
        match self.pieces.get(position) {
            Some(Piece::Cells(cells)) => self.sum(&cells, scratch, control),
            Some(Piece::Orbits(orbits)) => self.sum_orbits(&orbits, scratch, control),
            None => Ok(0),
        }
    }

    /// Adds one piece's solutions to their queens' squares. On an empty board a solution also
    /// counts for its images under the symmetries, on its own squares.
    pub fn add_squares(
        &self,
        position: u64,
        scratch: &mut Scratch,
        table: &mut Table,
        control: &Control,
    ) -> Result<(), Stopped> {
        let cells = match self.pieces.get(position) {
            Some(Piece::Cells(cells)) => cells,
            Some(Piece::Orbits(_)) => unreachable!("orbits lose their squares, so are not asked"),
            None => return Ok(()),
        };
        let scratch = scratch.for_cells();
        at_level!(self.level, |simd| scratch
            .add_squares(simd, &cells, table, control))
    }

    fn sum(
        &self,
        cells: &Cells,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<u128, Stopped> {
        let scratch = scratch.for_cells();
        at_level!(self.level, |simd| scratch.sum(simd, cells, control))
    }

    fn sum_orbits(
        &self,
        orbits: &Orbits,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<u128, Stopped> {
        let (sums, tables) = scratch.for_orbits();
        let mut sum = at_level!(self.level, |simd| sums.sum(simd, orbits, tables, control))?;
        for orbit in sum.too_large {
            let by_cells = |cells: &Cells| self.sum(cells, scratch, control);
            sum.worth += orbits.split.worth_by_cells(orbit, by_cells)?;
        }
        Ok(sum.worth)
    }
}
