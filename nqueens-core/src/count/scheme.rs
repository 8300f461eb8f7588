//! The schemes, and the method that counts the pieces of each. No other file names a method.

use std::sync::{Mutex, OnceLock, PoisonError};

use fearless_simd::Level;

use super::colours::{Table, WIDE_FROM_SIZE, Width};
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
    /// `colours-2`: by the lines that hold the queens of each colour of square. For any board.
    #[default]
    Colours2,
    /// `colours-1`: the same, in smaller pieces. On a large board it takes up to twice as long.
    Colours1,
    /// `halves-1`: by the columns of the top half. For empty boards only, and much slower: it is
    /// there to finish older counts.
    Halves1,
}

impl Scheme {
    /// Every scheme, the default first.
    pub const ALL: &[Self] = &[Self::Colours2, Self::Colours1, Self::Halves1];

    /// The name that stored counts know it by.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Colours2 => "colours-2",
            Self::Colours1 => "colours-1",
            Self::Halves1 => "halves-1",
        }
    }

    /// The scheme that a [`Tally`](crate::Tally) of this size has. Up to size 20, `colours-2` has
    /// the pieces of `colours-1`, and so takes its name.
    pub const fn for_size(self, size: usize) -> Self {
        match self {
            Self::Colours2 if size < WIDE_FROM_SIZE => Self::Colours1,
            _ => self,
        }
    }

    /// `None` if the scheme does not go by colours.
    fn width(self) -> Option<Width> {
        match self {
            Self::Colours2 => Some(Width::Wide),
            Self::Colours1 => Some(Width::Narrow),
            Self::Halves1 => None,
        }
    }

    pub(super) fn pieces(self, puzzle: &Puzzle) -> u64 {
        // A large board's take milliseconds to work out, and a job may have a million tallies.
        static OF_EMPTY_BOARDS: [[OnceLock<u64>; 2]; 33] =
            [const { [const { OnceLock::new() }; 2] }; 33];
        let Some(width) = self.width() else {
            return halves::Pieces::new(puzzle.size()).len();
        };
        let by_colours = || colours::Pieces::new(puzzle, width).len();
        if puzzle.is_blank() {
            return *OF_EMPTY_BOARDS[puzzle.size()][width as usize].get_or_init(by_colours);
        }
        by_colours()
    }

    /// The bytes that one thread needs at least.
    pub(super) fn least_memory(self, size: usize) -> u64 {
        match self.width() {
            Some(_) => colours::Kernel::least_memory(size),
            None => halves::LEAST_MEMORY,
        }
    }

    pub(super) fn job(self, puzzle: &Puzzle, level: Level, bytes: u64) -> Box<dyn Job> {
        match self.width() {
            Some(width) => Box::new(colours::Kernel::new(puzzle, width, level, bytes)),
            None => Box::new(halves::Halves {
                pieces: halves::Pieces::new(puzzle.size()),
                level,
                bytes,
            }),
        }
    }
}

/// A count by square, in the default scheme's pieces. They fill in a table, and add nothing to a sum.
pub(super) struct BySquare {
    kernel: colours::Kernel,
    table: Mutex<Table>,
}

impl BySquare {
    pub(super) fn new(puzzle: &Puzzle, level: Level, bytes: u64) -> Self {
        Self {
            kernel: colours::Kernel::new(puzzle, Width::Wide, level, bytes),
            table: Mutex::default(),
        }
    }

    pub(super) fn into_table(self) -> Table {
        (self.table.into_inner()).unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job for BySquare {
    fn pieces(&self) -> u64 {
        self.kernel.pieces().len()
    }

    fn worker(&self) -> Worker<'_> {
        let mut scratch = self.kernel.scratch();
        Box::new(move |position, control| {
            let mut of_piece = Table::default();
            (self.kernel).add_squares(position, &mut scratch, &mut of_piece, control)?;
            let mut table = self.table.lock().unwrap_or_else(PoisonError::into_inner);
            colours::add_table(&mut table, &of_piece);
            Ok(0)
        })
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
