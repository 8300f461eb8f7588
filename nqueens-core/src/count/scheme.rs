//! The schemes, and the method that counts the pieces of each. No other file names a method.

use std::sync::OnceLock;

use fearless_simd::Level;

use super::schedule::{Job, Worker};
use super::{colours, halves};
use crate::Puzzle;
use crate::name::display_and_parse_by_name;

/// A way to divide a count into pieces, which depends only on the board.
///
/// Checkpoints and shards hold sums over a scheme's pieces, so only parts of one scheme add up.
/// Every later release will know these schemes, though its default may be a new one.
///
/// ```
/// use nqueens_core::Counter;
/// use nqueens_core::counting::Scheme;
///
/// let scheme: Scheme = "halves-1".parse()?;
/// assert_eq!(Counter::new().scheme(scheme).count(8)?, 92);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scheme {
    /// `colours-1`: by the lines that hold the queens of each colour of square. For any board.
    #[default]
    Colours1,
    /// `halves-1`: by the columns of the top half. For empty boards only, and much slower: it is
    /// there to finish older counts.
    Halves1,
}

impl Scheme {
    /// Every scheme, the default first.
    pub const ALL: &[Self] = &[Self::Colours1, Self::Halves1];

    /// The name that stored counts know it by.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Colours1 => "colours-1",
            Self::Halves1 => "halves-1",
        }
    }

    pub(super) fn pieces(self, puzzle: &Puzzle) -> u64 {
        // A large board's take milliseconds to work out, and a job may have a million tallies.
        static OF_EMPTY_BOARDS: [OnceLock<u64>; 33] = [const { OnceLock::new() }; 33];
        let by_colours = || colours::Pieces::new(puzzle).len();
        match self {
            Self::Colours1 if puzzle.is_blank() => {
                *OF_EMPTY_BOARDS[puzzle.size()].get_or_init(by_colours)
            }
            Self::Colours1 => by_colours(),
            Self::Halves1 => halves::Pieces::new(puzzle.size()).len(),
        }
    }

    /// The bytes that one thread needs at least.
    pub(super) fn least_memory(self, size: usize) -> u64 {
        match self {
            Self::Colours1 => colours::Kernel::least_memory(size),
            Self::Halves1 => halves::LEAST_MEMORY,
        }
    }

    pub(super) fn job(self, puzzle: &Puzzle, level: Level, bytes: u64) -> Box<dyn Job> {
        match self {
            Self::Colours1 => Box::new(colours::Kernel::new(puzzle, level, bytes)),
            Self::Halves1 => Box::new(halves::Halves {
                pieces: halves::Pieces::new(puzzle.size()),
                level,
                bytes,
            }),
        }
    }
}

impl Job for colours::Kernel {
    fn pieces(&self) -> u64 {
        self.pieces().len()
    }

    fn worker(&self) -> Worker<'_> {
        let mut scratch = self.scratch();
        Box::new(move |position, control| self.count(position, &mut scratch, control))
    }
}

display_and_parse_by_name!(Scheme, "scheme");
