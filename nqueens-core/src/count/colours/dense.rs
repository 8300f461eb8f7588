//! The join where many pairs fit: counts them by the byte, and never looks at one.
//!
//! ```text
//! for each tag, for each two of its visitors:
//!     add their fitting lanes to `odd`, a bit a lane; add each byte's carries to `twos`
//!     counts[tag] = 2 × twos + the bits in each byte of `odd`
//! transpose `counts`, so that each group of lanes has a count for every tag
//! ```

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use super::block::{Filled, LANES, Lanes, NO_FIT, PairTable, with_filled};
use super::cell::{CHUNK, transposed};
use super::tree::Tree;
use super::walk::Arrivals;

/// For each group of a block's lanes, its number of pairs with each of 16 tags.
pub(super) type Counts = [[u8; CHUNK]; LANES / 8];

/// So many couples of visitors cannot fit 8 lanes 255 times.
const SAFE_COUPLES: usize = 15;

/// The visitors of one node, in couples, and room for what they find in a block.
#[derive(Default)]
pub(super) struct Dense {
    /// A tag's odd visitor out is followed by [`NO_FIT`].
    queens: Vec<[u8; 8]>,
    /// Where each tag's couples end.
    ends: Vec<u32>,
    by_tag: Vec<Lanes>,
    by_group: Vec<Counts>,
}

impl Dense {
    /// Gives `take` the rows of each block's groups, and their counts.
    pub fn meet<S: Simd>(
        &mut self,
        simd: S,
        table: &mut PairTable,
        (visitors, tags): (Arrivals, usize),
        (tree, blocks): (&Tree, Range<usize>),
        take: &mut dyn FnMut(&[u16], &[Counts]),
    ) {
        self.gather(visitors, tags);
        table.narrow(visitors.unused);
        for block in blocks {
            let (lanes, rows) = tree.block(block);
            with_filled!(simd, table, lanes, |table| {
                let mut count = |couples: Range<usize>| {
                    let fits = simd.vectorize(
                        #[inline(always)]
                        || self.count(simd, table, couples),
                    );
                    if fits {
                        simd.vectorize(
                            #[inline(always)]
                            || self.transpose(simd),
                        );
                        take(rows, &self.by_group);
                    }
                    fits.then_some(()).ok_or_else(|| self.longest_tag())
                };
                if let Err(longest) = count(0..usize::MAX) {
                    for first in (0..longest).step_by(SAFE_COUPLES) {
                        count(first..first + SAFE_COUPLES).expect("so few cannot fill a byte");
                    }
                }
            });
        }
    }

    fn gather(&mut self, visitors: Arrivals, tags: usize) {
        let most = visitors.parts().len() + tags + 2;
        self.queens.resize(self.queens.len().max(most), NO_FIT);
        self.ends.clear();
        self.ends.resize(tags, 0);
        let (queens, ends) = (&mut self.queens[..], &mut self.ends[..]);
        let (mut len, mut tag) = (0, 0);
        for part in visitors.parts() {
            len += len & usize::from(part.tag() != tag);
            tag = part.tag();
            queens[len..len + 2].copy_from_slice(&[part.queens.to_le_bytes(), NO_FIT]);
            ends[tag] = len as u32 / 2 + 1;
            len += 1;
        }
        let mut latest = 0;
        for end in ends {
            latest = latest.max(*end);
            *end = latest;
        }
        self.by_tag.truncate(tags);
        self.by_tag
            .resize(tags.next_multiple_of(CHUNK), Lanes::NONE);
        self.by_group
            .resize(tags.div_ceil(CHUNK), [[0; CHUNK]; LANES / 8]);
    }

    fn longest_tag(&self) -> usize {
        let starts = [0].iter().chain(&self.ends);
        starts
            .zip(&self.ends)
            .map(|(start, end)| (end - start) as usize)
            .max()
            .unwrap_or(0)
    }

    /// Counts the pairs of some of each tag's couples. Returns false if a byte filled up.
    #[inline(always)]
    fn count<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        table: Filled<'_, PAIRS>,
        some: Range<usize>,
    ) -> bool {
        let none = u8x64::splat(simd, 0);
        let (mut largest, mut start) = (none, 0);
        let couples = self.queens.as_chunks::<2>().0;
        for (&end, by_tag) in self.ends.iter().zip(&mut self.by_tag) {
            let couples = &couples[std::mem::replace(&mut start, end as usize)..end as usize];
            let (mut odd, mut twos) = (none, none);
            for [first, second] in couples
                .get(some.start..some.end.min(couples.len()))
                .unwrap_or_default()
            {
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
        for (tags, groups) in self
            .by_tag
            .as_chunks::<CHUNK>()
            .0
            .iter()
            .zip(&mut self.by_group)
        {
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
