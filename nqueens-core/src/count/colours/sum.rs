//! Sums a box of cells.
//!
//! ```text
//! for each colour: list its parts on all the sets of even rows, and plant them in a tree
//! for each set of odd rows:
//!     join the minor colour's parts on those rows with its tree, counting pairs into the matrix
//!     multiply the matrix by the weights of symmetry
//!     join the major colour's in the same way, adding the matrix's cell for each pair
//! ```

use fearless_simd::Simd;

use super::board::{Class, Colour, LineSet};
use super::cell::{CHUNK, Cell};
use super::cells::Cells;
use super::matrix::{Matrix, matrix_len};
use super::parts::{Full, Lister};
use super::symmetry::{Axis, Traits};
use super::tree::{Layout, Resident, Tree};
use super::{
    block::PairTable,
    dense::Dense,
    sparse::{LANE_BITS, Sparse},
    walk::Walker,
};
use crate::{Control, Stopped};

/// On larger boards, too many cells outgrow 16 bits for those to be worth a try.
const MAX_NARROW_SIZE: usize = 26;
/// With this many more queens than the minor colour, few of the major's pairs fit.
const LOPSIDED: usize = 3;
/// The most that a resident takes: 32 bytes while it is planted, and 18 in each tree. A list
/// holds half as many parts, at 16 bytes in each lister, 80 on a walk and 16 in the joins.
const BYTES_PER_RESIDENT: usize = 32 + 2 * 18 + (2 * 16 + 80 + 16) / 2;

/// A thread's working memory. It grows as it is needed, and is kept from one piece to the next.
pub(in crate::count) struct Scratch {
    /// The most residents in one tree.
    capacity: usize,
    matrix_bytes: usize,
    residents: Vec<Resident>,
    /// One for each colour.
    trees: [Tree; 2],
    listers: [Lister; 2],
    pub(super) narrow_up_to: usize,
    narrow: Vec<u16>,
    wide: Vec<u64>,
    walker: Walker,
    table: PairTable,
    dense: Dense,
    sparse: Sparse,
}

/// Why a box was not summed in one go.
enum Halt {
    Stopped,
    MatrixTooLarge,
    TooManyParts(Class),
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl Scratch {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            capacity: (bytes / 4 * 3 / BYTES_PER_RESIDENT).min(1 << LANE_BITS),
            // There is room for a narrow matrix and a wide one.
            matrix_bytes: bytes / 8,
            residents: Vec::new(),
            trees: [Tree::new(), Tree::new()],
            listers: Default::default(),
            narrow_up_to: MAX_NARROW_SIZE,
            narrow: Vec::new(),
            wide: Vec::new(),
            walker: Walker::default(),
            table: PairTable::new(),
            dense: Dense::default(),
            sparse: Sparse::new(),
        }
    }

    /// The solutions in a box, each times its weight. A box that is too large is summed in halves.
    pub(super) fn sum<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        control: &Control,
    ) -> Result<u128, Stopped> {
        let mut sum = Ok(None);
        if cells.board.size <= self.narrow_up_to {
            let mut room = std::mem::take(&mut self.narrow);
            sum = self.sum_whole(simd, cells, &mut room, control);
            self.narrow = room;
        }
        if let Ok(None) = sum {
            let mut room = std::mem::take(&mut self.wide);
            sum = self.sum_whole(simd, cells, &mut room, control);
            self.wide = room;
        }
        let halves = match sum {
            Ok(sum) => return Ok(sum.expect("every count fits a wide cell")),
            Err(Halt::Stopped) => return Err(Stopped),
            Err(Halt::MatrixTooLarge) => {
                cells.halves(&[Axis::EvenColumns, Axis::OddColumns, Axis::EvenRows])
            }
            Err(Halt::TooManyParts(class)) => cells.with_fewer_parts(class),
        };
        let halves = halves.expect("one part of each class always fits");
        control.check()?;
        halves
            .iter()
            .map(|half| self.sum(simd, half, control))
            .sum()
    }

    /// `None` if a count does not fit a cell of type `C`.
    fn sum_whole<S: Simd, C: Cell>(
        &mut self,
        simd: S,
        cells: &Cells,
        room: &mut Vec<C>,
        control: &Control,
    ) -> Result<Option<u128>, Halt> {
        let (minor, major) = (cells.minor(), cells.minor().other());
        let Some(reach) = Reach::new(cells, major) else {
            return Ok(Some(0));
        };
        let planes = cells.on(Axis::EvenRows).len();
        let sides = [0, 1].map(|parity| {
            cells
                .on(Axis::columns(Class::new(minor, parity).column_parity()))
                .len()
        });
        if size_of::<C>() * matrix_len(planes, sides) > self.matrix_bytes {
            return Err(Halt::MatrixTooLarge);
        }
        let is_lopsided = cells.queens(major) - cells.queens(minor) >= LOPSIDED;
        self.plant(
            simd,
            cells,
            major,
            &reach,
            if is_lopsided {
                Layout::Loose
            } else {
                Layout::Grouped
            },
            control,
        )?;
        self.plant(simd, cells, minor, &reach, Layout::Grouped, control)?;
        let mut weights = Weights::new(cells);
        let mut matrix = Matrix::new(simd, room, planes, sides);
        // In order, so that the lister meets sets that begin alike one after another.
        let mut odd_rows = cells.on(Axis::OddRows).to_vec();
        odd_rows.sort_unstable();
        let mut total = 0;
        for rows in odd_rows {
            let [minor_class, major_class] = [minor, major].map(|colour| Class::new(colour, 1));
            self.list(simd, cells, major_class, rows, &reach)?;
            if self.listers[major as usize].parts().is_empty() {
                continue;
            }
            self.list(simd, cells, minor_class, rows, &reach)?;

            matrix.clear();
            self.join_dense(simd, cells, minor, control, &mut |rows, counts| {
                matrix.add(rows, counts)
            })?;

            for plane in 0..planes {
                if !matrix.turn(plane, &weights.of_plane(plane, rows)) {
                    return Ok(None);
                }
            }

            if is_lopsided {
                self.join_sparse(simd, cells, major, control, &mut |rows, pairs| {
                    total += u128::from(matrix.sum(rows, pairs))
                })?;
            } else {
                self.join_dense(simd, cells, major, control, &mut |rows, counts| {
                    total += u128::from(matrix.dot(rows, counts))
                })?;
            }
        }
        Ok(Some(total))
    }

    fn join_dense<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        colour: Colour,
        control: &Control,
        take: &mut dyn FnMut(&[u16], &[super::dense::Counts]),
    ) -> Result<(), Stopped> {
        let (class, tree, lister) = (
            Class::new(colour, 1),
            &self.trees[colour as usize],
            &self.listers[colour as usize],
        );
        let tags = cells.on(Axis::columns(class.column_parity())).len();
        self.table.aim(&cells.board, class, lister.rows());
        self.walker.walk(
            simd,
            tree,
            lister.parts(),
            control,
            &mut |visitors, blocks| {
                self.dense.meet(
                    simd,
                    &mut self.table,
                    (visitors, tags),
                    (tree, blocks),
                    take,
                );
            },
        )
    }

    fn join_sparse<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        colour: Colour,
        control: &Control,
        take: &mut dyn FnMut(&[u16], &[u32]),
    ) -> Result<(), Stopped> {
        let (class, tree, lister) = (
            Class::new(colour, 1),
            &self.trees[colour as usize],
            &self.listers[colour as usize],
        );
        self.table.aim(&cells.board, class, lister.rows());
        let take = &mut |pairs: &[u32]| take(&tree.rows, pairs);
        let walked = self.walker.walk(
            simd,
            tree,
            lister.parts(),
            control,
            &mut |visitors, blocks| {
                self.sparse
                    .meet(simd, &mut self.table, visitors, (tree, blocks), take);
            },
        );
        // Also after a stop, or the next count would be given this one's pairs.
        self.sparse.flush(simd, take);
        walked
    }

    /// Lists a class's parts on one set of rows, leaving out the columns that cannot count.
    fn list<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        class: Class,
        rows: LineSet,
        reach: &Reach,
    ) -> Result<(), Halt> {
        let (board, parity) = (&cells.board, class.column_parity());
        let (row_axis, axis) = (Axis::rows(class.row_parity), Axis::columns(parity));
        let rows_narrowing = reach.narrowing(cells, row_axis, rows);
        let highest = if class.row_parity == 0 {
            cells.symmetry.key(board, row_axis, rows)
        } else {
            LineSet::MAX
        };
        let column_sets = cells
            .on(axis)
            .iter()
            .enumerate()
            .filter(|&(tag, &set)| {
                rows_narrowing + reach.columns[parity][tag] <= reach.slack
                    && cells.symmetry.key(board, axis, set) <= highest
            })
            .map(|(tag, &set)| (tag, board.lines_of(class.colour, parity, set)));
        let rows = board.lines_of(class.colour, class.row_parity, rows);
        self.listers[class.colour as usize]
            .list(simd, (board, class), rows, column_sets, self.capacity / 2)
            .map_err(|Full| Halt::TooManyParts(class))
    }

    fn plant<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        colour: Colour,
        reach: &Reach,
        layout: Layout,
        control: &Control,
    ) -> Result<(), Halt> {
        let class = Class::new(colour, 0);
        let plane_rows = cells
            .on(Axis::columns(class.column_parity()))
            .len()
            .next_multiple_of(CHUNK);
        self.residents.clear();
        for (plane, &rows) in cells.on(Axis::EvenRows).iter().enumerate() {
            self.list(simd, cells, class, rows, reach)?;
            let parts = self.listers[colour as usize].parts();
            if self.residents.len() + parts.len() > self.capacity {
                return Err(Halt::TooManyParts(class));
            }
            self.residents.extend(parts.iter().map(|part| Resident {
                diagonals: part.diagonals,
                row: (plane * plane_rows + part.tag()) as u16,
            }));
        }
        Ok(self.trees[colour as usize].plant(
            simd,
            (cells.board.size, layout),
            cells.traffic(Class::new(colour, 1)),
            &mut self.residents,
            control,
        )?)
    }
}

/// Which sets of a box leave the major colour enough spread to hold its queens.
struct Reach {
    colour: Colour,
    widest: [usize; 4],
    slack: usize,
    /// For each parity, each column set's narrowing.
    columns: [Vec<usize>; 2],
}

impl Reach {
    fn new(cells: &Cells, colour: Colour) -> Option<Self> {
        let mut reach = Self {
            colour,
            widest: cells.widest(colour),
            slack: cells.slack(colour)?,
            columns: Default::default(),
        };
        reach.columns = [0, 1].map(Axis::columns).map(|axis| {
            cells
                .on(axis)
                .iter()
                .map(|&set| reach.narrowing(cells, axis, set))
                .collect()
        });
        Some(reach)
    }

    /// How much of the slack a set uses up.
    fn narrowing(&self, cells: &Cells, axis: Axis, set: LineSet) -> usize {
        self.widest[axis as usize] - cells.spread(self.colour, axis, set)
    }
}

/// The weights of a box's cells, as rows of the matrix.
struct Weights<'a, C> {
    cells: &'a Cells<'a>,
    /// For each plane, the traits of its rows and of its columns.
    traits: Vec<[Vec<Traits>; 2]>,
    /// For each plane and the traits that a row has without its columns, its weights once needed.
    rows: Vec<[Vec<C>; 128]>,
}

impl<'a, C: Cell> Weights<'a, C> {
    fn new(cells: &'a Cells<'a>) -> Self {
        let traits: Vec<_> = cells
            .on(Axis::EvenRows)
            .iter()
            .map(|&even_rows| {
                [0, 1].map(|parity| {
                    let axis = Axis::columns(Class::new(cells.minor(), parity).column_parity());
                    let mut traits: Vec<Traits> = cells
                        .on(axis)
                        .iter()
                        .map(|&set| cells.symmetry.traits(&cells.board, axis, set, even_rows))
                        .collect();
                    traits.resize(traits.len().next_multiple_of(CHUNK), 0);
                    traits
                })
            })
            .collect();
        let rows = vec![[const { Vec::new() }; 128]; traits.len()];
        Self {
            cells,
            traits,
            rows,
        }
    }

    fn of_plane(&mut self, plane: usize, odd_rows: LineSet) -> Vec<&[C]> {
        let Cells {
            board, symmetry, ..
        } = self.cells;
        let even_rows = self.cells.on(Axis::EvenRows)[plane];
        let shared = symmetry.traits(board, Axis::EvenRows, even_rows, even_rows)
            | symmetry.traits(board, Axis::OddRows, odd_rows, even_rows);
        let ([of_rows, of_columns], rows) = (&self.traits[plane], &mut self.rows[plane]);
        for row in of_rows.iter().map(|row| shared | row) {
            if rows[usize::from(row)].is_empty() {
                rows[usize::from(row)] = of_columns
                    .iter()
                    .map(|column| symmetry.weight(row | column).into())
                    .collect();
            }
        }
        of_rows
            .iter()
            .map(|row| &rows[usize::from(shared | row)][..])
            .collect()
    }
}
