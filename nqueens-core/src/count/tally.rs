use std::ops::Range;
use std::sync::Arc;

use super::{CountError, MAX_COUNT_SIZE, Scheme, Shard};
use crate::{Puzzle, SizeError};

/// How far one shard of a count has come: all that a checkpoint or a shard's result must hold.
///
/// A shard's pieces have a fixed order, so a tally is its board and a few integers, and it
/// resumes with any threads or SIMD level, on any machine.
///
/// ```
/// use nqueens_core::{Counter, Shard, Tally};
///
/// let tally = Tally::new(10, Shard::WHOLE)?;
/// let saved = (tally.scheme(), tally.pieces_done(), tally.subtotal());
///
/// let mut tally = Tally::from_parts(saved.0, 10, Shard::WHOLE, saved.1, saved.2)?;
/// assert_eq!(Counter::new().resume(&mut tally)?, 724);
/// assert!(tally.is_finished());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    puzzle: Arc<Puzzle>,
    pub(super) scheme: Scheme,
    /// The pieces of all shards together.
    all_pieces: u64,
    shard: Shard,
    pub(super) pieces_done: u64,
    pub(super) subtotal: u128,
}

impl Tally {
    /// The tally of a shard of an empty board that has not begun, under the default [`Scheme`].
    pub fn new(size: usize, shard: Shard) -> Result<Self, SizeError> {
        let puzzle = empty_board(size)?;
        Ok(Self::unchecked(puzzle, Scheme::default(), shard))
    }

    /// Like [`new`](Self::new), for any board up to [`MAX_COUNT_SIZE`] and any scheme.
    ///
    /// ```
    /// use nqueens_core::{Counter, Puzzle, Scheme, Shard, Tally};
    ///
    /// let puzzle = Puzzle::new(8)?.with_blocked([(0, 0)])?;
    /// let mut tally = Tally::begin(&puzzle, Scheme::default(), Shard::WHOLE)?;
    /// assert_eq!(Counter::new().resume(&mut tally)?, 88);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn begin(puzzle: &Puzzle, scheme: Scheme, shard: Shard) -> Result<Self, CountError> {
        SizeError::check(puzzle.size(), MAX_COUNT_SIZE)?;
        if scheme == Scheme::Halves1 && !puzzle.is_blank() {
            return Err(CountError::NeedsEmptyBoard(scheme));
        }
        Ok(Self::unchecked(puzzle.clone(), scheme, shard))
    }

    fn unchecked(puzzle: Puzzle, scheme: Scheme, shard: Shard) -> Self {
        Self {
            all_pieces: scheme.pieces(&puzzle),
            puzzle: Arc::new(puzzle),
            scheme,
            shard,
            pieces_done: 0,
            subtotal: 0,
        }
    }

    /// The tally of an empty board, from the values that were saved of it.
    pub fn from_parts(
        scheme: &str,
        size: usize,
        shard: Shard,
        pieces_done: u128,
        subtotal: u128,
    ) -> Result<Self, TallyError> {
        let unknown = |_| TallyError::UnknownScheme(scheme.to_owned());
        let scheme = scheme.parse().map_err(unknown)?;
        let puzzle = empty_board(size).map_err(TallyError::Size)?;
        Self::unchecked(puzzle, scheme, shard).restore(shard, pieces_done, subtotal)
    }

    /// A tally of the same board and scheme, from the values that were saved of any of its shards.
    /// This is quick, where [`begin`](Self::begin) can take milliseconds.
    pub fn restore(
        &self,
        shard: Shard,
        pieces_done: u128,
        subtotal: u128,
    ) -> Result<Self, TallyError> {
        let tally = Self {
            shard,
            pieces_done: pieces_done as u64,
            subtotal,
            ..self.clone()
        };
        // There are no more solutions than permutations, which also keeps sums from overflowing.
        let most: u128 = (1..=self.size() as u128).product();
        if pieces_done > tally.pieces() || subtotal > most * pieces_done.min(1) {
            return Err(TallyError::Inconsistent);
        }
        Ok(tally)
    }

    /// The name of the [`Scheme`] that divides the work.
    pub fn scheme(&self) -> &'static str {
        self.scheme.name()
    }

    /// The board that is being counted.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The board's size.
    pub fn size(&self) -> usize {
        self.puzzle.size()
    }

    /// The shard that is being counted.
    pub fn shard(&self) -> Shard {
        self.shard
    }

    /// The number of pieces in the shard. Among very many shards, some have none.
    pub fn pieces(&self) -> u128 {
        let positions = self.shard.positions(self.all_pieces);
        (positions.end - positions.start).into()
    }

    /// How many of them are counted.
    pub fn pieces_done(&self) -> u128 {
        self.pieces_done.into()
    }

    /// What those add to the total.
    pub fn subtotal(&self) -> u128 {
        self.subtotal
    }

    /// Whether every piece of the shard is counted.
    pub fn is_finished(&self) -> bool {
        self.remaining().is_empty()
    }

    /// The positions of the pieces that are still to be counted.
    pub(super) fn remaining(&self) -> Range<u64> {
        let positions = self.shard.positions(self.all_pieces);
        positions.start + self.pieces_done..positions.end
    }
}

pub(super) fn empty_board(size: usize) -> Result<Puzzle, SizeError> {
    SizeError::check(size, MAX_COUNT_SIZE)?;
    Puzzle::new(size)
}

/// Why saved values are not a [`Tally`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TallyError {
    /// The work was divided by a scheme of this name, which this release does not know.
    #[error("the work was divided by the scheme {0:?}, and this release knows the schemes {known}",
        known = Vec::from_iter(Scheme::ALL.iter().map(|scheme| scheme.name())).join(" and "))]
    UnknownScheme(String),
    /// The board is too large.
    #[error(transparent)]
    Size(SizeError),
    /// No count of that shard could have reached these numbers.
    #[error("the pieces done or their subtotal are impossible for that shard")]
    Inconsistent,
}
