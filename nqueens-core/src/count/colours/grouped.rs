//! The join for a tree with groups: counts pairs by the byte, and never looks at one.
//!
//! ```text
//! for each tag, for each two of its visitors:
//!     add their fitting lanes to `odd`, a bit a lane; add each byte's carries to `twos`
//!     counts[tag] = 2 × twos + the bits in each byte of `odd`
//! transpose `counts`, so that each group of lanes has a count for every tag
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use super::block::{LANES, Lanes, transposed};
use super::join::Sink;
use super::matrix::CHUNK;
use super::pairs::{Filled, NO_FIT, Visitor, tag_of, with_filled};
use super::tree::GROUP;
use super::walk::Visit;

/// For each group of a block's lanes, its number of pairs with each of 16 tags.
pub(super) type GroupCounts = [[u8; CHUNK]; LANES / GROUP];

type Couple = [Visitor; 2];

/// So many couples of visitors cannot fit 8 lanes 255 times.
const SAFE_COUPLES: usize = 15;

/// The visitors of one node, in couples, and room for what they find in a block.
#[derive(Default)]
pub(super) struct Grouped {
    /// A tag's odd visitor out is followed by [`NO_FIT`].
    queens: Vec<Visitor>,
    /// Where each tag's couples end.
    ends: Vec<u32>,
    by_tag: Vec<Lanes>,
    by_group: Vec<GroupCounts>,
}

impl Grouped {
    /// Gives the sink each block's counts.
    pub fn meet<S: Simd>(&mut self, simd: S, visit: Visit, tags: usize, sink: &mut dyn Sink) {
        self.gather(visit.visitors, tags);
        let table = visit.table;
        for block in visit.blocks {
            let lanes = visit.tree.block(block);
            with_filled!(simd, table, lanes, |table| {
                if vectorized!(simd, self.count(simd, table, |all| all)) {
                    self.hand_over(simd, block, sink);
                    continue;
                }
                for nth in 0..self.most_couples().div_ceil(SAFE_COUPLES) {
                    vectorized!(simd, self.count(simd, table, |all| safe_share(all, nth)));
                    self.hand_over(simd, block, sink);
                }
            });
        }
    }

    fn hand_over<S: Simd>(&mut self, simd: S, block: usize, sink: &mut dyn Sink) {
        vectorized!(simd, self.transpose(simd));
        sink.groups(block, &self.by_group);
    }

    fn gather(&mut self, visitors: &[Visitor], tags: usize) {
        let most = visitors.len() + tags + 2;
        self.queens.resize(self.queens.len().max(most), NO_FIT);
        self.ends.clear();
        self.ends.resize(tags, 0);
        let (queens, ends) = (&mut self.queens[..], &mut self.ends[..]);
        let (mut len, mut latest) = (0, 0);
        for visitor in visitors {
            len += len & usize::from(tag_of(visitor) != latest);
            latest = tag_of(visitor);
            queens[len..len + 2].copy_from_slice(&[*visitor, NO_FIT]);
            ends[latest] = len as u32 / 2 + 1;
            len += 1;
        }
        let mut latest = 0;
        for end in ends {
            latest = latest.max(*end);
            *end = latest;
        }
        let chunks = tags.div_ceil(CHUNK);
        self.by_tag.truncate(tags);
        self.by_tag.resize(chunks * CHUNK, Lanes::NONE);
        self.by_group.resize(chunks, [[0; CHUNK]; LANES / GROUP]);
    }

    fn most_couples(&self) -> usize {
        let tags = [0].iter().chain(&self.ends).zip(&self.ends);
        tags.map(|(start, end)| end - start).max().unwrap_or(0) as usize
    }

    /// Counts the pairs of some of each tag's couples. Returns false if a byte filled up.
    #[inline(always)]
    fn count<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        table: Filled<N>,
        some: impl Fn(&[Couple]) -> &[Couple],
    ) -> bool {
        let none = u8x64::splat(simd, 0);
        let (mut largest, mut start) = (none, 0);
        let couples = self.queens.as_chunks::<2>().0;
        for (&end, by_tag) in self.ends.iter().zip(&mut self.by_tag) {
            let couples = &couples[std::mem::replace(&mut start, end as usize)..end as usize];
            let (mut odd, mut twos) = (none, none);
            for [first, second] in some(couples) {
                let (first, second) = (table.fitting(simd, first), table.fitting(simd, second));
                let one = first ^ second;
                twos = twos.saturating_add(((first & second) | (one & odd)).count_ones());
                odd ^= one;
            }
            let counts = twos.saturating_add(twos).saturating_add(odd.count_ones());
            largest = largest.max(counts);
            counts.store_array(&mut by_tag.0);
        }
        largest.reduce_max() < u8::MAX
    }

    #[inline(always)]
    fn transpose<S: Simd>(&mut self, simd: S) {
        let chunks = self.by_tag.as_chunks::<CHUNK>().0;
        for (tags, groups) in chunks.iter().zip(&mut self.by_group) {
            for (slab, groups) in groups.as_chunks_mut::<CHUNK>().0.iter_mut().enumerate() {
                let mut square = [u8x16::splat(simd, 0); CHUNK];
                for (counts, tag) in square.iter_mut().zip(tags) {
                    *counts = u8x16::load_array_ref(simd, &tag.0.as_chunks().0[slab]);
                }
                for (counts, group) in transposed(square).into_iter().zip(groups) {
                    counts.store_array(group);
                }
            }
        }
    }
}

#[inline(always)]
fn safe_share(couples: &[Couple], nth: usize) -> &[Couple] {
    couples.chunks(SAFE_COUPLES).nth(nth).unwrap_or_default()
}
