//! The join where many pairs fit: counts them for each lane and tag, and never looks at one.
//!
//! The 512 lanes' counters are kept sideways, as four bitsets: their ones, twos, fours and eights.
//! So a visitor's fitting lanes are added to all of them at once, by the logic of an adder.
//!
//! ```text
//! for each tag:
//!     add up its visitors, four at a time; a carry out of the eights is queued as 16 pairs
//!     turn the four bitsets into four bits for each lane
//! transpose those, so that each lane has a count for every tag
//! ```

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u16x8, u16x32};

use super::block::{Lanes, has_any, transposed_slab};
use super::join::Sink;
use super::matrix::{CHUNK, Chunk, MAX_TAGS};
use super::pairs::{Filled, NO_FIT, Visitor, tag_of};
use super::queue::{BATCH, Queue};

/// What a carry out of the eights is worth.
const CARRY: u16 = 16;

/// For each chunk of tags, four quarters of the lanes, and in each the counts of each tag.
/// Quarter q has the lanes q, q + 4, q + 8 and so on, at four bits each.
#[derive(Default)]
pub(super) struct LaneCounts(Vec<[[Lanes; CHUNK]; 4]>);

#[derive(Default)]
pub(super) struct Dense {
    counts: LaneCounts,
    /// The lanes that carried in the present block, each time with the tag.
    carried: Vec<(Lanes, usize)>,
    queue: Box<Queue>,
}

impl Dense {
    /// The visitors are in the order of their tags, and end with [`NO_FIT`] four times.
    pub fn meet<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        table: Filled<N>,
        block: usize,
        visitors: &[Visitor],
        tags: usize,
        sink: &mut dyn Sink,
    ) {
        (self.counts.0).resize(tags.div_ceil(CHUNK), [[Lanes::NONE; CHUNK]; 4]);
        let most = self.carried.len().max(visitors.len() / 4 + tags);
        self.carried.resize(most, (Lanes::NONE, 0));
        let carries = vectorized!(simd, self.count(simd, table, visitors));
        for batch in self.carried[..carries].chunks(BATCH) {
            let batch = batch.iter().map(|(lanes, tag)| (lanes, *tag));
            vectorized!(simd, self.queue.push(simd, block, batch));
            (self.queue).shorten(simd, &mut |pairs| sink.pairs(pairs, CARRY));
        }
        sink.lanes(block, &self.counts);
    }

    /// Hands over the carries that are still queued.
    pub fn finish<S: Simd>(&mut self, simd: S, sink: &mut dyn Sink) {
        (self.queue).empty(simd, &mut |pairs| sink.pairs(pairs, CARRY));
    }

    /// Fills in the counts, and returns how many times a lane carried.
    #[inline(always)]
    fn count<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        table: Filled<N>,
        mut visitors: &[Visitor],
    ) -> usize {
        let mut carries = 0;
        for tag in 0..self.counts.0.len() * CHUNK {
            let mut counters = Counters([u8x64::splat(simd, 0); 4]);
            while let Some(([a, b, c, d], rest)) = visitors.split_first_chunk()
                && tag_of(d) == tag
            {
                let carry = counters.add(simd, table, [a, b, c], table.fitting(simd, d));
                keep(carry, tag, &mut self.carried, &mut carries);
                visitors = rest;
            }
            if let Some([a, b, c]) = visitors.first_chunk()
                && tag_of(a) == tag
            {
                let (has_b, has_c) = (tag_of(b) == tag, tag_of(c) == tag);
                let b = select_unpredictable(has_b, b, &NO_FIT);
                let c = select_unpredictable(has_c, c, &NO_FIT);
                let carry = counters.add(simd, table, [a, b, c], u8x64::splat(simd, 0));
                keep(carry, tag, &mut self.carried, &mut carries);
                visitors = &visitors[1 + usize::from(has_b) + usize::from(has_c)..];
            }
            let quarters = self.counts.0[tag / CHUNK].iter_mut();
            for (quarter, counts) in quarters.zip(counters.quarters()) {
                counts.to_bytes().store_array(&mut quarter[tag % CHUNK].0);
            }
        }
        carries
    }
}

#[inline(always)]
fn keep<S: Simd>(carry: u8x64<S>, tag: usize, carried: &mut [(Lanes, usize)], len: &mut usize) {
    if has_any(carry) {
        carried[*len] = (Lanes(carry.to_array()), tag);
        *len += 1;
    }
}

/// The ones, twos, fours and eights of each lane's count.
struct Counters<S: Simd>([u8x64<S>; 4]);

impl<S: Simd> Counters<S> {
    /// Adds three visitors' fitting lanes and a fourth set. Returns the lanes that passed 15.
    #[inline(always)]
    fn add<const N: usize>(
        &mut self,
        simd: S,
        table: Filled<N>,
        [a, b, c]: [&Visitor; 3],
        fourth: u8x64<S>,
    ) -> u8x64<S> {
        let [ones, twos, fours, eights] = &mut self.0;
        let first = add_two(ones, fourth, table.fitting(simd, a));
        let second = add_two(ones, table.fitting(simd, b), table.fitting(simd, c));
        add_one(eights, add_one(fours, add_two(twos, first, second)))
    }

    /// Transposes each square of four lanes by four digits.
    #[inline(always)]
    fn quarters(self) -> [u16x32<S>; 4] {
        let [a, b, c, d] = self.0;
        let ([a, b], [c, d]) = (
            swap_bits(a.bitcast(), b.bitcast(), 1, 0x5555),
            swap_bits(c.bitcast(), d.bitcast(), 1, 0x5555),
        );
        let ([a, c], [b, d]) = (swap_bits(a, c, 2, 0x3333), swap_bits(b, d, 2, 0x3333));
        [a, b, c, d]
    }
}

/// Adds two bits to a binary digit in each lane, and returns the carries.
#[inline(always)]
fn add_two<S: Simd>(digit: &mut u8x64<S>, a: u8x64<S>, b: u8x64<S>) -> u8x64<S> {
    add_one(digit, a) | add_one(digit, b)
}

#[inline(always)]
fn add_one<S: Simd>(digit: &mut u8x64<S>, bit: u8x64<S>) -> u8x64<S> {
    let carry = *digit & bit;
    *digit ^= bit;
    carry
}

/// Exchanges the bits of `b` under a mask with those of `a` that lie `by` places higher.
#[inline(always)]
fn swap_bits<S: Simd>(a: u16x32<S>, b: u16x32<S>, by: u32, mask: u16) -> [u16x32<S>; 2] {
    let differing = ((a >> by) ^ b) & mask;
    [a ^ (differing << by), b ^ differing]
}

impl LaneCounts {
    /// Calls `each` with four lanes at a time, and a word for every tag that has their four counts,
    /// the first in its lowest four bits.
    #[inline(always)]
    pub fn for_each<S: Simd>(&self, simd: S, mut each: impl FnMut([usize; 4], &[Chunk])) {
        #[repr(align(64))]
        struct Words([[Chunk; MAX_TAGS / CHUNK]; 8]);

        let words = &mut Words([[[0; CHUNK]; MAX_TAGS / CHUNK]; 8]).0;
        let chunks = self.0.len().min(MAX_TAGS / CHUNK);
        for quarter in 0..4 {
            // A slab is 8 words, from 128 of the lanes.
            for slab in 0..4 {
                for (chunk, quarters) in self.0[..chunks].iter().enumerate() {
                    let by_word = transposed_slab(
                        simd,
                        #[inline(always)]
                        |tag| {
                            let bytes = &quarters[quarter][tag].0.as_chunks().0[slab];
                            u16x8::from_bytes(u8x16::load_array_ref(simd, bytes))
                        },
                    );
                    for (words, by_word) in words.iter_mut().zip(by_word) {
                        by_word.store_array(&mut words[chunk]);
                    }
                }
                for (word, words) in words.iter().enumerate() {
                    let first = 128 * slab + 16 * word + quarter;
                    each([first, first + 4, first + 8, first + 12], &words[..chunks]);
                }
            }
        }
    }
}
