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
use super::lists::{Lists, bytes_per_resident};
use super::matrix::{MAX_TAGS, Matrix};
use super::parts::{Lister, Part};
use super::plant::{plant, seating};
use super::queue::LANE_BITS;
use super::sieve::Sieve;
use super::sinks::{Reading, Writing};
use super::tree::{Seating, Tree};
use super::weights::Weights;
use crate::{Control, Stopped};

/// Each colour has a lister, and a tree in which a resident takes up to 10 bytes.
const BYTES_PER_RESIDENT: usize = bytes_per_resident(2) + 2 * 10;
/// That of the largest piece of any scheme.
const MOST_MATRIX_BYTES: usize = 9 << 20;

/// The memory for summing boxes of cells. It grows as it is needed, and is kept between them.
#[derive(Default)]
pub(super) struct CellSums {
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

impl CellSums {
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
        let Some(sieve) = Sieve::new(cells) else {
            return Ok(());
        };
        let lists = Lists {
            cells,
            capacity,
            wanted: &|class, rows, columns| sieve.passes(class, rows, columns),
        };
        let planes = cells.on(EvenRows);
        let sides = [EvenRows, OddRows].map(|rows| cells.side(writer.on(rows)));
        let matrix_bytes = (planes.len() + 1) * sides[0] * sides[1] * size_of::<u16>();
        if matrix_bytes > most_matrix_bytes || sides[0].max(sides[1]) > MAX_TAGS {
            return Err(Halt::MatrixTooLarge);
        }
        for (side, colour) in [(&mut self.reader, reader), (&mut self.writer, writer)] {
            let (Side { tree, lister }, class) = (side, colour.on(EvenRows));
            lists.residents(simd, lister, class, cells.side(class), &mut self.residents)?;
            let seating = match pass.names_residents && colour == reader {
                true => Seating::Named,
                false => seating(cells, colour, self.residents.len(), capacity),
            };
            tree.clear(cells.board.size, seating);
            let traffic = cells.traffic(colour.on(OddRows));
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
                    &mut Writing::new(simd, matrix.unturned(), tree),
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
