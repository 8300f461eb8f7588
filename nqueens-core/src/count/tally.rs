use std::ops::Range;
use std::sync::Arc;

use super::{Scheme, Shard};
use crate::limits::{MAX_COUNT_SIZE, check_size};
use crate::{Error, Puzzle, Setting};

/// How far one shard of a count has come: all that a checkpoint or a shard's result must hold.
///
/// A shard's pieces have a fixed order, so a tally is its board and a few integers, and it
/// resumes with any threads or SIMD level, on any machine.
///
/// ```
/// use nqueens_core::counting::Scheme;
/// use nqueens_core::{Counter, Puzzle, Shard, Tally};
///
/// let puzzle = Puzzle::new(8)?.with_blocked([(0, 0)])?;
/// let begun = Tally::begin(&puzzle, Scheme::default(), Shard::WHOLE)?;
/// let saved = (begun.pieces_done(), begun.subtotal());
///
/// let mut tally = begun.restore(Shard::WHOLE, saved.0, saved.1)?;
/// assert_eq!(Counter::new().resume(&mut tally)?, 88);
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
    /// The tally of a shard that has not begun, on any board up to [`MAX_COUNT_SIZE`].
    pub fn begin(puzzle: &Puzzle, scheme: Scheme, shard: Shard) -> Result<Self, Error> {
        check_size(puzzle.size(), MAX_COUNT_SIZE, "counting")?;
        if scheme == Scheme::Halves1 && !puzzle.is_blank() {
            let cause = format!("{scheme} divides only empty boards");
            return Err(Error::invalid(cause).cured_by(Setting::Scheme));
        }
        let scheme = scheme.for_board(puzzle);
        Ok(Self {
            all_pieces: scheme.pieces(puzzle),
            puzzle: Arc::new(puzzle.clone()),
            scheme,
            shard,
            pieces_done: 0,
            subtotal: 0,
        })
    }

    /// A tally of the same board and scheme, from the values that were saved of any of its shards.
    /// This is quick, where [`begin`](Self::begin) can take milliseconds.
    pub fn restore(&self, shard: Shard, pieces_done: u128, subtotal: u128) -> Result<Self, Error> {
        let tally = Self {
            shard,
            pieces_done: pieces_done as u64,
            subtotal,
            ..self.clone()
        };
        // There are no more solutions than permutations, which also keeps sums from overflowing.
        let most: u128 = (1..=self.size() as u128).product();
        if pieces_done > tally.pieces() || subtotal > most * pieces_done.min(1) {
            return Err(Error::invalid(
                "the pieces done or their subtotal are impossible for that shard",
            ));
        }
        Ok(tally)
    }

    /// The scheme that divides the work.
    pub fn scheme(&self) -> Scheme {
        self.scheme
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
