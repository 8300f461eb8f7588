//! The schemes, and the method that counts the pieces of each. No other file names a method.

use std::ops::Range;
use std::sync::{Mutex, OnceLock, PoisonError};

use fearless_simd::Level;

use super::colours::{Division, ORBITS_FROM_SIZE, Table, WIDE_FROM_SIZE};
use super::schedule::{Job, Stratum, Worker};
use super::shard::Shuffle;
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
    /// `colours-3`: by the lines that hold the queens of each colour of square, in pieces that share
    /// the most work. For any board.
    #[default]
    Colours3,
    /// `colours-2`: the same, but an empty board takes up to about twice as long.
    Colours2,
    /// `colours-1`: the same, in smaller pieces. A large board takes up to twice as long again.
    Colours1,
    /// `halves-1`: by the columns of the top half. For empty boards only, and much slower: it is
    /// there to finish older counts.
    Halves1,
}

impl Scheme {
    /// Every scheme, the default first.
    pub const ALL: &[Self] = &[
        Self::Colours3,
        Self::Colours2,
        Self::Colours1,
        Self::Halves1,
    ];

    /// The name that stored counts know it by.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Colours3 => "colours-3",
            Self::Colours2 => "colours-2",
            Self::Colours1 => "colours-1",
            Self::Halves1 => "halves-1",
        }
    }

    /// The scheme that a [`Tally`](crate::Tally) of this board has. Where a scheme has nothing to
    /// gain, it takes the pieces and the name of an older one: `colours-3` below size 20 or with
    /// clues, and `colours-2` below size 21.
    pub fn for_board(self, puzzle: &Puzzle) -> Self {
        match self {
            Self::Colours3 if puzzle.is_blank() && puzzle.size() >= ORBITS_FROM_SIZE => self,
            Self::Colours3 | Self::Colours2 if puzzle.size() >= WIDE_FROM_SIZE => Self::Colours2,
            Self::Colours3 | Self::Colours2 => Self::Colours1,
            Self::Colours1 | Self::Halves1 => self,
        }
    }

    /// `None` if the scheme does not go by colours.
    fn division(self) -> Option<Division> {
        match self {
            Self::Colours3 => Some(Division::Orbits),
            Self::Colours2 => Some(Division::Wide),
            Self::Colours1 => Some(Division::Narrow),
            Self::Halves1 => None,
        }
    }

    pub(super) fn pieces(self, puzzle: &Puzzle) -> u64 {
        // A large board's take milliseconds to work out, and a job may have a million tallies.
        static OF_EMPTY_BOARDS: [[OnceLock<u64>; 3]; 33] =
            [const { [const { OnceLock::new() }; 3] }; 33];
        let Some(division) = self.division() else {
            return halves::Pieces::new(puzzle.size()).len();
        };
        let by_colours = || colours::Pieces::new(puzzle, division).len();
        if puzzle.is_blank() {
            return *OF_EMPTY_BOARDS[puzzle.size()][division as usize].get_or_init(by_colours);
        }
        by_colours()
    }

    /// The bytes that one thread needs at least.
    pub(super) fn least_memory(self, size: usize) -> u64 {
        match self.division() {
            Some(_) => colours::Kernel::least_memory(size),
            None => halves::LEAST_MEMORY,
        }
    }

    /// The bytes below which fewer threads with more each are the faster. With the least, a large
    /// board's orbits do not fit, and are summed many times more slowly.
    pub(super) fn thrifty_memory(self, size: usize) -> u64 {
        let is_large = self.division().is_some() && size >= ORBITS_FROM_SIZE;
        self.least_memory(size) * if is_large { 2 } else { 1 }
    }

    pub(super) fn job(self, puzzle: &Puzzle, level: Level, bytes: u64) -> Box<dyn Job> {
        match self.division() {
            Some(division) => Box::new(colours::Kernel::new(puzzle, division, level, bytes)),
            None => Box::new(halves::Halves {
                pieces: halves::Pieces::new(puzzle.size()),
                level,
                bytes,
            }),
        }
    }
}

/// A count by square, in the pieces of `colours-2`. They fill in a table, and add nothing to a sum.
pub(super) struct BySquare {
    kernel: colours::Kernel,
    table: Mutex<Table>,
}

impl BySquare {
    pub(super) fn new(puzzle: &Puzzle, level: Level, bytes: u64) -> Self {
        Self {
            kernel: colours::Kernel::new(puzzle, Division::Wide, level, bytes),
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

    fn strata(&self) -> Vec<Stratum> {
        let positions = Shuffle::new(self.pieces().len()).inverse();
        let stratum = |split: Range<u64>| {
            let (len, first) = (split.end - split.start, split.start);
            let order = Shuffle::new(len);
            // A split's very first piece is in a corner, and unlike the others.
            let position = Box::new(move |nth| positions.at(first + order.at((nth + 1) % len)));
            Stratum { len, position }
        };
        self.pieces().splits().map(stratum).collect()
    }
}

display_and_parse_by_name!(Scheme, "scheme");
