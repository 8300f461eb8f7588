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
pub(crate) fn binomial(n: u32, k: u32) -> u64 {
    BINOMIALS[n as usize][k as usize].into()
}

/// The columns `0..size`.
#[inline(always)]
pub(crate) fn all_columns(size: u32) -> u32 {
    ((1u64 << size) - 1) as u32
}

/// The set after the board is flipped left to right.
pub(crate) fn mirror(columns: u32, size: u32) -> u32 {
    columns.reverse_bits() >> (32 - size)
}

/// The columns in the set, from the left.
#[inline(always)]
pub(crate) fn columns_of(mut columns: u32) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = (columns != 0).then(|| columns.trailing_zeros());
        columns &= columns.wrapping_sub(1);
        lowest
    })
}

/// Of the subsets of `universe` with `len` columns, the one at `rank` in numerical order.
pub(crate) fn subset_at(mut universe: u32, mut len: u32, mut rank: u64) -> u32 {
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
