//! Walks visitors down a tree. Each node turns away those that use its diagonal.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::block::LANES;
use super::board::Row;
use super::pairs::{NO_FIT, PairTable, Visitor};
use super::parts::Lister;
use super::tree::{MAX_DEPTH, Tree};
use crate::{Control, Stopped};

/// The visits between two looks at the [`Control`]: some milliseconds' worth.
const VISITS_UNWATCHED: usize = 1 << 21;
const BLOCKS_AT_ONCE: usize = 32;
/// How many times [`NO_FIT`] follows the visitors of each node.
const PADDING: usize = 4;
/// The visitors that are turned away or kept between two checks of an index.
const RUN: usize = 32;

/// Some blocks of a tree, and the visitors that have reached them, in the order of their tags.
pub(super) struct Visit<'a> {
    pub tree: &'a Tree,
    pub blocks: Range<usize>,
    pub visitors: &'a [Visitor],
    /// The same, with the padding after them.
    pub padded: &'a [Visitor],
    pub table: &'a mut PairTable,
}

#[derive(Default)]
pub(super) struct Walker {
    table: PairTable,
    /// The visitors of each node on the way down. Those at depth d end at `ends[d + 1]`.
    walking: Vec<Visitor>,
    ends: [usize; MAX_DEPTH + 2],
    visits: usize,
}

impl Walker {
    /// Takes every `step`th of a lister's parts as the visitors, from the `first`.
    pub fn start(&mut self, lister: &Lister, first: usize, step: usize) {
        let parts = lister.parts().get(first..).unwrap_or_default();
        self.table.aim(lister.rows());
        self.make_room(parts.len() + PADDING);
        for (walking, part) in self.walking.iter_mut().zip(parts.iter().step_by(step)) {
            *walking = part.queens.to_le_bytes();
        }
        self.end_list(0, parts.len().div_ceil(step));
    }

    /// Puts the same visitors on other rows, in the order of their queens.
    pub fn move_to(&mut self, rows: &[Row]) {
        self.table.aim(rows);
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
                self.make_room(2 * start - above + RUN);
                let (above, here) = self.walking[above..].split_at_mut(start - above);
                let above = &above[..above.len() - PADDING];
                let crossing = self.table.crossing(node.diagonal);
                let kept = vectorized!(simd, turn_away(simd, above, crossing, here));
                self.end_list(node.depth, kept);
            }
            let padded = &self.walking[start..self.ends[node.depth + 1]];
            let visitors = &padded[..padded.len() - PADDING];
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
                    padded,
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

    fn end_list(&mut self, depth: usize, len: usize) {
        let end = self.ends[depth] + len;
        self.walking[end..][..PADDING].fill(NO_FIT);
        self.ends[depth + 1] = end + PADDING;
    }

    fn make_room(&mut self, len: usize) {
        self.walking.resize(self.walking.len().max(len), NO_FIT);
    }
}

/// Copies the visitors that have no queen on a diagonal, and returns how many they are.
#[inline(always)]
fn turn_away<S: Simd>(simd: S, all: &[Visitor], crossing: [u64; 2], kept: &mut [Visitor]) -> usize {
    // A queen on the diagonal leaves her row's four bits of `apart` zero, and only then does
    // taking 1 from each crossed row turn on the highest of some row's four.
    let ([rows, columns], width) = (crossing, S::u64s::LEN);
    let highest = 8 * rows;
    let (runs, rest) = match width {
        // Two at a time would be no quicker than one.
        ..=2 => (&[][..], all),
        _ => all.as_chunks::<RUN>(),
    };
    let mut len = 0;
    for run in runs {
        let (out, mut at) = (&mut kept[len..][..2 * RUN], 0);
        for vector in run.chunks_exact(width) {
            let vector = S::u64s::from_bytes(S::u8s::from_slice(simd, vector.as_flattened()));
            let apart = vector ^ columns;
            let is_free = ((apart - rows) & !apart & highest).simd_eq(0);
            let free = vector.compress(is_free).to_bytes();
            free.store_slice(out[at..][..width].as_flattened_mut());
            at += is_free.to_bitmask().count_ones() as usize;
        }
        len += at;
    }
    for &visitor in rest {
        let apart = u64::from_le_bytes(visitor) ^ columns;
        kept[len] = visitor;
        len += usize::from(apart.wrapping_sub(rows) & !apart & highest == 0);
    }
    len
}
