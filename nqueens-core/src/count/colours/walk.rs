//! Walks visitors down a tree. Each node turns away those that use its diagonal.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::block::LANES;
use super::parts::Part;
use super::tree::{MAX_DEPTH, Tree};
use crate::{Control, Stopped};

/// The visits between two looks at the [`Control`]: some milliseconds' worth.
const VISITS_UNWATCHED: usize = 1 << 21;

#[derive(Default)]
pub(super) struct Walker {
    /// For each node on the way down, its visitors: the index of each, above its longest diagonals.
    walking: Vec<u64>,
    visits: usize,
}

/// The visitors that have reached a node, in the order of their tags.
#[derive(Clone, Copy)]
pub(super) struct Arrivals<'a> {
    walking: &'a [u64],
    parts: &'a [Part],
    /// Diagonals that none of them uses.
    pub unused: u32,
}

impl Arrivals<'_> {
    #[inline(always)]
    pub fn parts(self) -> impl ExactSizeIterator<Item = Part> {
        self.walking
            .iter()
            .map(move |walking| self.parts[(walking >> 32) as usize])
    }
}

impl Walker {
    /// Calls `meet` with the visitors that reach each node, and the node's blocks or some of them.
    pub fn walk<S: Simd>(
        &mut self,
        simd: S,
        tree: &Tree,
        parts: &[Part],
        control: &Control,
        meet: &mut dyn FnMut(Arrivals, Range<usize>),
    ) -> Result<(), Stopped> {
        self.walking.resize(self.walking.len().max(parts.len()), 0);
        for ((walking, part), index) in self.walking.iter_mut().zip(parts).zip(0u64..) {
            *walking = index << 32 | u64::from(part.diagonals as u32);
        }
        // The visitors at depth d are `walking[bounds[d]..bounds[d + 1]]`.
        let mut bounds = [0; MAX_DEPTH + 2];
        bounds[1] = parts.len();
        let mut next = 0;
        while let Some(node) = tree.nodes.get(next) {
            let start = bounds[node.depth];
            if node.depth > 0 {
                let above = bounds[node.depth - 1];
                self.walking
                    .resize(self.walking.len().max(2 * start - above), 0);
                let (above, here) = self.walking[above..].split_at_mut(start - above);
                bounds[node.depth + 1] = start
                    + simd.vectorize(
                        #[inline(always)]
                        || turn_away(simd, above, node.diagonal, here),
                    );
            }
            let walking = &self.walking[start..bounds[node.depth + 1]];
            next = if walking.is_empty() {
                node.next
            } else {
                next + 1
            };
            let mut blocks = if walking.is_empty() {
                0..0
            } else {
                node.blocks.clone()
            };
            while !blocks.is_empty() {
                let some = blocks.len().min(32);
                meet(
                    Arrivals {
                        walking,
                        parts,
                        unused: node.shared,
                    },
                    blocks.start..blocks.start + some,
                );
                blocks.start += some;
                self.visits += some * (walking.len() + LANES);
                if self.visits > VISITS_UNWATCHED {
                    self.visits = 0;
                    control.check()?;
                }
            }
        }
        Ok(())
    }
}

/// Copies the visitors that leave `diagonal` free, and returns how many they are.
#[inline(always)]
fn turn_away<S: Simd>(simd: S, visitors: &[u64], diagonal: u32, kept: &mut [u64]) -> usize {
    let diagonal = u64::from(diagonal);
    let width = S::u64s::LEN;
    // Two at a time would be no quicker than one.
    let (vectors, rest) = visitors.split_at(if width > 2 {
        visitors.len() / width * width
    } else {
        0
    });
    let mut len = 0;
    for vector in vectors.chunks_exact(width) {
        let vector = S::u64s::from_slice(simd, vector);
        let is_free = (vector & diagonal).simd_eq(0);
        vector
            .compress(is_free)
            .store_slice(&mut kept[len..][..width]);
        len += is_free.to_bitmask().count_ones() as usize;
    }
    for &visitor in rest {
        kept[len] = visitor;
        len += usize::from(visitor & diagonal == 0);
    }
    len
}
