//! Counts the pairs of masks, one from each of two lists, that share no diagonal.
//!
//! ```text
//! pairs(X, Y):
//!     if X fits a block: test each of Y against the whole block, by table look-ups
//!     pick a diagonal that many of X and many of Y use
//!     pairs(X that use it, Y that do not) + pairs(the rest of X, Y)
//! ```

use std::array;

use fearless_simd::{Level, Simd, SimdBase, SimdInt, dispatch, u64x8};

use crate::{Control, Stopped};

/// The masks in a block: a bit each in eight words.
const BLOCK: usize = 512;
/// The diagonals that one table covers.
const DIGIT: usize = 6;
const SAMPLE: usize = 48;

/// A bit for each mask of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bits([u64; 8]);

pub(super) struct Join {
    level: Level,
    /// For each digit of a mask, and each value of it, the masks of the block that it does not meet.
    tables: Vec<[Bits; 1 << DIGIT]>,
}

impl Join {
    pub(super) fn new(size: u32, level: Level) -> Self {
        let digits = (2 * size.saturating_sub(1) as usize).div_ceil(DIGIT);
        let tables = vec![[Bits([0; 8]); 1 << DIGIT]; digits.max(1)];
        Self { level, tables }
    }

    /// Reorders both lists.
    pub(super) fn pairs(
        &mut self,
        mut x: &mut [u64],
        y: &mut [u64],
        control: &Control,
    ) -> Result<u64, Stopped> {
        let mut pairs = 0;
        while x.len() > BLOCK {
            control.check()?;
            let Some(bit) = best_bit(x, y) else { break };
            // Split off only full blocks of the masks that use the diagonal. Any left over stay with
            // those that do not use it, which is safe since those meet all of `y`.
            let in_blocks = partition(x, |mask| mask & bit != 0) / BLOCK * BLOCK;
            if in_blocks == 0 {
                break;
            }
            let users;
            (users, x) = x.split_at_mut(in_blocks);
            let others = partition(y, |mask| mask & bit == 0);
            pairs += self.pairs(users, &mut y[..others], control)?;
        }
        for block in x.chunks(BLOCK).filter(|_| !y.is_empty()) {
            control.check()?;
            pairs += dispatch!(self.level, simd => self.block_pairs(simd, block, y));
        }
        Ok(pairs)
    }

    #[inline(always)]
    fn block_pairs<S: Simd>(&mut self, simd: S, block: &[u64], others: &[u64]) -> u64 {
        let (load, zero) = (
            |bits: &Bits| u64x8::load_array(simd, bits.0),
            u64x8::splat(simd, 0),
        );
        let mut words = [[0; 8]; 64];
        words.as_flattened_mut()[..block.len()].copy_from_slice(block);
        let mut users = [zero; 64];
        for (users, words) in users.iter_mut().zip(words) {
            *users = u64x8::load_array(simd, words);
        }
        transpose(&mut users);
        // Mask `i` is now bit `i / 8` of word `i % 8`.
        let present = array::from_fn(|word| {
            let masks = (block.len() + 7 - word) / 8;
            ((1u128 << masks) - 1) as u64
        });
        for (table, users) in self.tables.iter_mut().zip(users.chunks(DIGIT)) {
            table[0] = Bits(present);
            for (bit, &users) in users.iter().enumerate() {
                for value in 0..1 << bit {
                    (load(&table[value]) & !users).store_array(&mut table[value | 1 << bit].0);
                }
            }
        }
        let mut pairs = zero;
        // Several masks at a time share the cost of the loop.
        for masks in others.chunks(4) {
            let mut digits: [u64; 4] = array::from_fn(|nth| *masks.get(nth).unwrap_or(&0));
            let mut fitting = [!zero; 4];
            for table in &self.tables {
                for (fitting, digits) in fitting.iter_mut().zip(&mut digits) {
                    *fitting &= load(&table[*digits as usize % (1 << DIGIT)]);
                    *digits >>= DIGIT;
                }
            }
            for fitting in fitting {
                pairs += fitting.count_ones();
            }
        }
        // Each 0 that filled up the last four fitted every mask.
        let padding = others.len().next_multiple_of(4) - others.len();
        pairs.reduce_sum() - (padding * block.len()) as u64
    }
}

/// Transposes the 64×64 matrix of bits in each lane.
#[inline(always)]
fn transpose<S: Simd>(rows: &mut [u64x8<S>; 64]) {
    let mut low = u64::MAX;
    for width in [32, 16, 8, 4, 2, 1] {
        low ^= low << width;
        for upper in (0..64).filter(|row| row & width == 0) {
            let differing = ((rows[upper] >> width as u32) ^ rows[upper + width]) & low;
            rows[upper] ^= differing << width as u32;
            rows[upper + width] ^= differing;
        }
    }
}

/// The diagonal that rules out the most pairs, to judge from a sample, if any rules out one.
fn best_bit(x: &[u64], y: &[u64]) -> Option<u64> {
    let [in_x, in_y] = [x, y].map(|masks| {
        // Byte `b` of sum `s` counts the users of bit `8 * b + s`.
        let mut sums = [0u64; 8];
        for mask in masks.iter().step_by(masks.len() / SAMPLE + 1) {
            for (shift, sum) in sums.iter_mut().enumerate() {
                *sum += mask >> shift & 0x0101_0101_0101_0101;
            }
        }
        sums.map(u64::to_le_bytes)
    });
    let score = |bit: usize| u32::from(in_x[bit % 8][bit / 8]) * u32::from(in_y[bit % 8][bit / 8]);
    let best = (0..64).max_by_key(|&bit| score(bit))?;
    (score(best) > 0).then_some(1 << best)
}

/// Moves the chosen masks to the front, with no branch, and counts them.
#[inline(always)]
fn partition(masks: &mut [u64], is_chosen: impl Fn(u64) -> bool) -> usize {
    let mut chosen = 0;
    for index in 0..masks.len() {
        let mask = masks[index];
        masks.swap(index, chosen);
        chosen += usize::from(is_chosen(mask));
    }
    chosen
}
