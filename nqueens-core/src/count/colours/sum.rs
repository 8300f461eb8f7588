//! Sums a box of cells: each cell's weight, times its pairs of one colour, times those of the other.
//!
//! One colour *writes* its numbers of pairs in a matrix, and each pair of the other *reads* its cell.
//!
//! ```text
//! for each colour: list its parts on all the sets of even rows, and plant them in a tree
//! for each set of odd rows:
//!     join the writer's parts on those rows with its tree, counting pairs into the matrix
//!     multiply the matrix by the weights of symmetry
//!     join the reader's in the same way, adding up the matrix's cell for each pair
//! ```

use fearless_simd::Simd;

use super::board::Axis::{EvenRows, OddRows};
use super::board::{Colour, LineSet};
use super::cells::{Cells, Halt};
use super::join::Joins;
use super::lists::Lists;
use super::matrix::{MAX_TAGS, Matrix};
use super::parts::{Lister, Part};
use super::plant::plant;
use super::queue::LANE_BITS;
use super::sinks::{Reading, Writing};
use super::tree::{GROUP, Seating, Tree};
use super::weights::Weights;
use crate::{Control, Stopped};

/// The most that a resident takes: 16 bytes while it is planted, and 10 in each tree. A list holds a
/// sixth as many parts, at 16 bytes in each lister, 104 on a walk and 48 in the joins.
const BYTES_PER_RESIDENT: usize = 16 + 2 * 10 + (2 * 16 + 104 + 48) / 6;
/// That of the largest piece of any scheme.
const MOST_MATRIX_BYTES: usize = 9 << 20;
/// With more visitors for each tag, a deep tree saves more than groups do.
const MOST_GROUPED_PER_TAG: usize = 56;
/// With such a lead, too few of the major colour's pairs fit for groups to pay.
const SPARSE_FROM_LEAD: usize = 4;

/// A thread's working memory. It grows as it is needed, and is kept from one piece to the next.
#[derive(Default)]
pub(in crate::count) struct Scratch {
    /// Up to a quarter of it is for the matrix, and the rest for the parts.
    bytes: usize,
    matrix: Vec<u16>,
    residents: Vec<Part>,
    writer: Side,
    pub(super) reader: Side,
    joins: Joins,
}

/// One colour's residents, and its visitors on the present set of odd rows.
#[derive(Default)]
pub(super) struct Side {
    pub tree: Tree,
    pub lister: Lister,
}

/// A filled matrix, with all that the reader needs to read it.
pub(super) struct Round<'a, S> {
    pub odd_rows: LineSet,
    pub matrix: &'a Matrix<'a, S>,
    pub reader: &'a Side,
    /// Its walker holds the reader's visitors.
    pub joins: &'a mut Joins,
}

/// Who reads the matrix in a pass over a box, and whether its residents are to be named.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub cells: &'a Cells<'a>,
    pub reader: Colour,
    pub names_residents: bool,
    pub control: &'a Control,
}

impl Scratch {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            bytes,
            ..Self::default()
        }
    }

    /// The solutions in a box, each times its weight. The minor colour writes, since it has the
    /// more pairs for its parts.
    pub(super) fn sum<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        control: &Control,
    ) -> Result<u128, Stopped> {
        let mut total = 0;
        cells.halve_until_it_fits(control, &mut |cells| {
            let pass = Pass {
                cells,
                reader: cells.major(),
                names_residents: false,
                control,
            };
            let (tags, mut sum) = (cells.tags(pass.reader), 0);
            self.pass(simd, pass, &mut |round| {
                let tree = &round.reader.tree;
                let mut reading = Reading::new(round.matrix, tree, &mut sum);
                round.joins.join(simd, tree, tags, control, &mut reading)
            })?;
            total += sum;
            Ok(())
        })?;
        Ok(total)
    }

    /// Has the matrix of each set of odd rows filled, and then `read`.
    pub(super) fn pass<S: Simd>(
        &mut self,
        simd: S,
        pass: Pass,
        read: &mut dyn FnMut(Round<S>) -> Result<(), Stopped>,
    ) -> Result<(), Halt> {
        let (cells, reader, writer) = (pass.cells, pass.reader, pass.reader.other());
        let most_matrix_bytes = (self.bytes / 4).min(MOST_MATRIX_BYTES);
        // A name and its credit take 16 bytes more.
        let each = BYTES_PER_RESIDENT + if pass.names_residents { 16 } else { 0 };
        let capacity = ((self.bytes - most_matrix_bytes) / each).min(1 << LANE_BITS);
        let Some(lists) = Lists::new(cells, capacity) else {
            return Ok(());
        };
        let planes = cells.on(EvenRows);
        let sides = [EvenRows, OddRows].map(|rows| cells.side(writer.on(rows)));
        let matrix_bytes = (planes.len() + 1) * sides[0] * sides[1] * size_of::<u16>();
        if matrix_bytes > most_matrix_bytes || sides[0].max(sides[1]) > MAX_TAGS {
            return Err(Halt::MatrixTooLarge);
        }
        for (side, colour) in [(&mut self.reader, reader), (&mut self.writer, writer)] {
            lists.residents(
                simd,
                &mut side.lister,
                colour.on(EvenRows),
                &mut self.residents,
            )?;
            let (tree, traffic) = (&mut side.tree, cells.traffic(colour.on(OddRows)));
            tree.clear(
                cells.board.size,
                pass.seating(colour, self.residents.len(), capacity),
            );
            plant(simd, tree, &mut self.residents, traffic, pass.control)?;
        }

        let mut matrix = Matrix::new(simd, &mut self.matrix, planes.len(), sides);
        let mut weights =
            Vec::from_iter(planes.iter().map(|&set| Weights::new(cells, writer, set)));
        let (joins, tags) = (&mut self.joins, cells.tags(writer));
        // In order, so that the listers meet sets that begin alike one after another.
        let mut odd_rows = Vec::from_iter(cells.on(OddRows).iter().zip(0..));
        odd_rows.sort_unstable();
        for (&rows, nth) in odd_rows {
            if (lists.list(simd, &mut self.reader.lister, reader.on(OddRows), nth)?).is_empty() {
                continue;
            }
            let Side { tree, lister } = &mut self.writer;
            let visitors = lists.list(simd, lister, writer.on(OddRows), nth)?.len();
            // A share is every `step`th visitor from the `first`. It is halved if a cell gets too large.
            let mut shares = vec![(0, 1)];
            while let Some((first, step)) = shares.pop() {
                matrix.clear();
                joins.walker.start(lister, first, step);
                joins.join(
                    simd,
                    tree,
                    tags,
                    pass.control,
                    &mut Writing::new(&mut matrix, tree),
                )?;
                let mut planes = weights.iter_mut().enumerate();
                if planes.all(|(plane, weights)| matrix.turn(plane, &weights.rows(cells, rows))) {
                    let (matrix, reader) = (&matrix, &self.reader);
                    joins.walker.start(&reader.lister, 0, 1);
                    read(Round {
                        odd_rows: rows,
                        matrix,
                        reader,
                        joins,
                    })?;
                } else if step < visitors {
                    shares.extend([(first, 2 * step), (first + step, 2 * step)]);
                } else {
                    return Err(Halt::TooManyParts(writer.on(EvenRows)));
                }
            }
        }
        Ok(())
    }
}

impl Pass<'_> {
    fn seating(self, colour: Colour, residents: usize, capacity: usize) -> Seating {
        let Self { cells, .. } = self;
        let rows = cells.on(EvenRows).len() * cells.on(colour.on(EvenRows).columns).len();
        // On an odd board the dark visitors have a queen fewer, and so about a quarter as many parts.
        let is_short = colour == Colour::Dark && cells.board.size % 2 == 1;
        let visitors_per_tag = residents / rows / if is_short { 4 } else { 1 };
        let few_fit = cells.lead() >= SPARSE_FROM_LEAD && colour == cells.major();
        // Groups are sorted in a copy, and have empty lanes.
        let has_room = 2 * residents + GROUP * rows <= capacity;
        if self.names_residents && colour == self.reader {
            Seating::Named
        } else if few_fit || !has_room || visitors_per_tag > MOST_GROUPED_PER_TAG {
            Seating::Loose
        } else {
            Seating::Grouped
        }
    }
}
