//! A box of the table that the count sums over.

use super::board::Axis::{self, EvenColumns, EvenRows, OddColumns, OddRows};
use super::board::{Board, Class, Colour, LineSet, members};
use super::matrix::CHUNK;
use super::symmetry::Symmetry;
use crate::{Control, Stopped};

/// Why the work on a box was given up.
pub(super) enum Halt {
    Stopped,
    MatrixTooLarge,
    TooManyParts(Class),
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Every cell that takes one of these sets on each axis. All have the same number of dark queens.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cells<'a> {
    pub board: Board,
    pub symmetry: Symmetry,
    pub sets: [&'a [LineSet]; 4],
}

impl<'a> Cells<'a> {
    pub fn on(&self, axis: Axis) -> &'a [LineSet] {
        self.sets[axis as usize]
    }

    /// How many sets of columns a colour's visitors have.
    pub fn tags(&self, colour: Colour) -> usize {
        self.on(colour.on(OddRows).columns).len()
    }

    /// The matrix's side along a class's sets of columns: whole chunks.
    pub fn side(&self, class: Class) -> usize {
        self.on(class.columns).len().next_multiple_of(CHUNK)
    }

    fn dark_queens(&self) -> usize {
        (self.sets[0][0].count_ones() + self.sets[1][0].count_ones()) as usize
    }

    /// The colour with fewer queens, or dark.
    pub fn minor(&self) -> Colour {
        [Colour::Dark, Colour::Light][usize::from(2 * self.dark_queens() > self.board.size)]
    }

    pub fn major(&self) -> Colour {
        self.minor().other()
    }

    /// How many more queens the major colour has than the minor.
    pub fn lead(&self) -> usize {
        self.board.size.abs_diff(2 * self.dark_queens())
    }

    /// The spread of the lines that a set gives to the major colour.
    pub fn spread(&self, axis: Axis, set: LineSet) -> usize {
        let lines = self.board.lines_of(self.major(), axis, set);
        self.board.spread(axis, lines)
    }

    /// The major colour's widest spread on each axis, and how much narrower it can be in all and
    /// still hold its queens. `None` if it never can.
    pub fn widest_and_slack(&self) -> Option<([usize; 4], usize)> {
        let spreads = |axis| self.on(axis).iter().map(move |&set| self.spread(axis, set));
        let widest = Axis::ALL.map(|axis| spreads(axis).max().unwrap_or(0));
        let queens = (self.board.size + self.lead()) / 2;
        let least = self.board.least_spread(self.major(), queens);
        Some((widest, widest.iter().sum::<usize>().checked_sub(least)?))
    }

    /// For each diagonal, a number in proportion to roughly how many of a class's parts use it.
    pub fn traffic(&self, class: Class) -> [u64; 64] {
        let [rows, columns] = [class.rows, class.columns].map(|axis| {
            let mut uses = [0; 16];
            for &set in self.on(axis) {
                members(self.board.lines_of(class.colour, axis, set)).for_each(|at| uses[at] += 1);
            }
            uses
        });
        let mut traffic = [0; 64];
        for (nth, uses) in rows[..self.board.width(class.rows)].iter().enumerate() {
            let row = self.board.row(class, nth);
            for col in members(row.open) {
                for diagonal in row.diagonals[col] {
                    traffic[usize::from(diagonal)] += uses * columns[col];
                }
            }
        }
        traffic
    }

    /// Does some work on the box or, if that needs too much memory, on its halves, and so on.
    pub fn halve_until_it_fits(
        &self,
        control: &Control,
        work: &mut dyn FnMut(&Cells) -> Result<(), Halt>,
    ) -> Result<(), Stopped> {
        let halves = match work(self) {
            Ok(()) => return Ok(()),
            Err(Halt::Stopped) => return Err(Stopped),
            Err(Halt::MatrixTooLarge) => self.halves(&[EvenColumns, OddColumns, EvenRows]),
            Err(Halt::TooManyParts(class)) => self.with_fewer_parts(class),
        };
        control.check()?;
        let halves = halves.expect("one part of each class always fits");
        (halves.iter()).try_for_each(|half| half.halve_until_it_fits(control, work))
    }

    /// Two boxes that share out this one, cut across the longest of these axes.
    fn halves(&self, axes: &[Axis]) -> Option<[Self; 2]> {
        let axis = *axes.iter().max_by_key(|&&axis| self.on(axis).len())?;
        let (low, high) = self.on(axis).split_at(self.on(axis).len() / 2);
        let mut halves = [*self; 2];
        (halves[0].sets[axis as usize], halves[1].sets[axis as usize]) = (low, high);
        (!low.is_empty()).then_some(halves)
    }

    /// Two boxes that share out this one, each with about half as many parts of a class.
    fn with_fewer_parts(&self, class: Class) -> Option<[Self; 2]> {
        let Class { rows, columns, .. } = class;
        // Only one set of odd rows is listed at a time, so fewer of those save nothing by themselves.
        let helpful = &[columns, rows][..if rows == EvenRows { 2 } else { 1 }];
        let by_sets = self.halves(helpful).or_else(|| self.halves(&[rows]));
        by_sets.or_else(|| {
            let lines = |axis| self.board.lines_of(class.colour, axis, self.on(axis)[0]);
            let boards = self.board.halves(class, lines(rows), lines(columns))?;
            Some(boards.map(|board| Self { board, ..*self }))
        })
    }
}
