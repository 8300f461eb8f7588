//! Passes over lists of masks, written once for both widths.

use std::ops::{BitAnd, BitOr};

use fearless_simd::{SimdBase, SimdInt, SimdIntElement, SimdMask};

use super::backend::Backend;

/// Masks handled between two bounds checks: a byte then counts those that were kept.
const STRETCH: usize = 240;
/// Where a stretch is written: any byte may index it, and a whole register be stored there.
const WINDOW: usize = 256 + 16;
/// How much longer than its input an output must be.
pub(super) const SLACK: usize = WINDOW;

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

/// Copies the masks without `bit` to `without`, and counts them. If `BOTH`, it also copies the
/// others to `with`.
#[inline(always)]
pub(super) fn partition<B: Backend, M: Mask, const BOTH: bool>(
    backend: B,
    masks: &[M],
    bit: M,
    without: &mut [M],
    with: &mut [M],
) -> usize {
    let (token, lanes, zero) = (backend.token(), M::Vector::<B>::LEN, M::default());
    let (mut kept, mut seen) = (0, 0);
    for stretch in masks.chunks(STRETCH) {
        let without = &mut without[kept..][..WINDOW];
        let with = if BOTH {
            &mut with[seen - kept..][..WINDOW]
        } else {
            &mut []
        };
        let (mut lacking, mut having) = (0u8, 0u8);
        let in_vectors = if B::CAN_COMPRESS {
            stretch.len() / lanes * lanes
        } else {
            0
        };
        for chunk in stretch[..in_vectors].chunks_exact(lanes) {
            let vector = M::Vector::<B>::from_slice(token, chunk);
            let lacks = (vector & bit).simd_eq(zero);
            let count = lacks.to_bitmask().count_ones() as u8;
            vector
                .compress(lacks)
                .store_slice(&mut without[lacking.into()..][..lanes]);
            lacking += count;
            if BOTH {
                vector
                    .compress(!lacks)
                    .store_slice(&mut with[having.into()..][..lanes]);
                having += lanes as u8 - count;
            }
        }
        for &mask in &stretch[in_vectors..] {
            without[usize::from(lacking)] = mask;
            lacking += u8::from(mask & bit == zero);
            if BOTH {
                with[usize::from(having)] = mask;
                having += u8::from(mask & bit != zero);
            }
        }
        kept += usize::from(lacking);
        seen += stretch.len();
    }
    kept
}

/// The pairs that share no bit, tested one by one: for when `few` is very short.
#[inline(always)]
pub(super) fn disjoint_pairs<B: Backend>(backend: B, few: &[u32], many: &[u32]) -> u64 {
    let (token, lanes) = (backend.token(), B::Narrow::LEN);
    let vectors = many.chunks_exact(lanes);
    let rest = vectors.remainder();
    let mut pairs = 0;
    for &mask in few {
        let mut clashing = B::Narrow::splat(token, 0);
        for chunk in vectors.clone() {
            clashing += (B::Narrow::from_slice(token, chunk) & mask).min(1);
        }
        let clashes = clashing.reduce_sum() as usize
            + rest.iter().filter(|&&other| other & mask != 0).count();
        pairs += (many.len() - clashes) as u64;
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

/// How many of an even sample of the masks, 255 at most, have each bit.
#[inline(always)]
pub(super) fn bit_counts<M: Mask>(masks: &[M], sample: usize) -> [u8; 64] {
    let mut sums = [0u64; 8];
    for &mask in masks.iter().step_by(masks.len().div_ceil(sample).max(1)) {
        for (byte, sum) in sums.iter_mut().enumerate().take(M::BYTES) {
            *sum += SPREAD[(mask.into() >> (8 * byte)) as u8 as usize];
        }
    }
    let mut counts = [0; 64];
    counts.copy_from_slice(sums.map(u64::to_le_bytes).as_flattened());
    counts
}
