use std::fmt;
use std::ops::Range;

use super::pieces::{Pieces, SCHEME};
use super::{MAX_COUNT_SIZE, Shard};
use crate::SizeError;

/// How far one shard of a count has come: all that a checkpoint or a shard's result must hold.
///
/// A shard's pieces have a fixed order, so a tally is a few integers however large the board is,
/// and it resumes with any threads or SIMD level, on any machine.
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
    size: usize,
    shard: Shard,
    pieces_done: u64,
    remaining: Range<u64>,
    subtotal: u128,
}

impl Tally {
    /// The tally of a shard that has not begun.
    pub fn new(size: usize, shard: Shard) -> Result<Self, SizeError> {
        SizeError::check(size, MAX_COUNT_SIZE)?;
        let remaining = shard.positions(Pieces::new(size).len());
        Ok(Self {
            size,
            shard,
            pieces_done: 0,
            remaining,
            subtotal: 0,
        })
    }

    /// A tally from the values that were saved of it.
    pub fn from_parts(
        scheme: &str,
        size: usize,
        shard: Shard,
        pieces_done: u128,
        subtotal: u128,
    ) -> Result<Self, TallyError> {
        if scheme != SCHEME {
            return Err(TallyError::UnknownScheme(scheme.to_owned()));
        }
        let mut tally = Self::new(size, shard).map_err(TallyError::Size)?;
        // There are no more solutions than permutations, which also keeps sums from overflowing.
        let most = if pieces_done == 0 {
            0
        } else {
            (1..=size as u128).product()
        };
        if pieces_done > tally.pieces() || subtotal > most {
            return Err(TallyError::Inconsistent);
        }
        tally.advance(pieces_done as u64, subtotal);
        Ok(tally)
    }

    /// The name of the scheme that divides the work. Later releases will know this one too.
    pub fn scheme(&self) -> &'static str {
        SCHEME
    }

    /// The board's size.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The shard that is being counted.
    pub fn shard(&self) -> Shard {
        self.shard
    }

    /// The number of pieces in the shard. Among very many shards, some have none.
    pub fn pieces(&self) -> u128 {
        u128::from(self.pieces_done + (self.remaining.end - self.remaining.start))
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
        self.remaining.is_empty()
    }

    /// The positions of the pieces that are still to be counted.
    pub(super) fn remaining(&self) -> Range<u64> {
        self.remaining.clone()
    }

    pub(super) fn advance(&mut self, pieces: u64, worth: u128) {
        self.pieces_done += pieces;
        self.remaining.start += pieces;
        self.subtotal += worth;
    }
}

/// Why saved values are not a [`Tally`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TallyError {
    /// The work was divided by a scheme of this name, which this release does not know.
    UnknownScheme(String),
    /// The board is too large.
    Size(SizeError),
    /// No count of that shard could have reached these numbers.
    Inconsistent,
}

impl fmt::Display for TallyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownScheme(scheme) => write!(
                f,
                "the work was divided by the scheme {scheme:?}, and this release knows only {SCHEME:?}"
            ),
            Self::Size(error) => error.fmt(f),
            Self::Inconsistent => {
                f.write_str("the pieces done or their subtotal are impossible for that shard")
            }
        }
    }
}

impl std::error::Error for TallyError {}
