//! Gives residents their lanes in the blocks of a tree, as its [`Seating`] demands.

use fearless_simd::Simd;

use super::block::{LANES, Lanes, transpose};
use super::parts::{Part, tag};
use super::tree::{GROUP, Seating, Tree};

/// A smaller group is left over for the node above, where others of its row may fill it up.
const LEAST_IN_GROUP: usize = 7;

pub(super) struct Usher<'a, S> {
    simd: S,
    pub tree: &'a mut Tree,
    /// For each row of the matrix, the residents that were last counted.
    in_row: Vec<u32>,
    sorted: Vec<Part>,
    /// The diagonals of each lane of the block being filled, and how many lanes are given out.
    masks: [u64; LANES],
    seated: usize,
}

impl<'a, S: Simd> Usher<'a, S> {
    /// For residents in the order of their rows.
    pub fn new(simd: S, tree: &'a mut Tree, residents: &[Part]) -> Self {
        Self {
            simd,
            tree,
            in_row: vec![0; residents.last().map_or(0, |last| tag(last.queens) + 1)],
            sorted: Vec::new(),
            masks: [u64::MAX; LANES],
            seated: 0,
        }
    }

    /// The lanes that these residents would take up, apart from groups that are too small.
    pub fn lanes_filled(&mut self, residents: &[Part]) -> usize {
        match self.tree.seating {
            Seating::Grouped => GROUP * self.count_groups(residents, LEAST_IN_GROUP),
            Seating::Loose | Seating::Named => residents.len(),
        }
    }

    /// Makes whole blocks, or blocks for everyone. Returns how many are left over at the front.
    pub fn seat(&mut self, residents: &mut [Part], everyone: bool) -> usize {
        if self.tree.seating == Seating::Grouped {
            return self.seat_groups(residents, everyone);
        }
        let left_over = if everyone { 0 } else { residents.len() % LANES };
        for block in residents[left_over..].chunks(LANES) {
            let queens = block.iter().map(|part| part.queens);
            (self.tree.rows).extend(queens.clone().map(|queens| tag(queens) as u16));
            if self.tree.seating == Seating::Named {
                self.tree.queens.extend(queens);
            }
            self.give_lanes(block, LANES);
        }
        self.tree.rows.resize(self.tree.blocks() * LANES, 0);
        left_over
    }

    fn seat_groups(&mut self, residents: &mut [Part], everyone: bool) -> usize {
        let least_in_group = if everyone { 1 } else { LEAST_IN_GROUP };
        let mut groups = self.count_groups(residents, least_in_group);
        if !everyone {
            groups -= groups % (LANES / GROUP);
        }
        let (sorted, mut left_over) = (self.sort_by_row(residents), 0);
        let rows = sorted.chunk_by(|a, b| tag(a.queens) == tag(b.queens));
        for group in rows.flat_map(|row| row.chunks(GROUP)) {
            if groups > 0 && group.len() >= least_in_group {
                groups -= 1;
                self.tree.rows.push(tag(group[0].queens) as u16);
                self.give_lanes(group, GROUP);
            } else {
                residents[left_over..][..group.len()].copy_from_slice(group);
                left_over += group.len();
            }
        }
        while self.seated > 0 {
            self.tree.rows.push(0);
            self.give_lanes(&[], GROUP);
        }
        self.sorted = sorted;
        left_over
    }

    fn count_groups(&mut self, residents: &[Part], least_in_group: usize) -> usize {
        self.in_row.fill(0);
        for resident in residents {
            self.in_row[tag(resident.queens)] += 1;
        }
        let groups = |len: &u32| (len + (GROUP - least_in_group) as u32) / GROUP as u32;
        self.in_row.iter().map(groups).sum::<u32>() as usize
    }

    /// A counting sort, from the counts that [`count_groups`](Self::count_groups) left.
    fn sort_by_row(&mut self, residents: &[Part]) -> Vec<Part> {
        let mut sorted = std::mem::take(&mut self.sorted);
        residents.clone_into(&mut sorted);
        let mut start = 0;
        for len in &mut self.in_row {
            start += std::mem::replace(len, start);
        }
        for &resident in residents {
            let place = &mut self.in_row[tag(resident.queens)];
            sorted[*place as usize] = resident;
            *place += 1;
        }
        sorted
    }

    /// Gives the residents the next `lanes` of the block being filled, and stores it once it is full.
    fn give_lanes(&mut self, residents: &[Part], lanes: usize) {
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
