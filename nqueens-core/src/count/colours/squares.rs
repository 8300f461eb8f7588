//! Counts the solutions of a box that have a queen on each square.
//!
//! A pair of one colour is in as many solutions as its cell has pairs of the other. So each colour
//! in turn reads the matrix, pair by pair. A pair's cell is credited to its resident and to its
//! visitor, and what a part has been credited goes to each of its queens' squares.

use fearless_simd::Simd;

use super::board::Axis::{EvenRows, OddRows};
use super::board::{Class, Colour, LineSet, members};
use super::cells::{Cells, Halt};
use super::matrix::CHUNK;
use super::pairs::{tag_of, with_filled};
use super::parts::{MAX_QUEENS, Queens, tag};
use super::queue::{LANE_BITS, Pair, lane_and_label};
use super::sum::{CellSums, Pass, Round};
use crate::{Control, Stopped};

/// The visitors that a pair's label can tell apart.
const LABELS: usize = 1 << (Pair::BITS - LANE_BITS);

/// A number for each row and column.
pub(in crate::count) type Table = [[u128; 32]; 32];

/// For each queen of the parts on one set of rows, and each of its columns, their credit.
#[derive(Clone, Copy, Default)]
struct Credits([[u128; 16]; MAX_QUEENS]);

impl Credits {
    fn add(&mut self, queens: Queens, len: usize, credit: u64) {
        for (nth, columns) in self.0[..len].iter_mut().enumerate() {
            columns[(queens >> (4 * nth)) as usize % 16] += u128::from(credit);
        }
    }

    fn add_to(&self, table: &mut Table, class: Class, rows: LineSet) {
        // A part's first queen is on its last row.
        for (row, columns) in members(rows).zip(self.0[..rows.count_ones() as usize].iter().rev()) {
            let row = &mut table[2 * row + class.rows.parity()][class.columns.parity()..];
            for (square, credit) in row.iter_mut().step_by(2).zip(columns) {
                *square += credit;
            }
        }
    }
}

pub(in crate::count) fn add_table(table: &mut Table, more: &Table) {
    for (square, more) in table.as_flattened_mut().iter_mut().zip(more.as_flattened()) {
        *square += more;
    }
}

impl CellSums {
    /// Adds each solution in a box, times its weight, to its queens' squares.
    pub(super) fn add_squares<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        table: &mut Table,
        control: &Control,
    ) -> Result<(), Stopped> {
        for reader in [Colour::Dark, Colour::Light] {
            cells.halve_until_it_fits(control, &mut |cells| {
                let pass = Pass {
                    cells,
                    reader,
                    names_residents: true,
                    control,
                };
                add_table(table, &self.squares_of_reader(simd, pass)?);
                Ok(())
            })?;
        }
        Ok(())
    }

    fn squares_of_reader<S: Simd>(&mut self, simd: S, pass: Pass) -> Result<Table, Halt> {
        let (cells, [even, odd]) = (
            pass.cells,
            [EvenRows, OddRows].map(|rows| pass.reader.on(rows)),
        );
        let lines = |class: Class, set| cells.board.lines_of(class.colour, class.rows, set);
        let (mut table, mut of_lanes) = (Table::default(), Vec::new());
        self.pass(simd, pass, &mut |round| {
            let rows = lines(odd, round.odd_rows);
            of_lanes.resize(round.reader.tree.queens.len(), 0);
            credit_pairs(simd, round, &mut of_lanes, pass.control)?.add_to(&mut table, odd, rows);
            Ok(())
        })?;

        let (planes, side) = (cells.on(EvenRows), cells.side(even));
        let len = lines(even, planes[0]).count_ones() as usize;
        let mut of_planes = vec![Credits::default(); planes.len()];
        for (&credit, &queens) in of_lanes.iter().zip(&self.reader.tree.queens) {
            of_planes[tag(queens) / side].add(queens, len, credit);
        }
        for (credits, &set) in of_planes.iter().zip(planes) {
            credits.add_to(&mut table, even, lines(even, set));
        }
        Ok(table)
    }
}

/// Credits each of a round's pairs to its resident's lane, and returns the visitors' credits.
fn credit_pairs<S: Simd>(
    simd: S,
    Round {
        matrix,
        reader,
        joins,
        ..
    }: Round<S>,
    of_lanes: &mut [u64],
    control: &Control,
) -> Result<Credits, Stopped> {
    let (tree, len, (cells, stride)) = (&reader.tree, reader.lister.rows().len(), matrix.turned());
    let (cells, width, rows) = (
        cells.as_flattened(),
        stride * CHUNK,
        &tree.rows[..of_lanes.len()],
    );
    let (mut credits, mut of_visitors) = (Credits::default(), Vec::new());
    joins.walker.walk(simd, tree, control, &mut |visit| {
        let table = visit.table;
        of_visitors.clear();
        of_visitors.resize(visit.visitors.len(), 0);
        for block in visit.blocks {
            let lanes = tree.block(block);
            with_filled!(simd, table, lanes, |table| {
                let batches = visit.visitors.chunks(LABELS);
                for (batch, of_batch) in batches.zip(of_visitors.chunks_mut(LABELS)) {
                    let take = &mut |pairs: &[Pair]| {
                        let (of_lanes, of_batch) =
                            (&mut of_lanes[..rows.len()], &mut of_batch[..batch.len()]);
                        for (lane, nth) in pairs.iter().copied().map(lane_and_label) {
                            let cell = cells[usize::from(rows[lane]) * width + tag_of(&batch[nth])];
                            of_lanes[lane] += u64::from(cell);
                            of_batch[nth] += u64::from(cell);
                        }
                    };
                    (joins.sparse).meet(simd, table, block, batch, |nth, _| nth, take);
                    joins.sparse.finish(simd, take);
                }
            });
        }
        for (&visitor, &credit) in visit.visitors.iter().zip(&of_visitors) {
            credits.add(Queens::from_le_bytes(visitor), len, credit);
        }
    })?;
    Ok(credits)
}
