//! Sets of columns, as bit masks.

use std::iter;

/// `BINOMIALS[n][k]` is the number of ways to choose `k` of `n`.
static BINOMIALS: [[u32; 32]; 33] = {
    let mut table = [[0; 32]; 33];
    let mut n = 0;
    while n <= 32 {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k < 32 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// For `n` up to 32 and `k` up to 31.
#[inline(always)]
pub(super) fn binomial(n: u32, k: u32) -> u64 {
    BINOMIALS[n as usize][k as usize].into()
}

/// The columns `0..size`.
#[inline(always)]
pub(super) fn all_columns(size: u32) -> u32 {
    ((1u64 << size) - 1) as u32
}

/// The set after the board is flipped left to right.
pub(super) fn mirror(columns: u32, size: u32) -> u32 {
    columns.reverse_bits() >> (32 - size)
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn bits_of(mut bits: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The columns in the set, from the left.
#[inline(always)]
pub(super) fn columns_of(columns: u32) -> impl Iterator<Item = u32> {
    bits_of(columns.into())
}

/// Of the subsets of `universe` with `len` columns, the one at `rank` in numerical order.
pub(super) fn subset_at(mut universe: u32, mut len: u32, mut rank: u64) -> u32 {
    let mut subset = 0;
    for lower_columns in (0..universe.count_ones()).rev() {
        let highest = 1 << universe.ilog2();
        universe ^= highest;
        let without = binomial(lower_columns, len);
        let is_in = rank >= without;
        subset |= highest * u32::from(is_in);
        rank -= without * u64::from(is_in);
        len -= u32::from(is_in);
    }
    subset
}

/// The inverse of [`subset_at`].
#[inline(always)]
pub(super) fn rank_of(universe: u32, subset: u32) -> usize {
    let mut rank = 0;
    for (col, nth) in columns_of(subset).zip(1..) {
        let place = (universe & !(u32::MAX << col)).count_ones();
        rank += BINOMIALS[place as usize][nth % 32] as usize;
    }
    rank
}

/// The subsets of `universe` with `len` columns, in numerical order.
#[inline(always)]
pub(super) fn subsets(universe: u32, len: u32) -> impl Iterator<Item = u32> {
    let universe = u64::from(universe);
    let lowest = move |count: u32| {
        universe ^ (0..count).fold(universe, |rest, _| rest & rest.wrapping_sub(1))
    };
    let next = move |&subset: &u64| {
        // Carry the lowest run of members one place up, and restart the rest of it from the left.
        let carried =
            ((subset | !universe).wrapping_add(subset & subset.wrapping_neg())) & universe;
        (carried > subset).then(|| carried | lowest(len - carried.count_ones()))
    };
    iter::successors(Some(lowest(len)), next).map(|subset| subset as u32)
}
