//! Walks visitors down a tree. Each node turns away those that use its diagonal.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::block::LANES;
use super::pairs::PairTable;
use super::parts::{Lister, Queens};
use super::tree::{MAX_DEPTH, Tree};
use crate::{Control, Stopped};

/// The visits between two looks at the [`Control`]: some milliseconds' worth.
const VISITS_UNWATCHED: usize = 1 << 21;
const BLOCKS_AT_ONCE: usize = 32;

/// Some blocks of a tree, and the visitors that have reached them, in the order of their tags.
pub(super) struct Visit<'a> {
    pub tree: &'a Tree,
    pub blocks: Range<usize>,
    pub visitors: &'a [Queens],
    pub table: &'a mut PairTable,
}

#[derive(Default)]
pub(super) struct Walker {
    table: PairTable,
    /// The visitors of each node on the way down. Those at depth d end at `ends[d + 1]`.
    walking: Vec<Queens>,
    ends: [usize; MAX_DEPTH + 2],
    visits: usize,
}

impl Walker {
    /// Takes every `step`th of a lister's parts as the visitors, from the `first`.
    pub fn start(&mut self, lister: &Lister, first: usize, step: usize) {
        let parts = lister.parts().get(first..).unwrap_or_default();
        self.table.aim(lister.rows());
        self.make_room(parts.len());
        for (walking, part) in self.walking.iter_mut().zip(parts.iter().step_by(step)) {
            *walking = part.queens;
        }
        self.ends[1] = parts.len().div_ceil(step);
    }

    /// Has each node's blocks meet the visitors that reach it.
    pub fn walk<S: Simd>(
        &mut self,
        simd: S,
        tree: &Tree,
        control: &Control,
        meet: &mut dyn FnMut(Visit),
    ) -> Result<(), Stopped> {
        let mut next = 0;
        while let Some(node) = tree.nodes.get(next) {
            let start = self.ends[node.depth];
            if node.depth > 0 {
                let above = self.ends[node.depth - 1];
                self.make_room(2 * start - above);
                let (above, here) = self.walking[above..].split_at_mut(start - above);
                let crossing = self.table.crossing(node.diagonal);
                let kept = vectorized!(simd, turn_away(simd, above, crossing, here));
                self.ends[node.depth + 1] = start + kept;
            }
            let visitors = &self.walking[start..self.ends[node.depth + 1]];
            if visitors.is_empty() {
                next = node.next;
                continue;
            }
            next += 1;
            for first in node.blocks.clone().step_by(BLOCKS_AT_ONCE) {
                let blocks = first..node.blocks.end.min(first + BLOCKS_AT_ONCE);
                self.visits += blocks.len() * (visitors.len() + LANES);
                self.table.narrow(node.shared);
                let table = &mut self.table;
                meet(Visit {
                    tree,
                    blocks,
                    visitors,
                    table,
                });
                if self.visits > VISITS_UNWATCHED {
                    self.visits = 0;
                    control.check()?;
                }
            }
        }
        Ok(())
    }

    fn make_room(&mut self, len: usize) {
        self.walking.resize(self.walking.len().max(len), 0);
    }
}

/// Copies the visitors that have no queen on a diagonal, and returns how many they are.
#[inline(always)]
fn turn_away<S: Simd>(simd: S, all: &[Queens], crossing: [u64; 2], kept: &mut [Queens]) -> usize {
    // Adding 7 to the low three bits of a row's four carries into the fourth, unless all are zero.
    let ([rows, columns], width) = (crossing, S::u64s::LEN);
    let (sevens, fourths) = (7 * rows, 8 * rows);
    // Two at a time would be no quicker than one.
    let whole_vectors = if width > 2 { all.len() / width } else { 0 };
    let (vectors, rest) = all.split_at(whole_vectors * width);
    let mut len = 0;
    for vector in vectors.chunks_exact(width) {
        let vector = S::u64s::from_slice(simd, vector);
        let apart = vector ^ columns;
        let is_free = (!(((apart & sevens) + sevens) | apart) & fourths).simd_eq(0);
        let free = vector.compress(is_free);
        free.store_slice(&mut kept[len..][..width]);
        len += is_free.to_bitmask().count_ones() as usize;
    }
    for &visitor in rest {
        let apart = visitor ^ columns;
        kept[len] = visitor;
        len += usize::from(!(((apart & sevens) + sevens) | apart) & fourths == 0);
    }
    len
}
