//! Sorts residents into a [`Tree`], choosing for each node the diagonal that saves the most work.

use fearless_simd::Simd;

use super::block::{LANES, Lanes, transpose};
use super::tree::{MAX_DEPTH, Node, Tree};
use crate::{Control, Stopped};

/// Each node costs a pass over the visitors, which fewer blocks of groups would not repay.
const LEAST_GROUPED_BLOCKS: usize = 6;
/// A smaller group waits for the node above, where it may be filled up.
const LEAST_IN_GROUP: u32 = 7;
/// A node stops looking for children once so many diagonals have had too few users.
const MAX_FAILURES: usize = 2;
/// The residents that are asked which diagonals they use.
const SAMPLE: usize = 127;

/// A part that waits for a lane, with the row of the matrix that its pairs belong to.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Resident {
    pub diagonals: u64,
    pub row: u16,
}

/// Fills an empty tree with residents, which are in the order of their rows. `traffic` says how
/// much the visitors use each diagonal.
pub(super) fn plant<S: Simd>(
    simd: S,
    tree: &mut Tree,
    residents: &mut [Resident],
    traffic: [u64; 64],
    control: &Control,
) -> Result<(), Stopped> {
    let mut planter = Planter {
        simd,
        tree,
        traffic,
        control,
        in_row: vec![0; residents.last().map_or(0, |last| last.row as usize + 1)],
        sorted: Vec::new(),
        masks: [u64::MAX; LANES],
        seated: 0,
    };
    planter.grow(residents, Node::default(), 0).map(drop)
}

struct Planter<'a, S> {
    simd: S,
    tree: &'a mut Tree,
    traffic: [u64; 64],
    control: &'a Control,
    in_row: Vec<u32>,
    sorted: Vec<Resident>,
    /// The diagonals of each lane of the block being filled, and how many lanes are given out.
    masks: [u64; LANES],
    seated: usize,
}

impl<S: Simd> Planter<'_, S> {
    /// Adds a node for residents that all use its diagonal. It takes whole blocks of them, and
    /// returns how many it left at the front for the node above.
    fn grow(
        &mut self,
        mut all: &mut [Resident],
        node: Node,
        mut tried: u32,
    ) -> Result<usize, Stopped> {
        if all.len() > 1 << 16 {
            self.control.check()?;
        }
        let (index, depth, shared) = (self.tree.nodes.len(), node.depth, node.shared);
        self.tree.nodes.push(node);
        let least = LANES * [1, LEAST_GROUPED_BLOCKS][usize::from(self.tree.is_grouped)];
        let mut failures = 0;
        while depth < MAX_DEPTH
            && failures < MAX_FAILURES
            && let Some(diagonal) = self.most_useful(all, tried, least)
        {
            tried |= 1 << diagonal;
            let others = move_users_back(all, diagonal);
            if self.lanes_filled(&all[others..], LEAST_IN_GROUP) < least {
                failures += 1;
                continue;
            }
            let child = Node {
                diagonal,
                shared: shared | 1 << diagonal,
                depth: depth + 1,
                ..Node::default()
            };
            let left = self.grow(&mut all[others..], child, tried)?;
            all = &mut all[..others + left];
        }
        let first = self.tree.blocks();
        let left = self.take(all, depth == 0);
        self.tree.nodes[index].blocks = first..self.tree.blocks();
        self.tree.nodes[index].next = self.tree.nodes.len();
        Ok(left)
    }

    /// The untried diagonal that should save most: used by many residents, as a sample shows, and
    /// by many visitors, as its traffic suggests.
    fn most_useful(&self, residents: &[Resident], tried: u32, least: usize) -> Option<usize> {
        if residents.len() < least {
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
        (0..32)
            .filter(|&diagonal| tried >> diagonal & 1 == 0)
            .filter(|&diagonal| usize::from(users(diagonal)) * residents.len() >= least * SAMPLE)
            .max_by_key(|&diagonal| u64::from(users(diagonal)) * self.traffic[diagonal])
    }

    /// The lanes that these residents would take up, in groups of at least `least_in_group`.
    fn lanes_filled(&mut self, residents: &[Resident], least_in_group: u32) -> usize {
        if !self.tree.is_grouped {
            return residents.len();
        }
        self.in_row.fill(0);
        for resident in residents {
            self.in_row[resident.row as usize] += 1;
        }
        let lanes = |len: &u32| (len + 8 - least_in_group) & !7;
        self.in_row.iter().map(lanes).sum::<u32>() as usize
    }

    /// Makes whole blocks, or blocks for everyone, and returns how many are left at the front.
    fn take(&mut self, residents: &mut [Resident], everyone: bool) -> usize {
        let least_in_group = if everyone { 1 } else { LEAST_IN_GROUP };
        let lanes = self.lanes_filled(residents, least_in_group);
        let lanes = lanes - if everyone { 0 } else { lanes % LANES };
        if !self.tree.is_grouped {
            let left = residents.len() - lanes;
            for block in residents[left..].chunks(LANES) {
                self.tree.rows.extend(block.iter().map(|part| part.row));
                self.seat(block, LANES);
            }
            self.tree.rows.resize(self.tree.blocks() * LANES, 0);
            return left;
        }
        let sorted = self.sort_by_row(residents);
        let rows = sorted.chunk_by(|a, b| a.row == b.row);
        let (mut groups, mut left) = (lanes / 8, 0);
        for group in rows.flat_map(|row| row.chunks(8)) {
            if groups > 0 && group.len() >= least_in_group as usize {
                groups -= 1;
                self.tree.rows.push(group[0].row);
                self.seat(group, 8);
            } else {
                residents[left..][..group.len()].copy_from_slice(group);
                left += group.len();
            }
        }
        while self.seated > 0 {
            self.tree.rows.push(0);
            self.seat(&[], 8);
        }
        self.sorted = sorted;
        left
    }

    /// A counting sort, from the counts that [`lanes_filled`](Self::lanes_filled) left.
    fn sort_by_row(&mut self, residents: &[Resident]) -> Vec<Resident> {
        let mut sorted = std::mem::take(&mut self.sorted);
        residents.clone_into(&mut sorted);
        let mut start = 0;
        for len in &mut self.in_row {
            start += std::mem::replace(len, start);
        }
        for &resident in residents {
            let place = &mut self.in_row[resident.row as usize];
            sorted[*place as usize] = resident;
            *place += 1;
        }
        sorted
    }

    /// Gives the residents the next `lanes` of the block being filled, and stores it once it is full.
    fn seat(&mut self, residents: &[Resident], lanes: usize) {
        for (mask, resident) in self.masks[self.seated..].iter_mut().zip(residents) {
            *mask = resident.diagonals;
        }
        self.seated += lanes;
        if self.seated == LANES {
            let (simd, start, all) = (self.simd, self.tree.lanes.len(), &mut self.tree.lanes);
            all.resize(start + self.tree.block_len, Lanes::NONE);
            vectorized!(simd, transpose(simd, &self.masks, &mut all[start..]));
            (self.masks, self.seated) = ([u64::MAX; LANES], 0);
        }
    }
}

/// Moves the users of a diagonal to the back, without a branch, and returns how many others there are.
fn move_users_back(residents: &mut [Resident], diagonal: usize) -> usize {
    let mut others = 0;
    for index in 0..residents.len() {
        let is_other = residents[index].diagonals & 1 << diagonal == 0;
        residents.swap(index, others);
        others += usize::from(is_other);
    }
    others
}
