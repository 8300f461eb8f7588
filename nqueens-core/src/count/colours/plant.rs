//! Sorts residents into a [`Tree`], which has a picture of one.
//!
//! ```text
//! to grow a node from some residents:
//!     while there is a diagonal that enough of them use:
//!         take the one that most residents and most visitors use, and grow a child from its users
//!         take back those that the child left over
//!     seat the rest in whole blocks, and leave over the others
//! ```

use fearless_simd::Simd;

use super::block::LANES;
use super::board::Axis::EvenRows;
use super::board::Colour;
use super::cells::Cells;
use super::parts::Part;
use super::seat::Usher;
use super::tree::{GROUP, MAX_DEPTH, Node, Seating, Tree};
use crate::{Control, Stopped};

/// With more visitors for each tag, a deep tree saves more than groups do.
const MOST_GROUPED_PER_TAG: usize = 56;
/// With such a lead, too few of the major colour's pairs fit for groups to pay.
const SPARSE_FROM_LEAD: usize = 4;
/// A node of a grouped tree must put its visitors in couples before they meet a block. That takes
/// about as long as the node saves on this many blocks, so a smaller one is not made.
const LEAST_GROUPED_BLOCKS: usize = 6;
/// A node stops looking for children once so many diagonals have had too few users.
const MAX_FAILURES: usize = 2;
/// The residents that are asked which diagonals they use.
const SAMPLE: usize = 127;
/// Fewer residents are sorted within a few milliseconds.
const RESIDENTS_UNWATCHED: usize = 1 << 16;

/// How to seat so many of a colour's residents, with memory for `capacity`.
pub(super) fn seating(cells: &Cells, colour: Colour, residents: usize, capacity: usize) -> Seating {
    let rows = cells.on(EvenRows).len() * cells.on(colour.on(EvenRows).columns).len();
    // On an odd board the dark visitors have a queen fewer, and so about a quarter as many parts.
    let is_short = colour == Colour::Dark && cells.board.size % 2 == 1;
    let visitors_per_tag = residents / rows / if is_short { 4 } else { 1 };
    let few_fit = cells.lead() >= SPARSE_FROM_LEAD && colour == cells.major();
    // Groups are sorted in a copy, and have empty lanes.
    let has_room = 2 * residents + GROUP * rows <= capacity;
    if few_fit || !has_room || visitors_per_tag > MOST_GROUPED_PER_TAG {
        Seating::Loose
    } else {
        Seating::Grouped
    }
}

/// Fills an empty tree. Each resident's tag is its row of the matrix, and they come in that order.
/// `traffic` says how much the visitors use each diagonal.
pub(super) fn plant<S: Simd>(
    simd: S,
    tree: &mut Tree,
    residents: &mut [Part],
    traffic: [u64; 64],
    control: &Control,
) -> Result<(), Stopped> {
    let least_blocks = match tree.seating {
        Seating::Grouped => LEAST_GROUPED_BLOCKS,
        Seating::Loose | Seating::Named => 1,
    };
    let mut planter = Planter {
        simd,
        usher: Usher::new(simd, tree, residents),
        traffic,
        least_lanes: least_blocks * LANES,
        control,
    };
    planter.grow(residents, Node::default(), 0).map(drop)
}

struct Planter<'a, S> {
    simd: S,
    usher: Usher<'a, S>,
    traffic: [u64; 64],
    /// What a child must fill to be worth making.
    least_lanes: usize,
    control: &'a Control,
}

impl<S: Simd> Planter<'_, S> {
    /// Adds a node and all under it, using no diagonal that has been `tried`. Returns how many
    /// residents are left over, which it moves to the front.
    fn grow(&mut self, mut all: &mut [Part], node: Node, mut tried: u32) -> Result<usize, Stopped> {
        if all.len() > RESIDENTS_UNWATCHED {
            self.control.check()?;
        }
        let (index, depth, shared) = (self.usher.tree.nodes.len(), node.depth, node.shared);
        self.usher.tree.nodes.push(node);
        let mut failures = 0;
        while depth < MAX_DEPTH
            && failures < MAX_FAILURES
            && let Some(diagonal) = self.most_useful(all, tried)
        {
            tried |= 1 << diagonal;
            let others = move_users_back(all, diagonal);
            if self.usher.lanes_filled(&all[others..]) < self.least_lanes {
                failures += 1;
                continue;
            }
            let child = Node {
                diagonal,
                shared: shared | 1 << diagonal,
                depth: depth + 1,
                ..Node::default()
            };
            let left_over = self.grow(&mut all[others..], child, tried)?;
            all = &mut all[..others + left_over];
        }
        let first_block = self.usher.tree.blocks();
        let left_over = self.usher.seat(all, depth == 0);
        let tree = &mut *self.usher.tree;
        tree.nodes[index].blocks = first_block..tree.blocks();
        tree.nodes[index].next = tree.nodes.len();
        Ok(left_over)
    }

    /// The untried diagonal that should save most: used by many residents, as a sample shows, and
    /// by many visitors, as its traffic suggests.
    fn most_useful(&self, residents: &[Part], tried: u32) -> Option<usize> {
        if residents.len() < self.least_lanes {
            return None;
        }
        // Byte k of `users[bit]` counts diagonal 8k + bit.
        let mut users = [0u32; 8];
        let spaced = residents.iter().step_by(residents.len() / SAMPLE);
        vectorized!(self.simd, {
            for resident in spaced.take(SAMPLE) {
                for (bit, users) in users.iter_mut().enumerate() {
                    *users += resident.diagonals as u32 >> bit & 0x0101_0101;
                }
            }
        });
        let users = |diagonal: usize| users[diagonal % 8].to_le_bytes()[diagonal / 8];
        let expected_users = |diagonal| usize::from(users(diagonal)) * residents.len() / SAMPLE;
        (0..32)
            .filter(|&diagonal| tried >> diagonal & 1 == 0)
            .filter(|&diagonal| expected_users(diagonal) >= self.least_lanes)
            .max_by_key(|&diagonal| u64::from(users(diagonal)) * self.traffic[diagonal])
    }
}

/// Moves the users of a diagonal to the back, without a branch, and returns how many others there are.
fn move_users_back(residents: &mut [Part], diagonal: usize) -> usize {
    let mut others = 0;
    for index in 0..residents.len() {
        let is_other = residents[index].diagonals & 1 << diagonal == 0;
        residents.swap(index, others);
        others += usize::from(is_other);
    }
    others
}
