//! Turns the bits of [`Lanes`] into a list of pairs, without a branch that depends on any one.
//!
//! ```text
//! queue each 32-bit word that is not zero
//! once the queue is long: take the lowest bit of every word, and queue again those with more
//! ```

use fearless_simd::prelude::*;

use super::block::{LANES, Lanes};

/// A pair that fits: a label for the visitor, above the resident's lane in the whole tree.
pub(super) type Pair = u32;
/// The bits of a [`Pair`] that hold the lane. They limit both the residents and the labels.
pub(super) const LANE_BITS: u32 = 24;

/// A pair's lane, and its label.
#[inline(always)]
pub(super) fn lane_and_label(pair: Pair) -> (usize, usize) {
    let lane = pair % (1 << LANE_BITS);
    (lane as usize, (pair >> LANE_BITS) as usize)
}

/// The most [`Lanes`] that may be pushed before the queue is [shortened](Queue::shorten).
pub(super) const BATCH: usize = 32;
/// The most words in the queue, and so the most pairs that are handed over at a time.
pub(super) const MAX_WORDS: usize = 1024;
/// A vector is stored whole, also where it ends past the last word.
const ROOM: usize = MAX_WORDS + 16;

pub(super) struct Queue {
    len: usize,
    words: [u32; ROOM],
    /// The pair that each word's bit 0 stands for.
    firsts: [Pair; ROOM],
    pairs: [Pair; ROOM],
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            len: 0,
            words: [0; ROOM],
            firsts: [0; ROOM],
            pairs: [0; ROOM],
        }
    }
}

impl Queue {
    /// Adds some labelled sets of a block's lanes.
    #[inline(always)]
    pub fn push<'a, S: Simd>(
        &mut self,
        simd: S,
        block: usize,
        batch: impl Iterator<Item = (&'a Lanes, usize)>,
    ) {
        let starts = S::u32s::from_fn(simd, |word| (block * LANES + 32 * word) as u32);
        let mut len = self.len;
        for (lanes, label) in batch {
            let mut firsts = starts | (label as u32) << LANE_BITS;
            for bytes in lanes.0.chunks_exact(S::u8s::LEN) {
                let words = S::u32s::from_bytes(S::u8s::from_slice(simd, bytes));
                self.keep_nonzero::<S>(&mut len, words, firsts);
                firsts += 32 * S::u32s::LEN as u32;
            }
        }
        self.len = len;
    }

    /// Hands over pairs until there is room for a batch.
    pub fn shorten<S: Simd>(&mut self, simd: S, take: &mut dyn FnMut(&[Pair])) {
        while self.len > MAX_WORDS - BATCH * LANES / 32 {
            take(vectorized!(simd, self.peel(simd)));
        }
    }

    pub fn empty<S: Simd>(&mut self, simd: S, take: &mut dyn FnMut(&[Pair])) {
        while self.len > 0 {
            take(vectorized!(simd, self.peel(simd)));
        }
    }

    /// Takes the lowest bit of every word.
    #[inline(always)]
    fn peel<S: Simd>(&mut self, simd: S) -> &[Pair] {
        let (width, len, mut left) = (S::u32s::LEN, self.len.min(MAX_WORDS), 0);
        self.words[len..][..width].fill(0);
        for at in (0..len).step_by(width) {
            let words = S::u32s::from_slice(simd, &self.words[at..][..width]);
            let firsts = S::u32s::from_slice(simd, &self.firsts[at..][..width]);
            let rest = words & (words - 1);
            // As a float, a power of two has its logarithm plus 127 in bits 23 and up.
            let lowest: S::f32s = S::i32s::from_bytes((words ^ rest).to_bytes()).to_float();
            let bit = ((S::u32s::from_bytes(lowest.to_bytes()) >> 23) + 1) & 31;
            (firsts | bit).store_slice(&mut self.pairs[at..][..width]);
            self.keep_nonzero::<S>(&mut left, rest, firsts);
        }
        self.len = left;
        &self.pairs[..len]
    }

    #[inline(always)]
    fn keep_nonzero<S: Simd>(&mut self, len: &mut usize, words: S::u32s, firsts: S::u32s) {
        let (has_pairs, at) = (!words.simd_eq(0), *len % MAX_WORDS);
        let (words, firsts) = (words.compress(has_pairs), firsts.compress(has_pairs));
        words.store_slice(&mut self.words[at..][..S::u32s::LEN]);
        firsts.store_slice(&mut self.firsts[at..][..S::u32s::LEN]);
        *len += has_pairs.to_bitmask().count_ones() as usize;
    }
}
