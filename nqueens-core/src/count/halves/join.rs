//! Counts the pairs of masks, one from each of two lists, that share no diagonal.
//!
//! ```text
//! pairs(X, Y):
//!     if X fits a block: test each of Y against the whole block, by table look-ups
//!     pick a diagonal that many of X and many of Y use
//!     pairs(X that use it, Y that do not) + pairs(the rest of X, Y)
//! ```

use std::array::from_fn;

use fearless_simd::{Level, Simd, SimdBase, SimdInt, dispatch, u64x8};

use crate::{Control, Stopped};

/// The masks in a block: a bit each in one vector.
const BLOCK: usize = 512;
/// The diagonals that one table covers.
const DIGIT: usize = 6;
/// The masks that a diagonal is picked from.
const SAMPLE: usize = 32;

/// Reorders both lists.
pub(super) fn pairs(
    level: Level,
    x: &mut [u64],
    y: &mut [u64],
    control: &Control,
) -> Result<u64, Stopped> {
    control.check()?;
    if x.is_empty() || y.is_empty() {
        return Ok(0);
    } else if x.len() <= BLOCK {
        return Ok(dispatch!(level, simd => block_pairs(simd, x, y)));
    }
    let [in_x, in_y] = [users(x), users(y)];
    let best = (0..64).max_by_key(|&bit| in_x[bit] * in_y[bit]);
    let diagonal = 1 << best.expect("there are 64");
    let users = partition(x, |mask| mask & diagonal != 0);
    // The rest of X may hold users too, so only whole blocks are split off.
    let (some, rest) = x.split_at_mut((users.min(x.len() - 1) / BLOCK).max(1) * BLOCK);
    let meets_all = if users >= some.len() { diagonal } else { 0 };
    let others = partition(y, |mask| mask & meets_all == 0);
    Ok(pairs(level, some, &mut y[..others], control)? + pairs(level, rest, y, control)?)
}

#[inline(always)]
fn block_pairs<S: Simd>(simd: S, block: &[u64], others: &[u64]) -> u64 {
    let digit = |mask: u64, place: usize| (mask >> (place * DIGIT)) as usize % (1 << DIGIT);
    let zero = u64x8::splat(simd, 0);
    // For each digit of a mask and each value of it, the block's masks that lie within that value.
    let mut tables = [[zero; 1 << DIGIT]; 64usize.div_ceil(DIGIT)];
    let widest = block.iter().fold(1, |all, mask| all | mask);
    let tables = &mut tables[..=widest.ilog2() as usize / DIGIT];
    for (place, table) in tables.iter_mut().enumerate() {
        for (nth, &mask) in block.iter().enumerate() {
            table[digit(mask, place)][nth % 8] |= 1 << (nth / 8);
        }
        for bit in 0..DIGIT {
            for value in 0..1 << DIGIT {
                table[value] |= table[value & !(1 << bit)];
            }
        }
    }
    let mut pairs = zero;
    // Several masks at a time share the cost of the loop.
    for masks in others.chunks(4) {
        let mut fitting: [_; 4] = from_fn(|nth| if nth < masks.len() { !zero } else { zero });
        let free: [_; 4] = from_fn(|nth| !masks.get(nth).unwrap_or(&0));
        for (place, table) in tables.iter().enumerate() {
            for (fitting, free) in fitting.iter_mut().zip(free) {
                *fitting &= table[digit(free, place)];
            }
        }
        for fitting in fitting {
            pairs += fitting.count_ones();
        }
    }
    pairs.reduce_sum()
}

/// For each diagonal, how many of a sample of the masks use it.
fn users(masks: &[u64]) -> [u64; 64] {
    let sample = masks.iter().step_by(masks.len() / SAMPLE + 1);
    from_fn(|bit| sample.clone().map(|mask| mask >> bit & 1).sum())
}

/// Moves the chosen masks to the front, with no branch, and counts them.
fn partition(masks: &mut [u64], is_chosen: impl Fn(u64) -> bool) -> usize {
    let mut chosen = 0;
    for index in 0..masks.len() {
        let mask = masks[index];
        masks.swap(index, chosen);
        chosen += usize::from(is_chosen(mask));
    }
    chosen
}
