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

use super::board::Axis::{self, EvenColumns, EvenRows, OddColumns, OddRows};
use super::board::{Class, Colour, LineSet};
use super::cells::Cells;
use super::dense::{CHUNK, Dense};
use super::matrix::Matrix;
use super::parts::{Full, Lister, tag};
use super::plant::{Resident, plant};
use super::sparse::{LANE_BITS, Pair, Sparse};
use super::tree::Tree;
use super::walk::Walker;
use super::weights::Weights;
use crate::{Control, Stopped};

/// The most that a resident takes: 32 bytes while it is planted, and 18 in each tree. A list
/// holds half as many parts, at 16 bytes in each lister, 80 on a walk and 16 in the joins.
const BYTES_PER_RESIDENT: usize = 32 + 2 * 18 + (2 * 16 + 80 + 16) / 2;

/// A thread's working memory. It grows as it is needed, and is kept from one piece to the next.
#[derive(Default)]
pub(in crate::count) struct Scratch {
    /// Three quarters of it are for the parts, and the rest for the matrix.
    bytes: usize,
    matrix: Vec<u16>,
    joins: Joins,
}

#[derive(Default)]
struct Joins {
    residents: Vec<Resident>,
    /// One for each colour.
    trees: [Tree; 2],
    listers: [Lister; 2],
    walker: Walker,
    dense: Dense,
    sparse: Box<Sparse>,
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
            bytes,
            ..Self::default()
        }
    }

    /// The solutions in a box, each times its weight. A box that is too large is summed in halves.
    pub(super) fn sum<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        control: &Control,
    ) -> Result<u128, Stopped> {
        let Some((widest, slack)) = cells.widest_and_slack() else {
            return Ok(0);
        };
        let narrowing = Axis::ALL.map(|axis| {
            let narrowing = |&set| widest[axis as usize] - cells.spread(axis, set);
            cells.on(axis).iter().map(narrowing).collect()
        });
        let capacity = (self.bytes / 4 * 3 / BYTES_PER_RESIDENT).min(1 << LANE_BITS);
        let joins = &mut self.joins;
        let mut sum = Sum {
            simd,
            cells,
            control,
            slack,
            narrowing,
            capacity,
            joins,
        };
        let halves = match sum.whole(&mut self.matrix, self.bytes / 4 / size_of::<u16>()) {
            Ok(sum) => return Ok(sum),
            Err(Halt::Stopped) => return Err(Stopped),
            Err(Halt::MatrixTooLarge) => cells.halves(&[EvenColumns, OddColumns, EvenRows]),
            Err(Halt::TooManyParts(class)) => cells.with_fewer_parts(class),
        };
        let [low, high] = halves.expect("one part of each class always fits");
        control.check()?;
        Ok(self.sum(simd, &low, control)? + self.sum(simd, &high, control)?)
    }
}

/// The work on one box.
struct Sum<'a, S> {
    simd: S,
    cells: &'a Cells<'a>,
    control: &'a Control,
    /// How much of its spread the major colour can spare, and how much of that each set takes.
    slack: usize,
    narrowing: [Vec<usize>; 4],
    /// The most residents in one tree.
    capacity: usize,
    joins: &'a mut Joins,
}

impl<S: Simd> Sum<'_, S> {
    fn whole(&mut self, room: &mut Vec<u16>, most_cells: usize) -> Result<u128, Halt> {
        let cells = self.cells;
        let (minor, major, planes) = (cells.minor(), cells.major(), cells.on(EvenRows));
        let sides = [EvenRows, OddRows].map(|rows| self.tags(minor.on(rows)));
        if (planes.len() + 1) * sides[0] * sides[1] > most_cells {
            return Err(Halt::MatrixTooLarge);
        }
        self.plant(major, !cells.is_lopsided())?;
        self.plant(minor, true)?;
        let mut matrix = Matrix::new(self.simd, room, planes.len(), sides);
        let mut weights: Vec<_> = planes.iter().map(|&set| Weights::new(cells, set)).collect();
        // In order, so that the lister meets sets that begin alike one after another.
        let mut odd_rows: Vec<_> = cells.on(OddRows).iter().zip(0..).collect();
        odd_rows.sort_unstable();
        let mut total = 0;
        for (&rows, nth) in odd_rows {
            if self.list(major.on(OddRows), nth)? == 0 {
                continue;
            }
            let visitors = self.list(minor.on(OddRows), nth)?;
            // Where a cell gets too large, the visitors come in halves, in quarters, and so on.
            let mut shares = vec![(0, 1)];
            while let Some((first, step)) = shares.pop() {
                if self.fill(&mut matrix, &mut weights, rows, (first, step))? {
                    total += self.read(&matrix)?;
                } else if step < visitors {
                    shares.extend([(first, 2 * step), (first + step, 2 * step)]);
                } else {
                    return Err(Halt::TooManyParts(minor.on(EvenRows)));
                }
            }
        }
        Ok(total)
    }

    /// How many sets of columns a class has, in whole chunks.
    fn tags(&self, class: Class) -> usize {
        self.cells.on(class.columns).len().next_multiple_of(CHUNK)
    }

    /// Counts the minor colour's pairs, for a share of its visitors. False if a cell is too large.
    fn fill(
        &mut self,
        matrix: &mut Matrix<S>,
        weights: &mut [Weights],
        odd_rows: LineSet,
        (first, step): (usize, usize),
    ) -> Result<bool, Stopped> {
        let (simd, cells, minor) = (self.simd, self.cells, self.cells.minor());
        let (joins, tags) = (&mut *self.joins, cells.on(minor.on(OddRows).columns).len());
        let tree = &joins.trees[minor as usize];
        matrix.clear();
        joins
            .walker
            .start(&joins.listers[minor as usize], first, step);
        joins.walker.walk(simd, tree, self.control, &mut |visit| {
            let add = &mut |rows: &[_], counts: &[_]| matrix.add(rows, counts);
            joins.dense.meet(simd, visit, tags, add);
        })?;
        let mut planes = weights.iter_mut().enumerate();
        Ok(planes.all(|(plane, weights)| matrix.turn(plane, &weights.rows(cells, odd_rows))))
    }

    /// Adds up the matrix's cell for each pair of the major colour.
    fn read(&mut self, matrix: &Matrix<S>) -> Result<u128, Stopped> {
        let (simd, cells, major) = (self.simd, self.cells, self.cells.major());
        let (joins, tags) = (&mut *self.joins, cells.on(major.on(OddRows).columns).len());
        let (tree, mut total) = (&joins.trees[major as usize], 0);
        joins.walker.start(&joins.listers[major as usize], 0, 1);
        if tree.is_grouped {
            let add = &mut |rows: &[_], counts: &[_]| total += u128::from(matrix.dot(rows, counts));
            joins.walker.walk(simd, tree, self.control, &mut |visit| {
                joins.dense.meet(simd, visit, tags, add);
            })?;
        } else {
            let add = &mut |pairs: &[Pair]| total += u128::from(matrix.sum(&tree.rows, pairs));
            let walked = joins.walker.walk(simd, tree, self.control, &mut |visit| {
                joins.sparse.meet(simd, visit, add);
            });
            // Also after a stop, or the next count would be given this one's pairs.
            joins.sparse.work_off(simd, 0, add);
            walked?;
        }
        Ok(total)
    }

    /// Lists a class's parts on its `nth` set of rows, and returns how many they are. It leaves out
    /// the columns on which the major colour cannot fit, or which symmetry counts elsewhere.
    fn list(&mut self, class: Class, nth: usize) -> Result<usize, Halt> {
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
        let lister = &mut self.joins.listers[class.colour as usize];
        lister.start(board, class, rows, self.capacity / 2);
        let listed = lister.list(self.simd, column_sets);
        listed.map_err(|Full| Halt::TooManyParts(class))?;
        Ok(lister.parts().len())
    }

    fn plant(&mut self, colour: Colour, is_grouped: bool) -> Result<(), Halt> {
        let class = colour.on(EvenRows);
        let tags = self.tags(class);
        self.joins.residents.clear();
        for plane in 0..self.cells.on(EvenRows).len() {
            if self.list(class, plane)? + self.joins.residents.len() > self.capacity {
                return Err(Halt::TooManyParts(class));
            }
            let parts = self.joins.listers[colour as usize].parts().iter();
            self.joins.residents.extend(parts.map(|part| Resident {
                diagonals: part.diagonals,
                row: (plane * tags + tag(part.queens)) as u16,
            }));
        }
        let traffic = self.cells.traffic(colour.on(OddRows));
        let (tree, residents) = (
            &mut self.joins.trees[colour as usize],
            &mut self.joins.residents,
        );
        tree.clear(self.cells.board.size, is_grouped);
        Ok(plant(self.simd, tree, residents, traffic, self.control)?)
    }
}
