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

mod block;
mod board;
mod cells;
mod dense;
mod matrix;
mod pairs;
mod parts;
mod pieces;
mod plant;
mod sparse;
mod sum;
mod symmetry;
#[cfg(test)]
mod tests;
mod tree;
mod walk;
mod weights;

use fearless_simd::Level;

use self::cells::Cells;
pub(super) use self::pieces::Pieces;
pub(super) use self::sum::Scratch;
use crate::{Control, Puzzle, Stopped};

/// Counts the pieces of one board. Threads share it, and each has a [`Scratch`] of its own.
pub(super) struct Kernel {
    pieces: Pieces,
    level: Level,
    /// What a thread may spend on lists and the matrix.
    bytes: usize,
}

impl Kernel {
    /// A kernel whose threads each stay within `bytes`, which is at least the least memory.
    pub fn new(puzzle: &Puzzle, level: Level, bytes: u64) -> Self {
        // The pieces and the listers' indexes have an entry for each set of lines.
        let fixed = (256 << 10) + (96 << puzzle.size().div_ceil(2));
        Self {
            pieces: Pieces::new(puzzle),
            level,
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
        Scratch::new(self.bytes)
    }

    /// One piece's share of the count.
    pub fn count(
        &self,
        position: u64,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<u128, Stopped> {
        let cells = self.pieces.get(position);
        cells.map_or(Ok(0), |cells| self.sum(&cells, scratch, control))
    }

    fn sum(
        &self,
        cells: &Cells,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<u128, Stopped> {
        // Not `dispatch!`, which would also compile the kernel for levels that are never chosen.
        match self.level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(simd) => scratch.sum(simd, cells, control),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(simd) => scratch.sum(simd, cells, control),
            #[cfg(target_arch = "aarch64")]
            Level::Neon(simd) => scratch.sum(simd, cells, control),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(simd) => scratch.sum(simd, cells, control),
            #[cfg(target_arch = "x86_64")]
            Level::Sse2(simd) => scratch.sum(simd, cells, control),
            _ => scratch.sum(fearless_simd::Fallback::new(), cells, control),
        }
    }
}
