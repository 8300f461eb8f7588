//! Lists the parts of a box's classes.

use fearless_simd::Simd;

use super::board::Axis::{EvenRows, OddRows};
use super::board::Class;
use super::cells::{Cells, Halt};
use super::parts::{Full, Lister, Part, TAG_SHIFT};

/// Memory is shared out by the resident: for so many, a lister may hold one part, of any length;
const RESIDENTS_PER_LISTED: usize = 2;
/// and there may be one visitor, which takes up to 104 bytes on a walk and 48 in the joins.
const RESIDENTS_PER_VISITOR: usize = 12;

/// The most bytes for each resident while it is listed, planted and joined, but not in its tree.
pub(super) const fn bytes_per_resident(listers: usize) -> usize {
    let listed = listers * size_of::<Part>() / RESIDENTS_PER_LISTED;
    size_of::<Part>() + listed + (104usize + 48).div_ceil(RESIDENTS_PER_VISITOR)
}

/// Whether a class's parts are needed on the rows and the columns at these places of a box.
pub(super) type Wanted<'a> = &'a dyn Fn(Class, usize, usize) -> bool;

pub(super) struct Lists<'a> {
    pub cells: &'a Cells<'a>,
    /// The most residents, which sets the other limits.
    pub capacity: usize,
    pub wanted: Wanted<'a>,
}

impl Lists<'_> {
    /// Lists a class's parts on its `nth` set of rows.
    pub fn list<'l, S: Simd>(
        &self,
        simd: S,
        lister: &'l mut Lister,
        class: Class,
        nth: usize,
    ) -> Result<&'l [Part], Halt> {
        let board = &self.cells.board;
        let rows = board.lines_of(class.colour, class.rows, self.cells.on(class.rows)[nth]);
        let column_sets = (self.cells.on(class.columns).iter().enumerate())
            .filter(|&(tag, _)| (self.wanted)(class, nth, tag))
            .map(|(tag, &set)| (tag, board.lines_of(class.colour, class.columns, set)));
        lister.start(board, class, rows, self.capacity / RESIDENTS_PER_LISTED);
        let listed = lister.list(simd, column_sets);
        listed.map_err(|Full| Halt::TooManyParts(class))?;
        if class.rows == OddRows && lister.parts().len() > self.capacity / RESIDENTS_PER_VISITOR {
            return Err(Halt::TooManyParts(class));
        }
        Ok(lister.parts())
    }

    /// Lists a class's parts on all the sets of even rows. Each gets its row of the matrix as its tag,
    /// where a plane has `side` rows.
    pub fn residents<S: Simd>(
        &self,
        simd: S,
        lister: &mut Lister,
        class: Class,
        side: usize,
        residents: &mut Vec<Part>,
    ) -> Result<(), Halt> {
        residents.clear();
        for plane in 0..self.cells.on(EvenRows).len() {
            let parts = self.list(simd, lister, class, plane)?;
            if residents.len() + parts.len() > self.capacity {
                return Err(Halt::TooManyParts(class));
            }
            let first_row = (plane * side) as u64;
            residents.extend(parts.iter().map(|&part| Part {
                queens: part.queens + (first_row << TAG_SHIFT),
                ..part
            }));
        }
        Ok(())
    }
}
