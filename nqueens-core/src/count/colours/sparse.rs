//! The join where few pairs fit: finds each one, without a branch that depends on it.
//!
//! ```text
//! keep the fitting lanes of a batch of visitors
//! for each visitor that has any: queue their 32-bit words that are not zero
//! once the queue is long: take the lowest bit of every word, and queue again those with more
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::block::{LANES, Lanes};
use super::board::members;
use super::pairs::{Filled, with_filled};
use super::parts::{Queens, tag};
use super::walk::Visit;

/// A pair that fits: the visitor's tag, above the resident's lane in the whole tree.
pub(super) type Pair = u32;
/// The bits of a [`Pair`] that hold the lane. They limit both the residents and the tags.
pub(super) const LANE_BITS: u32 = 23;

/// The visitors whose fitting lanes are kept at one time.
const BATCH: usize = 32;
const WORDS: usize = LANES / 32;
/// The length at which the queue is worked off. It has room for a batch and a vector beyond that.
const LONG: usize = 1024 - BATCH * WORDS;
const ROOM: usize = 1024 + 16;

/// A queue of the words that hold pairs which are still to be handed over.
pub(super) struct Sparse {
    len: usize,
    queue: Queue,
    pairs: [Pair; ROOM],
    fitting: [Lanes; BATCH],
}

/// Each word, and the [`Pair`] that its lowest bit stands for.
struct Queue([u32; ROOM], [Pair; ROOM]);

impl Default for Box<Sparse> {
    fn default() -> Self {
        Box::new(Sparse {
            len: 0,
            queue: Queue([0; ROOM], [0; ROOM]),
            pairs: [0; ROOM],
            fitting: [Lanes::NONE; BATCH],
        })
    }
}

impl Sparse {
    /// Gives `take` the pairs of a visit, now or when the queue is next worked off.
    pub fn meet<S: Simd>(&mut self, simd: S, visit: Visit, take: &mut dyn FnMut(&[Pair])) {
        let table = visit.table;
        for block in visit.blocks {
            let (lanes, _) = visit.tree.block(block);
            // Reading the block in order fetches it from memory sooner than filling the table would.
            std::hint::black_box(lanes.iter().fold(0, |read, lanes| read ^ lanes.0[0]));
            with_filled!(simd, table, lanes, |table| {
                for batch in visit.visitors.chunks(BATCH) {
                    let fit = vectorized!(simd, self.test(simd, table, batch));
                    if fit != 0 {
                        vectorized!(simd, self.push_words(simd, batch, fit, block));
                        self.work_off(simd, LONG, take);
                    }
                }
            });
        }
    }

    pub fn work_off<S: Simd>(&mut self, simd: S, down_to: usize, take: &mut dyn FnMut(&[Pair])) {
        while self.len > down_to {
            take(vectorized!(simd, self.peel(simd)));
        }
    }

    /// Keeps each visitor's fitting lanes, and returns a bit for each visitor that has any.
    #[inline(always)]
    fn test<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        table: Filled<N>,
        batch: &[Queens],
    ) -> u32 {
        let mut fit = 0;
        for (&queens, kept) in batch.iter().zip(&mut self.fitting).rev() {
            let fitting = table.fitting(simd, queens);
            fitting.store_array(&mut kept.0);
            let (low, high) = fitting.split();
            let any: u64x4<S> = (low | high).bitcast();
            fit = 2 * fit + u32::from(any.simd_eq(0).any_false());
        }
        fit
    }

    #[inline(always)]
    fn push_words<S: Simd>(&mut self, simd: S, batch: &[Queens], fit: u32, block: usize) {
        let lanes = S::u32s::from_fn(simd, |word| (block * LANES + 32 * word) as u32);
        let mut len = self.len;
        for visitor in members(fit) {
            let mut firsts = lanes | (tag(batch[visitor]) as u32) << LANE_BITS;
            for bytes in self.fitting[visitor].0.chunks_exact(S::u8s::LEN) {
                let words = S::u32s::from_bytes(S::u8s::from_slice(simd, bytes));
                self.queue.push::<S>(&mut len, words, firsts);
                firsts += 32 * S::u32s::LEN as u32;
            }
        }
        self.len = len;
    }

    /// Takes the lowest bit of every word.
    #[inline(always)]
    fn peel<S: Simd>(&mut self, simd: S) -> &[Pair] {
        let (width, len, mut left) = (S::u32s::LEN, self.len.min(1024), 0);
        self.queue.0[len..][..width].fill(0);
        for at in (0..len).step_by(width) {
            let words = S::u32s::from_slice(simd, &self.queue.0[at..][..width]);
            let firsts = S::u32s::from_slice(simd, &self.queue.1[at..][..width]);
            let rest = words & (words - 1);
            // As a float, a power of two has its logarithm plus 127 in bits 23 and up.
            let lowest: S::f32s = S::i32s::from_bytes((words ^ rest).to_bytes()).to_float();
            let bit = ((S::u32s::from_bytes(lowest.to_bytes()) >> 23) + 1) & 31;
            (firsts | bit).store_slice(&mut self.pairs[at..][..width]);
            self.queue.push::<S>(&mut left, rest, firsts);
        }
        self.len = left;
        &self.pairs[..len]
    }
}

impl Queue {
    /// Adds the words that are not zero.
    #[inline(always)]
    fn push<S: Simd>(&mut self, len: &mut usize, words: S::u32s, firsts: S::u32s) {
        let (has_pairs, at) = (!words.simd_eq(0), *len % 1024);
        let (words, firsts) = (words.compress(has_pairs), firsts.compress(has_pairs));
        words.store_slice(&mut self.0[at..][..S::u32s::LEN]);
        firsts.store_slice(&mut self.1[at..][..S::u32s::LEN]);
        *len += has_pairs.to_bitmask().count_ones() as usize;
    }
}
