//! Residents in blocks that share diagonals, so that most visitors can skip most blocks.
//!
//! Every part under a node uses that node's diagonal. A visitor that uses it too fits none of them.

use super::block::{LANES, Lanes};

/// Limits the memory of a walk, which keeps a list of visitors for each depth.
pub(super) const MAX_DEPTH: usize = 9;

#[derive(Default)]
pub(super) struct Node {
    /// One of the 32 longest. It means nothing at the root.
    pub diagonal: usize,
    /// The bits of its own diagonal and of those above it.
    pub shared: u32,
    pub depth: usize,
    pub blocks: std::ops::Range<usize>,
    /// The first node that is not under this one.
    pub next: usize,
}

#[derive(Default)]
pub(super) struct Tree {
    /// Whether each group of 8 lanes has one row of the matrix, so that its pairs can be counted
    /// together. If not, any part may have any lane, and a block can share far more diagonals.
    pub is_grouped: bool,
    /// Each before those under it.
    pub nodes: Vec<Node>,
    pub block_len: usize,
    pub lanes: Vec<Lanes>,
    /// For each block, the row of each group or of each lane.
    pub rows: Vec<u16>,
}

impl Tree {
    pub fn clear(&mut self, size: usize, is_grouped: bool) {
        (self.is_grouped, self.block_len) = (is_grouped, 2 * size + 1);
        self.nodes.clear();
        self.lanes.clear();
        self.rows.clear();
    }

    /// A block, and the rows of its groups or lanes.
    #[inline(always)]
    pub fn block(&self, index: usize) -> (&[Lanes], &[u16]) {
        let rows = if self.is_grouped { LANES / 8 } else { LANES };
        let lanes = &self.lanes[index * self.block_len..][..self.block_len];
        (lanes, &self.rows[index * rows..][..rows])
    }

    pub fn blocks(&self) -> usize {
        self.lanes.len() / self.block_len
    }
}
