//! A box of the table that the count sums over.

use super::board::{Board, Class, Colour, LineSet, members};
use super::symmetry::{Axis, Symmetry};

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

    pub fn queens(&self, colour: Colour) -> usize {
        let dark = (self.sets[0][0].count_ones() + self.sets[1][0].count_ones()) as usize;
        if colour == Colour::Dark {
            dark
        } else {
            self.board.size - dark
        }
    }

    /// The colour with fewer queens, or dark.
    pub fn minor(&self) -> Colour {
        if 2 * self.queens(Colour::Dark) <= self.board.size {
            Colour::Dark
        } else {
            Colour::Light
        }
    }

    /// The spread of the lines that a set gives to a colour.
    pub fn spread(&self, colour: Colour, axis: Axis, set: LineSet) -> usize {
        self.board.spread(
            axis.parity(),
            self.board.lines_of(colour, axis.parity(), set),
        )
    }

    /// The widest spread that a colour has on each axis.
    pub fn widest(&self, colour: Colour) -> [usize; 4] {
        Axis::ALL.map(|axis| {
            self.on(axis)
                .iter()
                .map(|&set| self.spread(colour, axis, set))
                .max()
                .unwrap_or(0)
        })
    }

    /// How much narrower than at its widest a colour can be, and still hold its queens.
    pub fn slack(&self, colour: Colour) -> Option<usize> {
        let least = self.board.least_spread(colour, self.queens(colour));
        self.widest(colour).iter().sum::<usize>().checked_sub(least)
    }

    /// For each of the 32 longest diagonals, roughly what share of a class's parts use it.
    pub fn traffic(&self, class: Class) -> [f32; 32] {
        let [rows, columns] = [
            Axis::rows(class.row_parity),
            Axis::columns(class.column_parity()),
        ]
        .map(|axis| {
            let mut shares = [0.0; 16];
            for &set in self.on(axis) {
                for line in members(self.board.lines_of(class.colour, axis.parity(), set)) {
                    shares[line] += 1.0 / self.on(axis).len() as f32;
                }
            }
            shares
        });
        let queens = rows.iter().sum::<f32>().max(1.0);
        let mut traffic = [0.0; 64];
        for row in 0..self.board.width(class.row_parity) {
            for col in members(self.board.open(class, row)) {
                for diagonal in self.board.diagonals(class, row, col) {
                    traffic[usize::from(diagonal)] += rows[row] * columns[col] / queens;
                }
            }
        }
        std::array::from_fn(|diagonal| traffic[diagonal])
    }

    /// Two boxes that share out this one, cut across the longest of these axes.
    pub fn halves(&self, axes: &[Axis]) -> Option<[Self; 2]> {
        let axis = *axes.iter().max_by_key(|&&axis| self.on(axis).len())?;
        let (low, high) = self.on(axis).split_at(self.on(axis).len() / 2);
        (!low.is_empty()).then(|| {
            [low, high].map(|half| {
                let mut cells = *self;
                cells.sets[axis as usize] = half;
                cells
            })
        })
    }

    /// Two boxes that share out this one, each with about half as many parts of a class.
    pub fn with_fewer_parts(&self, class: Class) -> Option<[Self; 2]> {
        let (rows, columns) = (
            Axis::rows(class.row_parity),
            Axis::columns(class.column_parity()),
        );
        // Only one set of odd rows is listed at a time, so fewer of those would save nothing.
        let helpful: &[Axis] = if rows == Axis::EvenRows {
            &[columns, rows]
        } else {
            &[columns]
        };
        self.halves(helpful)
            .or_else(|| self.halves(&[rows]))
            .or_else(|| {
                let lines = |axis: Axis| {
                    self.board
                        .lines_of(class.colour, axis.parity(), self.on(axis)[0])
                };
                let boards = self.board.halves(class, lines(rows), lines(columns))?;
                Some(boards.map(|board| Self { board, ..*self }))
            })
    }
}
