//! The join where few pairs fit: finds each one, without a branch that depends on it.
//!
//! ```text
//! keep the fitting lanes of each visitor that has any
//! queue their 32-bit words that are not zero
//! once the queue is long: take the lowest bit of every word, and queue again those with more
//! ```

use std::ops::Range;

use fearless_simd::prelude::*;

use super::block::{Filled, LANES, Lanes, PairTable, with_filled};
use super::tree::Tree;
use super::walk::Arrivals;

/// A pair that fits: the visitor's tag, above the resident's lane in the whole tree.
#[derive(Clone, Copy)]
pub(super) struct Pair(pub u32);

/// The bits of a [`Pair`] that hold the lane. They limit both the residents and the tags.
pub(super) const LANE_BITS: u32 = 23;

impl Pair {
    pub fn lane(self) -> usize {
        (self.0 % (1 << LANE_BITS)) as usize
    }

    pub fn tag(self) -> usize {
        (self.0 >> LANE_BITS) as usize
    }
}

/// The visitors whose fitting lanes are kept at one time.
const BATCH: usize = 32;
const WORDS: usize = LANES / 32;
/// The length at which the queue is worked off. It has room for a batch and a vector beyond that.
const LONG: usize = 1024 - BATCH * WORDS;
const ROOM: usize = 1024 + 16;

/// The visitors of one node, and the pairs that are still to be handed over.
pub(super) struct Sparse {
    queens: Vec<[u8; 8]>,
    queue: Box<Queue>,
}

struct Queue {
    len: usize,
    words: [u32; ROOM],
    /// For each word, the [`Pair`] of its lowest bit.
    firsts: [u32; ROOM],
    pairs: [u32; ROOM],
    fitting: [Lanes; BATCH],
    tags: [u16; BATCH],
}

impl Sparse {
    pub fn new() -> Self {
        let queue = Queue {
            len: 0,
            words: [0; ROOM],
            firsts: [0; ROOM],
            pairs: [0; ROOM],
            fitting: [Lanes::NONE; BATCH],
            tags: [0; BATCH],
        };
        Self {
            queens: Vec::new(),
            queue: Box::new(queue),
        }
    }

    /// Gives `take` the pairs of these blocks, now or by the next [`flush`](Self::flush).
    pub fn meet<S: Simd>(
        &mut self,
        simd: S,
        table: &mut PairTable,
        visitors: Arrivals,
        (tree, blocks): (&Tree, Range<usize>),
        take: &mut dyn FnMut(&[u32]),
    ) {
        self.queens.clear();
        self.queens
            .extend(visitors.parts().map(|part| part.queens.to_le_bytes()));
        let queue = &mut *self.queue;
        table.narrow(visitors.unused);
        for block in blocks {
            let (lanes, _) = tree.block(block);
            // Reading the block in order fetches it from memory sooner than filling the table would.
            std::hint::black_box(lanes.iter().fold(0, |read, lanes| read ^ lanes.0[0]));
            with_filled!(simd, table, lanes, |table| {
                let mut rest = &self.queens[..];
                while !rest.is_empty() {
                    let kept = simd.vectorize(
                        #[inline(always)]
                        || queue.keep(simd, table, &mut rest),
                    );
                    simd.vectorize(
                        #[inline(always)]
                        || queue.push_words(simd, kept, (block * LANES) as u32),
                    );
                    while queue.len > LONG {
                        take(simd.vectorize(
                            #[inline(always)]
                            || queue.peel(simd),
                        ));
                    }
                }
            });
        }
    }

    pub fn flush<S: Simd>(&mut self, simd: S, take: &mut dyn FnMut(&[u32])) {
        while self.queue.len > 0 {
            take(simd.vectorize(
                #[inline(always)]
                || self.queue.peel(simd),
            ));
        }
    }
}

impl Queue {
    /// Takes visitors until half a batch or more fit some lane, and returns how many do.
    #[inline(always)]
    fn keep<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        table: Filled<'_, PAIRS>,
        visitors: &mut &[[u8; 8]],
    ) -> usize {
        let mut kept = 0;
        while kept <= BATCH / 2 && !visitors.is_empty() {
            let some;
            (some, *visitors) = visitors.split_at(visitors.len().min(BATCH / 2));
            for queens in some {
                let fitting = table.fitting(simd, queens);
                fitting.store_array(&mut self.fitting[kept % BATCH].0);
                self.tags[kept % BATCH] = u16::from_le_bytes([queens[6], queens[7]]);
                let (low, high) = fitting.split();
                let any: fearless_simd::u64x4<S> = (low | high).bitcast();
                kept += usize::from(any.simd_eq(0).any_false());
            }
        }
        kept
    }

    #[inline(always)]
    fn push_words<S: Simd>(&mut self, simd: S, kept: usize, first_lane: u32) {
        let lanes = S::u32s::from_fn(simd, |word| first_lane + 32 * word as u32);
        let mut len = self.len;
        for (fitting, &tag) in self.fitting[..kept].iter().zip(&self.tags) {
            let mut firsts = lanes | u32::from(tag) << LANE_BITS;
            for bytes in fitting.0.chunks_exact(S::u8s::LEN) {
                let words = S::u32s::from_bytes(S::u8s::from_slice(simd, bytes));
                push::<S>((&mut self.words, &mut self.firsts), &mut len, words, firsts);
                firsts += 32 * S::u32s::LEN as u32;
            }
        }
        self.len = len;
    }

    /// Takes the lowest bit of every word.
    #[inline(always)]
    fn peel<S: Simd>(&mut self, simd: S) -> &[u32] {
        let (width, len, mut left) = (S::u32s::LEN, self.len.min(1024), 0);
        self.words[len..][..width].fill(0);
        for at in (0..len).step_by(width) {
            let words = S::u32s::from_slice(simd, &self.words[at..][..width]);
            let firsts = S::u32s::from_slice(simd, &self.firsts[at..][..width]);
            let rest = words & (words - 1);
            // As a float, a power of two has its logarithm plus 127 in bits 23 and up.
            let lowest: S::f32s = S::i32s::from_bytes((words ^ rest).to_bytes()).to_float();
            let bit = ((S::u32s::from_bytes(lowest.to_bytes()) >> 23) + 1) & 31;
            (firsts | bit).store_slice(&mut self.pairs[at..][..width]);
            push::<S>((&mut self.words, &mut self.firsts), &mut left, rest, firsts);
        }
        self.len = left;
        &self.pairs[..len]
    }
}

/// Adds the words that are not zero to a queue.
#[inline(always)]
fn push<S: Simd>(
    queue: (&mut [u32; ROOM], &mut [u32; ROOM]),
    len: &mut usize,
    words: S::u32s,
    firsts: S::u32s,
) {
    let (has_pairs, at) = (!words.simd_eq(0), *len % 1024);
    words
        .compress(has_pairs)
        .store_slice(&mut queue.0[at..][..S::u32s::LEN]);
    firsts
        .compress(has_pairs)
        .store_slice(&mut queue.1[at..][..S::u32s::LEN]);
    *len += has_pairs.to_bitmask().count_ones() as usize;
}
