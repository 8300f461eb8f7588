//! Counts the pairs between two short lists, a whole block of one against each mask of the other.
//!
//! ```text
//! slices[d]   = the halves of the block that use diagonal d          (a bit transposition)
//! table[k][v] = the halves that use none of the diagonals v, for each value v of a mask's byte k
//! for each mask of the other list:
//!     pairs += popcount(table[0][byte 0] & table[1][byte 1] & table[2][byte 2] & table[3][byte 3])
//! ```

use fearless_simd::{Simd, SimdBase, SimdInt};

use super::backend::Backend;
use crate::count::columns::columns_of;

/// The most words in a slice.
const MAX_LANES: usize = 16;
/// Rows from one byte's table to the next. Dead bits leave regular gaps in a table, and the odd
/// distance keeps the four from crowding into the same cache sets.
const TABLE_ROWS: usize = 256 + 21;

/// Filling a block takes as long as streaming this many masks past it.
const FILL_COST: usize = 300;

/// The look-up tables of one block.
#[repr(C, align(64))]
pub(super) struct Block {
    table: [u32; 4 * TABLE_ROWS * MAX_LANES],
    masks: [u32; 32 * MAX_LANES],
}

impl Block {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            table: [0; _],
            masks: [0; _],
        })
    }

    /// The time that [`pairs`](Self::pairs) takes for lists of these lengths, in no particular unit.
    #[inline(always)]
    pub(super) fn cost<B: Backend>(sliced: usize, streamed: usize) -> usize {
        let blocks = sliced.div_ceil(32 * B::Slice::LEN);
        let short_blocks = sliced.div_ceil(32 * B::ShortSlice::LEN);
        (blocks + short_blocks) * (streamed + FILL_COST)
    }

    /// For each of `streams`, the pairs with `sliced` that share none of the `live` bits.
    #[inline(always)]
    pub(super) fn pairs<B: Backend>(
        &mut self,
        backend: B,
        sliced: &[u32],
        streams: [&[u32]; 2],
        live: u32,
    ) -> [u64; 2] {
        let mut pairs = [0; 2];
        for block in sliced.chunks(32 * B::Slice::LEN) {
            let found = if block.len() > 32 * B::ShortSlice::LEN {
                self.block_pairs::<B, B::Slice>(backend, block, streams, live)
            } else {
                self.block_pairs::<B, B::ShortSlice>(backend, block, streams, live)
            };
            pairs = [pairs[0] + found[0], pairs[1] + found[1]];
        }
        pairs
    }

    #[inline(never)]
    fn block_pairs<B: Backend, V: SimdInt<B::Token, Element = u32>>(
        &mut self,
        backend: B,
        block: &[u32],
        streams: [&[u32]; 2],
        live: u32,
    ) -> [u64; 2] {
        let token = backend.token();
        backend.enable(
            #[inline(always)]
            || self.fill::<_, V>(token, block, live),
        );
        streams.map(|stream| {
            if stream.is_empty() {
                return 0;
            }
            backend.enable(
                #[inline(always)]
                || self.stream::<_, V>(token, stream, live),
            )
        })
    }

    #[inline(always)]
    fn row<S: Simd, V: SimdInt<S, Element = u32>>(&self, token: S, byte: usize, value: u8) -> V {
        V::from_slice(
            token,
            &self.table[(byte * TABLE_ROWS + usize::from(value)) * V::LEN..][..V::LEN],
        )
    }

    #[inline(always)]
    fn set_row<S: Simd, V: SimdInt<S, Element = u32>>(&mut self, byte: usize, value: u8, row: V) {
        row.store_slice(
            &mut self.table[(byte * TABLE_ROWS + usize::from(value)) * V::LEN..][..V::LEN],
        );
    }

    /// Fills the rows whose values have only live bits: no other is read.
    #[inline(always)]
    fn fill<S: Simd, V: SimdInt<S, Element = u32>>(&mut self, token: S, block: &[u32], live: u32) {
        self.masks[..block.len()].copy_from_slice(block);
        transpose::<S, V>(token, &mut self.masks);
        // Mask `i` is now bit `i / LEN` of lane `i % LEN`.
        let (full, extra) = (block.len() / V::LEN, block.len() % V::LEN);
        let present = V::from_fn(token, |lane| {
            ((1u64 << (full + usize::from(lane < extra))) - 1) as u32
        });
        for (byte, live) in live.to_le_bytes().into_iter().enumerate() {
            // Rows are written four at a time, for the two lowest bits. Dead ones do no harm.
            let mut bits = columns_of(u32::from(live) | if live.count_ones() < 2 { 3 } else { 0 });
            let [a, b] = [0; 2].map(|_| bits.next().unwrap_or(0));
            let lowest: [(u8, V); 2] = [
                (1 << a, self.unused(token, byte, a)),
                (1 << b, self.unused(token, byte, b)),
            ];
            self.set_rows(byte, 0, present, lowest);
            let mut known = 0u8;
            for bit in bits {
                let unused: V = self.unused(token, byte, bit);
                let mut value = 0u8;
                loop {
                    let row: V = self.row(token, byte, value);
                    self.set_rows(byte, value | 1 << bit, row & unused, lowest);
                    value = value.wrapping_sub(known) & known;
                    if value == 0 {
                        break;
                    }
                }
                known |= 1 << bit;
            }
        }
    }

    /// Sets a row, and the three that add one or both of two more bits to its value.
    #[inline(always)]
    fn set_rows<S: Simd, V: SimdInt<S, Element = u32>>(
        &mut self,
        byte: usize,
        value: u8,
        row: V,
        [(a, unused_a), (b, unused_b)]: [(u8, V); 2],
    ) {
        self.set_row(byte, value, row);
        self.set_row(byte, value | a, row & unused_a);
        self.set_row(byte, value | b, row & unused_b);
        self.set_row(byte, value | a | b, row & unused_a & unused_b);
    }

    /// The halves that do not use a diagonal, once the masks are transposed.
    #[inline(always)]
    fn unused<S: Simd, V: SimdInt<S, Element = u32>>(&self, token: S, byte: usize, bit: u32) -> V {
        !V::from_slice(
            token,
            &self.masks[(8 * byte + bit as usize % 8) * V::LEN..][..V::LEN],
        )
    }

    #[inline(always)]
    fn fitting<S: Simd, V: SimdInt<S, Element = u32>>(&self, token: S, mask: u32) -> V {
        let [a, b, c, d] = mask.to_le_bytes();
        self.row::<S, V>(token, 0, a)
            & self.row::<S, V>(token, 1, b)
            & self.row::<S, V>(token, 2, c)
            & self.row::<S, V>(token, 3, d)
    }

    /// Adds the bitsets up in carry-save form, so that only one in four needs a popcount.
    #[inline(always)]
    fn stream<S: Simd, V: SimdInt<S, Element = u32>>(
        &self,
        token: S,
        masks: &[u32],
        live: u32,
    ) -> u64 {
        let zero = V::splat(token, 0);
        let (mut ones, mut twos, mut fours_counted) = (zero, zero, zero);
        let (quads, rest) = masks.as_chunks::<4>();
        for &[a, b, c, d] in quads {
            let first = add(
                &mut ones,
                self.fitting(token, a & live),
                self.fitting(token, b & live),
            );
            let second = add(
                &mut ones,
                self.fitting(token, c & live),
                self.fitting(token, d & live),
            );
            fours_counted += add(&mut twos, first, second).count_ones();
        }
        let mut counted = (fours_counted << 2) + (twos.count_ones() << 1) + ones.count_ones();
        for &mask in rest {
            counted += self.fitting::<S, V>(token, mask & live).count_ones();
        }
        counted.reduce_sum().into()
    }
}

/// A full adder in every bit: leaves the low bit of the sum in `sum`, and returns the carry.
#[inline(always)]
fn add<S: Simd, V: SimdInt<S, Element = u32>>(sum: &mut V, a: V, b: V) -> V {
    let odd = a ^ b;
    let carry = (a & b) | (odd & *sum);
    *sum ^= odd;
    carry
}

/// Transposes the 32×32 bit matrix in each lane of 32 vectors.
#[inline(always)]
fn transpose<S: Simd, V: SimdInt<S, Element = u32>>(token: S, words: &mut [u32; 32 * MAX_LANES]) {
    for start in 0..8 {
        let mut rows: [V; 4] = load(token, words, start, 8);
        swap_blocks(&mut rows, 2, 16, 0x0000_FFFF);
        swap_blocks(&mut rows, 1, 8, 0x00FF_00FF);
        store(rows, words, start, 8);
    }
    for start in [0, 8, 16, 24] {
        let mut rows: [V; 8] = load(token, words, start, 1);
        swap_blocks(&mut rows, 4, 4, 0x0F0F_0F0F);
        swap_blocks(&mut rows, 2, 2, 0x3333_3333);
        swap_blocks(&mut rows, 1, 1, 0x5555_5555);
        store(rows, words, start, 1);
    }
}

#[inline(always)]
fn load<S: Simd, V: SimdInt<S, Element = u32>, const N: usize>(
    token: S,
    words: &[u32],
    start: usize,
    step: usize,
) -> [V; N] {
    let mut rows = [V::splat(token, 0); N];
    for (nth, row) in rows.iter_mut().enumerate() {
        *row = V::from_slice(token, &words[(start + nth * step) * V::LEN..][..V::LEN]);
    }
    rows
}

#[inline(always)]
fn store<S: Simd, V: SimdInt<S, Element = u32>, const N: usize>(
    rows: [V; N],
    words: &mut [u32],
    start: usize,
    step: usize,
) {
    for (nth, row) in rows.iter().enumerate() {
        row.store_slice(&mut words[(start + nth * step) * V::LEN..][..V::LEN]);
    }
}

/// Swaps the high `width` bits of each group in a row with the low ones of the row `apart` below.
#[inline(always)]
fn swap_blocks<S: Simd, V: SimdInt<S, Element = u32>, const N: usize>(
    rows: &mut [V; N],
    apart: usize,
    width: u32,
    low: u32,
) {
    for upper in 0..N {
        if upper & apart == 0 {
            let differing = ((rows[upper] >> width) ^ rows[upper + apart]) & low;
            rows[upper] ^= differing << width;
            rows[upper + apart] ^= differing;
        }
    }
}
