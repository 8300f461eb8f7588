//! One thread's memory: allocated once, and never grown.

use super::bands::MAX_BANDS;
use super::block::Block;
use super::join::Rooms;
use super::{halves, sieve};

/// What each room has besides its share of the capacity: enough to split two lists of
/// [`MAX_BANDS`] on every diagonal in turn.
const ROOM_BASE: usize = 64 * 2 * MAX_BANDS + sieve::SLACK;

pub(in crate::count) struct Scratch {
    /// For each half: its whole list and its tied one.
    lists: [[Vec<u64>; 2]; 2],
    wide_rooms: [Vec<u64>; 2],
    narrow_rooms: [Vec<u32>; 2],
    block: Box<Block>,
}

pub(super) struct Parts<'a> {
    pub(super) tops: [&'a mut [u64]; 2],
    pub(super) bottoms: [&'a mut [u64]; 2],
    pub(super) wide_rooms: Rooms<'a, u64>,
    pub(super) narrow_rooms: Rooms<'a, u32>,
    pub(super) block: &'a mut Block,
}

/// The lengths of a whole list, a tied list and a room, for lists of `capacity` halves.
const fn lens(capacity: usize) -> [usize; 3] {
    [
        capacity + MAX_BANDS + halves::SLACK,
        capacity / 2 + MAX_BANDS,
        3 * capacity + ROOM_BASE,
    ]
}

impl Scratch {
    /// Zeroed memory costs nothing until it is touched, so a generous `capacity` is free.
    pub(in crate::count) fn new(capacity: usize) -> Self {
        let [whole, tied, room] = lens(capacity);
        Self {
            lists: [(); 2].map(|()| [vec![0; whole], vec![0; tied]]),
            wide_rooms: [(); 2].map(|()| vec![0; room]),
            narrow_rooms: [(); 2].map(|()| vec![0; room]),
            block: Block::new(),
        }
    }

    /// The memory for lists of `capacity` halves.
    pub(in crate::count) const fn bytes(capacity: usize) -> u64 {
        let [whole, tied, room] = lens(capacity);
        (2 * (8 * (whole + tied) + (8 + 4) * room) + size_of::<Block>()) as u64
    }

    pub(super) fn parts(&mut self) -> Parts<'_> {
        let [tops, bottoms] = self
            .lists
            .each_mut()
            .map(|lists| lists.each_mut().map(Vec::as_mut_slice));
        Parts {
            tops,
            bottoms,
            wide_rooms: self.wide_rooms.each_mut().map(Vec::as_mut_slice),
            narrow_rooms: self.narrow_rooms.each_mut().map(Vec::as_mut_slice),
            block: &mut self.block,
        }
    }
}
