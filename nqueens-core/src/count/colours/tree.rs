//! Residents in blocks that share diagonals, so that most visitors can skip most blocks.
//!
//! ```text
//! root ─┬─ uses 0 ─┬─ uses 3 ── blocks      Every resident under a node uses its diagonal.
//!       │          └─ blocks                A visitor that uses diagonal 0 fits none of the
//!       ├─ uses 1 ── blocks                 first branch, and one that uses 3 skips a part of
//!       └─ blocks                           it. Only the root's own blocks meet everyone.
//! ```

use super::block::{LANES, Lanes};
use super::parts::Queens;

/// Limits the memory of a walk, which keeps a list of visitors for each depth.
pub(super) const MAX_DEPTH: usize = 12;

/// The lanes of a group: one byte of a block's bitsets.
pub(super) const GROUP: usize = 8;

/// Which residents may be neighbours in a block.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Seating {
    /// A *group* of 8 lanes has residents of one row of the matrix, so that their pairs can be
    /// counted together. Few residents of a row share many diagonals, so the tree stays shallow.
    #[default]
    Grouped,
    /// Any resident may have any lane.
    Loose,
    /// The same, and the tree keeps each lane's queens.
    Named,
}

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
    pub seating: Seating,
    /// Each before those under it.
    pub nodes: Vec<Node>,
    pub block_len: usize,
    pub lanes: Vec<Lanes>,
    /// The row of the matrix for each group or, if there are none, for each lane.
    pub rows: Vec<u16>,
    pub queens: Vec<Queens>,
}

impl Tree {
    pub fn clear(&mut self, size: usize, seating: Seating) {
        (self.seating, self.block_len) = (seating, 2 * size + 1);
        self.nodes.clear();
        self.lanes.clear();
        self.rows.clear();
        self.queens.clear();
    }

    /// Sets aside the most that so many residents will take, in so many rows of the matrix, and
    /// returns the bytes left of `room`. Trees that grew by steps would leave holes in the heap.
    pub fn reserve(&mut self, residents: usize, rows: usize, room: usize) -> Option<usize> {
        let lanes = match self.seating {
            // A group is full but for one lane, or is the last of its row.
            Seating::Grouped => residents + residents / (GROUP - 1) + GROUP * rows,
            Seating::Loose | Seating::Named => residents,
        };
        let block = self.block_len * size_of::<Lanes>() + LANES * size_of::<u16>();
        let blocks = lanes.div_ceil(LANES);
        let left = room.checked_sub(blocks * (block + 2 * size_of::<Node>()))?;
        self.lanes.reserve_exact(blocks * self.block_len);
        self.rows.reserve_exact(blocks * LANES);
        Some(left)
    }

    #[inline(always)]
    pub fn block(&self, index: usize) -> &[Lanes] {
        &self.lanes[index * self.block_len..][..self.block_len]
    }

    pub fn rows_of_groups(&self, block: usize) -> &[u16; LANES / GROUP] {
        &self.rows.as_chunks().0[block]
    }

    pub fn rows_of_lanes(&self, block: usize) -> &[u16; LANES] {
        &self.rows.as_chunks().0[block]
    }

    pub fn blocks(&self) -> usize {
        self.lanes.len() / self.block_len
    }
}
