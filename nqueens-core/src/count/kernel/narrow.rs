//! Packs the live bits of wide masks, once there are 32 at most, into narrow ones.

use fearless_simd::{SimdBase, SimdNarrow};

use super::backend::Backend;

/// Where the live bits go. Their order does not matter, so whole groups move by one rotation.
pub(super) struct Narrowing {
    /// For the low and the high word of a wide mask.
    moves: [Moves; 2],
    /// The live bits of the narrow masks.
    pub(super) live: u32,
}

/// Rotations to the left, each with the places that it fills.
struct Moves {
    list: [(u32, u32); 32],
    len: usize,
}

impl Narrowing {
    #[inline(always)]
    pub(super) fn new(live: u64) -> Self {
        let mut left = [live as u32, (live >> 32) as u32];
        let mut moves = [0; 2].map(|_| Moves {
            list: [(0, 0); 32],
            len: 0,
        });
        let mut filled = 0;
        let mut add = |word: usize, left: &mut u32, filled: &mut u32, rotation: u32, free: u32| {
            let places = left.rotate_left(rotation) & free;
            *left ^= places.rotate_right(rotation);
            *filled |= places;
            moves[word].list[moves[word].len] = (rotation, places);
            moves[word].len += 1;
        };
        // The middle sixteen of each word first. Each byte then has some of the central diagonals,
        // which the join soon kills, and so the four tables of a block are equally small.
        for (word, left) in left.iter_mut().enumerate() {
            let middle = (32 + left.trailing_zeros() - left.leading_zeros()) / 2;
            let rotation = (16 * word as u32 + 8 + 32 - middle) % 32;
            add(word, left, &mut filled, rotation, 0xFFFF << (16 * word));
        }
        for (word, left) in left.iter_mut().enumerate() {
            while *left != 0 {
                let free = !filled;
                let rotation = (free.trailing_zeros() + 32 - left.trailing_zeros()) % 32;
                add(word, left, &mut filled, rotation, free);
            }
        }
        Self {
            moves,
            live: filled,
        }
    }

    #[inline(always)]
    pub(super) fn apply<B: Backend>(&self, backend: B, masks: &[u64], narrowed: &mut [u32]) {
        const UNROLL: usize = 4;
        let (token, lanes) = (backend.token(), B::Narrow::LEN);
        let step = UNROLL * lanes;
        let mut padded = [0; UNROLL * 16];
        for (chunk, out) in masks.chunks(step).zip(narrowed.chunks_exact_mut(step)) {
            let chunk = if chunk.len() == step {
                chunk
            } else {
                padded[..chunk.len()].copy_from_slice(chunk);
                &padded[..step]
            };
            let zero = B::Narrow::splat(token, 0);
            let (mut words, mut packed) = ([[zero; UNROLL]; 2], [zero; UNROLL]);
            for (nth, pair) in chunk.chunks_exact(lanes).enumerate() {
                let first = B::Wide::from_slice(token, &pair[..lanes / 2]);
                let second = B::Wide::from_slice(token, &pair[lanes / 2..]);
                words[0][nth] = first.narrow(second);
                words[1][nth] = (first >> 32).narrow(second >> 32);
            }
            for (words, moves) in words.iter().zip(&self.moves) {
                for &(rotation, places) in &moves.list[..moves.len] {
                    for (packed, &word) in packed.iter_mut().zip(words) {
                        *packed |= (word << rotation | word >> ((32 - rotation) % 32)) & places;
                    }
                }
            }
            for (packed, out) in packed.iter().zip(out.chunks_exact_mut(lanes)) {
                packed.store_slice(out);
            }
        }
    }
}
