//! Finds regions whose free cells lie within rows (or columns) that need no more queens than they
//! do, and the reverse, without trying every group.
//!
//! First find a matching: give each queen that a region needs to a row in which the region has a
//! free cell, so that no row gets too many. A group of regions fills the rows that it meets exactly
//! when it holds every region that gave one of those rows a queen. So the least such group around
//! a region is all that can be reached from it by going to a row and on to that row's givers.
//!
//! The confined units are called *inner*, and those that they lie within *outer*.

use super::board::Board;
use super::layout::{Cells, FIRST_COLUMN, FIRST_REGION, UNITS, ones};
use crate::limits::{MAX_REGION_SIZE, MAX_STARS};
use crate::reason::{Cell, DeadEnd};

/// The free cells of `units` all lie `within` units that need no more queens than they do.
pub(super) struct Confinement {
    pub units: Vec<usize>,
    pub within: Vec<usize>,
    /// The other free cells of `within`.
    pub out: Vec<Cell>,
}

/// For each unit of one kind, a mask of units of some kind.
type Masks = [u32; MAX_REGION_SIZE];

/// The confinement of the fewest units that rules something out.
pub(super) fn smallest(board: Board) -> Result<Option<Confinement>, DeadEnd> {
    let Board { layout, free, need } = board;
    let size = layout.size;
    let (mut rows, mut columns) = ([0; MAX_REGION_SIZE], [0; MAX_REGION_SIZE]);
    for region in (0..size).filter(|region| need[FIRST_REGION + region] > 0) {
        let cells = free.and(&layout.members[FIRST_REGION + region]);
        (rows[region], columns[region]) = (cells.rows(), cells.columns());
    }
    let mut best: Option<Group> = None;
    for (first_line, meets) in [(0, rows), (FIRST_COLUMN, columns)] {
        // If some lines lie within regions, the other regions lie within the other lines. So where
        // no regions are confined to lines, no lines are confined to regions.
        let Some(group) = Matching::new(FIRST_REGION, first_line, meets, need).group()? else {
            continue;
        };
        let reverse = Matching::new(first_line, FIRST_REGION, transposed(&meets), need).group()?;
        let groups = [best, Some(group), reverse].into_iter().flatten();
        best = groups.min_by_key(|group| group.inner.count_ones());
    }
    Ok(best.map(|group| {
        let numbers = |first: usize, mask| ones(mask).map(|index| first + index).collect();
        let units: Vec<usize> = numbers(group.first_inner, group.inner);
        let within: Vec<usize> = numbers(group.first_outer, group.outer);
        let cells = |units: &[usize]| {
            (units.iter()).fold(Cells::default(), |all, &unit| all.or(&layout.members[unit]))
        };
        let out = free.and(&cells(&within)).without(&cells(&units));
        let out = out.iter().collect();
        Confinement { units, within, out }
    }))
}

fn transposed(masks: &Masks) -> Masks {
    let mut other = [0; MAX_REGION_SIZE];
    for (index, &mask) in masks.iter().enumerate() {
        ones(mask).for_each(|met| other[met] |= 1 << index);
    }
    other
}

/// Inner units that lie within outer ones, as masks counted from the first unit of each kind.
#[derive(Clone, Copy)]
struct Group {
    first_inner: usize,
    inner: u32,
    first_outer: usize,
    outer: u32,
}

struct Matching<'a> {
    first_inner: usize,
    first_outer: usize,
    /// The outer units that share a free cell with each inner one.
    meets: Masks,
    need: &'a [u8; UNITS],
    /// For each outer unit, the inner ones that have given it a queen, and how many there are.
    givers: [[u8; MAX_STARS]; MAX_REGION_SIZE],
    given: [u8; MAX_REGION_SIZE],
    /// The outer units that can take another queen.
    with_room: u32,
}

impl<'a> Matching<'a> {
    fn new(first_inner: usize, first_outer: usize, meets: Masks, need: &'a [u8; UNITS]) -> Self {
        Self {
            first_inner,
            first_outer,
            meets,
            need,
            givers: Default::default(),
            given: Default::default(),
            with_room: u32::MAX,
        }
    }

    /// The smallest group that rules a cell out.
    fn group(mut self) -> Result<Option<Group>, DeadEnd> {
        let mut open = 0;
        for inner in 0..MAX_REGION_SIZE {
            for _ in 0..self.need[self.first_inner + inner] {
                open |= 1 << inner;
                if !self.give(inner, &mut 0) {
                    return Err(DeadEnd(self.first_inner + inner));
                }
            }
        }
        // The inner units that each can reach: in one move, and then by transitive closure.
        let mut reach: Masks = [0; MAX_REGION_SIZE];
        for inner in ones(open) {
            for outer in ones(self.meets[inner]) {
                let givers = &self.givers[outer][..self.given[outer].into()];
                givers.iter().for_each(|giver| reach[inner] |= 1 << giver);
            }
        }
        for via in ones(open) {
            let onward = reach[via];
            (reach.iter_mut()).for_each(|reached| *reached |= onward * (*reached >> via & 1));
        }
        let met_by = |inner: u32| ones(inner).fold(0, |all, one| all | self.meets[one]);
        let groups = (ones(open).map(|inner| reach[inner]))
            .filter(|&group| group != open && met_by(group) & met_by(open & !group) != 0);
        Ok(
            (groups.min_by_key(|group| group.count_ones())).map(|inner| Group {
                first_inner: self.first_inner,
                inner,
                first_outer: self.first_outer,
                outer: met_by(inner),
            }),
        )
    }

    /// Finds a place for one more queen of `inner`, moving others on if it must.
    fn give(&mut self, inner: usize, visited: &mut u32) -> bool {
        if let Some(outer) = ones(self.meets[inner] & self.with_room).next() {
            self.givers[outer][usize::from(self.given[outer])] = inner as u8;
            self.given[outer] += 1;
            if self.given[outer] == self.need[self.first_outer + outer] {
                self.with_room &= !(1 << outer);
            }
            return true;
        }
        let unvisited = self.meets[inner] & !*visited;
        *visited |= unvisited;
        for outer in ones(unvisited) {
            for slot in 0..self.given[outer].into() {
                if self.give(self.givers[outer][slot].into(), visited) {
                    self.givers[outer][slot] = inner as u8;
                    return true;
                }
            }
        }
        false
    }
}
