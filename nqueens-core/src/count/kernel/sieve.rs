//! Passes over lists of masks, written once for both widths.

use std::ops::{BitAnd, BitOr};

use fearless_simd::{SimdBase, SimdInt, SimdIntElement, SimdMask};

use super::backend::Backend;

/// A half's diagonals into the other half: `u64` at first, `u32` once few enough still matter.
pub(super) trait Mask:
    SimdIntElement + Copy + Default + Eq + Into<u64> + BitAnd<Output = Self> + BitOr<Output = Self>
{
    type Vector<B: Backend>: SimdInt<B::Token, Element = Self>;
    const BYTES: usize = size_of::<Self>();

    fn bit(index: u32) -> Self;
}

impl Mask for u32 {
    type Vector<B: Backend> = B::Narrow;

    #[inline(always)]
    fn bit(index: u32) -> Self {
        1 << index
    }
}

impl Mask for u64 {
    type Vector<B: Backend> = B::Wide;

    #[inline(always)]
    fn bit(index: u32) -> Self {
        1 << index
    }
}

/// The bits that any of the masks has.
#[inline(always)]
pub(super) fn union<M: Mask>(masks: &[M]) -> M {
    masks.iter().fold(M::default(), |all, &mask| all | mask)
}

/// Copies the masks without `bit` to `without`, which is at least as long, and counts them.
#[inline(always)]
pub(super) fn filter<B: Backend, M: Mask>(
    backend: B,
    masks: &[M],
    bit: M,
    without: &mut [M],
) -> usize {
    let (token, lanes, zero) = (backend.token(), M::Vector::<B>::LEN, M::default());
    let vectors = if B::CAN_COMPRESS {
        masks.len() - masks.len() % lanes
    } else {
        0
    };
    let mut kept = 0;
    for chunk in masks[..vectors].chunks_exact(lanes) {
        let vector = M::Vector::<B>::from_slice(token, chunk);
        let lacks = (vector & bit).simd_eq(zero);
        vector
            .compress(lacks)
            .store_slice(&mut without[kept..][..lanes]);
        kept += lacks.to_bitmask().count_ones() as usize;
    }
    for &mask in &masks[vectors..] {
        without[kept] = mask;
        kept += usize::from(mask & bit == zero);
    }
    kept
}

/// Moves the masks with `bit` to `with`, which is at least as long, and counts them. The others
/// close up at the front of `masks`.
#[inline(always)]
pub(super) fn extract<B: Backend, M: Mask>(
    backend: B,
    masks: &mut [M],
    bit: M,
    with: &mut [M],
) -> usize {
    let (token, lanes, zero) = (backend.token(), M::Vector::<B>::LEN, M::default());
    let mut moved = 0;
    let mut next = 0;
    while B::CAN_COMPRESS && next + lanes <= masks.len() {
        let vector = M::Vector::<B>::from_slice(token, &masks[next..][..lanes]);
        let lacks = (vector & bit).simd_eq(zero);
        vector
            .compress(lacks)
            .store_slice(&mut masks[next - moved..][..lanes]);
        vector
            .compress(!lacks)
            .store_slice(&mut with[moved..][..lanes]);
        moved += lanes - lacks.to_bitmask().count_ones() as usize;
        next += lanes;
    }
    for next in next..masks.len() {
        let mask = masks[next];
        masks[next - moved] = mask;
        with[moved] = mask;
        moved += usize::from(mask & bit != zero);
    }
    moved
}

/// The pairs that share no bit, tested one by one: for when `few` is very short.
#[inline(always)]
pub(super) fn disjoint_pairs<M: Mask>(few: &[M], many: &[M]) -> u64 {
    let mut pairs = 0;
    for &mask in few {
        let fitting: u32 = many
            .iter()
            .map(|&other| u32::from(mask & other == M::default()))
            .sum();
        pairs += u64::from(fitting);
    }
    pairs
}

/// `SPREAD[b]` has bit `i` of `b` in byte `i`, so that sums of these count eight bits at once.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

/// The share of the masks that has each bit, from an even sample of at most 255.
#[inline(always)]
pub(super) fn bit_shares<M: Mask>(masks: &[M], sample: usize) -> [f32; 64] {
    let mut sums = [0u64; 8];
    let mut taken = 0;
    for &mask in masks.iter().step_by(masks.len().div_ceil(sample).max(1)) {
        for (byte, sum) in sums.iter_mut().enumerate().take(M::BYTES) {
            *sum += SPREAD[(mask.into() >> (8 * byte)) as u8 as usize];
        }
        taken += 1;
    }
    let counts = sums.map(u64::to_le_bytes);
    let scale = 1.0 / taken.max(1) as f32;
    let mut shares = [0.0; 64];
    for (share, &count) in shares
        .iter_mut()
        .zip(&counts.as_flattened()[..8 * M::BYTES])
    {
        *share = f32::from(count) * scale;
    }
    shares
}

/// Packs the `live` bits of each mask, 32 at most, into the low end of a narrow one.
///
/// A bit must move down by the number of dead bits below it. Step `i` moves those bits whose
/// distance has bit `i` set, and taking the short steps first lets none land on another.
#[inline(always)]
pub(super) fn narrow(masks: &[u64], live: u64, steps: &[u64; 6], narrowed: &mut [u32]) {
    for (&mask, slot) in masks.iter().zip(narrowed) {
        let mut mask = mask & live;
        for (step, &movers) in steps.iter().enumerate() {
            let moving = mask & movers;
            mask = mask ^ moving | moving >> (1 << step);
        }
        *slot = mask as u32;
    }
}

#[inline(always)]
pub(super) fn narrowing_steps(live: u64) -> [u64; 6] {
    let mut steps = [0; 6];
    for (target, bit) in crate::count::columns::bits_of(live).enumerate() {
        let distance = bit - target as u32;
        for (step, movers) in steps.iter_mut().enumerate() {
            *movers |= u64::from(distance >> step & 1) << (bit - (distance & ((1 << step) - 1)));
        }
    }
    steps
}
