//! A thread's working memory.

use super::necklaces::OrbitSums;
use super::sum::CellSums;

pub(in crate::count) struct Scratch {
    /// The counts of a box of orbits. They are never freed or moved: that would leave a hole which
    /// the allocator keeps, and the process would pass its cap.
    tables: Vec<u16>,
    most_table_bytes: usize,
    /// Either kind of box may take all the other bytes, so only the latest kind keeps its memory.
    other_bytes: usize,
    cells: Option<CellSums>,
    orbits: Option<OrbitSums>,
}

impl Scratch {
    /// Up to a third of the `bytes` go to the tables, if those can use so many.
    pub(super) fn new(bytes: usize, useful_table_bytes: usize) -> Self {
        let most_table_bytes = useful_table_bytes.min(bytes / 3);
        Self {
            tables: Vec::new(),
            most_table_bytes,
            other_bytes: bytes - most_table_bytes,
            cells: None,
            orbits: None,
        }
    }

    pub(super) fn for_cells(&mut self) -> &mut CellSums {
        self.orbits = None;
        (self.cells).get_or_insert_with(|| CellSums::new(self.other_bytes))
    }

    /// With the tables, which may grow to their capacity.
    pub(super) fn for_orbits(&mut self) -> (&mut OrbitSums, &mut Vec<u16>) {
        self.cells = None;
        let cells = self.most_table_bytes / size_of::<u16>();
        self.tables.reserve_exact(cells - self.tables.len());
        let sums = (self.orbits).get_or_insert_with(|| OrbitSums::new(self.other_bytes));
        (sums, &mut self.tables)
    }
}
