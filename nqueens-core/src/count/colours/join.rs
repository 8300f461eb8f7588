//! Finds the pairs of one colour, by whichever of three joins suits each block.
//!
//! | Join | Where | It hands over |
//! |---|---|---|
//! | `grouped` | The tree has groups: lists are short | A count for each group and tag |
//! | `dense` | Many of a block's pairs fit | A count for each lane and tag |
//! | `sparse` | Few do | Each pair |

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::dense::{Dense, LaneCounts};
use super::grouped::{GroupCounts, Grouped};
use super::pairs::{Filled, Visitor, tag_of, with_filled};
use super::queue::Pair;
use super::sparse::Sparse;
use super::tree::{Seating, Tree};
use super::walk::{Visit, Walker};
use crate::{Control, Stopped};

/// A block costs the dense join about as much for each tag as this many pairs cost the sparse one.
const PAIRS_PER_TAG: f32 = 20.0;
/// The visitors that are tried against each block, to choose its join.
const SAMPLE: usize = 4;
/// A block's sample is averaged with those before it, and has this weight.
const LATEST_WEIGHT: f32 = 0.25;

/// What is done with the pairs that a join finds.
pub(super) trait Sink {
    fn groups(&mut self, block: usize, counts: &[GroupCounts]);
    fn lanes(&mut self, block: usize, counts: &LaneCounts);
    /// Each of these pairs counts so many `times`.
    fn pairs(&mut self, pairs: &[Pair], times: u16);
}

#[derive(Default)]
pub(super) struct Joins {
    pub walker: Walker,
    grouped: Grouped,
    dense: Dense,
    pub sparse: Box<Sparse>,
}

impl Joins {
    /// Joins a tree with the walker's visitors, whose tags are below `tags`.
    pub fn join<S: Simd>(
        &mut self,
        simd: S,
        tree: &Tree,
        tags: usize,
        control: &Control,
        sink: &mut dyn Sink,
    ) -> Result<(), Stopped> {
        let (mut per_visitor, mut weight) = (0.0, 1.0);
        let walked = self.walker.walk(simd, tree, control, &mut |visit| {
            if tree.seating == Seating::Grouped {
                return self.grouped.meet(simd, visit, tags, sink);
            }
            let Visit {
                table, visitors, ..
            } = visit;
            for block in visit.blocks {
                let lanes = tree.block(block);
                with_filled!(simd, table, lanes, |table| {
                    let sampled = vectorized!(simd, sample(simd, table, visitors));
                    per_visitor += weight * (sampled as f32 / SAMPLE as f32 - per_visitor);
                    weight = LATEST_WEIGHT;
                    if per_visitor * visitors.len() as f32 > PAIRS_PER_TAG * tags as f32 {
                        self.dense
                            .meet(simd, table, block, visit.padded, tags, sink);
                    } else {
                        let take = &mut |pairs: &[Pair]| sink.pairs(pairs, 1);
                        (self.sparse).meet(simd, table, block, visitors, |_, it| tag_of(it), take);
                    }
                });
            }
        });
        // Also after a stop, or the next count would be given this one's pairs.
        self.sparse.finish(simd, &mut |pairs| sink.pairs(pairs, 1));
        self.dense.finish(simd, sink);
        walked
    }
}

/// The pairs of a few visitors with a block.
#[inline(always)]
fn sample<S: Simd, const N: usize>(simd: S, table: Filled<N>, visitors: &[Visitor]) -> u64 {
    let mut pairs = 0;
    for nth in 0..SAMPLE {
        let visitor = &visitors[visitors.len() * (2 * nth + 1) / (2 * SAMPLE)];
        let words: u64x8<S> = table.fitting(simd, visitor).bitcast();
        for word in words.to_array() {
            pairs += u64::from(word.count_ones());
        }
    }
    pairs
}
