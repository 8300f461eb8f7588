//! Sorts parts into blocks that share diagonals, so that most visitors can skip most blocks.
//!
//! Every part under a node uses that node's diagonal. A visitor that uses it too fits none of them.

use fearless_simd::Simd;

use super::block::{LANES, Lanes, transpose};
use crate::{Control, Stopped};

/// Limits the memory of a walk, which keeps a list of visitors for each depth.
pub(super) const MAX_DEPTH: usize = 9;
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

/// How parts are given their lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Each group of 8 lanes has one row, so that its pairs can be counted together.
    Grouped,
    /// Any part in any lane, which lets a block share far more diagonals.
    Loose,
}

pub(super) struct Node {
    /// The bit of its diagonal, which is one of the 32 longest. The root has none.
    pub diagonal: u32,
    /// The bits of its own diagonal and of those above it.
    pub shared: u32,
    pub depth: usize,
    pub blocks: std::ops::Range<usize>,
    /// The first node that is not under this one.
    pub next: usize,
}

pub(super) struct Tree {
    pub layout: Layout,
    /// Each before those under it.
    pub nodes: Vec<Node>,
    block_len: usize,
    lanes: Vec<Lanes>,
    /// For each block, the row of each group or of each lane.
    pub rows: Vec<u16>,
}

impl Tree {
    pub fn new() -> Self {
        Self {
            layout: Layout::Loose,
            nodes: Vec::new(),
            block_len: 1,
            lanes: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// Makes this the tree of `residents`, on a board of `size`.
    pub fn plant<S: Simd>(
        &mut self,
        simd: S,
        (size, layout): (usize, Layout),
        traffic: [f32; 32],
        residents: &mut [Resident],
        control: &Control,
    ) -> Result<(), Stopped> {
        (self.layout, self.block_len) = (layout, 2 * size + 1);
        self.nodes.clear();
        self.lanes.clear();
        self.rows.clear();
        let traffic = traffic.map(|share| (1e4 * share) as usize);
        let rows = residents.last().map_or(0, |last| last.row as usize + 1);
        let in_row = vec![0; if layout == Layout::Grouped { rows } else { 0 }];
        let mut planter = Planter {
            simd,
            tree: self,
            size,
            traffic,
            in_row,
            sorted: Vec::new(),
            control,
        };
        planter.grow(residents, (0, 0), 0, 0).map(|_| ())
    }

    /// A block, and the rows of its groups or lanes.
    #[inline(always)]
    pub fn block(&self, index: usize) -> (&[Lanes], &[u16]) {
        let rows = if self.layout == Layout::Grouped {
            LANES / 8
        } else {
            LANES
        };
        (
            &self.lanes[index * self.block_len..][..self.block_len],
            &self.rows[index * rows..][..rows],
        )
    }

    fn blocks(&self) -> usize {
        self.lanes.len() / self.block_len
    }
}

struct Planter<'a, S> {
    simd: S,
    tree: &'a mut Tree,
    size: usize,
    traffic: [usize; 32],
    in_row: Vec<u32>,
    sorted: Vec<Resident>,
    control: &'a Control,
}

impl<S: Simd> Planter<'_, S> {
    /// Adds a node for residents that all use `diagonal`. It takes whole blocks of them, and returns
    /// how many it left at the front for the node above.
    fn grow(
        &mut self,
        mut residents: &mut [Resident],
        (diagonal, path): (u32, u32),
        depth: usize,
        mut tried: u32,
    ) -> Result<usize, Stopped> {
        if residents.len() > 1 << 16 {
            self.control.check()?;
        }
        let node = self.tree.nodes.len();
        self.tree.nodes.push(Node {
            diagonal,
            shared: path,
            depth,
            blocks: 0..0,
            next: 0,
        });
        let least = LANES
            * if self.tree.layout == Layout::Grouped {
                LEAST_GROUPED_BLOCKS
            } else {
                1
            };
        let mut failures = 0;
        while depth < MAX_DEPTH
            && failures < MAX_FAILURES
            && let Some(shared) = self.most_useful(residents, tried, least)
        {
            tried |= shared;
            let others = move_users_back(residents, shared);
            if self.lanes_filled(&residents[others..], LEAST_IN_GROUP) >= least {
                let left = self.grow(
                    &mut residents[others..],
                    (shared, path | shared),
                    depth + 1,
                    tried,
                )?;
                residents = &mut residents[..others + left];
            } else {
                failures += 1;
            }
        }
        let first = self.tree.blocks();
        let left = self.take(residents, depth == 0);
        self.tree.nodes[node].blocks = first..self.tree.blocks();
        self.tree.nodes[node].next = self.tree.nodes.len();
        Ok(left)
    }

    /// The untried diagonal that should save most: used by many residents, as a sample shows, and
    /// by many visitors, as its traffic suggests.
    fn most_useful(&self, residents: &[Resident], tried: u32, least: usize) -> Option<u32> {
        if residents.len() < least {
            return None;
        }
        // Byte k of `users[bit]` counts diagonal 8k + bit.
        let mut users = [0u32; 8];
        self.simd.vectorize(
            #[inline(always)]
            || {
                for resident in residents
                    .iter()
                    .step_by(residents.len() / SAMPLE)
                    .take(SAMPLE)
                {
                    for (bit, users) in users.iter_mut().enumerate() {
                        *users += resident.diagonals as u32 >> bit & 0x0101_0101;
                    }
                }
            },
        );
        let users = |diagonal: usize| usize::from(users[diagonal % 8].to_le_bytes()[diagonal / 8]);
        (0..(2 * self.size).min(32))
            .filter(|&diagonal| {
                tried >> diagonal & 1 == 0 && users(diagonal) * residents.len() >= least * SAMPLE
            })
            .max_by_key(|&diagonal| users(diagonal) * self.traffic[diagonal])
            .map(|diagonal| 1 << diagonal)
    }

    /// The lanes that these residents would take up, in groups of at least `least_in_group`.
    fn lanes_filled(&mut self, residents: &[Resident], least_in_group: u32) -> usize {
        if self.tree.layout == Layout::Loose {
            return residents.len();
        }
        self.in_row.fill(0);
        for resident in residents {
            self.in_row[resident.row as usize] += 1;
        }
        self.in_row
            .iter()
            .map(|len| (len + 8 - least_in_group) & !7)
            .sum::<u32>() as usize
    }

    /// Makes whole blocks, or blocks for everyone, and returns how many are left at the front.
    fn take(&mut self, residents: &mut [Resident], everyone: bool) -> usize {
        let least_in_group = if everyone { 1 } else { LEAST_IN_GROUP };
        let lanes = self.lanes_filled(residents, least_in_group);
        let lanes = if everyone {
            lanes
        } else {
            lanes - lanes % LANES
        };
        let mut filling = Filling {
            masks: [u64::MAX; LANES],
            len: 0,
        };
        if self.tree.layout == Layout::Loose {
            let left = residents.len() - lanes;
            for block in residents[left..].chunks(LANES) {
                self.tree
                    .rows
                    .extend(block.iter().map(|resident| resident.row));
                self.seat(&mut filling, block, LANES);
            }
            self.tree.rows.resize(self.tree.blocks() * LANES, 0);
            return left;
        }
        let sorted = self.sort_by_row(residents);
        let (mut groups, mut left) = (lanes / 8, 0);
        for group in sorted
            .chunk_by(|a, b| a.row == b.row)
            .flat_map(|row| row.chunks(8))
        {
            if groups > 0 && group.len() >= least_in_group as usize {
                groups -= 1;
                self.tree.rows.push(group[0].row);
                self.seat(&mut filling, group, 8);
            } else {
                residents[left..][..group.len()].copy_from_slice(group);
                left += group.len();
            }
        }
        while filling.len > 0 {
            self.tree.rows.push(0);
            self.seat(&mut filling, &[], 8);
        }
        self.sorted = sorted;
        left
    }

    /// A counting sort, from the counts that [`lanes_filled`](Self::lanes_filled) left.
    fn sort_by_row(&mut self, residents: &[Resident]) -> Vec<Resident> {
        let mut sorted = std::mem::take(&mut self.sorted);
        sorted.clear();
        sorted.extend_from_slice(residents);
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
    fn seat(&mut self, filling: &mut Filling, residents: &[Resident], lanes: usize) {
        for (mask, resident) in filling.masks[filling.len..].iter_mut().zip(residents) {
            *mask = resident.diagonals;
        }
        filling.len += lanes;
        if filling.len == LANES {
            let (simd, start) = (self.simd, self.tree.lanes.len());
            self.tree
                .lanes
                .resize(start + self.tree.block_len, Lanes::NONE);
            let block = &mut self.tree.lanes[start..];
            simd.vectorize(
                #[inline(always)]
                || transpose(simd, &filling.masks, block),
            );
            *filling = Filling {
                masks: [u64::MAX; LANES],
                len: 0,
            };
        }
    }
}

struct Filling {
    masks: [u64; LANES],
    len: usize,
}

/// Moves the users of a diagonal to the back, without a branch, and returns how many others there are.
fn move_users_back(residents: &mut [Resident], diagonal: u32) -> usize {
    let mut others = 0;
    for index in 0..residents.len() {
        let is_other = residents[index].diagonals as u32 & diagonal == 0;
        residents.swap(index, others);
        others += usize::from(is_other);
    }
    others
}
