//! Lists the parts of a box's classes, leaving out those whose cells cannot count.

use fearless_simd::Simd;

use super::board::Axis::{self, EvenRows};
use super::board::{Class, LineSet};
use super::cells::{Cells, Halt};
use super::parts::{Full, Lister, Part, TAG_SHIFT};

pub(super) struct Lists<'a> {
    cells: &'a Cells<'a>,
    /// How much of its widest spread the major colour can spare.
    slack: usize,
    /// How much of that each set on each axis takes.
    narrowing: [Vec<usize>; 4],
    /// The most residents. A lister may hold a sixth as many parts.
    capacity: usize,
}

impl<'a> Lists<'a> {
    /// `None` if the major colour fits in no cell of the box.
    pub fn new(cells: &'a Cells, capacity: usize) -> Option<Self> {
        let (widest, slack) = cells.widest_and_slack()?;
        let narrowing = Axis::ALL.map(|axis| {
            let narrowing = |&set| widest[axis as usize] - cells.spread(axis, set);
            cells.on(axis).iter().map(narrowing).collect()
        });
        Some(Self {
            cells,
            slack,
            narrowing,
            capacity,
        })
    }

    /// Lists a class's parts on its `nth` set of rows. It leaves out the columns on which the major
    /// colour cannot fit, or which symmetry counts elsewhere.
    pub fn list<'l, S: Simd>(
        &self,
        simd: S,
        lister: &'l mut Lister,
        class: Class,
        nth: usize,
    ) -> Result<&'l [Part], Halt> {
        let (board, symmetry) = (&self.cells.board, self.cells.symmetry);
        let rows = self.cells.on(class.rows)[nth];
        let taken = self.narrowing[class.rows as usize][nth];
        let highest = match class.rows {
            EvenRows => symmetry.key(board, EvenRows, rows),
            _ => LineSet::MAX,
        };
        let narrowing = &self.narrowing[class.columns as usize];
        let column_sets = (self.cells.on(class.columns).iter().enumerate())
            .filter(|&(tag, _)| taken + narrowing[tag] <= self.slack)
            .filter(|&(_, &set)| symmetry.key(board, class.columns, set) <= highest)
            .map(|(tag, &set)| (tag, board.lines_of(class.colour, class.columns, set)));
        let rows = board.lines_of(class.colour, class.rows, rows);
        lister.start(board, class, rows, self.capacity / 6);
        let listed = lister.list(simd, column_sets);
        listed.map_err(|Full| Halt::TooManyParts(class))?;
        Ok(lister.parts())
    }

    /// Lists a class's parts on all the sets of even rows. Each gets its row of the matrix as its tag.
    pub fn residents<S: Simd>(
        &self,
        simd: S,
        lister: &mut Lister,
        class: Class,
        residents: &mut Vec<Part>,
    ) -> Result<(), Halt> {
        residents.clear();
        for plane in 0..self.cells.on(EvenRows).len() {
            let parts = self.list(simd, lister, class, plane)?;
            if residents.len() + parts.len() > self.capacity {
                return Err(Halt::TooManyParts(class));
            }
            let first_row = (plane * self.cells.side(class)) as u64;
            residents.extend(parts.iter().map(|&part| Part {
                queens: part.queens + (first_row << TAG_SHIFT),
                ..part
            }));
        }
        Ok(())
    }
}
