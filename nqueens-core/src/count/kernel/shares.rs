//! The ways to share some columns between the outer and the middle band, as table ranks.

use crate::count::columns::{binomial, columns_of};

/// The ways to choose five of nine columns.
pub(super) const MAX_SHARES: usize = 126;
const MAX_LEN: usize = 5;
/// Ranks are copied this many at a time.
const STEP: usize = 8;

/// The ranks of all subsets of up to nine columns, by length. Building each list from the shorter
/// ones takes one addition a subset, where ranking each on its own takes one a column.
pub(super) struct Shares {
    ranks: [[u32; MAX_SHARES + STEP]; MAX_LEN + 1],
    lens: [usize; MAX_LEN + 1],
}

impl Shares {
    #[inline(always)]
    pub(super) fn new(universe: u32, columns: u32) -> Self {
        let mut shares = Self {
            ranks: [[0; _]; _],
            lens: [1, 0, 0, 0, 0, 0],
        };
        for col in columns_of(columns) {
            let place = (universe & !(u32::MAX << col)).count_ones();
            // The subsets that end in this column are the shorter ones so far, with it added.
            for len in (1..=MAX_LEN).rev() {
                let (shorter, longer) = shares.ranks.split_at_mut(len);
                let from = shorter[len - 1].as_chunks::<STEP>().0;
                let to = longer[0][shares.lens[len]..].as_chunks_mut::<STEP>().0;
                let added = binomial(place, len as u32) as u32;
                for (from, to) in from
                    .iter()
                    .zip(to)
                    .take(shares.lens[len - 1].div_ceil(STEP))
                {
                    *to = from.map(|rank| rank + added);
                }
                shares.lens[len] += shares.lens[len - 1];
            }
        }
        shares
    }

    /// Each subset of `first` columns, with its complement of `second`.
    #[inline(always)]
    pub(super) fn ranks(
        &self,
        first: u32,
        second: u32,
    ) -> impl ExactSizeIterator<Item = (&u32, &u32)> {
        let of_len = |len: u32| self.ranks[len as usize][..self.lens[len as usize]].iter();
        // As subsets rise, their complements fall.
        of_len(first).zip(of_len(second).rev())
    }
}
