//! What the rules see of a position. Each rule adds its methods in a file of its own.

use std::ops::Range;

use super::layout::{self, Cells, FIRST_REGION, Layout, UNITS};
use crate::reason::Share;

#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub layout: &'a Layout,
    pub free: &'a Cells,
    /// The queens that each unit still needs.
    pub need: &'a [u8; UNITS],
}

impl Board<'_> {
    pub(super) fn free_in(&self, unit: usize) -> Cells {
        self.free.and(&self.layout.members[unit])
    }

    /// The queens that these units, of one kind, still need between them.
    pub(super) fn needs(&self, units: Range<usize>) -> usize {
        self.need[units].iter().map(|&it| usize::from(it)).sum()
    }

    /// The regions that still need a queen.
    pub(super) fn open_regions(&self) -> impl Iterator<Item = usize> {
        (FIRST_REGION..FIRST_REGION + self.layout.size).filter(|&unit| self.need[unit] > 0)
    }

    pub(super) fn share(&self, units: Range<usize>, cells: &Cells, queens: usize) -> Share {
        Share {
            need: self.needs(units.clone()),
            units: units.map(layout::unit).collect(),
            squares: cells.iter().map(layout::square).collect(),
            queens,
        }
    }
}
