//! A board as the colour method sees it: four classes of squares, by the parity of row and column.

use self::Axis::{EvenColumns, EvenRows, OddColumns, OddRows};
use crate::Puzzle;

/// Some of the rows, or of the columns, that have one parity. Bit i stands for line 2i + parity.
pub(super) type LineSet = u16;

/// The members of a set, lowest first.
#[inline(always)]
pub(super) fn members(set: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Dark squares have an even sum of row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    Dark,
    Light,
}

/// An axis of the table. A cell has one set of lines on each: those that hold dark queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    EvenRows,
    OddRows,
    EvenColumns,
    OddColumns,
}

impl Axis {
    pub const ALL: [Self; 4] = [EvenRows, OddRows, EvenColumns, OddColumns];

    pub fn parity(self) -> usize {
        self as usize % 2
    }
}

/// The squares of one colour in the even rows, or in the odd ones: a board of half the width.
#[derive(Clone, Copy, Debug)]
pub(super) struct Class {
    pub colour: Colour,
    pub rows: Axis,
    pub columns: Axis,
}

impl Colour {
    pub fn other(self) -> Self {
        [Self::Light, Self::Dark][self as usize]
    }

    pub fn on(self, rows: Axis) -> Class {
        Class {
            colour: self,
            rows,
            columns: Axis::ALL[2 + (rows.parity() ^ self as usize)],
        }
    }
}

/// One row of a class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Row {
    pub open: LineSet,
    /// The two diagonals through each square. Each colour numbers its own, from 0 to
    /// 2 × size − 1: longest first, with the two directions taking turns.
    pub diagonals: [[u8; 2]; 16],
}

/// The squares on which a queen may stand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Board {
    pub size: usize,
    /// For each row, its open columns of each parity.
    open: [[LineSet; 2]; 32],
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, mut open) = (puzzle.size(), [[0; 2]; 32]);
        for (open, columns) in open.iter_mut().zip(puzzle.open_columns()) {
            members(columns).for_each(|col| open[col % 2] |= 1 << (col / 2));
        }
        Self { size, open }
    }

    /// How many lines an axis chooses from.
    pub fn width(&self, axis: Axis) -> usize {
        (self.size + 1 - axis.parity()) / 2
    }

    pub fn all(&self, axis: Axis) -> LineSet {
        ((1u32 << self.width(axis)) - 1) as LineSet
    }

    /// The lines that hold the queens of `colour`, when `dark` holds the dark ones.
    pub fn lines_of(&self, colour: Colour, axis: Axis, dark: LineSet) -> LineSet {
        match colour {
            Colour::Dark => dark,
            Colour::Light => self.all(axis) ^ dark,
        }
    }

    /// Some of an axis's lines, in the opposite order.
    pub fn mirrored(&self, axis: Axis, set: LineSet) -> LineSet {
        set.reverse_bits() >> (16 - self.width(axis))
    }

    pub fn row(&self, class: Class, nth: usize) -> Row {
        let (row, parity) = (2 * nth + class.rows.parity(), class.columns.parity());
        let rank = |offset: i8| if offset > 0 { offset - 1 } else { -offset } as u8;
        let diagonals = std::array::from_fn(|nth| {
            let [row, col, size] = [row, 2 * nth + parity, self.size].map(|n| n as i8);
            [2 * rank(row + col + 1 - size), 2 * rank(row - col) + 1]
        });
        let open = self.open[row][parity];
        Row { open, diagonals }
    }

    /// Two boards that share out this one's solutions, by dividing the open squares of one of the
    /// `rows` of a class. `None` if none of those rows has a choice among `columns`.
    pub fn halves(&self, class: Class, rows: LineSet, columns: LineSet) -> Option<[Self; 2]> {
        let choices = |row: usize| self.row(class, row).open & columns;
        let row = members(rows).find(|&row| choices(row).count_ones() > 1)?;
        let every_other = members(choices(row)).step_by(2);
        let half: LineSet = every_other.map(|col| 1 << col).sum();
        Some([half, !half].map(|kept| {
            let mut board = *self;
            board.open[2 * row + class.rows.parity()][class.columns.parity()] &= kept;
            board
        }))
    }

    /// How far some lines lie from the middle: the sum of their squared distances, in half squares.
    pub fn spread(&self, axis: Axis, lines: LineSet) -> usize {
        let distance = |line: usize| (2 * (2 * line + axis.parity()) + 1).abs_diff(self.size);
        members(lines).map(|line| distance(line).pow(2)).sum()
    }

    /// The least spread, of rows and columns together, in which a colour can hold so many queens.
    ///
    /// A square at distances x and y lies on diagonals at offsets (x + y)/2 and (x − y)/2, whose
    /// squares add up to half of x² + y². The queens need different offsets in each direction.
    pub fn least_spread(&self, colour: Colour, queens: usize) -> usize {
        let nearest = |parity: usize| -> usize {
            let offset = |nth: usize| if nth % 2 == parity % 2 { nth } else { nth + 1 };
            (0..queens).map(|nth| offset(nth).pow(2)).sum()
        };
        2 * (nearest(colour as usize) + nearest(colour as usize + self.size + 1))
    }
}
