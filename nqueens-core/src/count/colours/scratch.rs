//! A thread's working memory.

use super::necklaces::OrbitSums;
use super::sum::CellSums;

/// Either kind of box may take all the bytes, so only the memory for the latest kind is kept.
pub(in crate::count) struct Scratch {
    bytes: usize,
    cells: Option<CellSums>,
    orbits: Option<OrbitSums>,
}

impl Scratch {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            bytes,
            cells: None,
            orbits: None,
        }
    }

    pub(super) fn for_cells(&mut self) -> &mut CellSums {
        self.orbits = None;
        self.cells.get_or_insert_with(|| CellSums::new(self.bytes))
    }

    pub(super) fn for_orbits(&mut self) -> &mut OrbitSums {
        self.cells = None;
        self.orbits
            .get_or_insert_with(|| OrbitSums::new(self.bytes))
    }
}
